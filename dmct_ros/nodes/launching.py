"""check_launch SITE MODEL PARAMS: fails on a bad file, and else prints the site's frame."""

import sys
from pathlib import Path

from dmct_ros.errors import DmctError
from dmct_ros.exiting import clean_exit
from dmct_ros.model import Model
from dmct_ros.site.file import load_site


def check() -> None:
    with clean_exit():
        site, model, parameters = sys.argv[1:]
        if not Path(parameters).is_file():  # launch itself would only warn
            raise DmctError(f"{parameters}: no such parameter file; give params:= the path of one")
        Model.open(model)
        print(load_site(site).frame, end="")
