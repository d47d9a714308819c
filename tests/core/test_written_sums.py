"""A sum of squares that Python writes is true as it stands."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spanfit.core.scene.data_readouts import written_split

POWERS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")
SQUARES = st.just(0.0) | st.floats(1e-40, 1e40)


@given(SQUARES, SQUARES)
def test_the_parts_add_up_to_the_whole(least, excess):
    whole, one, other = (
        Fraction(text.replace("×10", "e").translate(POWERS)) for text in written_split(least, excess)
    )
    assert whole == one + other
    assert [float(one), float(other)] == pytest.approx([least, excess], abs=1e-5 * (least + excess))


def test_a_small_part_keeps_three_figures():
    assert written_split(2.344412, 19.99127) == ("22.3357", "2.3444", "19.9913")
    assert written_split(1875.25, 0.01234) == ("1875.2623", "1875.25", "0.0123")
