"""Writes a site into its folder, wholly or not at all, and touches only files that an earlier build wrote."""

import json
import shutil
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from spanfit.core import InputError
from spanfit.core.tables.quoting import one_line

MARKER = "spanfit-site.json"
"""Lists the files that the build wrote."""
_WORKSHOP = ".spanfit-unfinished"
"""Holds the new files until all are written, and the old ones until all are replaced."""


def our_files(folder: Path) -> set[str]:
    """Those of the site that is there now. Raises InputError if the folder is something else."""
    if not folder.exists():
        return set()
    if not folder.is_dir():
        raise InputError("publish.not_a_folder", folder=one_line(str(folder)))
    if all(entry.name == _WORKSHOP for entry in folder.iterdir()):
        return set()
    try:
        listed = json.loads((folder / MARKER).read_bytes())["files"]
        return {MARKER, *(path for path in listed if _is_inside(folder, path))}
    except (FileNotFoundError, IsADirectoryError, ValueError, KeyError, TypeError):
        raise InputError("publish.not_ours", folder=one_line(str(folder))) from None


def _is_inside(folder: Path, path: str) -> bool:
    return folder.resolve() in (folder / path).resolve().parents


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    old = our_files(folder)
    _refuse_to_overwrite(folder, files.keys() - old)
    marker = json.dumps({"files": sorted(files)}, indent=1).encode()
    # The marker comes first and the pages last, so a page never names a file that is not there yet.
    in_order = {MARKER: marker} | dict(
        sorted(files.items(), key=lambda file: not file[0].startswith("assets/"))
    )
    made = [path for path in (folder, *folder.parents) if not path.exists()]
    workshop = folder / _WORKSHOP
    shutil.rmtree(workshop, ignore_errors=True)
    try:
        for path, content in in_order.items():
            (workshop / "new" / path).parent.mkdir(parents=True, exist_ok=True)
            (workshop / "new" / path).write_bytes(content)
        _exchange(folder, workshop, [*in_order, *sorted(old - in_order.keys())])
    finally:
        shutil.rmtree(workshop, ignore_errors=True)
        _remove_if_empty([*{(folder / path).parent for path in [*old, *files]} - {folder}, *made])


def _refuse_to_overwrite(folder: Path, paths: Iterable[str]) -> None:
    for path in sorted(paths):
        file = folder / path
        if file.exists() or file.parent.is_file():
            raise InputError("publish.in_the_way", file=one_line(str(file if file.exists() else file.parent)))


def _exchange(folder: Path, workshop: Path, paths: list[str]) -> None:
    """For each path, the old file goes out and the new one comes in. Any failure puts all of them back."""
    moves = [
        (source / path, target / path)
        for path in paths
        for source, target in ((folder, workshop / "old"), (workshop / "new", folder))
        if (source / path).is_file()
    ]
    begun = []
    try:
        for source, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
            begun.append((source, target))
            source.rename(target)
    except BaseException:
        for source, target in reversed(begun):
            if not source.exists():
                target.rename(source)
        raise


def _remove_if_empty(folders: Iterable[Path]) -> None:
    for folder in folders:
        with suppress(OSError):
            folder.rmdir()
