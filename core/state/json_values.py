"""Values from outside, checked against a type."""

import json
import re
from typing import TypeVar

import msgspec

from ..text.errors import InputError, excerpt

T = TypeVar("T")


def read(value: object, kind: type[T]) -> T:
    """JSON from a file, a link or the browser, checked against a type."""
    try:
        # By way of text, which refuses NaN and broken characters too.
        return msgspec.json.decode(json.dumps(value), type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        names = re.findall(r"field `(.*?)`", str(error)) or re.findall(r"\.([a-z_]+)", str(error))
        raise InputError("saved.bad_field", name=excerpt(names[-1] if names else "scene")) from None
