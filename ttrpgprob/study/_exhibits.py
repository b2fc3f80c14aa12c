"""Show figures and tables, and write their files to the staging folder."""

import base64
import io
import json
import os
import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any

import pandas as pd
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ttrpgprob._formats import files, rows, staging
from ttrpgprob._paths import study_root
from ttrpgprob.study import _tables
from ttrpgprob.study._display import html_text, output
from ttrpgprob.study._fingerprint import fingerprint
from ttrpgprob.study._tables import Cells, Formats

_DPI = 200


class Exhibits:
    """One notebook's figures and tables, from :func:`start`. Captions and alt texts are plain text."""

    def __init__(self, notebook: str, folder: str) -> None:
        self._notebook = notebook
        self._folder = folder
        kept = os.environ.get(staging.KEEP_VARIABLE, "figures")
        self._is_kept = folder == kept
        self._is_rerun = folder == kept == "your-turn"
        # A run of the study draws every picture. Other runs show the notebook's saved ones where they can.
        self._reuse = kept not in ("figures", folder)

    def figure(
        self,
        name: str,
        drawing: Axes | Figure,
        data: "pd.DataFrame | pd.Series",
        *,
        caption: str,
        alt: str,
        reproduces: str = "",
    ) -> None:
        """Show a figure, and save it as PNG and PDF with its exact ``data``. A rerun also gets SVG."""
        figure = drawing.get_figure(root=True)
        assert figure is not None
        entry = {"name": name, "kind": "figure", "caption": caption, "alt": alt, "reproduces": reproduces}
        digest = _digest((self._stage(entry, pd.DataFrame(data)) + fingerprint(figure)).encode())
        # nbval skips the PNG but compares this text, which readers do not see.
        text = f"{alt} [data {digest}]"
        # Dates and versions are left out, so that the same figure gives the same bytes. The digest
        # goes in, so that an out-of-date file can be detected on any platform.
        mark = staging.MARK + digest
        png = self._existing_pngs.get(text) or _render(figure, "png", {"Software": None, "Comment": mark})
        self._write(f"{name}.png", png)
        if staging.folder(self._notebook) and self._is_kept:
            figure.set_layout_engine("none")
            undated = {"Creator": None, "Producer": None, "CreationDate": None, "Subject": mark}
            self._write(f"{name}.pdf", _render(figure, "pdf", undated))
            if self._is_rerun:
                with rc_context({"svg.hashsalt": digest}):  # Otherwise the ids in the file are random.
                    svg = _render(figure, "svg", {"Creator": None, "Date": None, "Title": alt})
                self._write(f"{name}.svg", svg)
        output(
            {"image/png": base64.b64encode(png).decode(), "text/plain": text},
            {"image/png": {"alt": alt, "width": round(figure.get_figwidth() * _DPI / 2)}},
        )
        self._caption(entry)

    def table(
        self,
        name: str,
        data: "pd.DataFrame | pd.Series",
        fmt: Formats = None,
        *,
        caption: str,
        reproduces: str = "",
        units: Mapping[Any, str] | None = None,
        excerpt: pd.DataFrame | None = None,
    ) -> None:
        """Show a table as :func:`view` does, and save it as LaTeX with its exact data.

        A rerun also gets Markdown.

        Where a page cannot hold all the rows or all the columns, an ``excerpt`` is shown and typeset in
        place of the table. The CSV file stays whole. If rows are left out, the caption says so.
        """
        if excerpt is not None and len(excerpt) < len(data):
            caption += f" This is an excerpt: the CSV file has all {len(data):,} rows."
        entry = {"name": name, "kind": "table", "caption": caption, "alt": "", "reproduces": reproduces}
        cells = _tables.readable(pd.DataFrame(data if excerpt is None else excerpt), fmt, units or {})
        digest = self._stage(entry, pd.DataFrame(data))
        self._write(f"{name}.tex", _tables.booktabs(cells, caption).encode())
        if self._is_rerun:
            self._write(f"{name}.md", _tables.markdown(cells, caption).encode())
        _show_table(cells, digest)
        self._caption(entry)

    def answer(self, text: str) -> None:
        """Give the result in a sentence or two. A rerun leads with it, on its page and in the terminal."""
        html = f'<p class="ttrpg-answer"><strong>{html_text(text)}</strong></p>'
        output({"text/html": html, "text/plain": text}, {"ttrpgprob": {"answer": True}})

    @cached_property
    def _existing_pngs(self) -> dict[str, bytes]:
        """The PNGs in the notebook's saved outputs, by their plain text. These need not be drawn again."""
        path = study_root() / files.notebook_path(self._notebook)
        cells = json.loads(path.read_bytes())["cells"] if self._reuse and path.exists() else []
        shown = (out.get("data", {}) for cell in cells for out in cell.get("outputs", []))
        return {
            "".join(data.get("text/plain", "")): base64.b64decode("".join(data["image/png"]))
            for data in shown
            if "image/png" in data
        }

    def _stage(self, entry: rows.Row, data: pd.DataFrame) -> str:
        """Add a figure or a table to the index, write its CSV file, and return that file's digest."""
        name, content = entry["name"], _tables.exact_csv(data)
        entry = {"notebook": self._notebook} | entry
        if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", name):
            raise ValueError(f"{name!r} becomes a file name: use lower-case letters, digits and hyphens")
        if staged := staging.folder(self._notebook):
            for other in staging.read(staged, self._folder):
                # A figure and a table may share a name if they share their data too.
                if other["name"] == name and (
                    (other["kind"] == entry["kind"] and other != entry)
                    or (staged / self._folder / f"{name}.csv").read_bytes() != content
                ):
                    raise ValueError(
                        f"{name!r} already names a {other['kind']}, whose files would be overwritten"
                    )
        self._write(f"{name}.csv", content)
        staging.add(self._notebook, self._folder, [entry])
        return _digest(content)

    def _write(self, name: str, content: bytes) -> None:
        staging.write(self._notebook, f"{self._folder}/{name}", content)

    def _caption(self, entry: rows.Row) -> None:
        text = rows.caption(entry)
        output(
            {"text/html": f'<p class="ttrpg-caption"><em>{html_text(text)}</em></p>', "text/plain": text},
            {"ttrpgprob": {entry["kind"]: entry["name"], "folder": self._folder}},
        )


def view(
    data: "pd.DataFrame | pd.Series", fmt: Formats = None, *, units: Mapping[Any, str] | None = None
) -> None:
    """Show a whole table without saving it.

    ``fmt`` turns a number into text, as :func:`percent` does: give one function, or ``{column: function}``.
    Without one, numbers are shown exactly. ``units``, such as ``{"Gain": "points"}``, go in brackets after
    the headings that readers see. They stay out of a CSV file, which holds the numbers before ``fmt``.
    """
    table = pd.DataFrame(data)
    _show_table(_tables.readable(table, fmt, units or {}), _digest(_tables.exact_csv(table)))


def _show_table(cells: Cells, digest: str) -> None:
    output({"text/html": _tables.html(cells), "text/plain": f"{_tables.plain(cells)}\n[data {digest}]"})


def _digest(content: bytes) -> str:
    return files.digest(content)[:16]


def _render(figure: Figure, kind: str, metadata: dict[str, str | None]) -> bytes:
    file = io.BytesIO()
    figure.savefig(file, format=kind, dpi=_DPI, metadata=metadata)
    return file.getvalue()
