"""What the picture of the equations is made of. ui/web/equations builds each kind."""

from collections.abc import Sequence

from ...derivation.slots import BlockName
from ...text.roles import Role
from .conditions import ALWAYS, Condition
from .tagged import Tagged


class EquationMark(Tagged, frozen=True, kw_only=True):
    when: Condition = ALWAYS


class Block(EquationMark, frozen=True):
    """A vector or a matrix of numbers."""

    name: BlockName
    label: str
    role: Role
    column_names: Sequence[str] = ()
    arrivals: Sequence[Sequence[int]] | None = None
    """The step at which each entry is filled in. With one row, each column is filled in all at once."""


class Unknowns(EquationMark, frozen=True):
    """A vector of letters, where the coefficients will stand."""

    label: str
    role: Role
    entries: Sequence[str]


class Sign(EquationMark, frozen=True):
    text: str


class NewLine(EquationMark, frozen=True):
    """What follows is another equation, and stands under the one before."""


class Unseen(EquationMark, frozen=True):
    """Keeps a block's `data-quantity` for programs to read while the block itself is not shown."""

    name: BlockName


class System(EquationMark, frozen=True):
    """Each row as an equation of its own."""

    unknowns: Sequence[str]


class Stacked(EquationMark, frozen=True):
    """Ridge's further rows under the blocks: √λ·I under A, zeros under b, and what follows under p and e."""


class Gloss(EquationMark, frozen=True):
    """A sentence under the blocks, which lights with the block that it is about."""

    about: BlockName
    text: str
    role: Role


class Check(EquationMark, frozen=True):
    """The dot products of e with the columns, which are 0."""

    label: str
    column_names: Sequence[str]


class Balance(EquationMark, frozen=True):
    """With a penalty: the dot products of e with the columns, over the penalty's pull that they balance."""

    label: str
    pull_label: str
