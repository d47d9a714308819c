"""The licences of all that a site hands on, and where its source is to be had."""

import json
import re
from collections.abc import Mapping
from email import message_from_bytes
from pathlib import Path
from typing import Any

from .bytecode import Files
from .contents import unzipped
from .pins import PYODIDE, Pin

_LICENCES = Path(__file__).with_name("licences")
"""The texts that the packages do not hold themselves."""
_OWN_LICENCE = re.compile(r"\.dist-info/(?:licenses/|(?=LICENSE))(.+)")
"""An older wheel has no folder for its licences."""
_RULE = "=" * 80


def notices(wheels: Mapping[Pin, bytes]) -> str:
    sections = [_section(PYODIDE, _kept_texts(PYODIDE))]
    for pin, wheel in wheels.items():
        files = unzipped(wheel)
        texts = [_source_of(files), *_own_texts(files), *_linked_parts(files), *_kept_texts(pin)]
        sections.append(_section(pin, texts))
    return "\n".join(sections)


def _section(pin: Pin, texts: list[str]) -> str:
    return "\n\n".join([f"{_RULE}\n{pin}\n{_RULE}", *(text.strip("\n") for text in texts)]) + "\n"


def _kept_texts(pin: Pin) -> list[str]:
    return [file.read_text(encoding="utf-8") for file in sorted((_LICENCES / pin.name).glob("*.txt"))]


def _own_texts(wheel: Files) -> list[str]:
    found = filter(None, map(_OWN_LICENCE.search, sorted(wheel)))
    return [f"--- {name[1]} ---\n\n{wheel[name.string].decode()}" for name in found]


def _linked_parts(wheel: Files) -> list[str]:
    """What a compiled wheel was built from, if it has a bill of materials."""
    bills = [json.loads(wheel[path]) for path in wheel if path.endswith(".cyclonedx.json")]
    return ["\n".join(map(_part, bill["components"])) for bill in bills]


def _part(part: dict[str, Any]) -> str:
    licence = part["licenses"][0]["expression"]
    sources = [link["url"] for link in part["externalReferences"] if link["type"] == "vcs"]
    return "; ".join(
        filter(None, [f"{part['name']} {part['version']}", licence, part.get("author"), *sources])
    )


def _source_of(wheel: Files) -> str:
    [path] = [path for path in wheel if path.endswith(".dist-info/METADATA")]
    links = [link.split(", ") for link in message_from_bytes(wheel[path]).get_all("Project-URL", [])]
    addresses = {label.lower(): address for label, address in links}
    label = next(
        each for each in ("source", "source code", "code", "repository", "homepage") if each in addresses
    )
    return f"Source: {addresses[label]}"
