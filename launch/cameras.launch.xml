<!-- One machine's share of the cameras. Another runs live.launch.xml with cameras_here:=false. -->
<launch>
  <arg name="site" description="Path of the site file, the same on every machine"/>
  <arg name="cameras" description="This machine's cameras, with commas between"/>
  <arg name="name" description="A name for this machine's node, unlike the others'"/>
  <arg name="model" default="" description="A model folder; empty for the shipped one"/>
  <arg name="params" default="$(find-pkg-share dmct_ros)/config/params.yaml" description="A parameter file"/>
  <arg name="namespace" default="dmct" description="Of the nodes and their topics"/>

  <node pkg="dmct_ros" exec="ground_point_node" name="$(var name)" namespace="$(var namespace)" output="screen"
        respawn="true" respawn_delay="2.0">
    <param from="$(var params)"/>
    <param name="site" value="$(var site)" type="str"/>
    <param name="model" value="$(var model)" type="str"/>
    <param name="cameras" value="$(var cameras)" type="str"/>
  </node>
</launch>
