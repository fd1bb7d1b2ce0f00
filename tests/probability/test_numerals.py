from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chicago_teach.base.numerals import exact, percent, rounded


@given(st.fractions(), st.integers(1, 8))
def test_rounding_agrees_with_decimal_division(number, figures):
    context = Context(prec=figures, rounding=ROUND_HALF_UP)
    plain = context.divide(Decimal(number.numerator), Decimal(number.denominator))
    assert rounded(number, figures) == plain


def test_a_long_fraction_is_exact_but_prints_as_a_decimal():
    long = exact(10**5000 + 1, 3 * 10**5000)
    assert long - Fraction(1, 3) == Fraction(1, 3 * 10**5000)
    assert repr(long) == str(long) == f"{long}" == "≈0.333333"
    assert f"{long:.1%}" == "33.3%"
    assert type(exact(6, 36)) is Fraction


@pytest.mark.parametrize(
    ("share", "text"),
    [(0, "0%"), (Fraction(1, 10**400), "<0.1%"), (0.99999, ">99.9%"), (0.25, "25.0%")],
)
def test_percentages_keep_the_possible_apart_from_the_certain(share, text):
    assert percent(share) == text
