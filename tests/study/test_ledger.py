import csv
import json
from fractions import Fraction as F

import numpy as np
import pandas as pd
import pytest
from bs4 import BeautifulSoup

from ttrpgprob._formats.printed import Printed, numerals, read_number
from ttrpgprob.study import ClaimError, Ledger, _ledger, verdict

COLUMNS = ["id", "source", "locator", "what", "printed", "printed_is", "reads_as", "verdict"]


@pytest.fixture(autouse=True)
def shown(tmp_path, monkeypatch):
    monkeypatch.setenv("TTRPGPROB_ROOT", str(tmp_path))
    monkeypatch.setenv("TTRPGPROB_STAGE", str(tmp_path / "stage"))
    outputs = []
    monkeypatch.setattr(_ledger, "output", lambda data, metadata: outputs.append(data | metadata))
    return outputs


@pytest.fixture
def ledger(tmp_path):
    def make(*claims):
        """Each claim is (id, printed, verdict) and perhaps reads_as."""
        (tmp_path / "data/published").mkdir(parents=True)
        with (tmp_path / "data/published/article.csv").open("w", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(COLUMNS)
            for name, printed, kind, *reads_as in claims:
                writer.writerow([name, "art", "p. 1", "what", printed, "verbatim", "".join(reads_as), kind])
        return Ledger("01-test")

    return make


@pytest.fixture
def staged(tmp_path):
    return lambda kind: json.loads((tmp_path / f"stage/01-test/{kind}.json").read_text())


@pytest.mark.parametrize(
    ("text", "value", "places"),
    [
        (".417", F(417, 1000), 3),
        (" 41.7 percent ", F(417, 1000), 3),
        (".25%", F(1, 400), 4),
        ("25.00%", F(1, 4), 4),
        ("+5", 5, 0),
        ("-2", -2, 0),
        ("7,720/7,776", F(7720, 7776), None),
        ("ten", 10, None),
        ("five percent", F(1, 20), None),
        ("about 90%", F(9, 10), 2),
        ("about one", 1, None),
        ("−8", -8, 0),
        ("7,776", 7776, 0),
        ("−1/8", F(-1, 8), None),
        ("9 percentage points", F(9, 100), 2),
    ],
)
def test_printed_numbers(text, value, places):
    assert read_number(text) == Printed(value, places)


def test_number_words():
    words = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
    assert [read_number(word).value for word in words] == list(range(11))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("-8 to +8", (-8, 8)),
        ("−8 to +8", (-8, 8)),
        ("3-18", (3, 18)),
        ("3–18", (3, 18)),
        ("1 in 7,776", (1, 7776)),
        ("4,5,6 and 1,2345", (4, 5, 6, 1, 2345)),
        ("1s, 2s", (1, 2)),
        ("one d20 face", ()),
        ("2.5 up", (F(5, 2),)),
    ],
)
def test_numerals_in_statements(text, expected):
    assert read_number(text) is None
    assert numerals(text) == expected


BORNE_OUT = [
    ("93.8%", "matches", F(15, 16)),
    ("13%", "matches", F(1, 8)),
    ("-0.13", "matches", F(-1, 8)),
    ("14/20", "matches", F(7, 10)),
    ("36", "matches", np.int64(36)),
    ("0%", "matches", 0),
    ("6.1%", "misrounded", verdict.misrounded(F(5, 81), "cut", slip=F(61, 1000))),
    ("equal", "holds", verdict.holds(np.True_, "proof")),
    ("ten", "holds", verdict.holds(True, "counted", value=10)),
    ("-8 to +8", "holds", verdict.holds(True, "ends", numbers=[-8, 8])),
    ("25%", "qualified", verdict.qualified(True, "points", counter_example=True, value=F(1, 4))),
    ("up to 4", "qualified", verdict.qualified(True, "if", counter_example=True, numbers=[4])),
    ("30%", "wrong", verdict.wrong(F(1, 4), "slip")),
    ("always 3", "wrong", verdict.wrong(None, "not here", counter_example=True)),
    ("8", "unverifiable", verdict.unverifiable("no data", stand_in=5, agrees=False)),
    ("11.8", "unverifiable", verdict.unverifiable("no data", stand_in=F(377, 32))),
    ("10 and 13", "unverifiable", verdict.unverifiable("no data", numbers=[10, 13])),
    ("Table 3", "editorial", verdict.editorial("no such table")),
]


