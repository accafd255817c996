"""Where phones can find this laptop."""

from ipaddress import IPv4Address, ip_address

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

# Adapters of containers, virtual machines and VPNs, which no phone is on.
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "virtual", "wsl", "tailscale")

LOOPBACK_ENV = "TQT_LOOPBACK_ONLY"
"""Passes `loopback_only` on to the worker processes."""
loopback_only = False
"""Set by `tqt serve` when no other device can reach it, so that no page pretends otherwise."""


def home_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be on the home Wi-Fi first."""
    found = [
        (any(word in adapter.nice_name.lower() for word in VIRTUAL), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    usable = [(virtual, ip) for virtual, ip in found if not (ip.is_loopback or ip.is_link_local)]
    usable.sort(key=lambda pair: (pair[0], not pair[1].is_private, pair[1].packed[0] != 192))
    return [str(ip) for _virtual, ip in usable]


def is_local(host: str) -> bool:
    try:
        address = ip_address(host.strip("[]"))
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified


def site_for_phones(request: HttpRequest) -> str:
    """The address that the page was opened at, unless that only works on this machine."""
    if settings.SITE:
        return settings.SITE
    host, port = split_domain_port(request.get_host())
    if is_local(host) and not loopback_only:
        host = next(iter(home_addresses()), host)
    return f"{request.scheme}://{host}:{port}" if port else f"{request.scheme}://{host}"
