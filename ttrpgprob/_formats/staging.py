"""The staging folder, the only place where a notebook writes. If none is set, a notebook writes nothing.

``<stage>/<notebook>/`` holds ``figures/``, ``your-turn/``, and a JSON list of rows for each kind of record.
"""

import json
import os
from pathlib import Path

from ttrpgprob._formats.errors import InputError
from ttrpgprob._formats.files import write_tree
from ttrpgprob._formats.rows import Row

STAGE_VARIABLE = "TTRPGPROB_STAGE"
NOTEBOOK_VARIABLE = "TTRPGPROB_NOTEBOOK"
#: Which files the run will keep: "figures" (the default), "your-turn" in a rerun, or "nothing" in a check.
KEEP_VARIABLE = "TTRPGPROB_KEEP"
#: In a picture's metadata, this prefix comes before the digest of its data.
MARK = "ttrpgprob data "


def check_name(notebook: str) -> None:
    """Refuse a copied notebook that still uses the original's name, and would overwrite its results."""
    running = os.environ.get(NOTEBOOK_VARIABLE, notebook)
    if running != notebook:
        raise InputError(f'this notebook is {running}, so it must call start("{running}"), not "{notebook}"')


def folder(notebook: str) -> Path | None:
    stage = os.environ.get(STAGE_VARIABLE)
    return Path(stage) / notebook if stage else None


def write(notebook: str, name: str, content: bytes) -> None:
    if staged := folder(notebook):
        write_tree(staged, {name: content})


def read(staged: Path, kind: str) -> list[Row]:
    path = staged / f"{kind}.json"
    return json.loads(path.read_bytes()) if path.exists() else []


def add(notebook: str, kind: str, rows: list[Row]) -> None:
    """Append rows to a list of records, skipping any that are already there."""
    if staged := folder(notebook):
        before = read(staged, kind)
        write(notebook, f"{kind}.json", json.dumps(before + [r for r in rows if r not in before]).encode())
