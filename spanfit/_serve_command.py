"""`spanfit`: start the app."""

import ipaddress
import socket
from collections.abc import Iterable

import ifaddr

from spanfit import _ROOT
from spanfit.core import InputError


def run(host: str, port: int | None, no_browser: bool) -> None:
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
        # Without an address to print, Streamlit asks an outside service for one.
        found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str))
        options.append(f"--browser.serverAddress={class_address(found)}")
    cli.main(["run", str(_ROOT / "app.py"), *options], prog_name="spanfit")


def class_address(addresses: Iterable[str]) -> str:
    """The one that a phone in the room is likeliest to reach. Containers' bridges usually start with 172."""
    usable = [ip for ip in map(ipaddress.ip_address, addresses) if not (ip.is_loopback or ip.is_link_local)]
    order = {192: 0, 10: 1, 172: 3}
    return str(min(usable, key=lambda ip: order.get(ip.packed[0], 2), default="127.0.0.1"))
