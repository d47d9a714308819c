"""What the app prints as it starts, and what Streamlit is kept from doing. No request leaves these tests."""

import socket
import subprocess
import sys
from unittest.mock import Mock

import ifaddr
import pytest
from streamlit import net_util
from streamlit.web import bootstrap, cli

from scripts.harness import ROOT, free_port
from spanfit.cli import main

ADAPTERS = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
    "utun3": "10.8.0.2",
    "eth0": "169.254.3.3",
    "Wi-Fi": "10.20.30.40",
}
# Starts the app as its arguments say, and reports what Streamlit does once it is listening.
WATCHED = """
import os, runpy, sys
from unittest.mock import Mock
import requests
from streamlit import net_util
from streamlit.testing.v1 import AppTest
from streamlit.web import bootstrap, skills
from streamlit.web.server.server_util import is_url_from_allowed_origins

requests.get = Mock(side_effect=OSError)
net_util.get_internal_ip = lambda: "127.0.0.1"
skills.agent_harness_present = lambda: True
bootstrap.cli_util.open_browser = Mock()
on_start, module = bootstrap._on_server_start, sys.argv.pop(1)

def report(server):
    on_start(server)
    print("advert:", skills.should_show_skills_nudge())
    if module == "streamlit":
        AppTest.from_file(os.path.abspath("app.py"), default_timeout=60).run()
    print("foreign origin:", is_url_from_allowed_origins("http://other.test"))
    print("requests:", requests.get.call_count, flush=True)
    os._exit(0)

bootstrap._on_server_start = report
runpy.run_module(module, run_name="__main__")
"""


@pytest.mark.parametrize("command", [["spanfit", "--port"], ["streamlit", "run", "app.py", "--server.port"]])
def test_the_app_names_its_address_shows_no_advert_and_asks_no_other_host(command, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    port = free_port()
    output = subprocess.check_output(
        [sys.executable, "-c", WATCHED, *command, str(port)], cwd=ROOT, stderr=subprocess.STDOUT, timeout=120
    ).decode()
    assert f"127.0.0.1:{port}" in output
    assert {"advert: False", "foreign origin: False", "requests: 0"} <= set(output.splitlines())


@pytest.fixture
def start(monkeypatch, capsys):
    """Gives the address for the class's links, and the printed lines. Nothing listens."""
    streamlit = Mock(side_effect=lambda *_, **__: bootstrap._print_url(False))
    monkeypatch.setattr(cli, "main", streamlit)
    monkeypatch.setattr(socket, "create_server", Mock())
    # The command replaces these two, so they are put back afterwards.
    monkeypatch.setattr(bootstrap, "_print_url", None)
    monkeypatch.setattr(net_util, "get_external_ip", None)

    def run(adapters, *flags):
        found = [
            ifaddr.Adapter(name, name, [ifaddr.IP(("fe80::1", 0, 0), 64, name), ifaddr.IP(ip, 24, name)])
            for name, ip in adapters.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
        assert main(["--host", "0.0.0.0", *flags]) == 0
        options = dict(option.split("=") for option in streamlit.call_args.args[0][2:])
        return options["--browser.serverAddress"], capsys.readouterr().out.splitlines()

    return run


def test_every_address_is_printed_and_the_rooms_network_is_preferred(start):
    address, lines = start(ADAPTERS)
    assert address == "10.20.30.40"
    assert lines[0] == "Spanfit is running at http://10.20.30.40:8501"
    assert lines[2:-1] == [
        "  http://10.20.30.40:8501  (Wi-Fi)",
        "  http://192.168.56.1:8501  (VirtualBox Host-Only Ethernet Adapter)",
        "  http://10.8.0.2:8501  (utun3)",
        "  http://172.17.0.1:8501  (docker0)",
    ]
    assert "--class-address" in lines[-1]


def test_adapters_with_plain_names_are_ranked_by_address(start):
    assert start({"en0": "172.17.0.1", "en1": "192.168.1.20"})[0] == "192.168.1.20"


@pytest.mark.parametrize(("chosen", "is_doubted"), [("10.8.0.2", False), ("10.8.0.3", True)])
def test_the_lecturer_chooses_the_address(start, chosen, is_doubted):
    address, lines = start(ADAPTERS, "--class-address", chosen)
    assert address == chosen
    assert ("not among this computer's" in lines[1]) == is_doubted


def test_a_computer_with_no_network_says_so(start):
    address, lines = start({"lo": "127.0.0.1"})
    assert address == "127.0.0.1"
    assert "no network address" in lines[1]


@pytest.mark.usefixtures("start")
@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        (["--class-address", "10.8.0.2"], "Add --host 0.0.0.0."),
        (["--host", "0.0.0.0", "--class-address", "http://10.8.0.2:8501"], "with no http:// and no port"),
    ],
)
def test_an_address_that_cannot_work_is_refused(flags, advice, capsys):
    assert main(flags) == 2
    assert advice in capsys.readouterr().err
