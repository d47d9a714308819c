"""Which files of each package a browser needs, and the forms in which they travel."""

import io
import json
import tarfile
import zipfile
from fnmatch import fnmatchcase
from pathlib import Path

import spanfit

from ..bundle import UI
from .bytecode import Files

_UNUSED_IN_WHEELS = (
    *(
        "*/RECORD",
        "*/licenses/*",
        "*/sboms/*",
        "*/tests/*",
        "*/conftest.py",
        "*/__main__.py",
        "*/cli.py",
        "*/cli/*",
    ),
    *("*.pyi", "*.pxd", "*.pyx", "*.h", "*.c", "*.a", "*.ini", "*.pc", "*.build", "*.md", "*/py.typed"),
    *("numpy/_core/include/*", "numpy/_core/*_tests.*", "numpy/_core/_simd.*", "numpy/_pyinstaller/*"),
    *("numpy/f2py/*", "numpy/fft/*", "numpy/testing/*", "numpy/random/_examples/*"),
    *("numpy/linalg/lapack_lite.*", "lark/tools/*", "lark/__pyinstaller/*"),
)
_UNUSED_IN_STANDARD_LIBRARY = (
    *("_pyrepl/*", "multiprocessing/*", "sqlite3/*", "unittest/*", "wsgiref/*", "xmlrpc/*"),
    *("http/server.py", "http/cookie*", "xml/dom/*", "email/mime/*", "concurrent/interpreters/*"),
    *("pdb.py", "bdb.py", "doctest.py", "pydoc.py", "trace.py", "*rofile.py", "pstats.py", "pickletools.py"),
    *("ftplib.py", "imaplib.py", "poplib.py", "smtplib.py", "mailbox.py", "optparse.py", "socketserver.py"),
    *("_pydatetime.py", "_pyio.py", "logging/handlers.py", "logging/config.py", "plistlib.py", "wave.py"),
    *("modulefinder.py", "symtable.py", "pyclbr.py", "tabnanny.py", "zipapp.py", "timeit.py", "cmd.py"),
    *("fileinput.py", "filecmp.py", "shelve.py"),
)
_OWN = (
    *("core/**/*.py", "core/**/*.toml"),
    *("ui/__init__.py", "ui/site/__init__.py", "ui/site/entry.py"),
    # The one-file export is put together in the worker.
    *("ui/export.py", "ui/document.py", "ui/icon.svg", "ui/bundle.py"),
    *("ui/web/**/*.js", "ui/web/**/*.css"),
)


def npm_files(package: bytes) -> Files:
    with tarfile.open(fileobj=io.BytesIO(package)) as archive:
        files = {member.name: archive.extractfile(member) for member in archive}
        return {path.removeprefix("package/"): file.read() for path, file in files.items() if file}


def unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {entry.filename: archive.read(entry) for entry in archive.infolist() if not entry.is_dir()}


def wheel_files(wheel: bytes) -> Files:
    return _without(_UNUSED_IN_WHEELS, unzipped(wheel))


def standard_library(pyodide: Files) -> Files:
    return _without(_UNUSED_IN_STANDARD_LIBRARY, unzipped(pyodide["python_stdlib.zip"]))


def own_files() -> Files:
    """Laid out as in the wheel."""
    root = UI.parent
    files = [file for pattern in _OWN for file in root.glob(pattern)]
    own = {f"spanfit/{file.relative_to(root).as_posix()}": file.read_bytes() for file in files}
    return own | {"spanfit/__init__.py": Path(spanfit.__file__).read_bytes()}


def as_zip(files: Files) -> bytes:
    """Not compressed, since gzip does better on the whole, and Python then imports from it faster."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for path in sorted(files):
            archive.writestr(zipfile.ZipInfo(path), files[path])
    return content.getvalue()


def as_pack(files: Files) -> bytes:
    """A line of JSON with each path and size, then the files end to end. ui/worker/worker.js reads it."""
    paths = sorted(files)
    index = json.dumps([(path, len(files[path])) for path in paths])
    return b"".join([index.encode(), b"\n", *(files[path] for path in paths)])


def _without(patterns: tuple[str, ...], files: Files) -> Files:
    return {path: files[path] for path in files if not any(fnmatchcase(path, each) for each in patterns)}
