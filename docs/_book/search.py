"""Sphinx extension: an index of sections, figures, claims and functions, for ``static/searchtools.js``.

Sphinx's own search finds whole pages, and fetches each for an excerpt, which a browser refuses to a page
opened from a file. This index holds the text, so it needs no request.
"""

import json
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import NamedTuple

import ledger
from bs4 import BeautifulSoup, Tag
from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx

from ttrpgprob._formats.contents import contents
from ttrpgprob._formats.files import read_tree
from ttrpgprob._formats.rows import ARTICLES, CLAIMS, FINDINGS, parse_rows, quoted, read_rows


class Entry(NamedTuple):
    """One thing that a search can find."""

    kind: str
    address: str
    #: The line under the title: the page that the entry is on, or the id of a claim or a finding.
    place: str
    title: str
    text: str
    #: More words that find the entry, but that are not shown.
    keywords: str = ""


#: Pages that repeat what the chapters say, so that only their openings are indexed.
_LISTS = ("claims", "findings", "gallery", "index")
#: What is left out of a section's text, since it is either indexed by itself or the same everywhere.
_NOT_PROSE = ".cite, .check, .landing, .files, .notebook-file, .ways-to-run, .filter, figure[id], script"
_LONGEST_VALUE = 600


def _html(node: nodes.Node) -> BeautifulSoup:
    """A node's content as HTML, apart from its title, its code and its subsections."""
    return BeautifulSoup("".join(map(_as_html, node.children)), "html.parser")


def _as_html(node: nodes.Node) -> str:
    if isinstance(node, nodes.Text):
        return escape(node)
    if isinstance(node, nodes.raw):
        return node.astext() if node["format"] == "html" else ""
    if isinstance(node, nodes.section | nodes.title | nodes.literal_block | nodes.math_block | addnodes.desc):
        return " "
    inner = "".join(map(_as_html, node.children))
    return inner if isinstance(node, nodes.Inline) else f"{inner} "


def _text(html: Tag) -> str:
    for part in html.select(_NOT_PROSE):
        part.extract()
    for row in html.select("tr"):
        row.append("·")
    return " ".join(html.get_text(" ").split())


def _page_entries(name: str, doctree: nodes.document, games: str) -> Iterator[Entry]:
    sections = list(doctree.findall(nodes.section))
    page = sections[0][0].astext()
    for section in sections[:1] if name in _LISTS else sections:
        html, heading = _html(section), section[0].astext()
        for figure in html.select("figure[id]"):
            caption = _text(figure.select("figcaption")[0].extract())
            alt = " ".join(str(image["alt"]) for image in figure.select("img"))
            address = f"{name}.html#{figure['id']}"
            yield Entry("exhibit", address, page, caption, _text(figure) or alt, games)
        # A section's prose seldom names each value that it derives, but its banners do.
        derived = " ".join(_text(what) for what in html.select(".landing .what"))
        address = f"{name}.html#{section['ids'][0]}"
        yield Entry("section", address, page, heading, _text(html), f"{games} {derived}")
    for signature in doctree.findall(addnodes.desc_signature):
        for key in signature["ids"][:1]:
            yield Entry("function", f"{name}.html#{key}", page, key, _text(_html(signature.parent[-1])))


def _value_entries(source: Path, games: dict[str, str]) -> Iterator[Entry]:
    articles = {row["source"]: row for row in parse_rows(read_tree(source, ARTICLES).get(ARTICLES, b""))}
    for row in read_rows(source / CLAIMS) + read_rows(source / FINDINGS):
        parts, keywords = [], [games[f"notebooks/{row['notebook']}"]]
        if ledger.is_claim(row):
            label = "Printed" if row["printed_is"] == "verbatim" else "The article, in our words"
            parts += [f"{label}: {quoted(row)}", f"Our verdict: {row['verdict']}"]
            keywords += [row["locator"], articles[row["source"]]["name"], articles[row["source"]]["authors"]]
        if row["exact"]:
            parts.append(f"Our value: {ledger.value_in_words(row)}")
        text = " · ".join(filter(None, [*parts, row["note"]]))[:_LONGEST_VALUE]
        yield Entry("value", ledger.address(row), row["id"], row["what"], text, " · ".join(keywords))


def _write(app: Sphinx, error: Exception | None) -> None:
    if error:
        return
    source = Path(app.srcdir)
    games = {f"notebooks/{row['name']}": row["about"] for row in contents(source)}
    entries = list(_value_entries(source, games))
    for name in sorted(app.env.found_docs):
        entries += _page_entries(name, app.env.get_doctree(name), games.get(name, ""))
    (Path(app.outdir) / "_static" / "entries.js").write_text(f"const ENTRIES = {json.dumps(entries)};\n")
    # The theme loads this on every page.
    (Path(app.outdir) / "searchindex.js").write_text("")


def _skip_sphinxs_index(app: Sphinx, _doctree: nodes.document) -> None:
    app.env.metadata[app.env.docname]["no-search"] = True


def _load(app: Sphinx, name: str, *rest: object) -> None:
    if name == "search":
        app.add_js_file("words.js")
        app.add_js_file("entries.js")


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", _skip_sphinxs_index)
    app.connect("html-page-context", _load)
    app.connect("build-finished", _write)
