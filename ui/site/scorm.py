"""One lesson as a SCORM 1.2 package, which is a zip for a learning platform. scorm.js is the other side."""

import zipfile
import zlib
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.sax.saxutils import escape, quoteattr

from spanfit.core import InputError
from spanfit.core.course.shelves import checked_file
from spanfit.core.state.lesson_work import LESSON_PAGE
from spanfit.core.state.site import PublishedLesson, Site
from spanfit.core.tables.quoting import one_line
from spanfit.core.text.languages import LANGUAGES
from spanfit.core.text.words import Message, Words

from .assets import Assets
from .build import first_files, shared_files
from .pages import site_page
from .prepared import listing
from .runtime import python_files

_LAUNCHED = "index.html"
_MARK = b"Written by spanfit site --scorm"
"""The zip's comment, by which a later build knows that it may replace the file."""
_TROUBLES = ("absent", "refused", "refused_visit", "unreadable", "not_resumed")


def build_package(
    lesson: PublishedLesson, out: Path, language: str, report: Callable[[Message], None]
) -> int:
    """Returns the package's size in bytes."""
    _refuse_to_overwrite(out)
    python = python_files(report)
    report(Message("publish.preparing"))
    assets = Assets()
    opening = {
        "listing": listing(Site(lessons=(lesson,), enrolled=""), assets),
        "manifest": python.manifest,
        "lesson": lesson.name,
        "hasExercises": bool(checked_file(lesson.file.encode()).exercises),
        "sentences": {each: {name: Words(each)(f"scorm.{name}") for name in _TROUBLES} for each in LANGUAGES},
    }
    page = site_page("", LESSON_PAGE, first_files("site/scorm.js", opening, assets), language, lesson.title)
    files = {_LAUNCHED: page} | shared_files(python, assets)
    report(Message("publish.writing", {"folder": one_line(str(out))}))
    _write(out, {"imsmanifest.xml": _manifest(lesson, files)} | files)
    return out.stat().st_size


def _refuse_to_overwrite(out: Path) -> None:
    if out.suffix.lower() != ".zip":
        raise InputError("scorm.not_zip", file=one_line(str(out)))
    if out.exists() and not _is_package(out):
        raise InputError("scorm.not_ours", file=one_line(str(out)))


def _is_package(file: Path) -> bool:
    try:
        with zipfile.ZipFile(file) as archive:
            return archive.comment == _MARK
    except (OSError, zipfile.BadZipFile):
        return False


def _manifest(lesson: PublishedLesson, paths: Iterable[str]) -> bytes:
    """Its identifiers outlast a rebuild, since a platform keeps students' work under them."""
    title = escape("".join(letter if letter.isprintable() else " " for letter in lesson.title))
    files = "\n".join(f"      <file href={quoteattr(path)}/>" for path in paths)
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="spanfit-{zlib.crc32(lesson.name.encode()):08x}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="lesson" identifierref="page">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="{_LAUNCHED}">
{files}
    </resource>
  </resources>
</manifest>
""".encode()


def _write(out: Path, files: Mapping[str, bytes]) -> None:
    """Wholly or not at all."""
    out.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".spanfit-unfinished-", dir=out.parent) as workshop:
        unfinished = Path(workshop) / out.name
        with zipfile.ZipFile(unfinished, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.comment = _MARK
            for path, content in files.items():
                archive.writestr(path, content)
        unfinished.replace(out)
