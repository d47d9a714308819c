"""The codes in what students and learning platforms give: texts, web pages, documents, sheets and zips."""

import html
import io
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from ..tables.decoding import as_utf8
from ..tables.limits import MEGABYTE
from ..tables.workbook import Sheet, is_workbook, sheet_names
from ..text.errors import InputError
from .hand_in import MAX_CODE, codes_in
from .received import Fault, Received

MAX_FILE_BYTES = 200 * MEGABYTE
"""Of a zip, and also of all that it unpacks to."""
MAX_TEXT_BYTES = 20 * MEGABYTE
"""Of any other file, and of a workbook's cells."""
MAX_FILES = 5000
MAX_DEPTH = 3
MAX_CODES = 5000

_LONGEST_NAME = 300
_LOCKED_FLAG, _UTF8_FLAG = 0x1, 0x800
_ZIP_ERRORS = (BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, ValueError)
_CLUTTER = re.compile(r"(^|/)(__MACOSX/|\._[^/]*$|(\.DS_Store|Thumbs\.db|desktop\.ini)$)")
# In plain text, a code may stand between a < and a >.
_TAG = re.compile(r"</?([a-zA-Z][\w:]{0,40})(?:\s(?:(?!SPANFIT)[^<>]){0,2000})?/?>")
_PARTING_TAGS = ("p", "div", "br", "li", "td", "w:p", "text:p")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")


@dataclass
class _Allowance:
    """What is left to unpack. A zip shares it with the zips inside it."""

    files: int = MAX_FILES
    size: int = MAX_FILE_BYTES

    def take(self, entries: list[ZipInfo]) -> bool:
        size = sum(entry.file_size for entry in entries)
        if len(entries) > self.files or size > self.size:
            return False
        self.files -= len(entries)
        self.size -= size
        return True


def received_in(name: str, data: bytes) -> list[Received]:
    """Never empty: a file that gives no code gives the reason."""
    return _in_file(name, data, _Allowance(), depth=0)


def is_clutter(path: str) -> bool:
    """Whether an operating system made it, and no student."""
    return bool(_CLUTTER.search(path))


def faulty(name: str, fault: Fault) -> list[Received]:
    return [Received(_printable(name), fault=fault)]


def _printable(name: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in name[-_LONGEST_NAME:])


def _in_file(name: str, data: bytes, allowance: _Allowance, depth: int) -> list[Received]:
    is_zip = data.startswith((b"PK\x03\x04", b"PK\x05\x06"))
    if len(data) > (MAX_FILE_BYTES if is_zip else MAX_TEXT_BYTES):
        return faulty(name, "too_large")
    if is_zip:
        found = _in_zip(name, data, allowance, depth + 1)
    elif is_workbook(data):
        found = _in_workbook(name, data)
    else:
        found = _in_encoded_text(name, data)
    if len(found) > MAX_CODES:
        return faulty(name, "too_many_codes")
    return found or faulty(name, "no_code")


def _in_zip(name: str, data: bytes, allowance: _Allowance, depth: int) -> list[Received]:
    """A workbook and a Word document are zips too."""
    try:
        archive = ZipFile(io.BytesIO(data))
    except _ZIP_ERRORS:
        return faulty(name, "damaged")
    entries = {entry: _path_of(entry) for entry in archive.infolist()}
    paths = set(entries.values())
    if depth > MAX_DEPTH or not allowance.take(list(entries)):
        return faulty(name, "zip_limits")
    if "xl/workbook.xml" in paths or ("content.xml" in paths and not name.lower().endswith(".odt")):
        return _in_workbook(name, data)
    document = paths & {"word/document.xml", "content.xml"}
    found: list[Received] = []
    for entry, path in entries.items():
        if path.endswith("/") or is_clutter(path) or (document and path not in document):
            continue
        inner = name if document else f"{name}/{path}"
        content = _unpacked(archive, entry)
        if isinstance(content, bytes):
            found += _in_file(inner, content, allowance, depth)
        else:
            found += faulty(inner, content)
        if len(found) > MAX_CODES:
            break
    return found


def _path_of(entry: ZipInfo) -> str:
    """A zip need not say how its names are encoded. A Mac writes UTF-8, and Chinese Windows GBK."""
    path = entry.orig_filename
    if not entry.flag_bits & _UTF8_FLAG:
        for encoding in ("utf-8", "gb18030"):
            with suppress(UnicodeError):
                path = path.encode("cp437").decode(encoding)
                break
    return path.replace("\\", "/")


def _unpacked(archive: ZipFile, entry: ZipInfo) -> bytes | Fault:
    if entry.flag_bits & _LOCKED_FLAG:
        return "locked"
    # Only with these methods does zipfile stop at the size that it is asked for.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return "damaged"
    try:
        with archive.open(entry) as file:
            return file.read(entry.file_size + 1)
    except _ZIP_ERRORS:
        return "damaged"


def _in_workbook(name: str, data: bytes) -> list[Received]:
    found: list[Received] = []
    size = 0
    try:
        sheets = sheet_names(data)
        for sheet in sheets:
            lines = []
            for row in Sheet(data, sheet).rows():
                lines.append(",".join(row.cells).replace("\n", " "))
                size += len(lines[-1])
                if size > MAX_TEXT_BYTES:
                    return faulty(name, "too_large")
            found += _in_text(f"{name}/{sheet}" if len(sheets) > 1 else name, "\n".join(lines))
    except InputError as error:
        return faulty(name, "locked" if error.message.key == "tables.locked" else "not_text")
    return found


def _in_encoded_text(name: str, data: bytes) -> list[Received]:
    try:
        text, _ = as_utf8(data, None)
    except InputError:
        return faulty(name, "not_text")
    return _in_text(name, text.decode())


def _in_text(name: str, marked_up: str) -> list[Received]:
    """Any text may hold HTML, since platforms put it even in the cells of a CSV."""
    bare = _TAG.sub(lambda tag: " " if tag[1].lower() in _PARTING_TAGS else "", marked_up)
    text = _INVISIBLE.sub("", re.sub(r"&#?\w{1,10};", lambda entity: html.unescape(entity[0]), bare))
    codes = list(_with_lines(text))
    has_lines = len({line for line, _ in codes}) > 1
    return [
        Received(_printable(f"{name}:{line}" if has_lines else name), "".join(code.split())[: 2 * MAX_CODE])
        for line, code in codes
    ]


def _with_lines(text: str) -> Iterator[tuple[int, str]]:
    line, end = 1, 0
    for code in codes_in(text)[: MAX_CODES + 1]:
        start = text.index(code, end)
        line += text.count("\n", end, start)
        yield line, code
        line, end = line + code.count("\n"), start + len(code)
