"""A step of ``make test``: the numbers in prose, captions, alt text and the README must match the results.

Every percentage, decimal and fraction must be the rounded form of a nearby value:

- in a notebook's prose, a value that the outputs just above or below it show, a ``Fraction(a, b)`` in their
  code, or a number that the prose has stated before;
- in a notebook's opening cell, a number that its later prose states;
- in a caption or alt text that is typed and not computed, a value in its data or in the prose beside it.

A paragraph may instead name its sources in a comment, ``<!-- ours-swing-dnd ours-swing-fate -->``. It must
then state those values, in that order, even if they are whole numbers or written in words. The README is
checked only in that way. Other whole numbers are not checked, and the closing report counts them.
Arguments such as ``03`` or ``README`` limit the check to the pages whose names start with them.
"""

import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from itertools import pairwise
from pathlib import Path

from bs4 import BeautifulSoup

from ttrpgprob._formats import files, rows
from ttrpgprob._formats.numbers import read_ratio
from ttrpgprob._formats.printed import DIGITS, WORDS, Printed, read_number
from ttrpgprob._runner import notebooks

#: A number in prose. A dash after a number or a word is not its minus sign.
_NUMBER = re.compile(
    rf"(?<![\w./])(?:[-−](?<![\w%)].))?{DIGITS}(?:\.\d+|/(?!0){DIGITS})?"
    rf"(?:%| percent\b)?(?!\w|\.\d)|\b(?:{WORDS})\b",
    re.IGNORECASE,
)
_COMMENT = re.compile(r"<!--([-\w\s]*)-->")
#: Text whose digits are not quantities: code, URLs, and names such as SRD 5.1.
_NO_QUANTITY = re.compile(
    r"```.*?```|`[^`]*`|(?<=\])\([^)]*\)|https?://\S+|\[data \w+\]|\b(?:src|width)=\"[^\"]*\""
    r"|\b(?:SRD|Document|CC BY|Attribution|Python|CR|[Cc]hallenge rating)\s[\d./]+",
    re.DOTALL,
)


@dataclass(frozen=True)
class Number:
    """A number as it is written, and as the ledger reads it."""

    text: str
    read: Printed

    @property
    def is_fractional(self) -> bool:
        """Whether it is written as a percentage, a decimal or a fraction."""
        return bool(re.search(r"[./%]|percent", self.text))

    def states(self, value: Fraction) -> bool:
        """Whether this is `value`, rounded. Prose may drop a sign, or count in percentage points."""
        value = value if self.read.value < 0 else abs(value)
        may_be_points = self.read.places is not None and not re.search("%|percent", self.text)
        return self.read.agrees_with(value) or (may_be_points and self.read.agrees_with(100 * value))


@dataclass(frozen=True)
class Passage:
    """The numbers of a paragraph, a caption or an alt text, and the values that they may state."""

    place: str
    numbers: tuple[Number, ...]
    near: frozenset[Fraction]
    named: tuple[tuple[str, Fraction | None], ...] = ()
    #: The numbers that the notebook's prose has already stated.
    said: frozenset[str] = frozenset()

    def _places_of_named(self) -> Iterator[int | None]:
        """For each id, which of the numbers states its value. Each must come after the one before."""
        start = 0
        for _, value in self.named:
            later = range(start, len(self.numbers))
            at = next((i for i in later if value is not None and self.numbers[i].states(value)), None)
            start = start if at is None else at + 1
            yield at

    def without_id(self) -> list[Number]:
        taken = set(self._places_of_named())
        return [number for at, number in enumerate(self.numbers) if at not in taken]

    def faults(self) -> Iterator[str]:
        for (name, value), at in zip(self.named, self._places_of_named(), strict=True):
            if value is None:
                yield f"{self.place}: {name} is not the id of a result with a value"
            elif at is None:
                yield f"{self.place}: {name} is {float(value):.5g}, which is missing or out of order"
        for number in self.without_id():
            if (
                number.is_fractional
                and number.text not in self.said
                and not any(map(number.states, self.near))
            ):
                yield f"{self.place}: {number.text} matches no nearby value"


@cache
def numbers(text: str) -> tuple[Number, ...]:
    text = re.sub(r"\\t?frac\{(\d+)\}\{(\d+)\}", r" \1/\2 ", _NO_QUANTITY.sub(" ", _COMMENT.sub("", text)))
    found = _NUMBER.findall(text.replace("\\%", "%").replace("{,}", ","))
    return tuple(Number(each, read) for each in found if (read := read_number(each.lower())))


def _values(texts: Iterable[str]) -> frozenset[Fraction]:
    texts = (re.sub(r"Fraction\((-?\d+), (\d+)\)", r"\1/\2", text) for text in texts)
    return frozenset(number.read.value for text in texts for number in numbers(text) if number.is_fractional)


def _paragraphs(
    place: str, text: str, near: frozenset[Fraction], ids: dict[str, Fraction]
) -> Iterator[Passage]:
    for paragraph in re.split(r"\n\n+|\n(?=- |\|)", _NO_QUANTITY.sub(" ", text)):
        named = tuple((name, ids.get(name)) for name in " ".join(_COMMENT.findall(paragraph)).split())
        yield Passage(f"{place}, “{' '.join(paragraph.split())[:40]}…”", numbers(paragraph), near, named)


