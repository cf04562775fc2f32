"""Other tools' files, written here as those tools write them."""

import json
from dataclasses import replace
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from dmct_ros.cli.calibrate.imports import Axis, import_files
from dmct_ros.errors import DmctError
from dmct_ros.site.camera import Camera
from dmct_ros.site.file import SiteDraft, load_site
from dmct_ros.site.ros_calibration import USB_CAM_SAMPLE, RosCalibration

K = np.array([[700.0, 0, 640], [0, 710, 360], [0, 0, 1]])
D = np.array([[-0.2, 0.05, 0.001, -0.002, 0.01]])
POINTS = np.array([[0, 0, 0], [1, 0.5, 1.7], [-0.5, 1, 0.4]])
RIG = [
    replace(
        Camera.aimed(name, (1280, 720), 700, position, (0, 0, 0.8)),
        intrinsics=(700, 710, 640, 360),
        distortion=tuple(D[0]),
    )
    for name, position in (("cam_1", (3, 2, 2.4)), ("cam_2", (-4, 1, 1.9)), ("cam_3", (1, -4, 3)))
]


@pytest.fixture
def run(tmp_path, capsys):
    """Import files by name and text, or by path. The site's entries come back, and what is said."""

    def run(files, **options):
        for name, text in files.items():
            if text is not None:
                (tmp_path / name).write_text(text)
        import_files([tmp_path / name for name in files], tmp_path / "site.yaml", **options)
        return SiteDraft.read(tmp_path / "site.yaml").content.cameras, capsys.readouterr().out

    return run


def storage(path, **values):
    file = cv2.FileStorage(str(path), cv2.FILE_STORAGE_WRITE)
    for key, value in values.items():
        file.write(key, value)
    file.release()
    return {path.name: None}


def extrinsics(camera, world=None, unit=1):
    """OpenCV's rvec and tvec, in a world that is ours turned by `world`."""
    to_camera = Rotation.from_quat(camera.orientation).inv()
    rvec = (to_camera * (world or Rotation.identity()).inv()).as_rotvec()
    return rvec, -to_camera.apply(camera.position) / unit


def toml(header="[cam_{n}]\nname = '{name}'", **world):
    return "[metadata]\nerror = 0.3\n" + "".join(
        f"{header.format(n=n, name=camera.name)}\nsize = [1280.0, 720.0]\nmatrix = {K.tolist()}\n"
        f"distortions = {D[0].tolist()}\nrotation = {extrinsics(camera, **world)[0].tolist()}\n"
        f"translation = {extrinsics(camera, **world)[1].tolist()}\n"
        for n, camera in enumerate(RIG, start=1)
    )


def assert_is_the_rig(entries):
    assert list(entries) == [camera.name for camera in RIG]
    for camera in RIG:
        found = entries[camera.name].camera(camera.name)
        assert found.size == camera.size
        assert found.project(POINTS) == pytest.approx(camera.project(POINTS), abs=0.01)


@pytest.mark.parametrize("suffix", ["xml", "yml", "json"])
@pytest.mark.parametrize(
    ("matrix", "terms"),
    [
        ("Camera_Matrix", "Distortion_Coefficients"),
        ("cameraMatrix", "distCoeffs"),
        ("mtx", "dist"),
        ("K", "D"),
        ("M1", "D1"),
        ("intrinsic", "dist_coeff"),
        ("CameraMat", "DistCoeff"),
        ("my_lens", "distortion"),
    ],
)
def test_opencv_keys_in_any_spelling(run, tmp_path, suffix, matrix, terms):
    values = {matrix: K, terms: D, "board_width": 9, "imageWidth": 1280, "imageHeight": 720}
    (entry,) = run(storage(tmp_path / f"lens.{suffix}", **values))[0].values()
    assert (entry.intrinsics, entry.size) == ((700, 710, 640, 360), (1280, 720))
    assert entry.distortion == D[0].tolist()


