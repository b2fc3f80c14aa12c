"""Read a list of creatures from a CSV file."""

import os
import re
import unicodedata
import warnings
from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import dropwhile

import pandas as pd

from ttrpgprob._formats.errors import InputError
from ttrpgprob._formats.lists import listed, plural
from ttrpgprob._formats.numbers import round_half_up
from ttrpgprob.study._sheet import Sheet, find_columns, open_sheet

MAX_CREATURES = 1_000_000

_HEADINGS = {
    "name": ("name", "monstername", "creaturename", "monster", "creature", "monsters", "creatures"),
    "cr": ("cr", "challengerating", "challenge"),
    "ac": ("ac", "armorclass", "armourclass"),
    "hp": ("hp", "hitpoints", "averagehp", "avghp", "averagehitpoints", "maxhp"),
}
_NEEDED = {"cr": "challenge rating", "ac": "Armor Class", "hp": "hit points"}
_SPELT_OUT = {"name": "Name", "cr": "Challenge Rating", "ac": "Armor Class", "hp": "Hit Points"}
_EXPECTED = {
    "ac": "an Armor Class; write one whole number from 0 to 99, such as 15 or 15 (natural armor)",
    "hp": "a number of hit points; "
    "write one whole number from 1 to 999999, without separators, such as 7 or 7 (2d6)",
}
_MOST_NAMED = 20
# Fifth edition stops at 30 and has three fractions. Older editions and homebrew go further.
_RATINGS = {Fraction(n) for n in range(100)} | {Fraction(1, n) for n in range(2, 11)}
# A spreadsheet shows 1/8 as 0.13 or 0.125, and 1/3 as 0.33 or 0.333.
_ROUNDED = {round_half_up(rating, places): rating for rating in _RATINGS for places in (2, 3)}
_FRACTION_SIGNS = {ord(sign): unicodedata.normalize("NFKC", sign) for sign in "½⅓¼⅕⅙⅐⅛⅑⅒"}

_CR = re.compile(
    r"(?:cr:? ?)?(?:(?:0 )?(1/[2-9]|1/10)|([0-9]{1,2}(?:[.,][0-9]{1,20})?|[.,][0-9]{1,20}))(?: ?\(.*)?"
)
_AC = re.compile(
    r"(?:ac:? ?)?([0-9]{1,2})(?:[.,]0+)?"
    r"(?: ?\(.*|(?:[,;]? |[,;]|[,;] [0-9]{1,2} )(?:in|with|while|natural|touch|flat-?footed|flat footed) .*)?"
)
# 1.000 and 1,000 are refused, since each means one in some countries and a thousand in others.
_HP = re.compile(r"(?:hp:? ?)?([1-9][0-9]{0,5})(?:[.,]00?)?(?: ?hp)?(?: ?\(.*)?")
_ABSENT = re.compile(r"(?:(?:cr|ac|hp):? ?)?(?:unknown|none|null|n/?a|nan|[-‐‑‒–—―−]+)(?: ?\(.*)?|")
# 1/2, 1/4 and 1/8 fall in January, February, April or August, here in the main European languages.
_MONTH = r"(?:jan|ene|gen|f[eé][bv]|a[bpv]r|aug|ago|aoû)[a-zé]{0,6}"
_DATE = re.compile(
    r"\d{1,4}([-/.])\d{1,2}\1\d{1,4}.*"  # 2024-01-04, 1/4/24
    rf"|\d\d?[-/. ]+{_MONTH}.*|{_MONTH}[-/. ]+\d.*"  # 4-Jan, 01. Apr, Jan 4
    r"|0\d[-/.]\d\d\.?|[248]/1|\d+月\d+日"  # 01/04, 4/1
    r"|[3-5]\d{4}(?:[.,]0+)?"  # 45295, a spreadsheet's count of days
)

_Creature = tuple[str | Fraction | int, ...]
#: For each thing that a creature may lack, the numbers and names of the rows that lack it.
_LeftOut = dict[str, list[tuple[int, str]]]


class BestiaryWarning(UserWarning):
    """Some rows of a bestiary were left out."""


def read_bestiary(
    path: str | os.PathLike[str], *, hit_points: bool = False, ratings: bool = True
) -> pd.DataFrame:
    """Read a CSV file of creatures into a table of `name`, `cr` (a Fraction) and `ac` (an int).

    With `hit_points`, the file must give those too, and they are a fourth column, `hit_points`.
    With `ratings=False`, the file needs no challenge ratings, and the table has no `cr` column.
    The header may say "Armor Class" or "Challenge Rating", in any case, and other columns
    are ignored. A creature that lacks one of the numbers is left out, and one warning lists every
    such row. Any other row that is not blank or the header again gives one creature, in order,
    or else a one-line `InputError` that names the row and the cause. The file may hold
    1,000,000 creatures and 100 MB.
    """
    if not isinstance(path, str | os.PathLike):
        raise InputError(f"a bestiary is the path of a CSV file, such as 'monsters.csv', not {path!r}")
    columns = ["name", *(["cr"] if ratings else []), "ac", *(["hp"] if hit_points else [])]
    advice = f"head the columns {listed(columns)} (or {listed([_SPELT_OUT[column] for column in columns])})"
    with open_sheet(path, {column: _HEADINGS[column] for column in columns}, advice) as sheet:
        creatures, left_out = _creatures(sheet, columns)
    del sheet  # It holds the whole file's text, and building the table needs the memory.
    if left_out:
        warnings.warn(f"{os.fspath(path)!r}: {_left_out_rows(left_out)}", BestiaryWarning, stacklevel=2)
    table = pd.DataFrame(creatures, columns=columns).astype({"name": "str", "ac": "int64"})
    return table.rename(columns={"hp": "hit_points"})