@pytest.mark.parametrize(("printed", "kind", "given"), BORNE_OUT)
def test_evidence_that_bears_out_the_verdict(ledger, staged, printed, kind, given):
    ledger(("a", printed, kind)).check({"a": given})
    (row,) = staged("claims")
    assert (row["id"], row["verdict"], row["note"]) == ("a", kind, getattr(given, "note", ""))


@pytest.mark.parametrize(
    ("printed", "kind", "given", "why"),
    [
        ("93.7%", "matches", F(15, 16), "derived 15/16 = 0.9375: they differ at the printed precision"),
        ("12%", "matches", F(1, 8), "they differ at the printed precision"),
        ("14/20", "matches", F(7, 10) + F(1, 10**9), "they differ at the printed precision"),
        ("often", "matches", 1, "the printed text is not a number"),
        ("often", "wrong", verdict.wrong(1, ""), "a statement in words needs a counter-example"),
        ("often", "wrong", verdict.wrong(None, "", counter_example=False), "counter-example is not one"),
        (
            "25%",
            "wrong",
            verdict.wrong(None, "", counter_example=True),
            "a printed number needs a derived one",
        ),
        ("8", "unverifiable", verdict.unverifiable("", stand_in=8, agrees=False), "the stand-in agrees"),
        ("often", "misrounded", verdict.misrounded(1, "", slip=1), "the printed text is not a number"),
        ("6.1%", "misrounded", F(5, 81), "verdict is 'misrounded', but the notebook argues 'matches'"),
        ("6.2%", "misrounded", verdict.misrounded(F(5, 81), "", slip=F(62, 1000)), "so this is no mistake"),
        ("6.0%", "misrounded", verdict.misrounded(F(5, 81), "", slip=F(61, 1000)), "does not explain it"),
        ("equal", "holds", verdict.holds(False, ""), "derived no number: the statement is false"),
        ("ten", "holds", verdict.holds(True, "", value=9), "they differ at the printed precision"),
        ("ten", "holds", verdict.holds(True, ""), "a printed number needs a derived one"),
        (
            "-8 to +9",
            "holds",
            verdict.holds(True, "", numbers=[-8, 8]),
            "-8, 8: the numbers in the statement differ",
        ),
        ("-8 to +8", "holds", verdict.holds(True, ""), "the numbers in the statement differ"),
        ("so", "qualified", verdict.qualified(False, "", counter_example=True), "even under its condition"),
        ("so", "qualified", verdict.qualified(True, "", counter_example=False), "counter-example is not one"),
        ("25%", "wrong", verdict.wrong(F(1, 4), ""), "they agree, so this is no mistake"),
        (
            "33",
            "unverifiable",
            verdict.unverifiable("", stand_in=32),
            "32: they differ at the printed precision",
        ),
    ],
)
def test_evidence_that_does_not(ledger, tmp_path, printed, kind, given, why):
    with pytest.raises(ClaimError) as caught:
        ledger(("a", printed, kind)).check({"a": given})
    assert str(caught.value).startswith(f"a: printed {printed!r}, derived ")
    assert str(caught.value).endswith(why)
    assert not (tmp_path / "stage").exists()


@pytest.mark.parametrize(
    ("printed", "reads_as", "value", "why"),
    [
        ("about 90%", "0.9", F(81, 100), None),
        ("about 90%", "0.9", F(99, 100), None),
        ("almost doubles", "2", F(39, 20), None),
        ("more or less 1 in 16", "16", F(81, 5), None),
        ("more or less 1 in 16", "1/16", F(5, 81), None),
        ("more or less 1 in 15", "16", F(81, 5), "the printed figure is not its reads_as, 16"),
        ("about one coin", "1", F(21, 20), None),
        ("about two coins", "1", F(21, 20), "the printed figure is not its reads_as, 1"),
        ("near 50 percent", "0.5", F(1, 2), None),
        ("about -1", "-1", F(-9, 10), None),
        ("about 90%", "0.9", F(8099, 10000), "they are more than a tenth apart"),
        ("about 90%", "0.9", F(9901, 10000), "they are more than a tenth apart"),
        ("about 85%", "0.9", F(87, 100), "the printed figure is not its reads_as, 0.9"),
        ("about 90%", "", F(9, 10), "an estimate needs its reads_as"),
    ],
)
def test_hedged_figures(ledger, staged, printed, reads_as, value, why):
    claims = ledger(("a", printed, "approximate", reads_as))
    if why:
        with pytest.raises(ClaimError, match=f": {why}$"):
            claims.check({"a": verdict.approximate(value, "")})
    else:
        claims.check({"a": verdict.approximate(value, "")})
        assert staged("claims")[0]["exact"] == str(value)