@pytest.mark.parametrize(
    "content",
    [
        {"camera": {"mtx": K.tolist(), "dist": D.tolist(), "shape": [720, 1280]}},
        {"IntrinsicMatrix": K.T.tolist(), "RadialDistortion": [-0.2, 0.05, 0.01]}
        | {"TangentialDistortion": [0.001, -0.002], "ImageSize": [720, 1280]},
        {"Camera.fx": 700, "Camera.fy": 710, "Camera.cx": 640, "Camera.cy": 360, "Camera.k1": -0.2}
        | {"Camera.k2": 0.05, "Camera.p1": 1e-3, "Camera.p2": -2e-3, "Camera.k3": 0.01}
        | {"Camera.width": 1280, "Camera.height": 720},
        {"d": D[0].tolist(), "height": 720, "k": K.ravel().tolist(), "distance": 2}
        | {"roi": {"width": 0, "height": 0}, "width": 1280},
    ],
    ids=["nested", "by columns", "scalars", "CameraInfo"],
)
def test_a_lens_as_scripts_save_it(run, content):
    entry = run({"lens.json": json.dumps(content)})[0]["lens"]
    assert (entry.intrinsics, entry.size) == ((700, 710, 640, 360), (1280, 720))
    assert entry.distortion == D[0].tolist()


def test_no_matrix_is_dropped_silently(run, tmp_path):
    stereo = storage(tmp_path / "s.yml", M1=K, D1=D, M2=K + np.diag([5, 5, 0]), D2=2 * D, F=K / 9)
    entries, said = run(stereo, size=(1280, 720))
    assert [(e.intrinsics[0], e.distortion[0]) for e in entries.values()] == [
        (700, -0.2),
        (705, -0.4),
    ]
    assert "not used: F" in said
    nested = {"cameras": {side: {"intrinsics": {"K": K.tolist()}} for side in "ab"}}
    assert {"n_a", "n_b"} < run({"n.json": json.dumps(nested)}, size=(1280, 720))[0].keys()
    with pytest.raises(DmctError, match="if 'bend' is that, rename it"):
        run(storage(tmp_path / "a.xml", K=K, bend=D), size=(1280, 720))
    with pytest.raises(DmctError, match="has 12 distortion terms"):
        run(storage(tmp_path / "b.xml", K=K, D=np.full((1, 12), 0.01)), size=(1280, 720))


@pytest.mark.parametrize(
    ("header", "unit"),
    [("[cam_{n}]\nname = '{name}'", 0.001), ("[{name}]", 1), ("[cameras.{n}]\ncam_id = {n}", 1)],
    ids=["Anipose", "Pose2Sim", "Caliscope"],
)
def test_toml(run, header, unit):
    entries, said = run({"calibration.toml": toml(header, unit=unit)})
    assert_is_the_rig(entries)
    assert ("millimetres" in said) == (unit == 0.001)


def test_toml_cameras_that_are_fisheyes_or_unsolved(run):
    lens = f"size = [1280, 720]\nmatrix = {K.tolist()}\ndistortions = [-0.06, 0, 0, 0]\n"
    text = f"[a]\n{lens}fisheye = true\nrotation = 'null'\n[b]\nsize = [640, 480]\n"
    entries, said = run({"config.toml": text})
    assert [(e.distortion_model, e.position) for e in entries.values()] == [("equidistant", None)]
    assert "'b' is ignored or not calibrated" in said


def test_easymocap(run, tmp_path):
    lenses, poses = {}, {}
    for camera in RIG:
        rvec, tvec = extrinsics(camera)
        lenses |= {f"K_{camera.name}": K, f"dist_{camera.name}": D}
        poses |= {f"R_{camera.name}": rvec[:, None], f"T_{camera.name}": tvec[:, None]}
    for name, values in (("intri.yml", lenses), ("extri.yml", poses)):
        storage(tmp_path / name, **values)
        with (tmp_path / name).open("a") as file:
            file.write("names:\n" + "".join(f'  - "{camera.name}"\n' for camera in RIG))
    assert_is_the_rig(run({"extri.yml": None, "intri.yml": None}, size=(1280, 720))[0])
    (tmp_path / "site.yaml").unlink()
    assert_is_the_rig(run({".": None}, size=(1280, 720))[0])


