"""Both papers follow the results, and say so when they cannot."""

import json
import re
import runpy
import shutil
from pathlib import Path

import pytest
import typst

from ttrpgprob._formats import rows

ROOT = Path(__file__).parents[2]
PAPER, REPORT = "docs/paper/paper.typ", "docs/paper/replication.typ"

# Typst remembers the paper's search within a process, so these tests share one worker.
pytestmark = pytest.mark.xdist_group("papers")


@pytest.fixture
def copy(checkout):
    copy = checkout()
    shutil.copytree(ROOT / "docs/paper", copy / "docs/paper")
    shutil.copytree(ROOT / "figures", copy / "figures", ignore=shutil.ignore_patterns("*.png"))
    shutil.copy(ROOT / "docs/references.bib", copy / "docs")
    shutil.copy(ROOT / "CITATION.cff", copy.root)
    return copy


@pytest.fixture
def tool(copy, monkeypatch):
    """Run `python -m tools.paper` on the copy, but in this process."""

    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["tools.paper", *arguments])
        runpy.run_path(str(copy / "tools/paper.py"), run_name="__main__")

    monkeypatch.chdir(copy.root)
    return run


def words(part):
    """The text of a part of a typeset paper, as Typst describes it in JSON."""
    if isinstance(part, list):
        return "".join(map(words, part))
    if part["func"] in ("space", "linebreak"):
        return " "
    inside = words([part[key] for key in ("body", "child") if part.get(key)] + part.get("children", []))
    return inside + part.get("text", "") + (" " if part["func"] in ("par", "cell") else "")


def read(root, source, kind):
    """The words of a paper's paragraphs (`par`) or of its tables (`table`)."""
    found = typst.query(str(root / source), kind, root=str(root), sys_inputs={"version": "0"})
    return " ".join(words(json.loads(found)).split())


def change(copy, name, key, **cells):
    """Change the row of a CSV file that begins with `key`."""
    table = rows.read_rows(copy / name)
    (row,) = (row for row in table if next(iter(row.values())) == key)
    row.update(cells)
    (copy / name).write_bytes(rows.csv_bytes([list(row), *(list(row.values()) for row in table)]))


def test_a_changed_result_makes_its_paper_stale_until_it_is_built_again(copy, tool):
    tool()
    change(copy, rows.FINDINGS, "ours-exploding-2d6-overtakes-d6-plus-20", exact="711")
    with pytest.raises(SystemExit, match=r"paper\.pdf is stale") as said:
        tool("--check")
    assert "replication.pdf" not in str(said.value)
    change(copy, rows.CLAIMS, "fg-4df-3-or-4", decimal="0.07")
    with pytest.raises(SystemExit, match=r"replication\.pdf is stale"):
        tool("--check")
    tool()
    # A fresh process must make the same bytes.
    copy.python("-m", "tools.paper", "--check")


def test_an_unknown_id_fails_the_build_and_leaves_both_papers_as_they_were(copy, tool):
    change(copy, rows.CLAIMS, "fg-4df-3-or-4", decimal="0.07")
    copy.edit(PAPER, "ours-exploding-d4-over-d6", "ours-no-such-result")
    before = copy.snapshot()
    with pytest.raises(SystemExit, match="has the id ours-no-such-result"):
        tool()
    assert copy.snapshot() == before


def test_the_report_names_every_claim_that_does_not_reproduce():
    shown = read(ROOT, REPORT, "table") + read(ROOT, REPORT, "footnote")
    claims = rows.read_rows(ROOT / rows.CLAIMS)
    exceptions = [claim["id"] for claim in claims if claim["verdict"] not in ("matches", "holds")]
    assert exceptions and not [key for key in exceptions if key not in shown]


def test_the_report_counts_neither_an_estimate_nor_an_unchecked_claim_against_an_author():
    text, claims = read(ROOT, REPORT, "par"), rows.read_rows(ROOT / rows.CLAIMS)
    verdicts = [claim["verdict"] for claim in claims if claim["source"] == "blades"]
    confirmed = sum(map(verdicts.count, ("matches", "holds", "approximate")))
    checked = len(verdicts) - verdicts.count("unverifiable")
    assert f"Blades in the Dark: we confirm {confirmed} of the {checked} claims" in text


def test_the_report_relates_the_claims_that_it_confirms_to_those_right_as_printed():
    verdicts = [claim["verdict"] for claim in rows.read_rows(ROOT / rows.CLAIMS)]
    right, close = verdicts.count("matches") + verdicts.count("holds"), verdicts.count("approximate")
    assert f"We confirm {right + close} claims: {right} are right as printed" in read(ROOT, REPORT, "par")
    assert re.search(
        rf" {right + close} Right as printed [\d ]+ {right} numbers", read(ROOT, REPORT, "table")
    )


