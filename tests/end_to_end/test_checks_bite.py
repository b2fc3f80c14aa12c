"""Break one thing in a copy of a real notebook's world, and see the checks notice."""

import re
import sys

NAME = "03-dnd-advantage"
# As `make test` runs it.
NBVAL = ["env", "TTRPGPROB_KEEP=nothing", sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]
NBVAL += ["--nbval", "--nbval-current-env", f"notebooks/{NAME}.ipynb"]


def test_a_changed_printed_number_or_game_rule_fails_nbval_and_stops_make(checkout):
    copy = checkout(NAME)
    printed = "Figure 6,D&D: chance to hit Armor Class 11 at +5 with advantage"
    copy.edit("data/published/roll-to-hit.csv", f"{printed},93.8%", f"{printed},93.7%")
    copy.edit("ttrpgprob/games/dnd5e.py", "- 10) // 2", "- 9) // 2")  # Wrong only for odd scores.
    before = copy.snapshot()
    said = copy.run(*NBVAL, succeeds=False)
    assert "rth-ability-modifiers: printed" in said
    assert "rth-fig6-advantage-ac11: printed '93.7%', derived 15/16 = 0.9375" in said
    assert "rth-ability-modifiers: printed" in copy.make("study", succeeds=False)
    assert copy.snapshot() == before


def test_nbval_fails_when_only_the_data_behind_a_picture_changes(checkout):
    copy = checkout(NAME)
    copy.edit(f"notebooks/{NAME}.ipynb", "chances(BONUS, range(5, 31))", "chances(BONUS, range(5, 30))")
    output = copy.run(*NBVAL, succeeds=False)
    assert re.search(r"^1 failed, \d+ passed", output, re.MULTILINE)
    assert "[data " in output
