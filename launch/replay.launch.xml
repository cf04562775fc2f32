<!-- Track the cameras in a rosbag2 recording. Takes the arguments of live.launch.xml too. -->
<launch>
  <arg name="site" description="Path of the site file"/>
  <arg name="bag" description="Path of the bag"/>
  <arg name="rate" default="1.0" description="Speed, as a multiple of the recording's"/>

  <include file="$(find-pkg-share dmct_ros)/launch/live.launch.xml">
    <arg name="site" value="$(var site)"/>
    <arg name="use_sim_time" value="true"/>
  </include>

  <!-- Only the inputs: recorded results would mix with the new ones. -->
  <let name="list" value="$(find-pkg-prefix dmct_ros)/lib/dmct_ros/recorded_topics"/>
  <let name="inputs" value="$(command '&quot;$(var list)&quot; &quot;$(var site)&quot;' warn)"/>
  <let name="profile" value="$(env FASTRTPS_DEFAULT_PROFILES_FILE $(find-pkg-share dmct_ros)/config/fastdds.xml)"/>
  <!-- The shell splits the list of topics. The delay lets the nodes subscribe before the first frame. -->
  <executable name="play" output="screen" launch-prefix="sh -c 'exec &quot;$@&quot; $DMCT_INPUTS' sh"
              cmd="ros2 bag play $(var bag) --clock --rate $(var rate) --delay 6 --topics">
    <env name="DMCT_INPUTS" value="$(var inputs)"/>
    <env name="FASTRTPS_DEFAULT_PROFILES_FILE" value="$(var profile)"/>
    <env name="FASTDDS_DEFAULT_PROFILES_FILE" value="$(env FASTDDS_DEFAULT_PROFILES_FILE $(var profile))"/>
  </executable>
</launch>
