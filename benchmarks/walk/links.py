"""Links as plain JSON, as docs/format.md describes them."""

import base64
import json
import zlib
from typing import Any
from urllib.parse import parse_qs, urlsplit


def saved_in(link: str) -> Any:
    (token,) = parse_qs(urlsplit(link).query)["scene"]
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(token + "==")))


def link_to(route: str, document: object) -> str:
    token = base64.urlsafe_b64encode(zlib.compress(json.dumps(document).encode()))
    return f"{route}?scene={token.decode().rstrip('=')}"


def scene_of_points(rows: list[list[str]]) -> dict[str, object]:
    return {"format": "spanfit", "version": 4, "page": "fit", "rows": rows}
