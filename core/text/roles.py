"""The ideas that keep one colour everywhere. The stage chooses the colours."""

from typing import Literal

Role = Literal["data", "fit", "error", "column", "guess", "ink", "muted", "teal", "rose", "olive"]
GROUP_ROLES: tuple[Role, ...] = ("data", "rose", "olive", "teal")
"""With three shapes, they tell twelve groups apart."""
