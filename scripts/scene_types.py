"""`python -m scripts.scene_types`: write the browser's types from those that Python's scenes are made of.

With `--check` it writes nothing, and fails if they are out of date.
"""

import collections.abc
import importlib
import json
import pkgutil
import sys
import types
import typing
from typing import Any, Literal

from msgspec import Struct, structs

from spanfit.core.course.respond import Reply, Request
from spanfit.core.derivation import slots
from spanfit.core.scene import language
from spanfit.core.scene.language.tagged import Tagged
from spanfit.core.state import switches
from spanfit.core.text import roles
from spanfit.core.text.notation import Letters

from .environment import ROOT

TARGET = ROOT / "ui/web/scene.d.ts"
_MODULES = [
    slots,
    roles,
    switches,
    *(
        importlib.import_module(each.name)
        for each in pkgutil.walk_packages(language.__path__, f"{language.__name__}.")
    ),
]
"""Every class that these define, and every Literal or union that they name, gets a type of the same name."""
_MESSAGES = (Request, Reply)
"""Importing these loads every page, so a kind that is defined anywhere joins its union."""
_UNIONS = (typing.Union, types.UnionType)
_HEADER = (
    "// Made by `python -m scripts.scene_types` from core/scene/language, where each field is explained.\n"
)
_PLAIN = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    type(None): "null",
    bytes: "string",
    object: "unknown",
    Any: "unknown",
}


class _Declarations:
    def __init__(self) -> None:
        self.lines: dict[str, str] = {}
        self._aliases: dict[object, str] = {}
        self._classes: dict[str, type] = {}

    def add_alias(self, name: str, hint: object) -> None:
        if hint not in self._aliases:
            self.lines[name] = f"export type {name} = {self.written(hint)};"
            self._aliases[hint] = name

    def written(self, hint: Any) -> str:
        origin, arguments = typing.get_origin(hint), typing.get_args(hint)
        if origin is typing.Annotated:
            return self.written(arguments[0])
        if hint in _PLAIN:
            return _PLAIN[hint]
        if hint in self._aliases:
            return self._aliases[hint]
        if origin is Literal:
            return " | ".join(json.dumps(value) for value in arguments)
        if origin in _UNIONS:
            return " | ".join(map(self.written, arguments))
        # A tuple whose entries are all of one type becomes an array, as the browser's vectors are.
        if origin is tuple and arguments[-1] is not ... and len(set(arguments)) > 1:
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
        # Python writes every field. Where it reads, and so refuses unknown ones, a default may be left out.
        is_read = kind.__struct_config__.forbid_unknown_fields
        for field in structs.fields(kind):
            is_optional = is_read and not field.required
            yield f"{field.encode_name}?" if is_optional else field.encode_name, self.written(field.type)


def scene_types() -> str:
    declarations = _Declarations()
    named = [
        (module, name, value) for module in _MODULES for name, value in vars(module).items() if name[0] != "_"
    ]
    declarations.add_alias("Letters", Letters)
    # Literals come first, so that the unions and classes that hold them can use their names.
    for origins in ((Literal,), _UNIONS):
        for _, name, value in named:
            if typing.get_origin(value) in origins:
                declarations.add_alias(name, value)
    for module, _, value in named:
        if isinstance(value, type) and value.__module__ == module.__name__ and value is not Tagged:
            declarations.written(value)
    for message in _MESSAGES:
        declarations.written(message)
    return _HEADER + "\n" + "\n".join(declarations.lines.values()) + "\n"


if __name__ == "__main__":
    if "--check" not in sys.argv:
        TARGET.write_text(scene_types(), encoding="utf-8", newline="\n")
    elif TARGET.read_text(encoding="utf-8") != scene_types():
        sys.exit(f"{TARGET.relative_to(ROOT)} is out of date: run `python -m scripts.scene_types`.")
