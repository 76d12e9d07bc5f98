"""`serve --lan` with real network adapters, in namespaces that reach nothing but each other."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from desktop import running, wait_for
from hosting_server import ROOT, run, serving

NEAR = "10.0.0.23"
FAR = "10.0.0.1"
# A tunnel is up only while a program holds it, as a VPN's client does. 0x400454CA is TUNSETIFF.
HOLD_TUNNEL = """
import fcntl, signal, struct
device = open("/dev/net/tun", "r+b", buffering=0)
fcntl.ioctl(device, 0x400454CA, struct.pack("16sH22x", b"vpn", 1))
signal.pause()
"""


def bring_up(host: list[str], adapter: str, address: str) -> None:
    run(*host, "ip", "address", "add", f"{address}/24", "dev", adapter)
    # With no IPv6 address, an adapter sends nothing of its own accord.
    run(*host, "ip", "link", "set", adapter, "addrgenmode", "none")
    run(*host, "ip", "link", "set", adapter, "up")


def add_wire(near: list[str], far: list[str], name: str, addresses: tuple[str, str]) -> None:
    run(*near, "ip", "link", "add", name, "type", "veth", "peer", name, "netns", far[-1])
    bring_up(near, name, addresses[0])
    bring_up(far, name, addresses[1])
    wait_for("the wire", lambda: "state UP" in run(*near, "ip", "link", "show", name))


@contextmanager
def two_hosts() -> Iterator[tuple[list[str], list[str]]]:
    """For each of two machines on a network of their own, the prefix that runs a command there."""
    near, far = (["ip", "netns", "exec", f"connect4-{os.getpid()}-{name}"] for name in ("near", "far"))
    with ExitStack() as tidying:
        for host in (near, far):
            run("ip", "netns", "add", host[-1])
            tidying.callback(run, "ip", "netns", "delete", host[-1])
            run(*host, "ip", "link", "set", "lo", "up")
        add_wire(near, far, "wire", (NEAR, FAR))
        yield near, far


def try_second_network(program: str, folder: Path) -> None:
    """The host plays from beside the server. The example bot and a watcher are on another machine."""
    with two_hosts() as (near, far), serving([*near, program, "serve", "--lan"], folder) as url:
        assert url.startswith(f"http://{NEAR}:"), url
        order = '{"name":"Ann","rows":1,"columns":3,"connect":3,"first":"friend"}'
        curl = ["curl", "--silent", "--fail", "--noproxy", "*"]
        made = json.loads(run(*near, *curl, "--data", order, url.replace(NEAR, "localhost") + "api/games"))
        assert made["url"].startswith(url), made["url"]
        assert "Ann invites you" in run(*far, *curl, made["url"])

        game = f"{url}api/games/{made['id']}"
        bot = [*far, sys.executable, str(ROOT / "examples/link_bot.py"), made["url"]]
        with running(bot, stdout=subprocess.PIPE) as guest:
            moves = wait_for("the bot's move", lambda: json.loads(run(*near, *curl, game))["moves"])
            drop = json.dumps({"action": "drop", "column": moves[0] % 3 + 1, "ply": 1})
            run(*near, *curl, "--oauth2-bearer", made["token"], "--data", drop, f"{game}/actions")
            assert guest.communicate(timeout=60)[0].startswith(b"tied")
        watched = run(*far, program, "join", made["url"], input="", env={**os.environ, "HOME": str(folder)})
        assert "Tied game!" in watched, watched


def try_several_adapters(program: str, folder: Path) -> None:
    with two_hosts() as (near, far):

        def chosen_address() -> str | None:
            with serving([*near, program, "serve", "--lan"], folder) as url:
                return urlsplit(url).hostname

        add_wire(near, far, "virtual", ("192.168.56.1", "192.168.56.2"))
        assert chosen_address() == NEAR, "with no default route"
        add_wire(near, far, "home", ("192.168.1.5", "192.168.1.1"))
        assert chosen_address() == "192.168.1.5", "with no default route"
        for gateway, address in (("192.168.56.2", "192.168.56.1"), (FAR, NEAR)):
            run(*near, "ip", "route", "replace", "default", "via", gateway)
            assert chosen_address() == address, gateway

        with running([*near, sys.executable, "-c", HOLD_TUNNEL]):
            wait_for("the tunnel", lambda: "vpn" in run(*near, "ip", "link"))
            bring_up(near, "vpn", "10.8.0.2")
            wait_for("the tunnel to be up", lambda: "LOWER_UP" in run(*near, "ip", "link", "show", "vpn"))
            run(*near, "ip", "route", "replace", "default", "dev", "vpn")
            assert chosen_address() == "192.168.1.5", "with a VPN"
            for adapter in json.loads(run(*near, "ip", "-json", "-statistics", "link")):
                assert adapter["stats64"]["tx"]["packets"] == 0, adapter


TRIALS = (try_second_network, try_several_adapters)
