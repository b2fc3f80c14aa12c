"""Find what Sphinx does not warn of: Markdown that was left as text, and links to a page's source."""

import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

from bs4 import BeautifulSoup

#: The row of dashes under a table's heading, a link, bold text, or an HTML tag that folds text.
_MARKDOWN = re.compile(r"\|\s*:?-{2,}:?\s*\||\]\(\S+\)|\*\*[A-Za-z][^*]*\*\*|</?(details|summary)>")


def faults(book: Path) -> Iterator[str]:
    """A message for each fault in the pages of a built book."""
    for path in sorted(book.rglob("*.html")):
        page = path.relative_to(book).as_posix()
        if article := re.search(r"<article.*</article>", path.read_text("utf-8"), re.DOTALL):
            yield from (f"{page}: {fault}" for fault in _page_faults(article[0]))


def _page_faults(html: str) -> Iterator[str]:
    # Highlighted code holds most of a page's tags, so it is left out unless it has a link to check.
    soup = BeautifulSoup(re.sub(r"<pre\b(?:(?!<a\b).)*?</pre>", "", html, flags=re.DOTALL), "html.parser")
    for link in soup.find_all("a", href=True, download=False):
        address = urlsplit(str(link["href"]))
        if not address.scheme and address.path.endswith((".ipynb", ".md")):
            yield f"the link to {address.path} opens a source file, and not its page"
    for code in soup.find_all(["pre", "code", "script", "math", "dt"]):
        code.extract()
    for found in _MARKDOWN.finditer(soup.get_text()):
        yield f"Markdown is shown as text: {found[0]}"