def test_the_report_gives_the_repositorys_address_once_there_is_one(copy):
    (copy / "CITATION.cff").write_text("version: 1")
    assert "no public address yet" in read(copy.root, REPORT, "par")
    (copy / "CITATION.cff").write_text("repository-code: https://example.org/r")
    text = read(copy.root, REPORT, "par")
    assert "are at https://example.org/r" in text and "no public address" not in text


def test_the_reports_sentences_and_tables_take_in_a_new_article_with_a_wrong_claim(copy, tool):
    # A copy in which the only wrong claim so far is the one that the report discusses.
    for claim in rows.read_rows(copy / rows.CLAIMS):
        if claim["verdict"] == "wrong" and claim["id"] != "rth-damage-pools-symmetric":
            change(copy, rows.CLAIMS, claim["id"], verdict="qualified")
    assert "We judge one claim to be wrong" in read(copy.root, REPORT, "par")

    claim = "xx-seven,xx,Table 1,Chance that 2d6 totals 7,20%,verbatim"
    heading = (copy / "data/published/pbta.csv").read_text("utf-8").partition("\n")[0]
    additions = {
        "data/published/xx.csv": f"{heading}\n{claim},,wrong,falls,Its advice fails.",
        rows.CLAIMS: f"{claim},1/6,0.1666666667,wrong,30-sevens,Six of the 36 rolls total 7.",
        rows.ARTICLES: "xx,Sevens,,Lucky Sevens,A made-up blog,https://example.org/sevens",
        "docs/references.bib": "@misc{xx, title = {Lucky Sevens}, url = {https://example.org/sevens}}",
    }
    for name, lines in additions.items():
        with (copy / name).open("a", encoding="utf-8") as file:
            print(lines, file=file)
    tool()

    text, tables = read(copy.root, REPORT, "par"), read(copy.root, REPORT, "table")
    assert "two are wrong" in text and "We judge two claims to be wrong" in text
    assert "not every conclusion" in text and "largely hold up" not in text
    assert "“20%” Wrong. We get 16.67%. Six of the 36 rolls total 7. The point falls." in tables


@pytest.mark.parametrize(
    ("name", "key", "cells", "sentence"),
    [
        (rows.CLAIMS, "rth-damage-pools-symmetric", {"verdict": "qualified"}, "has the verdict wrong"),
        (rows.CLAIMS, "pbta-sweet-spot", {"verdict": "qualified"}, "has the verdict matches or holds"),
        (rows.CLAIMS, "ed-step8-dn9", {"verdict": "misrounded"}, "the table for step 8 is right"),
        (rows.CLAIMS, "bitd-upgrade-only-case", {"note": "Never."}, "the note on bitd-upgrade-only-case"),
        (rows.CLAIMS, "fg-3d6-range", {"note": ""}, "every claim but a match has a note"),
        (rows.FINDINGS, "ours-second-die-reversals", {"exact": "1"}, "a second die removes every reversal"),
        (rows.FINDINGS, "ours-step-table-least-shift", {"exact": "1/9"}, "bound on the shift is attained"),
        (rows.FINDINGS, "ours-step-table-practical-loss", {"decimal": "0.002"}, "create new reversals"),
        ("figures/18-better-step-table/least-shift-steps.csv", "27", {"dice": "3d20"}, "both repairs whole"),
        (rows.FINDINGS, "ours-step-table-practical-loss-with-karma", {"decimal": "0.01"}, "loss with Karma"),
        (rows.FINDINGS, "ours-step-table-least-shift", {"decimal": "0.11"}, "search of steps 3 to 8"),
        ("figures/18-better-step-table/all-reversals.csv", "13", {"Worse at": "2–8"}, "on step 14 is right"),
    ],
)
def test_a_result_that_makes_a_sentence_false_fails_the_build(copy, tool, name, key, cells, sentence):
    change(copy, name, key, **cells)
    with pytest.raises(SystemExit, match=f"no longer bear out .*{sentence}"):
        tool()


@pytest.mark.parametrize("source", [PAPER, REPORT])
def test_no_percentage_or_decimal_is_typed_into_a_paper(source):
    text = re.sub(r"widths?: (\(.*?\)|\d+%)", "", (ROOT / source).read_text("utf-8"))
    assert not re.findall(r"\d\.\d|\d ?(?:%|percent)", text)
