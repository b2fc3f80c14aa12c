"""The built book's files."""

import doctest
import json
import re
import shutil
import subprocess
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from built_book import BOOK, ROOT, build, by_id, ids, page, pages, rows

import ttrpgprob
from ttrpgprob import games, study
from ttrpgprob._formats.files import notebook_names, notebook_path

pytestmark = pytest.mark.usefixtures("book")


def test_every_internal_link_leads_to_a_file_and_an_anchor_within_the_book():
    links = {
        ((BOOK / name).parent if not address.startswith("#") else BOOK / name, address)
        for name in pages()
        for tag in page(name).find_all(lambda tag: tag.attrs.keys() & {"href", "src"})
        if not urlsplit(address := tag.get("href") or tag.get("src") or "").scheme
    }
    assert len(links) > 1000
    for base, address in links:
        parts = urlsplit(address)
        target = (base / unquote(parts.path)).resolve()
        assert target.is_file() and target.is_relative_to(BOOK.resolve()), (base, address)
        if parts.fragment:
            assert unquote(parts.fragment) in ids(target.relative_to(BOOK.resolve()).as_posix()), (
                base,
                address,
            )


def test_the_front_page_leads_to_the_papers_and_the_look_up():
    links = [link["href"] for link in page("index.html").select("article p a")]
    assert "odds.html" in links
    assert [link for link in links if link.endswith(".pdf")] == ["replication.pdf", "paper.pdf"]


@pytest.mark.parametrize(
    ("name", "papers"),
    [
        ("00-start-here", ["../replication.pdf", "../paper.pdf"]),
        ("08-fate", ["../replication.pdf"]),
        ("12-replication-report", ["../replication.pdf"]),
        ("18-better-step-table", ["../paper.pdf"]),
        ("16-your-own-dice", []),
    ],
)
def test_the_sidebar_lists_both_papers_and_a_chapter_links_to_its_own(name, papers):
    def pdfs(place):
        return [link["href"] for link in page(f"notebooks/{name}.html").select(f"{place} a[href$='.pdf']")]

    assert pdfs(".bd-sidebar-primary") == ["../replication.pdf", "../paper.pdf"]
    assert pdfs(".notebook-file") == papers


@pytest.mark.parametrize("name", ["replication.pdf", "paper.pdf"])
def test_a_papers_ids_and_figures_lead_to_their_places_in_the_chapters(name):
    pdf = (BOOK / name).read_bytes()
    assert pdf == (ROOT / "docs/paper" / name).read_bytes()
    links = set(re.findall(r"/URI ?\((notebooks/.*?)#(.*?)\)", pdf.decode("latin-1")))
    assert len(links) > 20
    assert not [(chapter, place) for chapter, place in links if place not in ids(chapter)]


def test_nothing_is_loaded_from_outside():
    outside = re.compile(r"(https?:)?//")
    for name in pages():
        for tag in page(name).find_all():
            loaded = ["src", "srcset", "data", "poster", "action", *(["href"] if tag.name == "link" else [])]
            assert not any(outside.match(tag.get(key, "")) for key in loaded), (name, tag)
        for script in page(name).find_all(["script", "style"]):
            assert not re.search(r"https?://", script.get_text()), (name, script)
    sheets = list(BOOK.rglob("*.css"))
    assert sheets
    for sheet in sheets:
        assert not re.search(r"""(url\(|@import)\s*["']?(https?:)?//""", sheet.read_text("utf-8")), sheet


def test_no_file_shows_a_path_of_this_machine():
    for path in BOOK.rglob("*"):
        if path.suffix in (".html", ".js"):
            text = path.read_text(encoding="utf-8")
            assert f"{ROOT}/" not in text and "site-packages" not in text, path


