"""The built book, and a browser to read it in."""

import os
import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from built_book import BOOK, DESKTOP, PHONE, ROOT, build
from filelock import FileLock
from playwright.sync_api import sync_playwright


@pytest.fixture(scope="session")
def book():
    with FileLock(ROOT / "build" / "book.lock"):
        result = build(ROOT)
    assert result.returncode == 0, result.stderr


@pytest.fixture(scope="session")
def installed():
    """Find a program by any of its names. Without it the test is skipped, but not in CI."""

    def find(*names):
        if path := next(filter(None, map(shutil.which, names)), None):
            return path
        stop = pytest.fail if "TTRPGPROB_NEVER_SKIP" in os.environ else pytest.skip
        stop(f"{names[0]} is not installed, so the tests that need it were not run")

    return find


# Playwright keeps an event loop running, which would stop any later test that starts a kernel.
@pytest.fixture(scope="module")
def browser(book, installed):
    # The headless shell is Chromium without its window's machinery, and loads a page with half the work.
    path = installed("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="module")
def shared_tab(browser):
    """One tab for a file's tests, since opening a window takes as long as loading three pages."""
    tab = browser.new_page(reduced_motion="reduce")
    tab.set_default_timeout(60_000)
    return tab


@pytest.fixture(params=[PHONE, DESKTOP], ids=["phone", "desktop"])
def visit(shared_tab, request):
    """Open a page of the book from its file, or from a site. A script's error fails the test."""
    tab, errors = shared_tab, []
    tab.set_viewport_size(request.param)
    tab.emulate_media(color_scheme="light")

    def note(error):
        errors.append(error)

    def go(address, site=None):
        tab.goto(f"{site or BOOK.as_uri()}/{address}")
        return tab

    tab.on("pageerror", note)
    yield go
    # The next test starts as a new reader would: on an empty tab, with nothing remembered.
    if tab.url.startswith(("file:", "http:")):
        tab.evaluate("localStorage.clear(), sessionStorage.clear()")
    tab.goto("about:blank")
    for popup in set(tab.context.pages) - {tab}:
        popup.close()
    tab.remove_listener("pageerror", note)
    assert not errors


@pytest.fixture(scope="session")
def served(book):
    """The address of the book on a local web server. It is in a subfolder, as it would be on GitHub Pages."""
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=BOOK.parent)
    ) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{BOOK.name}"
        server.shutdown()


@pytest.fixture(params=["file", "http"])
def read(visit, served, request):
    """Like `visit`, but the test runs twice: from the book's files, and over HTTP."""
    return partial(visit, site=served if request.param == "http" else None)
