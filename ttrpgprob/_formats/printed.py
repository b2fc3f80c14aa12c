"""Reading numbers as the articles print them."""

import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from ttrpgprob._formats.numbers import read_ratio, round_half_up

WORDS = "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_WORD_VALUES = {word: Fraction(value) for value, word in enumerate(WORDS.split("|"))}
DIGITS = r"(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)"
_NUMBER = re.compile(
    rf"(?:about )?(?:(?P<word>{WORDS})|(?P<fraction>-?{DIGITS}/{DIGITS})"
    rf"|(?P<digits>[-+]?(?:{DIGITS}(?:\.\d+)?|\.\d+)))(?P<percent>%| percent| percentage points)?"
)
# A number inside a statement. This skips the 20 of "d20", and does not read the dash of "3-18" as a minus.
_NUMERAL = re.compile(rf"(?<![\w.])[-+]?{DIGITS}(?:\.\d+)?")
# A typesetter's minus sign, and the dash that often stands in for one.
_MINUS = str.maketrans("−–", "--")


@dataclass(frozen=True)
class Printed:
    """A printed number. ``places`` counts the decimal places of ``value``, and is None where it is exact."""

    value: Fraction
    places: int | None

    def agrees_with(self, derived: Fraction) -> bool:
        """Whether the derived value, printed the same way, would be this number."""
        return self.value == (derived if self.places is None else round_half_up(derived, self.places))


def read_number(text: str) -> Printed | None:
    """The number that the whole text states, or None if it is a statement in words."""
    found = _NUMBER.fullmatch(text.strip().translate(_MINUS))
    if not found:
        return None
    shift = 2 if found["percent"] else 0
    if found["digits"]:
        places = len(found["digits"].partition(".")[2])
        return Printed(Fraction(found["digits"].replace(",", "")) / 10**shift, places + shift)
    value = _WORD_VALUES[found["word"]] if found["word"] else read_ratio(found["fraction"].replace(",", ""))
    return Printed(value / 10**shift, None)


def numerals(text: str) -> tuple[Fraction, ...]:
    """The numbers inside a statement, in order."""
    return tuple(Fraction(found.replace(",", "")) for found in _NUMERAL.findall(text.translate(_MINUS)))


def estimated_values(text: str) -> list[Fraction]:
    """The values that an estimate may mean: its numerals, or a number in words after "about"."""
    spelt = re.findall(rf"\babout ({WORDS})\b", text)
    found = [*numerals(text), *(_WORD_VALUES[word] for word in spelt)]
    if re.search("%|percent", text):
        return [value / 100 for value in found]
    return [*found, *(a / b for a, b in pairwise(found) if b)]  # "1 in 16" is 16, or a sixteenth.
