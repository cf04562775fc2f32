import pytest

from dmct_ros.core.time import seconds
from dmct_ros.errors import DmctError
from dmct_ros.support.tables import read_table

CLEAN = "time,id,x,y\n1700000000.123456789,a,1.5,-2.25\n1700000001,b,3,4\n"


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace(",", ";").replace(".", ","),
        CLEAN.replace(",", "\t"),
        CLEAN + "# the end, really\n",
        CLEAN.replace(",", ", "),
        "Tracks of Monday,,,\n\n" + CLEAN.replace("\n", "\n,,,\n"),
        CLEAN.replace("time,id,x,y", '"Time (s)", ID ,X [m],Y'),
        "y,note,x,id,time\n-2.25,,1.5,a,1700000000.123456789\n4,hi,3,b,1700000001",
    ],
)
def test_a_table_as_people_save_it_is_the_same(tmp_path, text):
    (tmp_path / "t.csv").write_text(text)
    table = read_table(tmp_path / "t.csv")
    assert table.stamps.tolist() == [1700000000123456789, 1700000001000000000]
    assert table.ids.tolist() == ["a", "b"]
    assert table.points.tolist() == [[1.5, -2.25], [3, 4]]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (CLEAN.replace("1700000001", "#VALUE!"), "line 3: time is '#VALUE!'"),
        (CLEAN.replace("1.5", "nan"), "line 2: x is 'nan'"),
        (CLEAN.replace(",4\n", "\n"), "line 3: y is ''"),
        (CLEAN.replace("1.5", "1,5"), "line 2: has more cells"),
        (CLEAN.replace("1700000001", "12:30"), "line 3: time is '12:30'"),
        (CLEAN.replace("x,y", "x (cm),y (cm)"), "no header"),
        (CLEAN + "1700000001,b,0,0\n", "line 4: id b is there twice"),
    ],
)
def test_a_bad_table_names_its_line(tmp_path, text, said):
    (tmp_path / "t.csv").write_text(text)
    with pytest.raises(DmctError, match=said):
        read_table(tmp_path / "t.csv")


def test_times_are_written_exactly():
    written = [seconds(n) for n in (0, 101_400_000_000, 1700000000123456789)]
    assert written == ["0.000", "101.400", "1700000000.123456789"]


def test_unconfirmed_ids_may_repeat_and_extra_cells_may_be_empty(tmp_path):
    (tmp_path / "t.csv").write_text("time,id,x,y,to_x\n1,-1,0,0,\n1,-1.0,4,0,2.5\n")
    table = read_table(tmp_path / "t.csv", extras=("to_x", "to_y"))
    assert table.ids.tolist() == ["-1", "-1"]
    assert list(table.extras) == ["to_x"]
    assert table.extras["to_x"] == pytest.approx([float("nan"), 2.5], nan_ok=True)