@pytest.mark.parametrize("kind", ["claims", "findings"])
def test_each_id_has_an_entry_with_its_value_and_a_link_to_its_check(kind):
    listed = rows(f"data/results/{kind}.csv")
    entries = {tag["id"]: tag for tag in page(f"{kind}.html").select(".ledger tr[id]")}
    assert listed and sorted(entries) == sorted(row["id"] for row in listed)
    for row in listed:
        entry, chapter = entries[row["id"]], f"notebooks/{row['notebook']}.html"
        assert ids(f"{kind}.html").count(row["id"]) == ids(chapter).count(row["id"]) == 1
        assert entry.find("a", href=f"{chapter}#{row['id']}")
        assert row["exact"].replace("-", "−") in entry.select_one("[data-label=Exact]").get_text()
        assert " ".join(row["note"].split()) in entry.get_text()


def test_only_an_articles_own_words_are_quoted():
    entries = {tag["id"]: tag for tag in page("claims.html").select(".ledger tr[id]")}
    for row in rows("data/results/claims.csv"):
        printed, _, verdict = (cell.get_text() for cell in entries[row["id"]].select("[data-label]"))
        assert printed == (f"“{row['printed']}”" if row["printed_is"] == "verbatim" else row["printed"])
        assert verdict == row["verdict"]


def test_each_figure_and_table_has_its_caption_and_files_in_its_chapter_and_in_the_gallery():
    exhibits = rows("figures/index.csv")
    assert exhibits
    gallery = {link["href"]: link for link in page("gallery.html").find_all("a", href=True)}
    for row in exhibits:
        chapter, anchor = f"notebooks/{row['notebook']}.html", f"{row['kind']}-{row['name']}"
        in_gallery = gallery[f"{chapter}#{anchor}"].find_parent("figure")
        for figure in (by_id(chapter)[anchor], in_gallery):
            assert figure.name == "figure"
            assert row["caption"] in figure.get_text() and row["reproduces"] in figure.get_text()
            files = {Path(link["href"]).name for link in figure.select("figcaption a[aria-label]")}
            endings = ("png", "pdf", "csv") if row["kind"] == "figure" else ("tex", "csv")
            assert files == {f"{row['name']}.{ending}" for ending in endings}
            assert [image["alt"] for image in figure.select("img")] == (
                [row["alt"]] if row["kind"] == "figure" else []
            )


@pytest.mark.parametrize("name", notebook_names(ROOT))
def test_a_chapter_folds_what_is_tagged_and_typesets_its_mathematics(name):
    cells, chapter = (
        json.loads((ROOT / notebook_path(name)).read_bytes())["cells"],
        page(f"notebooks/{name}.html"),
    )
    tagged = [
        "hide-input" in cell["metadata"].get("tags", []) for cell in cells if cell["cell_type"] == "code"
    ]
    assert [code.find_parent("details") is not None for code in chapter.select(".cell_input")] == tagged
    assert all(image.get("alt") for image in chapter.select("article img"))
    assert chapter.select_one("a.left-prev") and chapter.select_one("a.right-next")
    prose = "".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown")
    assert len(chapter.select("math[display=block]")) == prose.count("$$") // 2
    assert not [text for text in chapter.select("article section > p") if "$" in text.get_text()]


def test_a_page_has_one_search_box():
    assert len(page("index.html").select(".search-button-field")) == 1


def test_each_outside_link_is_the_one_that_its_source_gives():
    written = [*ROOT.glob("notebooks/*.ipynb"), *ROOT.glob("docs/*.*"), *ROOT.glob("data/*.*")]
    written = " ".join(path.read_text("utf-8") for path in written if path.is_file())
    known = {unquote(found.rstrip(".,")) for found in re.findall(r"https?://[^\s<>(){}\"\\]+", written)}
    known |= {f"https://doi.org/{doi}" for doi in re.findall(r"doi\s*= \{(.*)\}", written)}
    links = {
        (name, unquote(a["href"])) for name in pages() for a in page(name).select("article a[href^=http]")
    }
    assert any("&" in address for _, address in links)
    assert not {link for link in links if link[1] not in known}