def test_qualisys(run):
    def element(camera, model):
        axes = (camera.rotation * [1, -1, -1]).T  # it looks along -z, with y up
        turn = " ".join(f'r{i + 1}{j + 1}="{axes[i, j]}"' for i, j in np.ndindex(3, 3))
        x, y, z = np.multiply(camera.position, 1000)
        return f"""<camera active="1" serial="{camera.name}" model="{model}" viewrotation="0">
          <fov_video left="320" top="184" right="1599" bottom="903"/>
          <transform x="{x}" y="{y}" z="{z}" {turn}/>
          <intrinsic focalLengthU="{700 * 64}" focalLengthV="{710 * 64}"
            centerPointU="{960 * 64}" centerPointV="{544 * 64}" radialDistortion1="-0.2"
            radialDistortion2="0.05" radialDistortion3="0.01" tangentalDistortion1="0.001"
            tangentalDistortion2="-0.002"/></camera>"""

    cameras = "".join(element(camera, "Miqus Video") for camera in RIG)
    cameras += element(replace(RIG[0], name="123"), "Oqus 300+")
    entries, said = run({"a.qca.txt": f"<calibration><cameras>{cameras}</cameras></calibration>"})
    assert_is_the_rig(entries)
    assert "left out: 123" in said


@pytest.mark.parametrize(("degrees", "axis"), [(-90, "y"), (90, "-y"), (180, "-z")])
def test_a_world_with_another_axis_up_is_turned(run, degrees, axis):
    world = Rotation.from_euler("x", degrees, degrees=True)
    entries, said = run({"c.toml": toml(world=world)})
    assert_is_the_rig(entries)
    assert f"{axis} is up" in said


def test_a_world_centred_on_a_camera_gives_lenses_only(run):
    pose = "rotation = [0, {}, 0]\ntranslation = {}\n"
    lens = f"size = [1280, 720]\nmatrix = {K.tolist()}\ndistortions = [0, 0, 0, 0, 0]\n"
    text = f"[a]\n{lens}{pose.format(0, [9, 8, 7])}[b]\n{lens}{pose.format(0.7, [-900, 30, 200])}"
    entries, said = run({"c.toml": text})
    assert [(e.intrinsics[0], e.position) for e in entries.values()] == [(700, None)] * 2
    assert "poses are left out" in said


def test_an_origin_above_the_floor(run):
    entries, _ = run({"c.toml": toml()}, up=Axis.z, origin_height=0.75)
    assert entries["cam_1"].position == pytest.approx((3, 2, 3.15))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yaml", "a: [1"),
        ("a.yaml", "just words"),
        ("a.xml", "<a><b></a>"),
        ("a.toml", "[a\n"),
        ("a.toml", "[a]\nmatrix = [[1, 2], [3]]"),
        ("a.json", "[1, 2]"),
        ("a.npz", "words"),
        ("a.qca.txt", "<c><cameras><camera><intrinsic/></camera></cameras></c>"),
        ("absent.yaml", None),
    ],
)
def test_a_failed_import_lists_the_formats(run, tmp_path, name, text):
    causes = r"(line \d: )?is damaged, or of another format|holds no calibrated camera|no such file"
    with pytest.raises(DmctError, match=f"{name}: ({causes}); give ROS.*Anipose.*Qualisys"):
        run({name: text})
    assert not (tmp_path / "site.yaml").exists()


R = Rotation.from_rotvec([0.02, -0.03, 0.01]).as_matrix()
P = np.array([[600, 0, 630, -72], [0, 600, 350, 0], [0, 0, 1, 0]])
POSE = {"position": RIG[0].position, "orientation": RIG[0].orientation}


