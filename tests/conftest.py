"""Running a notebook's "Your turn" in this process. test_make_run.py does the same on a real kernel."""

import gc
import inspect
import re
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pytest

from ttrpgprob._formats import files, rows, staging
from ttrpgprob._paths import shipped_root
from ttrpgprob._runner import notebooks, parameters
from ttrpgprob.study import _display, _exhibits

# A worker keeps parsed pages and notebooks' variables, which frequent garbage collection would keep scanning.
gc.set_threshold(100_000)


@dataclass(frozen=True)
class Rerun:
    #: The sentences that the terminal prints.
    answer: str
    #: The plain text of every output of the section.
    shown: list[str]
    #: What the checking of the parameters warned of.
    warnings: list[str]
    #: The notebook's variables afterwards.
    scope: dict
    #: Where the section's files are, in `your-turn/`.
    staged: Path
    closing_cells: list

    def table(self, name):
        """The rows of one of the rerun's CSV files."""
        return rows.read_rows(self.staged / "your-turn" / f"{name}.csv")

    def closing(self):
        """Run the sections after "Your turn", and return the plain text of their outputs."""
        return [text for text, _ in run(self.closing_cells, self.scope)]


def lay_out(figure, kind, metadata):
    """Draw a figure once, with every label and artist in its place, but encode no picture."""
    if kind == "png":
        figure.draw_without_rendering()
    return b""


def run(cells, scope, stage="", pictures=True):
    """The plain text and the metadata of each output."""
    shown = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(_exhibits, "_DPI", 50)  # No test looks at these pixels.
        if not pictures:
            patch.setattr(_exhibits, "_render", lay_out)
        patch.setattr(
            _display, "publish_display_data", lambda data, about: shown.append((data["text/plain"], about))
        )
        patch.setenv(staging.KEEP_VARIABLE, "your-turn")
        patch.setenv(staging.STAGE_VARIABLE, stage)
        for cell in cells:
            if cell["cell_type"] == "code":
                exec(cell["source"], scope)
    return shown


@cache
def prepared(name):
    """The cells above the parameters run only once. Their functions keep the one scope as their globals."""
    notebook = notebooks.load(shipped_root() / files.notebook_path(name))
    above, (defaults, *yours), closing = notebooks.sections(notebook)
    run([*above, defaults], scope := {})
    return notebook, yours, closing, scope, dict(scope)


@pytest.fixture
def rerun(tmp_path):
    """`rerun("03", "attack_bonus=7")` does what `make run NB=03 PARAMS="attack_bonus=7"` does.

    Saving the pictures is most of the work. So each figure is drawn but its files are left empty, unless a
    test asks for them or types characters that a font may lack.
    """

    def with_parameters(wanted, text="", *, pictures=False):
        name = notebooks.find(shipped_root(), wanted)
        notebook, yours, closing, scope, start = prepared(name)
        values, warned = parameters.check(name, notebook, parameters.read([text]))
        scope.clear()
        scope.update(start | values)
        stage = tempfile.mkdtemp(dir=tmp_path)
        shown = run(yours, scope, stage, pictures or not text.isascii())
        (answer,) = (text for text, about in shown if about == {"ttrpgprob": {"answer": True}})
        return Rerun(answer, [text for text, _ in shown], warned, scope, Path(stage) / name, closing)

    return with_parameters


def rerun_notebook(item):
    """The number of the notebook that a test reruns: its parameter, or else the first that it names."""
    given = item.callspec.params if hasattr(item, "callspec") else {}
    named = re.search(r'rerun\(\s*"(\d\d)', inspect.getsource(item.function))
    return named[1] if named else str(given.get("notebook", given.get("name")))[:2]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Send tests that share a costly set-up to one worker: a notebook's reruns, or a file's pages."""
    for item in items:
        fixtures = getattr(item, "fixturenames", ())
        if "rerun" in fixtures:
            item.add_marker(pytest.mark.xdist_group(rerun_notebook(item)))
        elif "book" in fixtures:
            item.add_marker(pytest.mark.xdist_group(item.path.stem))
