"""Building the book, and reading its pages."""

import re
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from ttrpgprob._formats.rows import read_rows

ROOT = Path(__file__).resolve().parents[2]
BOOK = ROOT / "build" / "book"
PHONE, DESKTOP = {"width": 390, "height": 844}, {"width": 1280, "height": 800}
COLOURED = re.compile(r'<span class="(?:\w\w?|pre)">([^<]*)</span>')
#: For a browser test whose result does not depend on the width.
one_width = pytest.mark.parametrize("visit", [PHONE], indirect=True, ids=["once"])


def build(root):
    command = [sys.executable, ROOT / "docs" / "_book" / "build.py", root]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@cache
def page(path):
    """A page, parsed without the colours of its code, which are most of its tags."""
    return BeautifulSoup(COLOURED.sub(r"\1", (BOOK / path).read_text(encoding="utf-8")), "html.parser")


@cache
def ids(path):
    return [tag["id"] for tag in page(path).find_all(id=True)]


@cache
def by_id(path):
    return {tag["id"]: tag for tag in page(path).find_all(id=True)}


def pages():
    found = (path.relative_to(BOOK) for path in sorted(BOOK.rglob("*.html")))
    return [path.as_posix() for path in found if path.parts[0] != "_static"]


def on_screen(locator):
    """Whether the top left corner of an element can be seen, with nothing covering it."""
    return locator.evaluate("""tag => {
      const box = tag.getBoundingClientRect();
      return box.height > 0 && tag.contains(document.elementFromPoint(box.left + 8, box.top + 8));
    }""")


def shown(tab):
    """The ids of the claims or findings that the filter shows."""
    return tab.eval_on_selector_all(
        ".ledger tr[id]", "rows => rows.filter(r => r.offsetHeight).map(r => r.id)"
    )


def copied(block):
    """What the copy button of a block of code puts on the clipboard."""
    block.page.evaluate("""() => {
      window.copied = null;
      document.oncopy = () => { window.copied = document.activeElement.value; };
    }""")
    block.locator("button.copybtn").click()
    return block.page.wait_for_function("window.copied").json_value()


def rows(path):
    return read_rows(ROOT / path)
