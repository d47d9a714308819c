"""Parts: the controls and text around the pictures. ui/web/parts builds each kind.

A control shows a value and holds none. This file has what all parts share, and the others have the kinds.
"""

from collections.abc import Sequence

from msgspec import Struct

from ..conditions import ALWAYS, Condition
from ..tagged import Tagged

Cells = Sequence[Sequence[str]]


class Option(Struct, frozen=True):
    value: object
    label: str


class Part(Tagged, frozen=True, kw_only=True):
    when: Condition = ALWAYS


class Container(Part, frozen=True):
    parts: Sequence[Part]