@cache
def _text_of(html: str) -> str:
    return BeautifulSoup(html, "html.parser").get_text(" ")


def _shown(cell: notebooks.Cell) -> list[str]:
    """What a reader sees of a cell's outputs, without the words that were typed into its captions."""
    texts = []
    for output in cell.get("outputs", []):
        data = output.get("data", {})
        if "text/html" in data:
            text = _text_of(data["text/html"])
        else:
            text = "" if "image/png" in data else data.get("text/markdown") or data.get("text/plain", "")
        if "folder" in output.get("metadata", {}).get("ttrpgprob", {}):
            text = " ".join(number.text for number in numbers(text) if not _is_typed(number, cell))
        texts.append(text or output.get("text", ""))
    return texts


def _is_typed(number: Number, cell: notebooks.Cell) -> bool:
    return bool(re.search(rf"(?<![\d.]){re.escape(number.text)}(?!\d)", cell["source"]))


def _beside(cells: list[notebooks.Cell], at: int) -> list[notebooks.Cell]:
    """The runs of cells of the other type that come just before and after a cell's own run."""
    found = []
    for side in (cells[:at][::-1], cells[at + 1 :]):
        kinds = "".join("=" if cell["cell_type"] == cells[at]["cell_type"] else "x" for cell in side)
        if run := re.search("x+", kinds):
            found += side[run.start() : run.end()]
    return found


def _exhibits(root: Path, name: str, cells: list[notebooks.Cell], at: int) -> Iterator[Passage]:
    cell, outputs = cells[at], cells[at]["outputs"]
    around = _values([*_shown(cell), *(other["source"] for other in _beside(cells, at))])
    for before, output in pairwise(outputs):
        if "folder" in (about := output.get("metadata", {}).get("ttrpgprob", {})):
            exhibit = about.get("figure") or about["table"]
            path = root / "figures" / name / f"{exhibit}.csv"
            table = rows.read_rows(path) if about["folder"] == "figures" else []
            data = _values(
                v
                for row in table
                for k, v in [*row.items(), *zip(row, row, strict=True)]
                if "(decimal)" not in k
            )
            alt = before.get("metadata", {}).get("image/png", {}).get("alt", "")
            typed = [n for n in numbers(f"{output['data']['text/plain']}\n{alt}") if _is_typed(n, cell)]
            yield Passage(
                f"{name}, the caption or alt text of {exhibit}",
                tuple(typed),
                data | around | {Fraction(0), Fraction(1)},
            )


def _notebook(root: Path, name: str, ids: dict[str, Fraction]) -> Iterator[Passage]:
    cells = notebooks.load(root / files.notebook_path(name))["cells"]
    cells = [
        cell
        for cell in cells
        if not {"parameters", "check-parameters"} & set(cell["metadata"].get("tags", []))
    ]
    prose = {at: cell["source"] for at, cell in enumerate(cells) if at and cell["cell_type"] == "markdown"}
    yield from _paragraphs(name, cells[0]["source"], _values(prose.values()), ids)
    for at in range(1, len(cells)):
        if at in prose:
            code = _beside(cells, at)
            given = re.findall(r"Fraction\(\d+, \d+\)", "".join(cell["source"] for cell in code))
            near = _values([*given, *(text for cell in code for text in _shown(cell))])
            said = {number.text for before in prose if before < at for number in numbers(prose[before])}
            for passage in _paragraphs(name, prose[at], near, ids):
                yield replace(passage, said=frozenset(said))
        else:
            yield from _exhibits(root, name, cells, at)


def passages(root: Path) -> list[Passage]:
    results = rows.read_rows(root / rows.CLAIMS) + rows.read_rows(root / rows.FINDINGS)
    ids = {row["id"]: read_ratio(row["exact"]) for row in results if row["exact"]}
    found = [passage for name in files.notebook_names(root) for passage in _notebook(root, name, ids)]
    for page in ("README.md", "docs/index.md"):
        found += _paragraphs(page, (root / page).read_text("utf-8"), frozenset(), ids)
    return found


def report(found: list[Passage]) -> str:
    """What a run without faults has checked, and what it has not."""
    by_id = sum(len(passage.named) for passage in found)
    others = [number for passage in found for number in passage.without_id()]
    nearby = sum(number.is_fractional for number in others)
    return (
        f"Checked in the prose: {by_id:,} numbers against the ids that their paragraphs name, and "
        f"{nearby:,} percentages, decimals and fractions against nearby values.\n"
        f"Not checked: {len(others) - nearby:,} whole numbers whose paragraphs name no id for them, "
        "the words round every number, and the pages of the manual."
    )


if __name__ == "__main__":
    checked = [
        passage for passage in passages(Path()) if passage.place.startswith(tuple(sys.argv[1:] or [""]))
    ]
    if faults := [fault for passage in checked for fault in passage.faults()]:
        sys.exit("\n".join(faults))
    print(report(checked))
