<!-- One node of live.launch.xml, which sets these variables. -->
<launch>
  <node pkg="dmct_ros" exec="$(var stage)_node" namespace="$(var namespace)" output="screen"
        respawn="true" respawn_delay="2.0">
    <param from="$(var params)"/>
    <param name="site" value="$(var site)" type="str"/>
    <param name="model" value="$(var model)" type="str"/>
    <param name="use_sim_time" value="$(var use_sim_time)"/>
  </node>
</launch>
