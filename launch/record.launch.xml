<!-- Record until Ctrl-C: the results, or with images:=true what `dmct track` and `adapt` need. -->
<launch>
  <arg name="site" description="Path of the site file"/>
  <arg name="bag" description="The new bag's folder"/>
  <arg name="images" default="false" description="Record the cameras, their calibration and any depth too"/>
  <arg name="namespace" default="dmct" description="Of the nodes and their topics"/>

  <let name="list" value="$(find-pkg-prefix dmct_ros)/lib/dmct_ros/recorded_topics"/>
  <let name="pattern" value="$(command '&quot;$(var list)&quot; &quot;$(var site)&quot; $(var namespace) $(var images)' warn)"/>
  <executable cmd="ros2 bag record --output $(var bag) --regex $(var pattern)" output="screen"/>
</launch>
