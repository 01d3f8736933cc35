"""Sharing a private server on the local network: this machine's address, and links as QR codes."""

import io
from ipaddress import IPv4Address, IPv4Network

import ifaddr

# Likeliest first: home routers, then larger networks. 172.16/12 is mostly the bridges of containers.
_LOCAL_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_VIRTUAL = ("br-", "docker", "tailscale", "tap", "tun", "utun", "vbox", "veth", "virbr", "virtualbox", "vmnet", "wg")


def lan_addresses() -> list[str]:
    """Where others on the network may reach this machine, the likeliest first. No other host is asked."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL) or "virtual" in adapter.nice_name.lower()
        for address in (IPv4Address(each.ip) for each in adapter.ips if isinstance(each.ip, str)):
            if not address.is_loopback and not address.is_link_local:
                ranked.append((virtual, [address not in network for network in _LOCAL_NETWORKS], str(address)))
    return [address for *_, address in sorted(ranked)]


def qr_svg(link: str) -> bytes:
    import segno

    picture = io.BytesIO()
    # A fixed mask saves trying all eight, which is most of the work.
    segno.make_qr(link, mask=2).save(picture, kind="svg", light="#fff", border=3, omitsize=True, xmldecl=False)
    return picture.getvalue()


def qr_text(link: str) -> str:
    """In half blocks, two rows of the code to a line."""
    import segno

    picture = io.StringIO()
    segno.make_qr(link).terminal(picture, compact=True, border=2)
    return picture.getvalue()
