<!-- One device of kinect2.launch.xml, if it has a serial. -->
<launch>
  <node if="$(eval 'len(&quot;$(var serial)&quot;) > 0')" pkg="kinect2_bridge" exec="$(var bridge)" name="$(var name)"
        respawn="true" respawn_delay="2.0">
    <env name="FASTRTPS_DEFAULT_PROFILES_FILE"
         value="$(env FASTRTPS_DEFAULT_PROFILES_FILE $(find-pkg-share dmct_ros)/config/fastdds.xml)"/>
    <param name="sensor" value="$(var serial)" type="str"/>
    <param name="base_name" value="$(var name)"/>
    <param name="base_name_tf" value="$(var name)"/>
    <param name="publish_tf" value="true"/>
    <param name="fps_limit" value="$(var fps)" type="float"/>
  </node>
</launch>
