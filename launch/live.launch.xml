<!-- Track the cameras of a site file. Start the drivers of those that have a topic yourself. -->
<launch>
  <arg name="site" description="Path of the site file"/>
  <arg name="model" default="" description="A model folder; empty for the shipped one"/>
  <arg name="params" default="$(find-pkg-share dmct_ros)/config/params.yaml" description="A parameter file"/>
  <arg name="namespace" default="dmct" description="Of the nodes and their topics"/>
  <arg name="one_process" default="false" description="Run the nodes in one process, which costs less"/>
  <arg name="cameras_here" default="true" description="False if cameras.launch.xml reads the cameras"/>
  <arg name="bayes" default="false" description="Use the one-camera Bayesian tracker"/>
  <arg name="use_sim_time" default="false" description="Follow /clock"/>
  <arg name="rviz" default="false" description="Open RViz"/>

  <!-- Bad files end the launch here. Later, it would only respawn the nodes that they stop. -->
  <let name="check" value="$(find-pkg-prefix dmct_ros)/lib/dmct_ros/check_launch"/>
  <let name="frame" value="$(command '&quot;$(var check)&quot; &quot;$(var site)&quot; &quot;$(var model)&quot; &quot;$(var params)&quot;' warn)"/>

  <let name="node" value="$(find-pkg-share dmct_ros)/launch/stage.xml"/>
  <group if="$(var bayes)">
    <include file="$(var node)"><arg name="stage" value="bayes"/></include>
    <include file="$(var node)"><arg name="stage" value="events"/></include>
  </group>
  <group unless="$(var bayes)">
    <group unless="$(var one_process)">
      <include file="$(var node)" if="$(var cameras_here)"><arg name="stage" value="ground_point"/></include>
      <include file="$(var node)"><arg name="stage" value="fusion"/></include>
      <include file="$(var node)"><arg name="stage" value="glimpse"/></include>
      <include file="$(var node)"><arg name="stage" value="tracker"/></include>
      <include file="$(var node)"><arg name="stage" value="events"/></include>
    </group>
    <include file="$(var node)" if="$(var one_process)"><arg name="stage" value="pipeline"/></include>
  </group>

  <node if="$(var rviz)" pkg="rviz2" exec="rviz2" namespace="$(var namespace)"
        args="-d $(find-pkg-share dmct_ros)/config/dmct.rviz -f $(var frame)">
    <param name="use_sim_time" value="$(var use_sim_time)"/>
    <remap from="/dmct/occupancy" to="occupancy"/>
    <remap from="/dmct/markers" to="markers"/>
  </node>
</launch>
