import json
from fractions import Fraction as F
from xml.etree import ElementTree

import pandas as pd
import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from ttrpgprob.study import _exhibits, percent, plot, points, start, view


@pytest.fixture
def shown(tmp_path, monkeypatch):
    monkeypatch.setenv("TTRPGPROB_STAGE", str(tmp_path))
    outputs = []
    monkeypatch.setattr(_exhibits, "output", lambda data, metadata=None: outputs.append(data))
    return outputs


@pytest.fixture
def no_pictures(monkeypatch):
    """For a test of the text that nbval compares, which is made before any picture."""
    monkeypatch.setattr(_exhibits, "_render", lambda *_: b"")


def test_a_table_is_rounded_for_readers_and_exact_in_its_file(shown, tmp_path):
    _, show, _ = start("01-test")
    table = pd.DataFrame({"Hit": [F(15, 16)], "Gain": [F(-1, 8)]}, pd.Index([11], name="AC"))
    show.table("hits", table, {"Hit": percent, "Gain": points}, caption="Hits.", units={"Gain": "points"})
    assert "Gain (points)\n11 | 93.8% | −12.5" in shown[0]["text/plain"]
    assert (tmp_path / "01-test/figures/hits.csv").read_text() == (
        "AC,Hit,Gain,Hit (decimal),Gain (decimal)\n11,15/16,-1/8,0.9375,-0.125\n"
    )


def test_an_excerpt_is_shown_and_typeset_while_the_data_stay_whole(shown, tmp_path):
    _, show, _ = start("01-test")
    table = pd.DataFrame({"Hit": [F(1, n) for n in range(1, 1201)]}, pd.RangeIndex(1, 1201, name="Sides"))
    show.table("hits", table, percent, caption="Hits.", excerpt=table.loc[[4]])
    assert shown[0]["text/plain"].splitlines()[:-1] == ["Sides | Hit", "4 | 25.0%"]
    assert shown[1]["text/plain"] == "Hits. This is an excerpt: the CSV file has all 1,200 rows."
    assert (tmp_path / "01-test/figures/hits.tex").read_text().count(r"\%") == 1
    assert len((tmp_path / "01-test/figures/hits.csv").read_text().splitlines()) == 1201


def test_a_users_text_stays_text(shown, tmp_path, monkeypatch):
    monkeypatch.setenv("TTRPGPROB_KEEP", "your-turn")
    _, _, yours = start("01-test")
    text = r"=1+1 <b>$x$ & 50% \input{y}"
    data = pd.Series({text: F(1, 2)}, name="Chance").rename_axis("Name")
    yours.table("table", data, caption=text)
    yours.figure("picture", plot.bars(data, r"$\bad$"), data, caption=text, alt=text)
    folder = tmp_path / "01-test/your-turn"
    assert (folder / "table.csv").read_text().splitlines()[1].startswith("'=1+1")
    assert r"\$x\$ \& 50\% \textbackslash{}input\{y\}" in (folder / "table.tex").read_text()
    assert not any(
        "<b>" in output.get("text/html", "") or "$x$" in output.get("text/html", "") for output in shown
    )
    assert not (tmp_path / "01-test/figures").exists()


@pytest.mark.parametrize(
    ("kept", "published", "yours"),
    [("figures", "pdf png", "png"), ("your-turn", "png", "md pdf png svg"), ("nothing", "png", "png")],
)
def test_a_run_draws_only_the_files_that_it_keeps(shown, tmp_path, monkeypatch, kept, published, yours):
    monkeypatch.setenv("TTRPGPROB_KEEP", kept)
    data = pd.Series([F(1, 2)], name="Chance")
    for exhibits in start("01-test")[1:]:
        exhibits.table("one", data, caption="")
        exhibits.figure("one", plot.bars(data, "Chance"), data, caption="", alt="")
    for folder, endings in [("figures", published), ("your-turn", yours)]:
        written = {path.suffix[1:] for path in (tmp_path / "01-test" / folder).iterdir()}
        assert written == {"csv", "tex", *endings.split()}


@pytest.mark.parametrize(
    ("kept", "reused"), [("figures", [False, False]), ("your-turn", [True, False]), ("nothing", [True, True])]
)
def test_a_saved_picture_is_never_reused_in_a_file_that_is_kept(shown, tmp_path, monkeypatch, kept, reused):
    def pictures():
        data = pd.Series([F(1, 2)], name="Chance")
        for exhibits in start("01-test")[1:]:
            exhibits.figure("one", plot.bars(data, "Chance"), data, caption="", alt="")
        return [output for output in shown if "image/png" in output][-2:]

    (tmp_path / "notebooks").mkdir()
    saved = {"cells": [{"outputs": [{"data": pictures()[0] | {"image/png": "AAAA"}}]}]}
    (tmp_path / "notebooks/01-test.ipynb").write_text(json.dumps(saved))
    monkeypatch.setattr(_exhibits, "study_root", lambda: tmp_path)
    monkeypatch.setenv("TTRPGPROB_KEEP", kept)
    assert [picture["image/png"] == "AAAA" for picture in pictures()] == reused


