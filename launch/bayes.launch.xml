<!-- Track through one camera with the Bayesian tracker. Takes the arguments of live.launch.xml. -->
<launch>
  <arg name="site" description="Path of the site file"/>

  <include file="$(find-pkg-share dmct_ros)/launch/live.launch.xml">
    <arg name="site" value="$(var site)"/>
    <arg name="bayes" value="true"/>
  </include>
</launch>
