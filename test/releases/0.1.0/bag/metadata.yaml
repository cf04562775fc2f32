rosbag2_bagfile_information:
  compression_format: ''
  compression_mode: ''
  custom_data: null
  duration:
    nanoseconds: 0
  files:
  - duration:
      nanoseconds: 0
    message_count: 5
    path: bag.mcap
    starting_time:
      nanoseconds_since_epoch: 1000000000
  message_count: 5
  relative_file_paths:
  - bag.mcap
  ros_distro: rosbags
  starting_time:
    nanoseconds_since_epoch: 1000000000
  storage_identifier: mcap
  topics_with_message_count:
  - message_count: 1
    topic_metadata:
      name: /dmct/heatmaps
      offered_qos_profiles: ''
      serialization_format: cdr
      type: dmct_ros/msg/ViewHeatmapArray
      type_description_hash: 
        RIHS01_ead64d1d4f20043a1a00e94cfc2513dc92b68a623ad6c0f8ff42f0df141d431b
  - message_count: 1
    topic_metadata:
      name: /dmct/detections
      offered_qos_profiles: ''
      serialization_format: cdr
      type: dmct_ros/msg/PersonDetectionArray
      type_description_hash: 
        RIHS01_7f353bd21819a100a21744a1298d4bae15b426e92ceec46580f0974f303b113f
  - message_count: 1
    topic_metadata:
      name: /dmct/tracks
      offered_qos_profiles: ''
      serialization_format: cdr
      type: dmct_ros/msg/PersonTrackArray
      type_description_hash: 
        RIHS01_ce23ab083395a90bb3f1a24f414e83fe8f0eafa2086daa3b010a11b3a3eb69df
  - message_count: 1
    topic_metadata:
      name: /dmct/events
      offered_qos_profiles: ''
      serialization_format: cdr
      type: dmct_ros/msg/TrackEvent
      type_description_hash: 
        RIHS01_fa7b805eb17f5623e78c4ba9bf185f0c207dd4f9b2f5c72eefb3083b6d20bdd9
  - message_count: 1
    topic_metadata:
      name: /dmct/counts
      offered_qos_profiles: ''
      serialization_format: cdr
      type: dmct_ros/msg/SiteCounts
      type_description_hash: 
        RIHS01_5f05c20e6f7fa9c0c27f06839aa0dfc884171f04d91960bb175a993aba4ceef6
  version: 8
