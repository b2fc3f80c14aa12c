"""What the notebooks share: the ledger, figures and tables, parameters and data."""

from ttrpgprob._formats import staging
from ttrpgprob._formats.errors import ClaimError, InputError
from ttrpgprob._formats.numbers import decimal, percent, points, signed
from ttrpgprob._formats.verdicts import VERDICTS
from ttrpgprob.study import _display, _theme, expect, plot, verdict
from ttrpgprob.study._bestiary import read_bestiary
from ttrpgprob.study._data import (
    headline,
    read_articles,
    read_contents,
    read_monsters,
    read_published,
    read_results,
)
from ttrpgprob.study._exhibits import Exhibits, view
from ttrpgprob.study._ledger import Ledger
from ttrpgprob.study._steps import read_steps

__all__ = [
    "VERDICTS",
    "ClaimError",
    "Exhibits",
    "InputError",
    "Ledger",
    "decimal",
    "expect",
    "headline",
    "percent",
    "plot",
    "points",
    "read_articles",
    "read_bestiary",
    "read_contents",
    "read_monsters",
    "read_published",
    "read_results",
    "read_steps",
    "signed",
    "start",
    "verdict",
    "view",
]


def start(notebook: str) -> tuple[Ledger, Exhibits, Exhibits]:
    """Set the figure style, and return a notebook's ``claims, show, yours``.

    What ``show`` is given is published in ``figures/``. ``yours`` is for the "Your turn" section: only
    ``make run`` keeps what it is given.
    """
    staging.check_name(notebook)
    _theme.apply()
    _display.show_warnings()
    return Ledger(notebook), Exhibits(notebook, "figures"), Exhibits(notebook, "your-turn")
