"""`spanfit mark`: a class's hand-ins as a table of marks."""

import argparse
import os
import sys
from collections.abc import Iterator
from pathlib import Path

from spanfit.core import InputError
from spanfit.core.tables.quoting import one_line
from spanfit.core.text.languages import LANGUAGES
from spanfit.core.text.words import Words

from ._files import contents
from ._flags import WORDS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lesson", metavar="LESSON.json", help=WORDS("marking.flag_lesson"))
    parser.add_argument("hand_ins", nargs="+", metavar="HAND-IN", help=WORDS("marking.flag_hand_ins"))
    parser.add_argument("--out", required=True, metavar="MARKS.csv", help=WORDS("command.export_out"))
    parser.add_argument("--lang", choices=LANGUAGES, default="en", help=WORDS("marking.flag_lang"))


def run(arguments: argparse.Namespace) -> None:
    # Imported here, so that `spanfit fit` does not wait for every page.
    from spanfit.core.course.marks_summary import overview, summary
    from spanfit.core.course.shelves import checked_file
    from spanfit.core.state.class_marks import class_marks
    from spanfit.core.state.hand_in_files import MAX_FILE_BYTES, faulty, is_clutter, received_in
    from spanfit.core.state.marks_csv import is_marks_csv, marks_csv
    from spanfit.core.state.saved import MAX_PAGE_BYTES

    out, words = arguments.out, Words(arguments.lang)
    overwriting = InputError("command.same_file", file=one_line(out))
    lesson = checked_file(contents(arguments.lesson, MAX_PAGE_BYTES))
    if not lesson.exercises:
        raise InputError("marking.no_exercises")
    if any(_is_same(name, out) for name in [arguments.lesson, *arguments.hand_ins]):
        raise overwriting

    received = []
    for name in _files_in(arguments.hand_ins):
        if is_clutter(Path(name).as_posix()) or _is_same(name, arguments.lesson):
            continue
        try:
            data = contents(name, MAX_FILE_BYTES)
        except InputError:
            received += faulty(name, "unopened")
            continue
        if not _is_same(name, out):
            received += received_in(name, data)
        elif not is_marks_csv(data):  # The marks of an earlier run may lie among the hand-ins.
            raise overwriting

    marked = class_marks(lesson, received)
    Path(out).write_bytes(marks_csv(lesson, marked))
    for problem in marked.problems:
        print(words.say(problem), file=sys.stderr)
    print(overview(marked, words))
    for heading, lines in summary(lesson, marked, words).items():
        print(f"\n{heading}", *lines, sep="\n  ")


def _files_in(names: list[str]) -> Iterator[str]:
    for name in names:
        if not Path(name).is_dir():
            yield name
            continue
        # A folder that cannot be listed is given as a file, and so is reported.
        errors: list[OSError] = []
        paths = [
            Path(folder, file) for folder, _, files in os.walk(name, onerror=errors.append) for file in files
        ]
        yield from sorted(map(str, paths))
        yield from (error.filename for error in errors)


def _is_same(one: str, other: str) -> bool:
    try:
        return Path(one).samefile(other)
    except OSError:
        return False
