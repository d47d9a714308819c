"""`spanfit`: start the app."""

import re
import socket
from collections.abc import Callable, Mapping

from spanfit import _ROOT
from spanfit.core import InputError

from ._addresses import network_addresses
from ._flags import WORDS

_EVERY_ADAPTER = ("0.0.0.0", "::")


def run(host: str, port: int | None, no_browser: bool, class_address: str | None) -> None:
    is_open = host in _EVERY_ADAPTER
    if class_address is not None and not is_open:
        raise InputError("serve.not_open", flag="--host 0.0.0.0")
    if class_address is not None and not re.fullmatch(r"[A-Za-z0-9.-]+", class_address):
        raise InputError("serve.not_an_address", address=class_address)
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        socket.create_server((host, port or 0), family=family).close()
    except (OSError, OverflowError, TypeError) as error:
        raise InputError("serve.cannot_listen", host=host, cause=error) from None

    # Slow to import, and `spanfit fit` does not need them.
    from streamlit.web import bootstrap, cli
    from streamlit.web.server.server_util import get_url

    from .ui.quiet import keep_from_calling_out

    options = [f"--server.address={host}", f"--server.headless={no_browser}"]
    if port is not None:
        options.append(f"--server.port={port}")
    address = f"[{host}]" if ":" in host else host
    candidates = {}
    if is_open:
        candidates = network_addresses()
        address = class_address or next(iter(candidates), "127.0.0.1")
        options.append(f"--browser.serverAddress={address}")

    def announce(is_running_hello: bool) -> None:
        print(WORDS("serve.running", url=get_url(address)), flush=True)
        if is_open:
            print(*_choices(address, candidates, get_url), sep="\n", flush=True)

    # The setting that hides Streamlit's advert silences its greeting too. Ours takes the greeting's
    # place, because only then is the port known.
    bootstrap._print_url = announce
    keep_from_calling_out()
    cli.main(["run", str(_ROOT / "app.py"), *options], prog_name="spanfit")


def _choices(chosen: str, candidates: Mapping[str, str], url_of: Callable[[str], str]) -> list[str]:
    if not candidates:
        return [WORDS("serve.no_network")]
    lines = [WORDS("serve.shared" if chosen in candidates else "serve.shared_unlisted", address=chosen)]
    lines += [f"  {url_of(address)}  ({adapter})" for address, adapter in candidates.items()]
    if others := [address for address in candidates if address != chosen]:
        lines.append(WORDS("serve.choose", flag=f"--class-address {others[0]}"))
    return lines
