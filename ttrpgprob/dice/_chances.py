"""From a generating function to chances, by long division and partial fractions."""

from collections import Counter
from fractions import Fraction
from itertools import accumulate
from math import gcd, lcm, prod

from ._generating import Loop, Ratio, reduced, scaled, split, times_loops
from ._limits import metered, spend
from ._polynomial import Polynomial, add_into, bits, multiply, stretch


def expand(a: Ratio, length: int) -> tuple[list[int], int]:
    """The ways to roll the first `length` totals of a roll bounded below, and out of how many.

    Dividing a power series by 1 - r x^s adds to each term r times the term s places back.

    >>> expand(Ratio(1, (1,), (Loop(2, 1, 2),)), 4)  # an exploding d2
    ([4, 0, 2, 0], 8)
    """
    rounds = {loop: -(-length // loop.step) for loop in a.loops}
    size = bits(a.weights) + sum(loop.out_of.bit_length() for loop in a.loops)
    spend(length, size + max((n * loop.out_of.bit_length() for loop, n in rounds.items()), default=0))
    # This scale makes every division below come out whole.
    scale = 1
    for loop, n in rounds.items():
        spend(1, scale.bit_length(), n * loop.out_of.bit_length(), passes=2)
        scale = lcm(scale, loop.out_of**n)
    spend(10, size, size)
    stops = prod(loop.out_of - loop.ways for loop in a.loops)
    unit = Fraction(stops, prod(loop.out_of for loop in a.loops) * sum(a.weights))  # Chances sum to 1.
    start = scale * unit.numerator
    spend(min(length, len(a.weights)), bits(a.weights), start.bit_length())
    size = bits(a.weights) + start.bit_length()
    terms = [start * w for w in a.weights[:length]] + [0] * (length - len(a.weights))
    for step, ways, out_of in a.loops:
        spend(length, size, out_of.bit_length(), passes=3)
        for i in range(step, length):
            terms[i] += terms[i - step] // out_of * ways
    return terms, scale * unit.denominator


def floored(a: Ratio, floor: int) -> Ratio:
    """The greater of a roll and `floor`, where `floor` is at most `a.low`.

    This turns a difference of unbounded rolls into a roll that is bounded below. Loops
    that subtract can be applied one at a time, since a total that reaches the floor stays there.
    """
    rising, falling = split(a.loops)
    spend(a.high - floor + 1)
    weights: Polynomial = [0] * (a.low - floor) + list(a.weights)
    denominator = times_loops([1], rising)
    for loop in falling:
        # Until the last loop is applied, this is not a distribution, and its weight at the floor may be 0.
        part = reduced(floor, _subtract(weights, rising, denominator, loop))
        weights = [0] * (part.low - floor) + list(part.weights)
    return reduced(floor, weights, rising)


def _subtract(w: Polynomial, loops: list[Loop], d: Polynomial, loop: Loop) -> list[int]:
    """Subtract a loop of step s and chance r from the roll W/D, raise totals to 0, and give the numerator.

    In partial fractions, x^s W / ((x^s - r) D) = P/D + Q/(x^s - r). The first part holds
    the totals from 0 up and the second those below 0, so the answer is (1 - r) P + Q(1) D.
    Q is the remainder of x^s W / D modulo x^s - r.
    """
    step, ways, out_of = loop
    spend(step + len(w))
    raised = [0] * step + list(w)
    q, scale = _remainder(raised, loop, Fraction(1))
    for other in loops:
        # (b - a y)(b^(n-1) + a b^(n-2) y + ... + a^(n-1) y^(n-1)) = b^n - a^n y^n. With n
        # chosen so that y^n is a power of x^s, that is a plain number modulo x^s - r.
        period = lcm(step, other.step)
        n, repeats = period // other.step, period // step
        size = n * other.out_of.bit_length() + repeats * out_of.bit_length()
        spend(n + 10, size, size)
        series = [other.ways**i * other.out_of ** (n - 1 - i) for i in range(n)]
        number = other.out_of**n - other.ways**n * Fraction(ways, out_of) ** repeats
        q, scale = _remainder(multiply(q, stretch(series, other.step)), loop, scale * number)
    q = multiply(q, [scale.denominator])
    p = multiply(q, d)
    add_into(p, multiply(raised, [scale.numerator]), -1)
    spend(len(p), bits(p), out_of.bit_length(), passes=6)
    for i in range(len(p)):  # Divide by ways - out_of * x^s, which leaves no remainder.
        p[i] = (p[i] + (out_of * p[i - step] if i >= step else 0)) // ways
    result = multiply(d, [sum(q)])
    add_into(result, p, out_of - ways)
    return result


def _remainder(a: Polynomial, loop: Loop, scale: Fraction) -> tuple[list[int], Fraction]:
    """Reduce a/scale modulo x^step - r, where r is the loop's chance. Return a polynomial and its scale."""
    step, ways, out_of = loop
    repeats = (len(a) - 1) // step
    size, size_by = bits(a), repeats * out_of.bit_length()
    spend(step, size, size_by, passes=3 * repeats + 3)
    result: list[int] = []
    times = out_of**repeats
    for start in range(0, len(a), step):
        add_into(result, a[start : start + step], times)
        times = times // out_of * ways
    spend(3, size + size_by, size + size_by + scale.numerator.bit_length())
    common = gcd(*result) or 1
    return [c // common for c in result], scale * Fraction(out_of**repeats, common)


class Cumulative:
    """The chances that a roll is at most each total, calculated on demand and cached."""

    def __init__(self, ratio: Ratio) -> None:
        self._ratio = ratio
        self._table: tuple[list[int], int] = ([], 1)
        self._bounded = ratio.bounded_below
        # Only for a roll with no lowest total: its totals from `low` up, and its negative for the others.
        self._upper: Cumulative | None = None
        self._mirror: Cumulative | None = None

    def at_most(self, total: int) -> tuple[int, int]:
        """The ways to roll `total` or less, and out of how many."""
        a = self._ratio
        index = total - a.low
        if not self._bounded:
            return self._unbounded_at_most(total)
        if index < 0:
            return 0, 1
        if not a.loops and index >= len(a.weights):
            return 1, 1
        running, out_of = self._table
        if index >= len(running):
            running, out_of = self._table = self._tabulate(index + 1)
        return running[index], out_of

    def at_most_roll(self, other: Ratio, plus: int) -> Fraction:
        """The chance of at most a finite roll plus a constant, without forming the difference."""
        spend(len(other.weights), bits(self._ratio.weights), bits(other.weights), passes=15)
        sums: Counter[int] = Counter()
        for total, weight in enumerate(other.weights, other.low + plus):
            ways, out_of = self.at_most(total)
            sums[out_of] += weight * ways
        return sum((Fraction(n, out_of) for out_of, n in sums.items()), Fraction()) / sum(other.weights)

    @metered
    def _tabulate(self, length: int) -> tuple[list[int], int]:
        a = self._ratio
        if not a.loops:
            return list(accumulate(a.weights)), sum(a.weights)
        # Make the table up to half as long again, so that rising targets do not each rebuild it.
        block = max(64, 1 << length.bit_length() >> 2)
        terms, out_of = expand(a, -(-length // block) * block)
        return list(accumulate(terms)), out_of

    @metered
    def _unbounded_at_most(self, total: int) -> tuple[int, int]:
        a = self._ratio
        if total >= a.low and not a.bounded_above:
            self._upper = self._upper or Cumulative(floored(a, a.low))
            return self._upper.at_most(total)
        self._mirror = self._mirror or Cumulative(scaled(a, -1))
        ways, out_of = self._mirror.at_most(-total - 1)
        return out_of - ways, out_of