@pytest.mark.parametrize("name", notebook_names(ROOT))
def test_a_chapter_has_its_number_and_its_notebook_and_says_what_is_folded(name):
    chapter = page(f"notebooks/{name}.html")
    assert chapter.select_one("article h1").get_text().startswith(f"{int(name[:2])}. ")
    assert (BOOK / notebook_path(name)).read_bytes() == (ROOT / notebook_path(name)).read_bytes()
    assert all(label.get_text().startswith("Code") for label in chapter.select("details.hide .collapsed"))
    assert chapter.select_one(f".notebook-file a[href='{name}.ipynb']")
    if chapter.find(id="your-turn"):
        offers = chapter.find(id="your-turn").select_one(".ways-to-run")
        assert offers.find("a", href=f"{name}.ipynb") and offers.select_one("a[href^='../odds.html']")


def test_every_example_in_the_reference_runs_by_itself():
    blocks = [
        pre for name in pages() if name.startswith("package") for pre in page(name).select("article pre")
    ]
    assert len(blocks) > 60
    for block in blocks:
        example = doctest.DocTestParser().get_doctest(block.get_text(), {}, "example", None, None)
        result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(example)
        assert result.attempted and not result.failed, block.get_text()
        # At the prompt, a block such as a def ends only at an empty line.
        assert not re.search(r"^>>> .*:\n(\.\.\. .*\n)+>>>", block.get_text(), re.MULTILINE), block.get_text()


def credit(tag):
    return [pre.get_text() for pre in tag.select(".cite pre")]


def test_each_thing_has_its_own_credit_with_the_srd_statement_where_it_is_needed():
    for kind in ("claims", "findings"):
        for entry in page(f"{kind}.html").select(".ledger tr[id]"):
            assert [entry["id"] in text for text in credit(entry)] == [True, True]
    for row in rows("figures/index.csv"):
        texts = credit(by_id(f"notebooks/{row['notebook']}.html")[f"{row['kind']}-{row['name']}"])
        assert [f"{row['notebook']}/{row['name']}" in text for text in texts] == [True, True]
        if row["notebook"][:2] in ("02", "08"):
            assert all(("Wizards of the Coast" in text) == row["notebook"].startswith("02") for text in texts)


def test_a_figures_credit_names_an_article_only_if_it_follows_one():
    articles = {row["source"]: row for row in rows("data/articles.csv")}
    sources = {row["notebook"]: row["source"] for row in rows("data/results/claims.csv")}
    for row in rows("figures/index.csv"):
        box = by_id(f"notebooks/{row['notebook']}.html")[f"{row['kind']}-{row['name']}"]
        line = box.select_one(".cite pre").get_text()
        named = [source for source, article in articles.items() if article["title"] in line]
        assert named == ([sources[row["notebook"]]] if row["reproduces"] else [])


def test_a_claims_banner_gives_its_verdict_and_promises_a_derivation_only_if_there_is_one():
    for row in rows("data/results/claims.csv"):
        banner = by_id(f"notebooks/{row['notebook']}.html")[row["id"]].get_text()
        assert row["printed"] in banner and f"Our verdict: {row['verdict']}." in banner
        assert (" below, and" in banner) == (row["verdict"] not in ("unverifiable", "editorial"))