def test_one_derivation_settles_every_printing(ledger, staged, shown):
    claims = ledger(("p-fraction", "2/6", "matches"), ("p-percent", "33%", "matches"), ("q", ".3", "matches"))
    claims.check({"p-* q": F(1, 3)})
    assert [(row["id"], row["exact"], row["decimal"], row["notebook"]) for row in staged("claims")] == [
        (name, "1/3", "0.3333333333", "01-test") for name in ("p-fraction", "p-percent", "q")
    ]
    assert "“2/6”, “33%”, “.3”" in shown[0]["text/html"]
    assert " open>" in shown[0]["text/html"]
    assert shown[0]["ttrpgprob"] == {"claims": ["p-fraction", "p-percent", "q"]}


def test_a_stand_in_is_never_published_as_the_exact_value(ledger, staged):
    ledger(("a", "32", "unverifiable")).check({"a": verdict.unverifiable("", stand_in=32)})
    assert [staged("claims")[0][column] for column in ("exact", "decimal")] == ["", ""]


def test_every_problem_is_reported_at_once(ledger):
    with pytest.raises(
        ClaimError, match=r"^nope: no such claim in data/published/\nz\*: no such.*\na: printed"
    ):
        ledger(("a", "1", "matches")).check({"nope z* a": 2})


def test_an_empty_check_is_refused(ledger):
    with pytest.raises(ClaimError, match=r"^there is nothing to check$"):
        ledger().check({})


def test_tables_skip_only_missing_cells(ledger, staged, shown):
    claims = ledger(("x-1", "0", "matches"), ("x-2", "2", "matches"), ("y-2", "3", "matches"))
    claims.check_table("{column}-{row}", pd.DataFrame({"x": [0, 2], "y": [None, 3]}, [1, 2], dtype=object))
    assert [row["id"] for row in staged("claims")] == ["x-1", "x-2", "y-2"]
    assert "All 3 printed values match." in shown[0]["text/html"]
    assert " open>" not in shown[0]["text/html"]


@pytest.mark.parametrize(
    ("printed", "kind", "given", "folded"),
    [
        ("6.1%", "misrounded", verdict.misrounded(F(5, 81), "cut", slip=F(61, 1000)), False),
        ("equal", "holds", verdict.holds(True, "proof"), True),
    ],
)
def test_a_box_of_mixed_verdicts_does_not_say_that_all_match(ledger, shown, printed, kind, given, folded):
    claims = ledger(("a", "1", "matches"), ("b", "2", "matches"), ("c", printed, kind))
    claims.check({"a": 1, "b": 2, "c": given})
    assert "Checked against the article" in shown[0]["text/html"]
    assert (" open>" not in shown[0]["text/html"]) == folded


@pytest.mark.parametrize("inexact", [0.5, True, "1/2"])
def test_only_exact_numbers_are_evidence(ledger, inexact):
    with pytest.raises(TypeError, match="int or a Fraction"):
        ledger(("a", "1/2", "matches")).check({"a": inexact})


@pytest.mark.parametrize("truthy", [[False], F(1, 2), (x for x in [False])])
def test_only_a_boolean_is_a_condition(truthy):
    with pytest.raises(TypeError, match="True or False"):
        verdict.holds(truthy, "")


def test_an_id_may_not_stand_twice(ledger):
    with pytest.raises(ClaimError, match="a appears twice"):
        ledger(("a", "1", "matches"), ("a", "2", "matches"))


