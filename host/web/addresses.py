"""Where the server listens, and the addresses at which phones may reach it."""

import errno
import ipaddress
import os
import socket

import netifaces

from engine.errors import InputError

EVERY_ADDRESS, LOOPBACK = "0.0.0.0", "127.0.0.1"


def listen(address: str, port: int, flag: str = "--port") -> socket.socket:
    if not 0 <= port <= 65535:
        raise InputError(f"{flag} takes a number from 0 to 65535, not {port}")
    try:
        ipaddress.IPv4Address(address)
        listener = socket.create_server((address, port))
    except ValueError:
        raise InputError(f"--bind takes an address such as 127.0.0.1, not {address[:60]!r}") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InputError(
                f"port {port} is in use, perhaps by another cluehost; choose another with {flag}"
            ) from None
        raise InputError(f"cannot serve on {address}, port {port}: {os.strerror(error.errno or 0)}") from None
    # Connections inherit this. Without it, each small update waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def own_addresses() -> list[str]:
    """Those of the default route come first, as no name or range tells a virtual adapter from the home network."""
    gateway, default = netifaces.gateways().get("default", {}).get(netifaces.AF_INET, (None, None))[:2]
    ranked = []
    for adapter in netifaces.interfaces():
        for entry in netifaces.ifaddresses(adapter).get(netifaces.AF_INET, ()):
            own = ipaddress.IPv4Interface(f"{entry['addr']}/{entry.get('netmask') or 32}")
            if not (own.is_loopback or own.is_link_local):
                reaches_gateway = bool(gateway) and ipaddress.IPv4Address(gateway) in own.network
                ranked.append((adapter != default, not reaches_gateway, entry["addr"]))
    return [address for *_, address in sorted(ranked)] or [LOOPBACK]
