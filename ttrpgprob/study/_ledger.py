"""The ledger compares what the articles print with what a notebook derives, and shows the result."""

import re
from collections.abc import Mapping
from fnmatch import fnmatchcase
from fractions import Fraction

import pandas as pd

from ttrpgprob._formats import staging
from ttrpgprob._formats.errors import ClaimError
from ttrpgprob._formats.numbers import brief, exact, ratio, read_ratio, significant
from ttrpgprob._formats.printed import estimated_values, numerals, read_number
from ttrpgprob._formats.rows import Row, published_claims, quoted
from ttrpgprob._formats.verdicts import tally
from ttrpgprob._paths import study_root
from ttrpgprob.study import _tables
from ttrpgprob.study._display import html_text, output
from ttrpgprob.study.verdict import _Evidence, _Finding, matches

_Given = _Evidence | Fraction | int
_LONGEST = 100_000  # Python's CSV reader stops at 131,072 characters.
_OUR_ID = re.compile(r"ours(-[a-z0-9]+)+")


class Ledger:
    """One notebook's checks, as :func:`start` returns them. Each shows what it checked, or raises."""

    def __init__(self, notebook: str) -> None:
        self._notebook = notebook
        self._published = published_claims(study_root())

    def check(self, derived: Mapping[str, _Given]) -> None:
        """Check claims, given as ``{id: number or verdict}``.

        One derivation can check every place where a quantity is printed. A key may hold several ids,
        separated by spaces, and ``*`` matches any text: ``"rth-d20-crit-* rth-fig2-normal-best"``.
        """
        pairs = [(claim, given) for key, given in derived.items() for claim in self._ids(key)]
        rows = self._check_claims(pairs)
        # A row says too little about a statement or a condition, which the prose beside it explains.
        only_numbers = all(row["verdict"] in ("matches", "approximate", "misrounded") for row in rows)
        _show_claims(rows, folded=not only_numbers)

    def check_table(self, pattern: str, table: "pd.DataFrame | pd.Series") -> None:
        """Check a claim for each cell. ``{row}`` and ``{column}`` in the pattern stand for its labels.

        A missing cell (None) is one that the article does not print.
        """
        pairs = [
            (pattern.format(row=row, column=column), cell)
            for column, cells in pd.DataFrame(table).items()
            for row, cell in cells.items()
            if not pd.isna(cell)
        ]
        _show_claims(self._check_claims(pairs), folded=True)

    def agrees(self, claim: str, value: Fraction | int) -> bool:
        """Whether a value rounds to the number that a claim prints. Unlike `check`, it records nothing."""
        if claim not in self._published:
            raise ClaimError(f"{claim}: no such claim in data/published/")
        printed = read_number(self._published[claim]["printed"])
        return printed is not None and printed.agrees_with(exact(value))

    def record(self, findings: Mapping[str, _Finding]) -> None:
        """Give results of our own their permanent ids, as ``{"ours-...": verdict.ours(...)}``."""
        rows = []
        for name, found in findings.items():
            if not _OUR_ID.fullmatch(name):
                raise ClaimError(f"{name!r}: a finding's id is 'ours-', then lower-case words and hyphens")
            if found.value != found.again:
                raise ClaimError(
                    f"{name}: one derivation gives {ratio(found.value)}, the other {ratio(found.again)}"
                )
            rows.append({"id": name, "what": found.what, "unit": found.unit} | self._result(name, found))
        staging.add(self._notebook, "findings", rows)
        _show_findings(rows)

    def _ids(self, key: str) -> list[str]:
        """Expand the patterns. One that matches nothing is returned unchanged, to be reported as unknown."""
        return [
            claim
            for pattern in key.split()
            for claim in [known for known in self._published if fnmatchcase(known, pattern)] or [pattern]
        ]

    def _check_claims(self, pairs: list[tuple[str, _Given]]) -> list[Row]:
        if not pairs:
            raise ClaimError("there is nothing to check")
        rows, problems = [], []
        for name, given in pairs:
            if name not in self._published:
                problems.append(f"{name}: no such claim in data/published/")
                continue
            claim = self._published[name]
            evidence = given if isinstance(given, _Evidence) else matches(given)
            if mismatch := _mismatch(claim, evidence):
                problems.append(
                    f"{name}: printed {claim['printed']!r}, derived {_derived(evidence)}: {mismatch}"
                )
            rows.append(claim | self._result(name, evidence))
        if problems:
            raise ClaimError("\n".join(problems))
        staging.add(self._notebook, "claims", rows)
        return rows

    def _result(self, name: str, found: _Evidence | _Finding) -> Row:
        fraction = "" if found.value is None else ratio(found.value)
        if len(fraction) > _LONGEST:
            raise ClaimError(f"{name}: its fraction has over {_LONGEST:,} digits, too many for a CSV cell")
        return {
            "exact": fraction,
            "decimal": "" if found.value is None else significant(found.value),
            "notebook": self._notebook,
            "note": found.note,
        }


