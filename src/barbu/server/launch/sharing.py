"""This machine's addresses, for sharing a private server on the local network."""

import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network

import ifaddr

# Likeliest first: home routers, then larger networks. 172.16/12 is mostly the bridges of containers.
_LOCAL_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
# Private on a VPN such as Tailscale. On a real adapter, it is shared with an internet provider's other customers.
_SHARED_NETWORK = IPv4Network("100.64.0.0/10")
_VIRTUAL = ("br-", "docker", "tailscale", "tap", "tun", "utun", "vbox", "veth", "virbr", "virtualbox", "vmnet", "wg")


def lan_addresses() -> list[str]:
    """This machine's addresses on private networks, the likeliest first. No other host is asked."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL) or "virtual" in adapter.nice_name.lower()
        for address in (IPv4Address(each.ip) for each in adapter.ips if isinstance(each.ip, str)):
            outside = [address not in network for network in _LOCAL_NETWORKS]
            if not all(outside) or (virtual and address in _SHARED_NETWORK):
                ranked.append((virtual, outside, str(address)))
    return [address for *_, address in sorted(ranked)]


def is_usable(address: str) -> bool:
    """Windows also lists the address of an unplugged adapter, and lets nothing listen on it."""
    with suppress(OSError), socket.socket() as trial:
        trial.bind((address, 0))
        return True
    return False
