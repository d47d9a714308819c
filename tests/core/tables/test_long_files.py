"""A long text is read in blocks, and its cells are judged by their shapes. Neither may show."""

import subprocess
import sys

import pytest

from scripts.harness import ROOT
from spanfit.core.tables import delimited, read_table
from spanfit.core.text.errors import InputError


@pytest.mark.parametrize("size", range(1, 40, 3))
def test_a_block_may_end_anywhere(monkeypatch, size):
    monkeypatch.setattr(delimited, "_BLOCK_BYTES", size)
    table = read_table('x,y,note\n1,2,a\n3,4,"b\n5,6,c"\n\n7,8\n9,10,北京\n11,12,last')
    assert table.row_numbers.tolist() == [2, 3, 5, 6, 7]
    assert table.written(2).tolist() == ["a", "b\n5,6,c", "", "北京", "last"]
    assert table.values(1).floats.tolist() == [2, 4, 8, 10, 12]


def test_a_very_long_cell_is_kept_whole_and_is_no_number():
    long = "1" * 200_000
    table = read_table("x,y\n" + "1,2\n" * 600 + f"\n3,{long}\n\n4,5")
    assert table.written(1)[-2] == long
    with pytest.raises(InputError, match=r"Row 603.*100"):
        table.values(1)


@pytest.mark.parametrize("cell", ["1_000", "٣", "infinity"])
def test_what_only_python_takes_for_a_number_is_refused(cell):
    with pytest.raises(InputError, match="Row 602"):
        read_table("x,y\n" + "1,2\n" * 600 + f"3,{cell}\n4,5").values(1)


def test_a_leading_zero_far_down_proves_a_decimal_comma():
    table = read_table("x;y\n" + "1;1,234\n" * 600 + "2;0,234")
    assert table.values(1).floats[[0, -1]].tolist() == [1.234, 0.234]


def test_pages_and_pasted_text_import_nothing_that_only_files_need():
    code = """
import sys
import spanfit.core.course.respond
from spanfit.core.tables import read_table
read_table("x,y\\n1,2\\n3,4").values(1)
print(*{"charset_normalizer", "python_calamine", "pyarrow", "scipy"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split() == []