def test_the_example_paper_and_all_the_latex_that_the_book_offers_compile(installed, tmp_path):
    def latex(*command, folder):
        run = subprocess.run(
            [installed(command[0]), *command[1:]], cwd=folder, capture_output=True, input=b""
        )
        assert run.returncode == 0, run.stdout.decode(errors="replace")[-1500:]
        return run.stdout.decode(errors="replace")

    for folder in ("docs", "figures", "data/results"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    paper = tmp_path / "docs/example-paper"
    for program in ("pdflatex", "bibtex", "pdflatex", "pdflatex"):
        said = latex(program, "paper", folder=paper)
    assert "(1 page" in said and "undefined" not in said

    offered = [
        credit(entry)[1] for kind in ("claims", "findings") for entry in page(f"{kind}.html").select("tr[id]")
    ]
    for figure in page("gallery.html").select("figure"):
        folder = Path(figure.select_one("a[aria-label]")["href"]).parent
        offered.append(
            re.sub(r"\{([\w-]+\.(pdf|tex))\}", rf"{{../../{folder}/\1}}", credit(figure)[1]) + r"\clearpage"
        )
    preamble = (paper / "paper.tex").read_text("utf-8").partition("\\begin{document}")[0]
    body = "\n\n".join(["\\begin{document}\\raggedright", *offered, "\\end{document}"])
    (paper / "all.tex").write_text(preamble + body, "utf-8")
    assert "Overfull \\hbox" not in latex("pdflatex", "-draftmode", "all", folder=paper)


def test_the_reference_has_every_public_name():
    documented = {key for name in pages() if name.startswith("package") for key in ids(name)}
    modules = [ttrpgprob, study, study.verdict, study.plot, study.expect]
    for module in modules + [getattr(games, name) for name in games.__all__]:
        for name in module.__all__:
            assert {f"{module.__name__}.{name}", f"module-{module.__name__}.{name}"} & documented, name


def test_the_bibliography_has_every_entry():
    entries = re.findall(r"^@\w+\{", (ROOT / "docs" / "references.bib").read_text("utf-8"), re.MULTILINE)
    assert len(page("bibliography.html").select("article li")) == len(entries)
    text = page("bibliography.html").get_text()
    assert "XI(III)" in text and "18(1)" in text


def test_an_unchanged_book_is_left_alone():
    before = (BOOK / "index.html").stat().st_mtime_ns
    assert build(ROOT).stdout == "The book is up to date: build/book/index.html\n"
    assert (BOOK / "index.html").stat().st_mtime_ns == before


def test_a_warning_stops_the_build_and_keeps_the_last_book(tmp_path):
    for path in ("data/results/claims.csv", "data/results/findings.csv", "figures/index.csv"):
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text("id\n")
    (tmp_path / "notebooks").mkdir()
    (tmp_path / "notebooks" / "Untitled.ipynb").write_text("A scratch file, which the book must pass by.")
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs" / "index.md").write_text(
        "# Home\n\n[Gone](nowhere.md), and $\\nosuchcommand$.\n"
        '\n| A | B |\n|---|\n\n<a href="01-rolls.ipynb">Rolls</a>\n\n<details>\n**Folded**\n</details>\n'
    )
    (tmp_path / "build" / "book").mkdir(parents=True)
    for name in ("index.html", ".fingerprint"):
        shutil.copy(BOOK / name, tmp_path / "build" / "book")
    result = build(tmp_path)
    assert result.returncode == 1
    assert "nowhere.md" in result.stderr and "cannot typeset \\nosuchcommand" in result.stderr
    assert "as text: |---|" in result.stderr and "as text: **Folded**" in result.stderr
    assert "01-rolls.ipynb opens a source file" in result.stderr
    assert str(tmp_path) not in result.stderr and "Untitled" not in result.stderr
    assert [path.name for path in (tmp_path / "build").iterdir()] == ["book"]
    assert (tmp_path / "build" / "book" / "index.html").read_bytes() == (BOOK / "index.html").read_bytes()


def test_the_public_addresses_come_from_the_citation_file_or_the_environment(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "docs/_book")
    monkeypatch.delenv("TTRPGPROB_SITE", raising=False)
    from credits import Credits
    from inputs import fingerprint

    row = rows("data/results/findings.csv")[0]
    given = Credits.of(
        {"CITATION.cff": b"url: https://example.org/b\nrepository-code: https://example.org/r"}
    )
    assert f"https://example.org/b/findings.html#{row['id']}" in given.value(row)
    assert given.repository == "https://example.org/r"
    assert "http" not in Credits.of({"CITATION.cff": b"version: 1"}).value(row)

    before = fingerprint({})
    monkeypatch.setenv("TTRPGPROB_SITE", "https://example.org/site")
    given = Credits.of({"CITATION.cff": b"url: https://example.org/b"})
    assert f"https://example.org/site/findings.html#{row['id']}" in given.value(row)
    assert fingerprint({}) != before


def test_missing_results_are_named(tmp_path):
    assert build(tmp_path).stderr.endswith("data/results/claims.csv is missing: `make` writes it\n")
