"""Keeps the laptop's claim to angrygrams.local in step with its network, on a thread."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager

from facilitator.laptop.network import Network

_START_SECONDS = 1  # the first pages come first
_RETRY_SECONDS = 5


@contextmanager
def announcing(network: Network) -> Iterator[None]:
    stop = threading.Event()
    thread = threading.Thread(target=_announce, args=[network, stop], daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join(2)  # long enough to tell phones to forget the name


def _announce(network: Network, stop: threading.Event) -> None:
    while not stop.wait(_RETRY_SECONDS if network.name_failed else _START_SECONDS):
        try:
            if served := network.named_addresses():
                _hold(network, served, stop)
            network.name_rival, network.name_failed = "", False
        except Exception:  # zeroconf has many, and none may end the evening
            network.name_rival, network.name_failed = "", True


def _hold(network: Network, served: list[str], stop: threading.Event) -> None:
    """Until the laptop's addresses change."""
    from facilitator.laptop.mdns import Claim

    with closing(Claim(served, network.port)) as claim:
        while network.named_addresses() == served:
            claim.ask()
            if stop.wait(claim.ANSWER_SECONDS):
                return
            network.name_rival = claim.settle({interface.ip for interface in network.interfaces})
            network.name_failed = claim.is_mute
            if claim.is_settled and stop.wait(claim.REST_SECONDS):
                return
