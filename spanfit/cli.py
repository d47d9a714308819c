"""The `spanfit` command: start the app, fit a file, export a lesson, build the site, or mark homework."""

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from typing import NoReturn

__all__ = ["main"]


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"spanfit: {message}\n")


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status: 2 for bad input, and 1 if the output cannot be written."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Its encoding may lack ᵀ, or a user's letters.
    try:
        return _run(argv)
    except KeyboardInterrupt:
        return 130


def _run(argv: Sequence[str] | None) -> int:
    # Imported here, so that Ctrl-C is quiet during the time that this takes.
    from spanfit.core import InputError

    from . import _export_command, _fit_command, _mark_command, _serve_command, _site_command
    from ._flags import WORDS

    parser = _Parser(prog="spanfit", description=WORDS("serve.description"))
    parser.add_argument("--port", type=int, metavar="N", help=WORDS("serve.port"))
    parser.add_argument("--host", default="127.0.0.1", metavar="H", help=WORDS("serve.host"))
    parser.add_argument("--class-address", metavar="A", help=WORDS("serve.class_address"))
    parser.add_argument("--no-browser", action="store_true", help=WORDS("serve.no_browser"))
    commands = {"fit": _fit_command, "export": _export_command, "site": _site_command, "mark": _mark_command}
    subparsers = parser.add_subparsers(dest="command")
    for name, command in commands.items():
        command.add_arguments(subparsers.add_parser(name, help=WORDS(f"serve.{name}")))
    arguments = parser.parse_args(_with_negatives_joined(sys.argv[1:] if argv is None else argv))
    try:
        if arguments.command:
            commands[arguments.command].run(arguments)
            print(end="", flush=True)
        else:
            _serve_command.run(arguments.host, arguments.port, arguments.no_browser, arguments.class_address)
    except InputError as error:
        print(f"spanfit: {WORDS.say(error.message)}", file=sys.stderr)
        return 2
    except OSError as error:
        # Python would try to write the rest again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if not isinstance(error, BrokenPipeError):
            print(f"spanfit: {WORDS('serve.cannot_write', cause=error.strerror)}", file=sys.stderr)
        return 1
    return 0


def _with_negatives_joined(argv: Sequence[str]) -> list[str]:
    """Otherwise argparse takes -1e30 for a flag, and complains that the flag before it has no value.

    >>> _with_negatives_joined(["fit", "-", "--missing", "-1e30"])
    ['fit', '-', '--missing=-1e30']
    """
    joined: list[str] = []
    for argument in argv:
        follows_flag = joined and re.fullmatch(r"--[a-z-]+", joined[-1])
        if follows_flag and re.match(r"-\.?\d", argument):
            joined[-1] += f"={argument}"
        else:
            joined.append(argument)
    return joined
