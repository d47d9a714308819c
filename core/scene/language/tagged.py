"""The base of everything in a scene that comes in several kinds."""

from msgspec import Struct


def _kind(class_name: str) -> str:
    return class_name[0].lower() + class_name[1:]


class Tagged(Struct, frozen=True, tag_field="kind", tag=_kind, rename="camel"):
    """In the browser, RightAngle(is_small=True) is {kind: "rightAngle", isSmall: true}.

    A class that has subclasses stands for their union, and is never made itself.
    """
