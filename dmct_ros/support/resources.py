"""Where the files that are not Python lie: in the package once installed, else in the checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
SHARE = _PACKAGE / "share" if (_PACKAGE / "share").is_dir() else _PACKAGE.parent
