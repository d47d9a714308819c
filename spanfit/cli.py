"""The `spanfit` command: start the app, or fit a file."""

import argparse
import socket
import sys
from collections.abc import Sequence
from typing import NoReturn

from spanfit import _ROOT
from spanfit.core import InputError

from . import _fit_command
from ._flags import WORDS

__all__ = ["main"]


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"spanfit: {message}\n")


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status: 2 for bad input."""
    parser = _Parser(prog="spanfit", description=WORDS("serve.description"))
    parser.add_argument("--port", type=int, metavar="N", help=WORDS("serve.port"))
    parser.add_argument("--host", default="127.0.0.1", metavar="H", help=WORDS("serve.host"))
    parser.add_argument("--no-browser", action="store_true", help=WORDS("serve.no_browser"))
    fit = parser.add_subparsers(dest="command").add_parser("fit", help=WORDS("serve.fit"))
    _fit_command.add_arguments(fit)
    arguments = parser.parse_args(argv)
    try:
        if arguments.command == "fit":
            _fit_command.run(arguments)
        else:
            _serve(arguments.host, arguments.port, arguments.no_browser)
    except InputError as error:
        print(f"spanfit: {WORDS.say(error.message)}", file=sys.stderr)
        return 2
    return 0


def _serve(host: str, port: int | None, no_browser: bool) -> None:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        socket.create_server((host, port or 0), family=family).close()
    except (OSError, OverflowError, TypeError) as error:
        raise InputError("serve.cannot_listen", host=host, cause=error) from None

    from streamlit.web import cli  # Slow to import, and `spanfit fit` does not need it.

    options = [f"--server.address={host}", f"--server.headless={no_browser}"]
    if port is not None:
        options.append(f"--server.port={port}")
    if host in ("0.0.0.0", "::"):
        # Without a name to print, Streamlit asks an outside service for this computer's address.
        options.append(f"--browser.serverAddress={socket.gethostname()}")
    cli.main(["run", str(_ROOT / "app.py"), *options], prog_name="spanfit")
