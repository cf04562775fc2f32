"""Reading and editing YAML, with limits, and with faults that read as one line."""

import re
from functools import cached_property
from io import StringIO
from pathlib import Path
from typing import Any

import numpy as np
from ruamel.yaml import YAML
from ruamel.yaml.composer import Composer
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode
from ruamel.yaml.parser import Parser
from ruamel.yaml.representer import RoundTripRepresenter
from ruamel.yaml.resolver import VersionedResolver

from dmct_ros.errors import DmctError

MAX_FILE_BYTES = 1_000_000
MAX_VALUES = 1_000_000  # with aliases written out
LINE_WIDTH = 4096  # characters: so wide that no url is folded


def read_yaml(path: Path, kind: str = "YAML file", max_bytes: int = MAX_FILE_BYTES) -> Any:
    """The file's content, with every key as text. Errors call the file a `kind`."""
    if path.stat().st_size > max_bytes:
        raise DmctError(f"{path}: is over {max_bytes / 1e6:g} MB, too large for a {kind}")
    return parse_yaml(path.read_bytes(), str(path), kind)


def parse_yaml(text: str | bytes, origin: str, kind: str = "YAML file") -> Any:
    # The library's own errors quote the faulty line, which may hold a password: none is chained.
    engine = _engine("safe")
    engine.Parser = _Parser
    try:
        return engine.load(text)
    except MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        raise DmctError(f"{origin}: {line}{error.problem}; mend the YAML") from None
    except (YAMLError, RecursionError, ValueError, TypeError, LookupError, AssertionError):
        raise DmctError(f"{origin}: is not a {kind}; save it as YAML text in UTF-8") from None


def editable_yaml(path: Path) -> Any:
    """The content of a file that `read_yaml` accepts, with its comments and layout attached."""
    return _engine("rt").load(path.read_bytes())


def yaml_text(content: Any) -> str:
    """Lists of numbers stay on one line."""
    engine, text = _engine("rt"), StringIO()
    engine.Representer, engine.default_flow_style, engine.width = _Representer, None, LINE_WIDTH
    engine.dump(content, text)
    return text.getvalue()


def _engine(kind: str) -> YAML:
    engine = YAML(typ=kind, pure=True)
    engine.Resolver, engine.Composer, engine.preserve_quotes = _Resolver, _Composer, True
    return engine


class _Resolver(VersionedResolver):
    """YAML 1.1 as ROS's tools read it: `y`, `n` and `1e3` are text, and `no` is false."""

    processing_version = (1, 1)
    _TEXT = re.compile(r"[yYnN]|[-+]?[\d_.]+[eE]\d+|[-+]?[\d_]+[eE][-+]\d+")

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        if kind is ScalarNode and self._TEXT.fullmatch(value):
            return self.DEFAULT_SCALAR_TAG
        return super().resolve(kind, value, implicit)


# The library looks its parts up anew for every token, which is slow on a large file.
class _Parser(Parser):
    scanner = cached_property(lambda self: self.loader.scanner)
    resolver = cached_property(lambda self: self.loader.resolver)


class _Composer(Composer):
    """Keeps keys as typed, refuses repeated ones, and limits what aliases expand to."""

    parser = cached_property(lambda self: self.loader.parser)
    resolver = cached_property(lambda self: self.loader.resolver)

    def __init__(self, loader: Any = None) -> None:
        super().__init__(loader)
        self.warn_double_anchors = False
        self._values, self._sizes = 0, dict[Node, int]()

    def compose_node(self, parent: Any, index: Any) -> Any:
        """An alias counts as all that it stands for, which may be more than the memory holds."""
        before, node = self._values, super().compose_node(parent, index)
        self._values = before + self._sizes.setdefault(node, self._values - before + 1)
        if self._values > MAX_VALUES:
            raise MarkedYAMLError(problem="its aliases repeat over a million values")
        return node

    def compose_mapping_node(self, anchor: Any) -> MappingNode:
        node, names = super().compose_mapping_node(anchor), set()
        for key, _ in node.value:
            if isinstance(key, ScalarNode) and key.value != "<<":
                if key.value in names:
                    problem = f"'{key.value}' appears twice"
                    raise MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
                names.add(key.value)
                key.tag = _Resolver.DEFAULT_SCALAR_TAG
        return node


class _Representer(RoundTripRepresenter):
    def represent_float(self, data: float) -> ScalarNode:
        """Without an exponent, since YAML 1.1 takes 1e-07 for text."""
        if not np.isfinite(data):
            return super().represent_float(data)
        digits = np.format_float_positional(data, trim="0")
        return self.represent_scalar("tag:yaml.org,2002:float", digits)


_Representer.add_representer(float, _Representer.represent_float)