def test_our_results_need_two_derivations_that_agree(ledger, staged, shown):
    claims = ledger()
    with pytest.raises(ClaimError, match=r"^ours-a: one derivation gives 1/2, the other 1/3$"):
        claims.record({"ours-a": verdict.ours("what", F(1, 2), "how", again=F(1, 3))})
    with pytest.raises(ClaimError, match=r"'mine-a': .*'ours-'"):
        claims.record({"mine-a": verdict.ours("what", 1, "how", again=1)})
    claims.record({"ours-a-1": verdict.ours("what", F(1, 2), "how", again=F(2, 4))})
    about = {"id": "ours-a-1", "what": "what", "unit": "chance", "notebook": "01-test", "note": "how"}
    assert staged("findings") == [about | {"exact": "1/2", "decimal": "0.5"}]
    assert shown[0]["ttrpgprob"] == {"findings": ["ours-a-1"]}


def cells(output):
    return [
        [cell.get_text() for cell in row.find_all()] for row in BeautifulSoup(output, "html.parser")("tr")
    ]


@pytest.mark.parametrize(
    ("derived", "summary"),
    [
        ({"a": F(1, 2)}, "Checked against the article: 1 number matches."),
        ({"a b": F(1, 2)}, "Checked against the article: 1 number matches."),
        (
            {"a": F(1, 2), "c": verdict.holds(True, "")},
            "Checked against the article: 1 number matches and 1 statement is true.",
        ),
    ],
)
def test_a_check_shows_what_was_printed_and_derived(ledger, shown, derived, summary):
    ledger(("a", "50%", "matches"), ("b", "1/2", "matches"), ("c", "even", "holds")).check(derived)
    assert shown[0]["text/plain"].splitlines()[:2] == [summary, "a | 50% | 1/2"]
    assert cells(shown[0]["text/html"])[0] == ["Claim", "Printed", "Exact", "Verdict"]


def test_our_results_are_shown_with_their_units(ledger, shown):
    units = ("chance", "points", "attacks")
    ledger().record({f"ours-{unit}": verdict.ours("what", 1, "how", again=1, unit=unit) for unit in units})
    assert " open>" in shown[0]["text/html"]
    assert cells(shown[0]["text/html"]) == [
        ["Result", "Exact", "Id"],
        ["what", "1", "ours-chance"],
        ["what", "1 (a difference of chances)", "ours-points"],
        ["what", "1 attacks", "ours-attacks"],
    ]


def test_a_value_too_long_for_python_to_print_is_recorded(ledger, staged):
    claims, tiny = ledger(), F(1, 10**5000)
    claims.record({"ours-a": verdict.ours("what", tiny, "how", again=tiny)})
    assert staged("findings")[0]["exact"] == f"1/1{'0' * 5000}"
    with pytest.raises(ClaimError, match="ours-b: its fraction has over 100,000 digits"):
        claims.record({"ours-b": verdict.ours("what", tiny**20, "how", again=tiny**20)})


def test_without_a_stage_nothing_is_written(ledger, tmp_path, monkeypatch, shown):
    monkeypatch.delenv("TTRPGPROB_STAGE")
    monkeypatch.chdir(tmp_path)
    ledger(("a", "1", "matches")).check({"a": 1})
    assert len(shown) == 1
    assert [path.name for path in tmp_path.iterdir()] == ["data"]


def test_a_check_of_numbers_is_open_and_a_check_of_statements_is_folded(ledger, shown):
    claims = ledger(("a", "50%", "matches"), ("c", "even", "holds"))
    claims.check({"a": F(1, 2)})
    claims.check({"c": verdict.holds(True, "")})
    assert [" open>" in output["text/html"] for output in shown] == [True, False]


def test_a_value_can_be_compared_with_a_printed_number_without_settling_the_claim(ledger, shown, tmp_path):
    claims = ledger(
        ("rounded", "28%", "misrounded"), ("exact", "5/18", "matches"), ("words", "half", "holds")
    )
    assert claims.agrees("rounded", F(5, 18)) and not claims.agrees("rounded", F(29, 100))
    assert claims.agrees("exact", F(5, 18)) and not claims.agrees("exact", F(28, 100))
    assert not claims.agrees("words", F(1, 2))
    with pytest.raises(ClaimError, match="missing: no such claim"):
        claims.agrees("missing", 1)
    assert not shown and not (tmp_path / "stage").exists()
