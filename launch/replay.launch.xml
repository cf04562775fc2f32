<!-- Track the cameras in a rosbag2 recording. Takes the arguments of live.launch.xml too. -->
<launch>
  <arg name="site" description="Path of the site file"/>
  <arg name="bag" description="Path of the bag"/>
  <arg name="rate" default="1.0" description="Speed, as a multiple of the recording's"/>

  <include file="$(find-pkg-share dmct_ros)/launch/live.launch.xml">
    <arg name="site" value="$(var site)"/>
    <arg name="use_sim_time" value="true"/>
  </include>
  <!-- The delay lets the nodes start and subscribe before the first frame. -->
  <executable cmd="ros2 bag play $(var bag) --clock --rate $(var rate) --delay 6" output="screen"/>
</launch>
