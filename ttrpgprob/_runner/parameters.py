"""A user's parameters: read from a command line or a YAML file, and checked by the notebook's own cells."""

import json
import re
import warnings
from collections.abc import Sequence
from itertools import pairwise
from types import CodeType
from typing import Any

import yaml
from papermill.translators import PythonTranslator

from ttrpgprob._formats.errors import InputError
from ttrpgprob._formats.files import existing_file
from ttrpgprob._formats.lists import DICE, bare, brackets_in, outside
from ttrpgprob._runner import notebooks

#: Dice modifiers that look like `name=`, as in `6d6cs>=5 df=1` and `2d6, d6cs=6`.
_MODIFIER = r"(?i:(?:[dw][\df][\w-]*?)?(?:cs|df|ro|rr|xo)|[dw][\df][\w-]*?(?:count|x|r))\s*="
#: The start of a `name=value` pair.
_PAIR = rf"(?<![^\s,;])(?!{_MODIFIER})(?=[A-Za-z_][\w-]*\s*=)"


def read(arguments: Sequence[str]) -> dict[str, object]:
    """Each argument is a YAML file, ``name=value`` pairs, or a file followed by pairs. Later values win.

    A value runs up to the next ``name=``, so it may hold spaces. It stays text until the notebook checks it.
    """
    given: dict[str, object] = {}
    for text in _rejoined(arguments):
        cuts = [*outside(text, _PAIR), len(text)]
        if path := text[: cuts[0]].strip().rstrip(",;"):
            given |= _read_file(path)
        for start, stop in pairwise(cuts):
            name, _, value = text[start:stop].partition("=")
            given[_name(name)] = value.strip().rstrip(",;").rstrip()
    return given


def check(
    name: str, notebook: notebooks.Notebook, given: dict[str, object]
) -> tuple[dict[str, Any], list[str]]:
    """Run the notebook's own checks before any kernel starts, and return the values and any warnings."""
    cells = notebooks.tagged(notebook, "parameters")
    known = [parameter.name for cell in cells for parameter in PythonTranslator.inspect(cell)]
    if unknown := [key for key in given if key not in known]:
        raise InputError(f"{name} has no parameter {unknown[0]!r}; it takes {', '.join(known) or 'none'}")
    scope: dict[str, Any] = {}
    # This is the notebook's code. The user's text only ever enters as a value.
    exec(_compiled(notebook, "setup"), scope)
    exec(_compiled(notebook, "parameters"), scope)
    scope |= given
    with warnings.catch_warnings(record=True, action="always") as caught:
        exec(_compiled(notebook, "check-parameters"), scope)
    values: dict[str, Any] = json.loads(json.dumps({key: scope[key] for key in known}, default=str))
    return values, list(dict.fromkeys(str(warning.message) for warning in caught))


def _rejoined(arguments: Sequence[str]) -> list[str]:
    """The arguments, with a value that the shell has split at its spaces put together again."""
    texts: list[str] = []
    for text in arguments:
        before = text[: next(outside(text, _PAIR), len(text))].strip()
        is_file = before.lower().endswith((".yml", ".yaml")) or (
            existing_file(bare(before)) and not before.lower().endswith(".csv")
        )
        if texts and before and not is_file:
            texts[-1] += f" {text}"
        else:
            texts.append(text)
    return texts


def _name(text: str) -> str:
    return re.sub(r"[-\s]+", "_", text.strip())


def _compiled(notebook: notebooks.Notebook, tag: str) -> CodeType:
    """The code of the cells with a tag, without lines such as ``%matplotlib inline`` that need a kernel."""
    try:
        return compile(re.sub(r"^[%!].*", "", notebooks.code(notebook, tag), flags=re.MULTILINE), tag, "exec")
    except SyntaxError as error:
        raise InputError(
            f"the notebook's {tag} cell is not plain Python at line {error.lineno}: {error.msg}"
        ) from None


def _read_file(text: str) -> dict[str, object]:
    if not (path := existing_file(bare(text))):
        raise InputError(f"{text[:80]!r} is neither name=value nor a YAML file that exists")
    data = path.read_bytes()
    try:
        lines = data.decode(json.detect_encoding(data)).replace(":\xa0", ": ").splitlines()
        # BaseLoader leaves values as text: YAML's own guesses turn 010 into 8 and 1:30 into 90.
        content = yaml.load("\n".join(map(_with_rolls_quoted, lines)), yaml.BaseLoader)
    except (yaml.YAMLError, UnicodeError) as error:
        raise InputError(f"{path} is not valid YAML: {' '.join(str(error).split())}") from None
    if not isinstance(content, dict):
        raise InputError(f"{path} must hold lines such as 'attack_bonus: 7'")
    return {_name(str(name)): value for name, value in content.items()}


def _with_rolls_quoted(line: str) -> str:
    """YAML would take a roll's own brackets, as in ``[1d8[cold], max(d4, d6)]``, for its lists and maps."""
    if not (found := re.fullmatch(r"(\s*-\s+|[\w -]+:\s+)([\[{].*)", line)):
        return line
    value = found[2][: next(outside(found[2], r"\s#"), None)].strip()
    closed = len(value) in outside(value, "$")
    if closed and DICE.search(value) and brackets_in(value) != "[]":
        return found[1] + json.dumps(value, ensure_ascii=False)
    return line
