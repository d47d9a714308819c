"""The tabs under the pictures of the SVD."""

from ..derivation.code.svd import svd_code
from ..derivation.svd import SvdWorking
from .language.parts import Part
from .setting import TableSetting
from .working import Method, working


def svd_working(setting: TableSetting, title: str, *beside_table: Part) -> Part:
    return working(setting, title, *beside_table, method=Method(SvdWorking, svd_code))
