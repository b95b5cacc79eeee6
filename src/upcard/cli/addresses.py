"""Where a browser finds the server."""

from ipaddress import IPv4Address
from typing import Annotated

import ifaddr
import typer

SiteUrl = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="UPCARD_SITE_URL",
        help="The site's public address, for canonical links, sitemap.xml and robots.txt.",
    ),
]

# Bridges to containers and virtual machines, and tunnels: a phone is seldom on one of these.
_VIRTUAL = (
    *("br-", "bridge", "docker", "hyper-v", "tailscale", "tap", "tun", "utun"),
    *("vbox", "veth", "virbr", "virtualbox", "vmnet", "vmware", "wg"),
)


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def network_addresses() -> list[str]:
    """This computer's IPv4 addresses, the likeliest to be its home network's first.

    They come from the system's list of adapters; nothing is sent.
    """
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not (address.is_loopback or address.is_link_local):
                text = str(address)
                found.append((virtual, not address.is_private, text[:8] != "192.168.", text))
    return [text for *_, text in sorted(found)]
