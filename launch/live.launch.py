"""Track the cameras of a site file. Start their drivers yourself."""

from pathlib import Path

from ament_index_python.packages import get_package_share_path
from launch.actions import DeclareLaunchArgument, OpaqueFunction
from launch.conditions import IfCondition
from launch.substitutions import LaunchConfiguration
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from dmct_ros.model import Model
from dmct_ros.site.file import load_site
from launch import LaunchContext, LaunchDescription

ARGUMENTS = {
    "site": (None, "Path of the site file"),
    "model": ("", "A model folder; empty for the shipped one"),
    "params": ("", "A parameter file, such as a copy of config/params.yaml"),
    "namespace": ("dmct", "Of the nodes and their topics"),
    "one_process": ("false", "Run the four nodes in one process, which costs less"),
    "use_sim_time": ("false", "Follow /clock"),
    "rviz": ("false", "Open RViz"),
}


def generate_launch_description() -> LaunchDescription:
    arguments = [
        DeclareLaunchArgument(name, default_value=default, description=description)
        for name, (default, description) in ARGUMENTS.items()
    ]
    return LaunchDescription([*arguments, OpaqueFunction(function=nodes)])


def nodes(context: LaunchContext) -> list[Node]:
    text = context.launch_configurations

    def chosen(name: str) -> bool:
        return IfCondition(LaunchConfiguration(name)).evaluate(context)

    # Checked here, since launch exits with 0 when its nodes fail.
    site_file = str(Path(text["site"]).expanduser())
    site, model = (
        load_site(site_file),
        Model.open(text["model"] and Path(text["model"]).expanduser()),
    )
    if text["params"] and not Path(text["params"]).is_file():
        raise FileNotFoundError(f"{text['params']}: no such parameter file")

    clock = {"use_sim_time": chosen("use_sim_time")}
    paths = {"site": site_file} | ({"model": str(model.folder)} if text["model"] else {})
    values = clock | {name: ParameterValue(path, value_type=str) for name, path in paths.items()}
    parameters = [text["params"], values] if text["params"] else [values]
    stages = (
        ["pipeline"] if chosen("one_process") else ["ground_point", "fusion", "glimpse", "tracker"]
    )
    common = {"namespace": text["namespace"], "output": "screen"}
    actions = [
        Node(
            package="dmct_ros",
            executable=f"{stage}_node",
            parameters=parameters,
            respawn=True,
            respawn_delay=2.0,
            **common,
        )
        for stage in stages
    ]
    if chosen("rviz"):
        view = [
            "-d",
            str(get_package_share_path("dmct_ros") / "config" / "dmct.rviz"),
            "-f",
            site.frame,
        ]
        ours = [(f"/dmct/{topic}", topic) for topic in ("occupancy", "markers")]
        actions.append(
            Node(
                package="rviz2",
                executable="rviz2",
                arguments=view,
                parameters=[clock],
                remappings=ours,
                **common,
            )
        )
    return actions
