<!-- Simulated cameras through the nodes, until Ctrl-C. Add rviz:=true to watch. -->
<launch>
  <arg name="site" default="$(find-pkg-share dmct_ros)/config/demo_site.yaml" description="Path of the site file"/>

  <include file="$(find-pkg-share dmct_ros)/launch/live.launch.xml">
    <arg name="site" value="$(var site)"/>
  </include>
  <node pkg="dmct_ros" exec="simulator_node" output="screen">
    <param name="site" value="$(var site)" type="str"/>
  </node>
</launch>