def _derived(evidence: _Evidence) -> str:
    values = [value for value in (evidence.value, evidence.compared) if value is not None]
    return ", ".join(map(brief, [*values, *evidence.numbers])) or "no number"


def _mismatch(claim: Row, evidence: _Evidence) -> str:
    """Why the evidence does not support the claim's verdict, or "" if it does."""
    verdict, value = claim["verdict"], evidence.value
    if evidence.verdict != verdict:
        return f"the ledger's verdict is {verdict!r}, but the notebook argues {evidence.verdict!r}"
    if evidence.failure or verdict == "editorial":
        return evidence.failure
    printed = read_number(claim["printed"])
    if verdict == "approximate" and value is not None:
        if not claim["reads_as"]:
            return "an estimate needs its reads_as"
        reads_as = Fraction(claim["reads_as"])
        # If the words name no number, as in "almost doubles", reads_as is taken on trust.
        named = [printed.value] if printed else estimated_values(claim["printed"])
        if named and reads_as not in named:
            return f"the printed figure is not its reads_as, {claim['reads_as']}"
        return "" if abs(value - reads_as) <= abs(reads_as) / 10 else "they are more than a tenth apart"
    if printed is None:
        if verdict == "wrong":
            return "" if evidence.refutes else "a statement in words needs a counter-example"
        if verdict in ("matches", "misrounded"):
            return "the printed text is not a number"
        return "" if numerals(claim["printed"]) == evidence.numbers else "the numbers in the statement differ"
    derived = evidence.compared if value is None else value
    if derived is None:
        return "a printed number needs a derived one"
    if verdict == "unverifiable" and evidence.refutes:
        return "the stand-in agrees" if printed.agrees_with(derived) else ""
    if verdict not in ("misrounded", "wrong"):
        return "" if printed.agrees_with(derived) else "they differ at the printed precision"
    if printed.agrees_with(derived):
        return "they agree, so this is no mistake"
    return "" if verdict == "wrong" or evidence.compared == printed.value else "the slip does not explain it"


def _show_claims(rows: list[Row], *, folded: bool) -> None:
    """Show the claims, with one line for a quantity that is printed in several places."""
    lines: dict[tuple[str, ...], list[str]] = {}
    for row in rows:
        printings = lines.setdefault((row["what"], _exact(row), row["verdict"]), [])
        if quoted(row) not in printings:
            printings.append(quoted(row))
    cells = [["Claim", "Printed", "Exact", "Verdict"]]
    cells += [[what, ", ".join(printings), *rest] for (what, *rest), printings in lines.items()]
    if len(rows) > 2 and all(row["verdict"] == "matches" for row in rows):
        summary = f"All {len(rows)} printed values match."
    else:
        summary = f"Checked against the article: {tally([verdict for *_, verdict in lines])}."
    _show(summary, cells, rows, "claims", folded)


def _show_findings(rows: list[Row]) -> None:
    units = {"chance": "", "points": " (a difference of chances)"}
    cells = [["Result", "Exact", "Id"]]
    cells += [
        [row["what"], _exact(row) + units.get(row["unit"], f" {row['unit']}"), row["id"]] for row in rows
    ]
    _show("Our own results, each derived in two ways.", cells, rows, "findings", folded=False)


def _exact(row: Row) -> str:
    return brief(read_ratio(row["exact"])) if row["exact"] else ""


def _show(summary: str, cells: _tables.Cells, rows: list[Row], kind: str, folded: bool) -> None:
    html = (
        f'<details class="ttrpg-receipt"{"" if folded else " open"}>'
        f"<summary>{html_text(summary)}</summary>\n{_tables.html(cells)}</details>"
    )
    plain = _tables.plain([[summary], *([row["id"], row.get("printed", ""), row["exact"]] for row in rows)])
    # The book finds each id's derivation by this metadata.
    output({"text/html": html, "text/plain": plain}, {"ttrpgprob": {kind: [row["id"] for row in rows]}})
