import ast

from helpers import ROOT

# Each may import from those before it only.
LAYERS = """
    errors core support settings inference site sources perception monitoring analytics
    simulation evaluation outputs runtime calibration training bench msg ros cli __main__
""".split()  # noqa: SIM905


def imports():
    for path in (ROOT / "dmct_ros").rglob("*.py"):
        layer = path.relative_to(ROOT / "dmct_ros").parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                yield from ((layer, (prefix + name.name).split(".")) for name in node.names)


def test_imports_point_one_way():
    # Pipeline is the runner's public face, and lies at the top only for its short name.
    same = {"pipeline": "runtime"}
    ours = {(layer, name[1]) for layer, name in imports() if name[0] == "dmct_ros" and name[1:]}
    ours = {tuple(same.get(part, part) for part in pair) for pair in ours}
    assert not {pair for pair in ours if LAYERS.index(pair[0]) < LAYERS.index(pair[1])}


def test_only_the_nodes_import_ros():
    users = {layer for layer, name in imports() if name[0] == "rclpy" or name[0].endswith("_msgs")}
    assert users == {"ros"}
