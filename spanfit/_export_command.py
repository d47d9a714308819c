"""`spanfit export`: a scene, a lesson or the built-in course as one HTML file."""

import argparse
from pathlib import Path

from spanfit.core import InputError
from spanfit.core.tables.quoting import one_line
from spanfit.core.text.languages import LANGUAGES

from ._files import contents
from ._flags import WORDS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("file", nargs="?", metavar="FILE", help=WORDS("command.export_file"))
    source.add_argument("--course", action="store_true", help=WORDS("command.export_course"))
    parser.add_argument("--out", required=True, metavar="PAGE.html", help=WORDS("command.export_out"))
    parser.add_argument("--lang", choices=LANGUAGES, default="en", help=WORDS("command.export_lang"))


def run(arguments: argparse.Namespace) -> None:
    # Imported here, so that `spanfit fit` does not wait for every page.
    from spanfit.core.course.course_deck import whole_course_deck
    from spanfit.core.course.deck import deck_of
    from spanfit.core.course.pages import checked
    from spanfit.core.state.saved import MAX_PAGE_BYTES, from_file
    from spanfit.ui.export import as_html

    out = Path(arguments.out)
    if arguments.course:
        deck = whole_course_deck(arguments.lang)
    else:
        deck = deck_of(checked(from_file(contents(arguments.file, MAX_PAGE_BYTES))), arguments.lang)
        if out.exists() and arguments.file != "-" and out.samefile(arguments.file):
            raise InputError("command.same_file", file=one_line(arguments.out))
    out.write_bytes(as_html(deck))
