"""The tabs under the pictures of the SVD."""

from ..derivation.svd import SvdWorking
from ..derivation.svd_code import svd_in_matlab, svd_in_numpy
from .language.parts import Part
from .setting import TableSetting
from .working import Method, working


def svd_working(setting: TableSetting, title: str, *beside_table: Part) -> Part:
    return working(setting, title, *beside_table, method=Method(SvdWorking, svd_in_numpy, svd_in_matlab))
