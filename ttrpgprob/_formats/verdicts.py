"""The verdicts, and the summary of them that the README, the notebooks and the book all use."""

from collections import Counter
from collections.abc import Sequence

from ttrpgprob._formats.lists import listed
from ttrpgprob._formats.rows import Row

#: What each verdict means, in the order in which they are listed.
VERDICTS = {
    "matches": "The printed number is right, to as many digits as were printed.",
    "holds": "A statement in words is true. We prove it, or say over what range we checked it.",
    "approximate": "The article gives an estimate, and the exact value is within 10% of that estimate.",
    "qualified": (
        "The claim is true only under a condition that its sentence leaves out. "
        "The article may state the condition somewhere else."
    ),
    "misrounded": "The printed number is slightly off, in a way that a slip of rounding would explain.",
    "wrong": "The claim is an error. We give the right value, or an example in which the claim is false.",
    "unverifiable": "We could not get the data that a check would need.",
    "editorial": "A slip that is not about probability, such as a reference to a table that is not there.",
}
REPRODUCED = ("matches", "holds")

#: How to count each verdict in a sentence: the words for one claim, and the words for several.
_COUNTED = {
    "matches": ("number matches", "numbers match"),
    "holds": ("statement is true", "statements are true"),
    "approximate": ("estimate is close", "estimates are close"),
    "qualified": ("claim needs a condition", "claims need a condition"),
    "misrounded": ("number is misrounded", "numbers are misrounded"),
    "wrong": ("claim is wrong", "claims are wrong"),
    "unverifiable": ("claim could not be checked", "claims could not be checked"),
    "editorial": ("slip is not about probability", "slips are not about probability"),
}


def tally(verdicts: Sequence[str]) -> str:
    """The verdicts in words, such as "6 numbers match and 1 claim needs a condition"."""
    counts = Counter(verdicts)
    found = [(counts[verdict], *words) for verdict, words in _COUNTED.items() if verdict in counts]
    return listed([f"{n} {singular if n == 1 else plural}" for n, singular, plural in found])


def headline(claims: Sequence[Row]) -> str:
    """What the replication found, in Markdown."""
    rest = [claim for claim in claims if claim["verdict"] not in REPRODUCED]
    lead = "The articles largely hold up."
    if 2 * len(rest) >= len(claims):
        lead = "Many of the published claims do not hold up."
    elif any(claim["conclusion"] == "falls" for claim in rest):
        lead = "Most claims hold up, but not every conclusion."
    text = (
        f"**{lead}** We checked {len(claims)} of their numbers and statements, "
        f"and {len(claims) - len(rest)} are right just as printed."
    )
    if wrong := sum(claim["verdict"] == "wrong" for claim in rest):
        text += f" We judge {wrong} of the {len(claims)} to be wrong."
    if len(rest) > wrong:
        text += " The others are estimates, have exceptions, contain a small slip, or could not be checked."
    return text
