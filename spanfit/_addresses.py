"""The addresses by which a class might reach this computer."""

import re
from ipaddress import IPv4Address

import ifaddr

_VIRTUAL_ADAPTER = re.compile(
    r"virtual|vbox|vmnet|virbr|docker|vpn|wireguard|tailscale|^(br-|veth|u?tun|tap|wg|zt)", re.IGNORECASE
)
# By an address's first number. Containers' bridges usually start with 172.
_RANKS = {192: 0, 10: 1, 172: 3}
_OTHER_RANK = 2


def network_addresses() -> dict[str, str]:
    """Each address with its adapter's name. The first is the likeliest to be on the room's network."""
    found = [
        (IPv4Address(ip.ip), adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    usable = [
        (address, name) for address, name in found if not (address.is_loopback or address.is_link_local)
    ]
    return {str(address): name for address, name in sorted(usable, key=lambda each: _rank(*each))}


def _rank(address: IPv4Address, adapter: str) -> tuple[bool, int]:
    return bool(_VIRTUAL_ADAPTER.search(adapter)), _RANKS.get(address.packed[0], _OTHER_RANK)
