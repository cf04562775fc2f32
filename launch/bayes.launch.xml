<!-- Track through one camera with the Bayesian tracker. Takes the arguments of live.launch.xml. -->
<launch>
  <include file="$(find-pkg-share dmct_ros)/launch/live.launch.xml">
    <arg name="bayes" value="true"/>
  </include>
</launch>
