<!-- Up to four Kinect V2 devices, and the tracker. Give each its serial.
     It fits the kinect2_bridge of github.com/krepa098/kinect2_ros2. -->
<launch>
  <arg name="site" default="$(find-pkg-share dmct_ros)/config/kinect2_site.yaml" description="Path of the site file"/>
  <arg name="kinect1" default="" description="Serial of the device whose topics are under /kinect1"/>
  <arg name="kinect2" default="" description="Likewise; empty for none"/>
  <arg name="kinect3" default="" description="Likewise"/>
  <arg name="kinect4" default="" description="Likewise"/>
  <arg name="bridge" default="kinect2_bridge_node" description="The bridge's executable, which other ports call kinect2_bridge"/>
  <arg name="fps" default="15.0" description="The bridges' limit"/>

  <let name="device" value="$(find-pkg-share dmct_ros)/launch/kinect2_device.xml"/>
  <include file="$(var device)"><arg name="name" value="kinect1"/><arg name="serial" value="$(var kinect1)"/></include>
  <include file="$(var device)"><arg name="name" value="kinect2"/><arg name="serial" value="$(var kinect2)"/></include>
  <include file="$(var device)"><arg name="name" value="kinect3"/><arg name="serial" value="$(var kinect3)"/></include>
  <include file="$(var device)"><arg name="name" value="kinect4"/><arg name="serial" value="$(var kinect4)"/></include>
  <include file="$(find-pkg-share dmct_ros)/launch/live.launch.xml">
    <arg name="site" value="$(var site)"/>
  </include>
</launch>
