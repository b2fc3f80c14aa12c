"""What every notebook's "Your turn" must do, with ordinary parameters and with some at the edges."""

import warnings
from pathlib import Path

import pytest
import yaml
from bs4 import BeautifulSoup
from papermill import inspect_notebook

from ttrpgprob._formats import files
from ttrpgprob._paths import shipped_root
from ttrpgprob._runner import notebooks, page

CASES = Path(__file__).parent / "cases"
NAMES = [name for name in files.notebook_names(shipped_root()) if (CASES / f"{name}.yml").exists()]


def committed(cells):
    """The plain text of what the cells showed through the study's own functions."""
    outputs = (output for cell in cells for output in cell.get("outputs", []))
    return [output["data"]["text/plain"] for output in outputs if output["output_type"] == "display_data"]


@pytest.mark.parametrize("name", NAMES)
def test_parameters_change_your_turn_and_nothing_that_is_published(name, rerun, tmp_path, monkeypatch):
    monkeypatch.chdir(CASES.parent)
    warnings.simplefilter("error")
    _, yours, closing = notebooks.sections(notebooks.load(shipped_root() / files.notebook_path(name)))
    cases = yaml.safe_load((CASES / f"{name}.yml").read_bytes())
    assert len(cases) >= 2
    for case in cases:
        (tmp_path / "case.yml").write_text(yaml.safe_dump(case))
        done = rerun(name, str(tmp_path / "case.yml"), pictures=True)
        assert set(done.shown) - set(committed(yours))
        assert {path.stem for path in done.staged.iterdir()} == {"your-turn"}
        written = [path for path in (done.staged / "your-turn").iterdir() if path.stat().st_size]
        assert {".csv", ".png", ".pdf"} <= {path.suffix for path in written}
        assert done.answer == next(text for text in done.shown if "Warning: " not in text)
    assert done.closing() == committed(closing)


@pytest.mark.parametrize("name", NAMES)
def test_papermill_sees_every_parameter_and_its_description(name):
    """It passes over a line whose comment holds an equals sign, and loses a comment inside brackets."""
    notebook = notebooks.load(shipped_root() / files.notebook_path(name))
    exec(notebooks.code(notebook, "parameters"), {}, assigned := {})
    seen = inspect_notebook(notebook, {})
    assert list(seen) == list(assigned)
    assert [key for key in seen if not seen[key]["help"]] == []


@pytest.mark.parametrize("name", NAMES)
def test_a_reruns_page_leads_with_the_answer_and_has_no_dead_link(name):
    notebook = notebooks.load(shipped_root() / files.notebook_path(name))
    html = BeautifulSoup(page.render(notebook, name, {"a": 1, "b": ["<i>", True]}, ["b"], []), "html.parser")
    assert html.title.string.startswith("b = [<i>, true]: Your run of “")
    heading, answer, values, *_ = html.main.find_all(recursive=False)
    assert (heading.name, [answer.string]) == ("h1", page.answers(notebook))
    assert [value.string for value in values.select("dd")] == ["[<i>, true]", "1"]
    assert "Next:" not in html.get_text()
    assert "How we checked" not in [heading.string for heading in html.main.select("h2")]
    assert html.main.img and html.main.select(".files a[href$='.csv']")
    for address in (link["href"] for link in html.select("#study a")):
        assert address.startswith("http") or (address[0] == "#" and html.find(id=address[1:])), address
