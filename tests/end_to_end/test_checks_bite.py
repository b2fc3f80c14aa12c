"""Break one thing in a copy of a real notebook's world, and see the checks notice."""

import re
import sys

import pytest

NAME = "03-dnd-advantage"
# As `make test` runs it.
NBVAL = ["env", "TTRPGPROB_KEEP=nothing", sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]
NBVAL += ["--nbval", "--nbval-current-env", f"notebooks/{NAME}.ipynb"]


@pytest.mark.parametrize(
    ("path", "old", "new", "message"),
    [
        (
            "data/published/roll-to-hit.csv",
            "Figure 6,D&D: chance to hit Armor Class 11 at +5 with advantage,93.8%",
            "Figure 6,D&D: chance to hit Armor Class 11 at +5 with advantage,93.7%",
            "rth-fig6-advantage-ac11: printed '93.7%', derived 15/16 = 0.9375",
        ),
        ("ttrpgprob/games/dnd5e.py", "- 10) // 2", "- 8) // 2", "rth-attack-bonus: printed '+5', derived 6"),
    ],
    ids=["a printed number", "a game rule"],
)
def test_nbval_fails_and_make_stops(checkout, path, old, new, message):
    copy = checkout(NAME)
    copy.edit(path, old, new)
    before = copy.snapshot()
    assert "ClaimError" in copy.run(*NBVAL, succeeds=False)
    assert message in copy.make("study", succeeds=False)
    assert copy.snapshot() == before


def test_nbval_fails_when_only_the_data_behind_a_picture_changes(checkout):
    copy = checkout(NAME)
    copy.edit(f"notebooks/{NAME}.ipynb", "chances(BONUS, range(5, 31))", "chances(BONUS, range(5, 30))")
    output = copy.run(*NBVAL, succeeds=False)
    assert re.search(r"^1 failed, \d+ passed", output, re.MULTILINE)
    assert "[data " in output
