version: 1
frame: map
area:
- [8.0, 0.0]
- [8.0, 6.0]
- [0.0, 6.0]
- [0.0, 0.0]
cameras:
  south:
    topic: /south/image_raw
    distortion_model: plumb_bob
    size: [640, 360]
    intrinsics: [400.0, 400.0, 319.5, 179.5]
    distortion: []
    position: [-0.6, -0.6, 2.6]
    orientation: [-0.7442431, 0.3577017, -0.2443399, 0.5083796]
  east:
    topic: /east/image_raw
    distortion_model: plumb_bob
    size: [640, 360]
    intrinsics: [400.0, 400.0, 319.5, 179.5]
    distortion: []
    position: [8.6, -0.4, 2.4]
    orientation: [-0.7287418, -0.360927, 0.258283, 0.521495]
  north:
    topic: /north/image_raw
    distortion_model: plumb_bob
    size: [640, 360]
    intrinsics: [360.0, 360.0, 319.5, 179.5]
    distortion: []
    position: [4.4, 7.2, 2.8]
    orientation: [0.0430911, 0.8639719, -0.50107, -0.0249912]
  ceiling:
    topic: /ceiling/image_raw
    distortion_model: plumb_bob
    size: [640, 360]
    intrinsics: [260.0, 260.0, 319.5, 179.5]
    distortion: []
    position: [4.0, 2.99, 5.0]
    orientation: [-0.9999995, 0.0, 0.0, 0.001]
zones:
  till:
  - [2.0, 1.0]
  - [2.0, 2.0]
  - [1.0, 2.0]
  - [1.0, 1.0]
lines:
  entrance:
  - [0.0, 2.0]
  - [0.0, 4.0]
classes:
  person:
    footprint: [0.5, 0.5]
    height: 1.75
  car:
    footprint: [4.3, 1.8]
    height: 1.5
