"""Codes for "missing", and predictors that are dependent up to rounding."""

import numpy as np
import pytest

from spanfit.core.model.regression import regress
from spanfit.core.model.selection import default_selection
from spanfit.core.tables import Reading, read_table
from spanfit.core.text.words import Words


def said(*columns):
    header = ",".join("stuvwy"[-len(columns) :])
    return notes_on("\n".join([header, *(",".join(map(str, row)) for row in zip(*columns, strict=True))]))


def notes_on(text):
    table = read_table(text)
    return " ".join(map(Words().say, regress(table, default_selection(table)).notes))


@pytest.mark.parametrize(
    ("cells", "code"),
    [
        ("12.4 12.9 -999 13.8 14.1 -999", "-999"),
        ("315.7 -99.99 317.4 317.5 -99.99", "-99.99"),
        ("647 -200 1360 1292 1402 1376 1272 2040 -200", "-200"),
        ("0 1 1 0 99 99", "99"),
        ("3 4 9999 5", "9999"),
        ("-3 4 -999 5 -888 2 -999 -888 1 6", "-999"),
    ],
)
def test_a_code_is_quoted(cells, code):
    assert f"“{code}” lies far" in said(range(len(cells.split())), cells.split())


@pytest.mark.parametrize(
    "cells",
    [
        "8 8 8 8 8 8 8 19 8 8 8",
        "7.46 6.77 12.74 7.11 7.81 8.84 6.08 5.39 8.15 6.42 5.73",
        "0 1 0 1 1 0",
        "-100 100 -100 100",
        "1 1 10 10 100 100 1000 1000",
        "0 0 0 3 5 9 14 20",
        "95 97 98 99 99",
    ],
)
def test_ordinary_values_are_no_codes(cells):
    assert "lies far" not in said(range(len(cells.split())), cells.split())


@pytest.mark.parametrize(
    ("cells", "codes"),
    [
        (["1", "-999", "-999.0", "-9.99e2"], ("-999",)),
        (["1", "-99,990", "-99,99"], ("-99.99",)),
        (["1", "-99.9900"], ("−99,99",)),
        (["1", " no data ", "M", "M"], ("no data", " M")),
        (["100%", "-999"], ("-999",)),
        (["1:00", "-999"], ("-999",)),
    ],
)
def test_codes_match_by_value_or_as_text(cells, codes):
    text = "x;y\n" + "".join(f"{i};{cell}\n" for i, cell in enumerate(cells))
    table = read_table(text, Reading(missing=codes))
    assert (table.exact_rows([1]), table.numeric_columns) == (((1,),), (0, 1))
    assert table.preview(2)[1][1] == cells[1].strip()


def test_a_code_is_no_label():
    assert read_table("x,y\n1,1\n2,-9.0\n3,0", Reading(missing=("-9",))).labels(1) == ("1", "0")


@pytest.mark.parametrize("count", [6, 30_000])
def test_dependence_up_to_rounding_is_noted(count):
    celsius, other, y = np.random.default_rng(1).uniform(0, 35, (3, count))
    notes = said(celsius.round(1), other.round(1), (celsius * 1.8 + 32).round(1), y)
    assert "“w” is nearly dependent on earlier terms (u)" in notes
    assert "nearly dependent" in said(*([f"{v:.4g}" for v in celsius**3 * k] for k in (1, 2.54)), y)


def test_correlated_exactly_dependent_and_rare_columns_are_not_nearly_dependent():
    u, noise, y = np.random.default_rng(2).normal(size=(3, 9000)).round(6)
    assert "nearly" not in said(u, (u + noise / 500).round(6), y)
    assert "nearly" not in said(u, 2 * u, y)
    assert "nearly" not in said(*(np.isin(range(9000), ones) * 1 for ones in ([0], [0, 1], [2])), y)


def test_longley_has_no_note(reference):
    assert not notes_on((reference / "nist" / "Longley.csv").read_text())