def rectified_pixels():
    """As CameraInfo defines them."""
    local = (POINTS - RIG[0].position) @ RIG[0].rotation
    homogeneous = local @ R.T @ P[:, :3].T + P[:, 3]
    return homogeneous[:, :2] / homogeneous[:, 2:]


def site_with(folder, **entry):
    (folder / "site.yaml").write_text(json.dumps({"cameras": {"door": entry}}))
    return SiteDraft.read(folder / "site.yaml")


def ros_yaml(matrix=K):
    arrays = {"camera": matrix, "rectification": R, "projection": P}
    content = {f"{name}_matrix": {"data": a.ravel().tolist()} for name, a in arrays.items()}
    content |= {"distortion_coefficients": {"data": D[0].tolist()}}
    return {"ost.yaml": json.dumps(content | {"image_width": 1280, "image_height": 720})}


def camera_info(matrix=K):
    matrices = {"k": matrix.ravel(), "d": D[0], "r": R.ravel(), "p": P.ravel()}
    return SimpleNamespace(
        **matrices,
        width=1280,
        height=720,
        binning_x=0,
        binning_y=0,
        distortion_model="plumb_bob",
        header=SimpleNamespace(frame_id="optical"),
        roi=SimpleNamespace(width=0, height=0, x_offset=0, y_offset=0),
    )


@pytest.mark.parametrize("topic", ["/r/image_rect_color/compressed", "/zed/right/rect/image"])
def test_import_for_a_rectified_topic_uses_p_r_and_tx_once(run, tmp_path, topic):
    site_with(tmp_path, topic=topic, **POSE)
    for _ in range(2):
        run(ros_yaml(), camera="door")
        (camera,) = load_site(tmp_path / "site.yaml").cameras
        assert camera.project(POINTS) == pytest.approx(rectified_pixels(), abs=0.01)


def test_import_for_a_raw_topic_uses_k_and_d(run, tmp_path):
    site_with(tmp_path, topic="/rect_room/image_raw", **POSE)
    camera = run(ros_yaml(), camera="door")[0]["door"].camera("door")
    assert camera.project(POINTS) == pytest.approx(RIG[0].project(POINTS))


@pytest.mark.parametrize("pose", [POSE, {}], ids=["in the file", "from TF"])
def test_camera_info_for_a_rectified_topic_uses_p_r_and_tx_once(tmp_path, pose):
    calibration = RosCalibration(site_with(tmp_path, topic="/right/image_rect", **pose))
    shift, turn = (SimpleNamespace(**dict(zip("xyzw", v, strict=False))) for v in POSE.values())
    link = SimpleNamespace(
        header=SimpleNamespace(frame_id="map"),
        child_frame_id="optical",
        transform=SimpleNamespace(translation=shift, rotation=turn),
    )
    for _ in range(2):
        calibration.add_info("door", camera_info())
        calibration.add_transforms(SimpleNamespace(transforms=[link]))
    for camera in (calibration.cameras["door"], calibration.entries["door"].camera("door")):
        assert camera.project(POINTS) == pytest.approx(rectified_pixels())


def test_the_sample_calibration_of_usb_cam_is_not_trusted(run, tmp_path):
    fx, fy, cx, cy = USB_CAM_SAMPLE
    sample = np.array([[fx, 0, cx], [0, fy, cy], [0, 0, 1]])
    calibration = RosCalibration(site_with(tmp_path, topic="/image_raw", **POSE))
    with pytest.raises(DmctError, match="/camera_info: is the sample calibration"):
        calibration.add_info("door", camera_info(sample))
    assert not calibration.cameras
    with pytest.raises(DmctError, match="comes with usb_cam"):
        run(ros_yaml(sample))


def test_a_camera_by_url_waits_for_no_topic_and_says_what_it_lacks(tmp_path):
    calibration = RosCalibration(site_with(tmp_path, url="/dev/video0"))
    assert (calibration.wanted_info(), calibration.wants_transforms()) == ({}, False)
    assert "no intrinsics in the site file" in calibration.lacks()["door"]