def test_a_reruns_svg_and_markdown_hold_text_as_text(shown, tmp_path, monkeypatch):
    monkeypatch.setenv("TTRPGPROB_KEEP", "your-turn")
    _, _, yours = start("01-test")
    text = r"*a* _b_ `c` [d](e) <b>f</b> &amp; $g$ ~~h~~ | \ {{ i }} -->"
    data = pd.Series({text: F(1, 2), "two\nlines": F(1, 8)}, name="Chance").rename_axis("# Name")
    for name in ("one", "two"):
        yours.table(name, data, percent, caption=f"- {text}")
        yours.figure(name, plot.bars(data, "Chance"), data, caption="", alt=text)
    folder = tmp_path / "01-test/your-turn"

    reader = MarkdownIt().enable(["table", "strikethrough"]).use(dollarmath_plugin)
    page = BeautifulSoup(reader.render((folder / "one.md").read_text()), "html.parser")
    cells = [cell.get_text() for cell in page.select("th, td, p")]
    assert cells == ["# Name", "Chance", text, "50.0%", "two lines", "12.5%", f"Table: - {text}"]
    assert not page.select("td *, p *")

    assert ElementTree.parse(folder / "one.svg").findtext("{*}title") == text
    assert (folder / "one.svg").read_bytes() == (folder / "two.svg").read_bytes()


def test_the_same_picture_gives_the_same_bytes(shown, tmp_path):
    _, show, _ = start("01-test")
    data = pd.DataFrame({"a": [F(1, 2), F(1, 3)], "b": [F(1, 4), F(1, 3)]}, [1, 2])
    for name in ("one", "two"):
        show.figure(name, plot.lines(data, "Chance"), data, caption="", alt="")
    folder = tmp_path / "01-test/figures"
    for kind in ("png", "pdf"):
        assert (folder / f"one.{kind}").read_bytes() == (folder / f"two.{kind}").read_bytes()
    assert b"CreationDate" not in (folder / "one.pdf").read_bytes()


def test_a_change_too_small_to_show_still_changes_the_output(shown):
    for value in (F(1, 2), F(1, 2) + F(1, 10**30)):
        view(pd.Series([value]), percent)
    assert shown[0]["text/html"] == shown[1]["text/html"]
    assert shown[0]["text/plain"] != shown[1]["text/plain"]


def test_no_exhibit_overwrites_another(shown, tmp_path):
    _, show, _ = start("01-test")
    data, other = pd.Series([F(1, 2)], name="p"), pd.Series([F(1, 3)], name="p")
    show.table("same", data, caption="One.")
    with pytest.raises(ValueError, match="'same' already names a table"):
        show.figure("same", plot.bars(other, "Chance"), other, caption="", alt="")
    with pytest.raises(ValueError, match="'same' already names a table"):
        show.table("same", data, caption="Two.")
    assert "1/2" in (tmp_path / "01-test/figures/same.csv").read_text()


@pytest.mark.parametrize(
    "change",
    [
        lambda ax: ax.set_ylabel("Loss (furlongs)"),
        lambda ax: ax.set_title("A title"),
        lambda ax: ax.set_xticks([1, 2], ["one", "two"]),
        lambda ax: ax.yaxis.set_major_formatter("{x} furlongs"),
        lambda ax: ax.figure.legend(ax.lines, ["A key"]),
        lambda ax: plot.guide(ax, "A note", x=1),
    ],
)
def test_a_figures_words_are_part_of_what_nbval_compares(shown, no_pictures, change):
    _, _, yours = start("01-test")
    data = pd.Series([F(1, 2), F(1, 3)], [1, 2], name="p")
    changed = plot.lines(data, "Chance")
    change(changed)
    for ax in (plot.lines(data, "Chance"), changed):
        yours.figure("same", ax, data, caption="", alt="")
    assert shown[0]["text/plain"] != shown[2]["text/plain"]


def drawing(kind, values):
    """The same words, ticks and limits, whatever the values."""
    ax = plot.axes()
    {
        "line": lambda: ax.plot([1, 2], values),
        "bars": lambda: ax.bar([1, 2], values),
        "dots": lambda: ax.scatter([1, 2], values),
        "ranges": lambda: ax.hlines([1, 2], 0, values),
        "area": lambda: ax.fill_between([1, 2], values),
        "shades": lambda: ax.pcolormesh([values]),
        "image": lambda: ax.imshow([values]),
        "colours": lambda: ax.bar([1, 2], 1, color=[str(value) for value in values]),
        "note": lambda: ax.annotate("Here", values),
    }[kind]()
    ax.set(xlim=(0, 3), ylim=(0, 3))
    return ax


@pytest.mark.parametrize(
    "kind", ["line", "bars", "dots", "ranges", "area", "shades", "image", "colours", "note"]
)
def test_a_drawing_is_part_of_what_nbval_compares_but_a_floats_last_bit_is_not(shown, no_pictures, kind):
    _, _, yours = start("01-test")
    for values in ([1 / 256, 0.5], [1 / 256 + 1e-16, 0.5], [1 / 256 - 1e-16, 0.5], [0.5, 1 / 256]):
        yours.figure("same", drawing(kind, values), pd.Series([1], name="p"), caption="", alt="")
    right, above, below, backwards = (output["text/plain"] for output in shown[::2])
    assert right == above == below != backwards


def test_a_table_may_show_fewer_columns_than_its_file_holds(shown, tmp_path):
    _, show, _ = start("01-test")
    table = pd.DataFrame({"Hit": [1], "Miss": [0]}, pd.Index([11], name="AC"))
    show.table("hits", table, caption="Hits.", excerpt=table[["Hit"]])
    assert shown[0]["text/plain"].startswith("AC | Hit\n")
    assert shown[1]["text/plain"] == "Hits."
    assert (tmp_path / "01-test/figures/hits.csv").read_text() == "AC,Hit,Miss\n11,1,0\n"


def test_a_float_is_refused(shown):
    with pytest.raises(TypeError, match=r"the float 0\.5"):
        view(pd.Series([0.5]))


def test_fractions_too_long_for_python_to_print_are_still_written(shown, tmp_path):
    _, _, yours = start("01-test")
    yours.table("tiny", pd.Series([F(1, 10**5000)], name="p"), percent, caption="")
    assert f"1/1{'0' * 5000}," in (tmp_path / "01-test/your-turn/tiny.csv").read_text()
