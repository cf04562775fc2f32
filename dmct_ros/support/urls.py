"""Cameras' URLs, whose passwords must never be shown."""

import os
import re
from collections.abc import Callable
from functools import partial
from urllib.parse import quote

from dmct_ros.errors import DmctError

HIDDEN = "***"
_VARIABLE = re.compile(r"\$\{(\w+)\}")
# People paste passwords with @ : / ? and # in them, so this one runs to the last @.
_USER_INFO = re.compile(r"^((?:[^:/]*:/+)?[^:/]*:)(?!//)(.+)(?=@)", re.DOTALL)
# In a query, or in the path as some recorders have it. It runs to the next &name=.
_NAMED = re.compile(
    r"((?:pass(?:word|wd|phrase)?|pas|pwd?|psw|token|secret|key|auth|sig(?:nature)?)=)"
    r"((?:(?!&[\w.-]+=).)+)",
    re.IGNORECASE | re.DOTALL,
)
_UP_TO_PATH = re.compile(r"(?:[^:/]*://)?[^/?]*")
_PORT_AND_PATH = re.compile(r"\d+[/?]")


def redacted(url: str) -> str:
    """The URL as it may be shown. A password that is only a ${VARIABLE} stays."""
    return _with_passwords(url, lambda found: found if _VARIABLE.fullmatch(found) else HIDDEN)


def has_password(url: str) -> bool:
    """Whether a password is written out in it."""
    return redacted(url) != url


def expanded(url: str) -> str:
    """The URL to open, and never to show: ${VARIABLES} filled in and the password escaped."""

    def value(variable: re.Match[str], escape: Callable[[str], str] = str) -> str:
        if variable[1] not in os.environ:
            raise DmctError(f"{redacted(url)}: the variable {variable[1]} is not set; export it")
        return escape(os.environ[variable[1]])

    escaped_value = partial(value, escape=partial(quote, safe=""))
    filled = _VARIABLE.sub(value, _with_passwords(url, partial(_VARIABLE.sub, escaped_value)))
    return _with_passwords(filled, _escaped, in_query=str)


def _escaped(password: str) -> str:
    """`host:80/page?user=me@home` has no password, although it is hidden as if it had."""
    return password if _PORT_AND_PATH.match(password) else quote(password, safe="%")


def _with_passwords(
    url: str, change: Callable[[str], str], in_query: Callable[[str], str] | None = None
) -> str:
    """Apply `change` to each password, or `in_query`, if given, to those that have a name."""
    path_start = len(_UP_TO_PATH.findall(url)[0])
    first_named = _NAMED.search(url, path_start)
    split = first_named.start() if first_named else len(url)
    head = _USER_INFO.sub(lambda found: found[1] + change(found[2]), url[:split])
    return head + _NAMED.sub(lambda found: found[1] + (in_query or change)(found[2]), url[split:])