def _creatures(sheet: Sheet, columns: Sequence[str]) -> tuple[list[_Creature], _LeftOut]:
    creatures: list[_Creature] = []
    left_out: _LeftOut = defaultdict(list)
    faulty_rows: list[int] = []
    first_fault = ""
    # Even where ratings are not wanted, one that is split at its comma would shift the cells after it.
    rating_places = find_columns(sheet.header, _HEADINGS).get("cr", [])
    for already_read, (row, cells) in enumerate(sheet.rows()):
        if already_read == MAX_CREATURES:
            raise InputError(f"row {row} is past the limit of {MAX_CREATURES:,} creatures; split the file")
        try:
            for place in rating_places:
                _check_split_rating(cells, sheet, place)
            values = sheet.values(cells)
            creature = _creature(values)
        except InputError as error:
            first_fault = first_fault or f"row {row}: {error}"
            faulty_rows.append(row)
            continue
        if len(creature) == len(columns):
            creatures.append(creature)
        else:
            left_out[_NEEDED[columns[len(creature)]]].append((row, values["name"]))
    if faulty_rows:
        raise InputError(first_fault + _other_faults(faulty_rows[1:]))
    if left_out and not creatures:
        raise InputError(f"every row below the header has no {' or no '.join(left_out)}; fill them in")
    if not creatures:
        raise InputError(f"has no creatures below the header in row {sheet.header_row}; add one a row")
    return creatures, left_out


def _left_out_rows(left_out: _LeftOut) -> str:
    """Every row that was left out, with its name too if there are only a few."""
    total = sum(map(len, left_out.values()))
    parts = []
    for lacked, rows in left_out.items():
        each = (
            f"{row} ({_shown(name)})" if name and total <= _MOST_NAMED else str(row) for row, name in rows
        )
        parts.append(f"no {lacked} in {plural('row', len(rows))} {', '.join(each)}")
    return f"left out {total:,} {plural('row', total)}: {'; '.join(parts)}"


def _other_faults(rows: list[int]) -> str:
    if not rows:
        return ""
    more = f" and {len(rows) - 5:,} more" if len(rows) > 5 else ""
    return f" (also at fault: {plural('row', len(rows))} {', '.join(map(str, rows[:5]))}{more})"


def _creature(values: dict[str, str]) -> _Creature:
    """The name and the numbers, up to the first that is absent.

    What follows is not read: a summoned creature has no rating, and often a formula for its Armor Class.
    """
    numbers = []
    for column in (column for column in _NEEDED if column in values):
        if (number := _number(column, values[column])) is None:
            break
        numbers.append(number)
    if numbers and not values["name"]:
        raise InputError("the name is missing; fill it in, or delete the row")
    return values["name"], *numbers


def _check_split_rating(cells: list[str], sheet: Sheet, cr: int) -> None:
    """Refuse a row if an unquoted 0,25 in column `cr` has become a CR of 0, with 25 in the next column."""
    if sheet.delimiter != "," or cells[cr : cr + 1] != ["0"]:
        return
    # A real creature can have CR 0 and AC 5, so 0,5 counts only if the row is longer than its header.
    headings = len(list(dropwhile(lambda cell: not cell.strip(), reversed(sheet.header))))
    too_long = len(cells) > len(sheet.header) or "".join(cells[headings:])
    if "".join(cells[cr + 1 : cr + 2]) in (("125", "25", "5") if too_long else ("125", "25")):
        raise InputError(
            "the cr looks like a decimal split at its comma; write 1/8, 1/4 or 1/2, put quotation marks "
            "round it, or write 0.0 if the cr really is zero"
        )


def _plain(value: str) -> str:
    """Lower case, with ¼ as 1/4, and without the marks that make a spreadsheet keep text as text."""
    plain = value.translate(_FRACTION_SIGNS).lower().lstrip("='").strip('"')
    return re.sub(" ?[/⁄] ?", "/", plain)


def _shown(value: str) -> str:
    return repr(value if len(value) <= 40 else value[:40] + "...")


@lru_cache(maxsize=2048)  # A bestiary repeats a few dozen values, so the cache saves most of the work.
def _number(column: str, value: str) -> Fraction | int | None:
    """The number in a cell, or None if the cell says that there is none."""
    if _ABSENT.fullmatch(_plain(value)):
        return None
    if column == "cr":
        return _challenge_rating(value)
    if match := (_AC if column == "ac" else _HP).fullmatch(_plain(value)):
        return int(match[1])
    raise InputError(f"the {column} {_shown(value)} is not {_EXPECTED[column]}")


def _challenge_rating(value: str) -> Fraction:
    plain = _plain(value)
    if match := _CR.fullmatch(plain):
        rating = Fraction(match[1] or match[2].replace(",", "."))
        if rating in _RATINGS or rating in _ROUNDED:
            return _ROUNDED.get(rating, rating)
    if _DATE.fullmatch(plain):
        raise InputError(
            f"the cr {_shown(value)} looks like a date, which is what a spreadsheet makes of 1/8, 1/4 "
            "and 1/2; write 0.125, 0.25 or 0.5, or format the column as text and type it again"
        )
    raise InputError(
        f"the cr {_shown(value)} is not a challenge rating; "
        "write 1/8, 1/4, 1/2 (or 0.125, 0.25, 0.5) or a whole number from 0 to 99"
    )
