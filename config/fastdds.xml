<?xml version="1.0" encoding="UTF-8"?>
<!-- Fast DDS's shared-memory segment holds 512 KiB, so large images are lost or late. This one
     holds 32 MiB. It is the sender's segment that counts: give this file to camera drivers too. -->
<profiles xmlns="http://www.eprosima.com/XMLSchemas/fastRTPS_Profiles">
  <transport_descriptors>
    <transport_descriptor>
      <transport_id>large_images</transport_id>
      <type>SHM</type>
      <maxMessageSize>8388608</maxMessageSize>
      <segment_size>33554432</segment_size>
    </transport_descriptor>
  </transport_descriptors>
  <participant profile_name="dmct_ros" is_default_profile="true">
    <rtps>
      <!-- If the first announcements are missed, the default waits 3 s for the next. -->
      <builtin>
        <discovery_config>
          <leaseAnnouncement><sec>1</sec></leaseAnnouncement>
        </discovery_config>
      </builtin>
      <userTransports>
        <transport_id>large_images</transport_id>
      </userTransports>
      <useBuiltinTransports>true</useBuiltinTransports>
    </rtps>
  </participant>
</profiles>
