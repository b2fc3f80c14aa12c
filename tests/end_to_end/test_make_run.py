"""Rerunning a notebook with a user's numbers."""

import re
from html import unescape

import pytest

from ttrpgprob import __version__

NAME = "03-dnd-advantage"


def test_runs_go_to_folders_of_their_own(checkout):
    copy = checkout(NAME)
    copy.edit(
        f"notebooks/{NAME}.ipynb",
        '"import pandas as pd\\n",',
        '"%matplotlib inline\\n", "import pandas as pd\\n",',
    )
    # The kernel must use this checkout's package, whichever one is installed.
    copy.edit("ttrpgprob/study/_ledger.py", "printed values match.", "printed values agree.")
    (copy / "my numbers.yml").write_text("attack_bonus: 2\narmor_classes: [12]\n")
    before = copy.snapshot()
    said = copy.make("run", "NB=03", "PARAMS=attack_bonus=7 armor_classes=[12, 15]")
    (half_written := next(copy.root.glob("build/runs/*/figures")) / ".hit-chances.csv.41.partial").touch()
    copy.make("run", "NB=dnd-advantage", "PARAMS=my numbers.yml")
    assert copy.snapshot() == before and not half_written.exists()

    two, seven = sorted((copy / "build/runs").iterdir())
    assert ",4/5," in (seven / "figures/hit-chances.csv").read_text().splitlines()[1]
    assert ",11/20," in (two / "figures/hit-chances.csv").read_text().splitlines()[1]
    endings = {path.suffix for path in (seven / "figures").iterdir()}
    assert endings == {".csv", ".md", ".pdf", ".png", ".svg", ".tex"}
    assert "attack_bonus = 7" in (seven / f"{NAME}.ipynb").read_text("utf-8")
    page = (seven / f"{NAME}.html").read_text("utf-8")
    assert all(part in page for part in ("All 27 printed values agree.", 'id="your-turn"', "<math"))
    answer = unescape(re.search('<p class="ttrpg-answer">(.*?)</p>', page)[1])
    assert "+7" in answer and f"\n{answer}\n" in said
    linked = {seven / address for address in re.findall('href="(?!http|#)(.*?)"', page)}
    beside = ("parameters.yml", "credit.txt", f"{NAME}.ipynb")
    assert linked == {*seven.glob("figures/*"), *(seven / file for file in beside)}
    credit = (seven / "credit.txt").read_text("utf-8").strip()
    assert f"ttrpgprob {__version__}" in credit and "attack_bonus = 7" in credit and credit in unescape(page)
    assert not re.search(r'<script|<link|src="(?!data:)', page)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (
            ["NB=03", "PARAMS=atack_bonus=7"],
            "no parameter 'atack_bonus'; it takes attack_bonus, armor_classes",
        ),
        (
            ["NB=03", "PARAMS=attack_bonus=lots"],
            "attack_bonus must be a whole number from -10 to 30, not 'lots'",
        ),
        (["NB=03", 'PARAMS=attack_bonus=$(shell touch x)`touch x`;"'], "not '$(shell touch x)`touch x`;\"'"),
        (["NB=99"], f"there is no notebook '99'; choose from {NAME}"),
    ],
)
def test_refusals(checkout, arguments, message):
    copy = checkout(NAME)
    before = copy.snapshot()
    ours, _from_make = copy.make("run", *arguments, succeeds=False).splitlines()
    assert message in ours
    assert copy.snapshot() == before
    assert not (copy / "build").exists()


def test_a_second_reading_shows_in_the_terminal_and_on_the_page(checkout):
    copy = checkout("16-your-own-dice")
    output = copy.make("run", "NB=16", "PARAMS=dice=d66")
    assert output.startswith("ttrpgprob: warning: In 'd66' at character 1, d66 is read as one die of 66")
    (page,) = (path.read_text("utf-8") for path in (copy / "build/runs").glob("*/*.html"))
    assert page.index("Warning: In &#x27;d66") < page.index('<p class="ttrpg-answer"')
    assert page.count("Warning: ") == 1 and "DiceWarning" not in page


def test_make_checks_only_the_studys_notebooks(checkout):
    commands = checkout(NAME).make("--dry-run", "test")
    assert set(re.findall(r"notebooks\S*", commands)) == {f"notebooks/{NAME}.ipynb"}


def test_listing(checkout):
    output = checkout(NAME).python("-m", "ttrpgprob", "run", "3", "--list")
    assert "attack_bonus = 8  # Added to the d20" in output


def test_plain_papermill_writes_only_its_own_output(checkout, tmp_path):
    copy = checkout(NAME)
    before = copy.snapshot()
    out = tmp_path / "out.ipynb"
    copy.python("-m", "papermill", f"notebooks/{NAME}.ipynb", str(out), "-p", "attack_bonus", "11")
    assert "The chance to hit with an attack bonus of +11." in out.read_text("utf-8")
    assert copy.snapshot() == before
