"""`spanfit site`: the whole app as a folder for any static host, or one lesson as a SCORM package."""

import argparse
import shlex
import sys
from pathlib import Path

from spanfit.core import InputError
from spanfit.core.tables.quoting import one_line
from spanfit.core.text.languages import LANGUAGES
from spanfit.core.text.words import Message

from ._files import contents
from ._flags import WORDS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lessons", nargs="*", metavar="LESSON.json", help=WORDS("publish.lessons"))
    parser.add_argument("--out", required=True, metavar="FOLDER", help=WORDS("publish.out"))
    parser.add_argument("--scorm", action="store_true", help=WORDS("scorm.flag"))
    parser.add_argument("--lang", choices=LANGUAGES, default="", help=WORDS("publish.lang"))


def run(arguments: argparse.Namespace) -> None:
    # Imported here, so that `spanfit fit` does not wait for every page.
    from spanfit.core.state.saved import MAX_PAGE_BYTES
    from spanfit.ui.site.build import build_site
    from spanfit.ui.site.lessons import published
    from spanfit.ui.site.scorm import build_package

    if arguments.scorm and len(arguments.lessons) != 1:
        raise InputError("scorm.one_lesson")
    lessons = published({file: contents(file, MAX_PAGE_BYTES) for file in arguments.lessons})
    if arguments.scorm:
        size = build_package(lessons[0], Path(arguments.out), arguments.lang, _report)
        print(WORDS("scorm.written", file=one_line(arguments.out), size=round(size / 10**6)))
        return
    size = build_site(lessons, Path(arguments.out), arguments.lang, _report)
    folder = one_line(arguments.out)
    command = f"python -m http.server --bind 127.0.0.1 --directory {shlex.quote(arguments.out)}"
    print(WORDS("publish.written", folder=folder, size=round(size / 10**6), command=command))
    for lesson in lessons:
        print(WORDS("publish.lesson_link", title=one_line(lesson.title), link=f"lesson/?read={lesson.name}"))


def _report(message: Message) -> None:
    print(WORDS.say(message), file=sys.stderr, flush=True)
