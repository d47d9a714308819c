"""`python -m scripts.scene_types`: write the browser's types from those that Python's scenes are made of.

With `--check` it writes nothing, and fails if they are out of date.
"""

import collections.abc
import json
import sys
import types
import typing
from typing import Any, Literal

from msgspec import Struct, structs

from spanfit.core.derivation import slots
from spanfit.core.scene.language import conditions, parts
from spanfit.core.state import switches

from .environment import ROOT

TARGET = ROOT / "ui/web/scene.d.ts"
_MODULES = (slots, switches, conditions, parts)
"""Every class and every alias of a Literal that these define gets a type of the same name."""
_HEADER = (
    "// Made by `python -m scripts.scene_types` from core/scene/language, where each field is explained.\n"
)
_PLAIN = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    type(None): "null",
    object: "unknown",
}


class _Declarations:
    def __init__(self) -> None:
        self.lines: dict[str, str] = {}
        self._aliases: dict[object, str] = {}
        self._classes: dict[str, type] = {}

    def add_alias(self, name: str, literal: object) -> None:
        if literal not in self._aliases:
            self.lines[name] = f"export type {name} = {self.written(literal)};"
            self._aliases[literal] = name

    def written(self, hint: Any) -> str:
        origin, arguments = typing.get_origin(hint), typing.get_args(hint)
        if origin is typing.Annotated:
            return self.written(arguments[0])
        if hint in _PLAIN:
            return _PLAIN[hint]
        if origin is Literal:
            return self._aliases.get(hint) or " | ".join(json.dumps(value) for value in arguments)
        if origin in (typing.Union, types.UnionType):
            return " | ".join(map(self.written, arguments))
        if origin is tuple and arguments[-1] is not ...:
            return f"[{', '.join(map(self.written, arguments))}]"
        if origin in (list, tuple, collections.abc.Sequence):
            entry = self.written(arguments[0])
            return f"({entry})[]" if " | " in entry else f"{entry}[]"
        if origin in (dict, collections.abc.Mapping):
            keys, values = map(self.written, arguments)
            return f"Record<{keys}, {values}>" if keys == "string" else f"Partial<Record<{keys}, {values}>>"
        return self._declared(hint)

    def _declared(self, kind: type) -> str:
        name = kind.__name__
        if name in self._classes:
            if self._classes[name] is not kind:
                raise TypeError(f"two classes in a scene are named {name}")
            return name
        self._classes[name] = kind
        self.lines[name] = ""  # Keeps its place before the types of its fields.
        if issubclass(kind, Struct) and kind.__subclasses__():
            members = "".join(f"\n  | {self._declared(each)}" for each in kind.__subclasses__())
            self.lines[name] = f"export type {name} ={members};"
        else:
            fields = "".join(f"  {field}: {written};\n" for field, written in self._fields(kind))
            self.lines[name] = f"export type {name} = {{\n{fields}}};"
        return name

    def _fields(self, kind: Any) -> collections.abc.Iterator[tuple[str, str]]:
        if typing.is_typeddict(kind):
            for name, hint in typing.get_type_hints(kind).items():
                yield f"{name}?" if name in kind.__optional_keys__ else name, self.written(hint)
            return
        if tag := kind.__struct_config__.tag:
            yield kind.__struct_config__.tag_field, json.dumps(tag)
        for field in structs.fields(kind):
            yield field.encode_name, self.written(field.type)


def scene_types() -> str:
    declarations = _Declarations()
    for module in _MODULES:
        for name, value in vars(module).items():
            if typing.get_origin(value) is Literal:
                declarations.add_alias(name, value)
    for module in _MODULES:
        for value in vars(module).values():
            if isinstance(value, type) and value.__module__ == module.__name__:
                declarations.written(value)
    return _HEADER + "\n" + "\n".join(declarations.lines.values()) + "\n"


if __name__ == "__main__":
    if "--check" not in sys.argv:
        TARGET.write_text(scene_types(), encoding="utf-8", newline="\n")
    elif TARGET.read_text(encoding="utf-8") != scene_types():
        sys.exit(f"{TARGET.relative_to(ROOT)} is out of date: run `python -m scripts.scene_types`.")
