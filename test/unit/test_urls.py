import pytest

from dmct_ros.errors import DmctError
from dmct_ros.support.urls import expanded, has_password, redacted


@pytest.mark.parametrize("password", ["plain", "a@b", "a:b", "a/b", "a#b?c", "12/3@:#", "my_key=1"])
def test_a_password_is_hidden_whatever_it_holds(password):
    for url in (
        "rtsp://viewer:{}@127.0.0.1:554/stream",
        "rtsp://me@home:{}@127.0.0.1",
        "viewer:{}@127.0.0.1/stream",
        "http://127.0.0.1:80/video?user=viewer&PWD={}&rate=5",
        "rtsp://127.0.0.1/user=viewer&password={}",
        "http://viewer:{0}@127.0.0.1/video?token={0}",
    ):
        assert redacted(url.format(password)) == url.format("***")
        assert has_password(url.format(password))


@pytest.mark.parametrize(
    "url",
    [
        "/dev/video0",
        "rtsp://127.0.0.1:554/stream?channel=1",
        "rtsp://viewer@127.0.0.1/stream",
        "rtsp://viewer:${GATE}@127.0.0.1/stream",
        "${GATE_URL}",
    ],
)
def test_a_url_without_a_written_password_is_shown_whole(url):
    assert redacted(url) == url
    assert not has_password(url)


@pytest.mark.parametrize(
    ("url", "opened"),
    [
        ("rtsp://me:${SECRET}@127.0.0.1/a", "rtsp://me:1%2F%40%2541@127.0.0.1/a"),
        ("http://127.0.0.1/a?pwd=${SECRET}&b=1", "http://127.0.0.1/a?pwd=1%2F%40%2541&b=1"),
        ("${WHOLE}", "rtsp://me:a%23b@127.0.0.1/a"),
        ("rtsp://me:a/b%40@127.0.0.1/a", "rtsp://me:a%2Fb%40@127.0.0.1/a"),
        ("http://127.0.0.1:80/a?user=me@home", "http://127.0.0.1:80/a?user=me@home"),
    ],
)
def test_variables_are_filled_in_and_passwords_escaped(monkeypatch, url, opened):
    monkeypatch.setenv("SECRET", "1/@%41")
    monkeypatch.setenv("WHOLE", "rtsp://me:a#b@127.0.0.1/a")
    assert expanded(url) == opened


def test_an_unset_variable_is_named():
    with pytest.raises(DmctError, match=r"me:\*\*\*@\S+: the variable NO_SUCH_HOST is not set"):
        expanded("rtsp://me:secret@${NO_SUCH_HOST}/a")
