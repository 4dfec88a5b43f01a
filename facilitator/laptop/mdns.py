"""One claim to angrygrams.local. Slow to import, and every call blocks."""

import logging
import secrets
from ipaddress import IPv4Address

from zeroconf import (  # type: ignore[attr-defined]
    DNSAddress,
    DNSOutgoing,
    DNSQuestion,
    RecordUpdate,
    RecordUpdateListener,
    ServiceInfo,
    Zeroconf,
)

from facilitator.laptop.addresses import SHARED_NAME

_NAME = f"{SHARED_NAME}."
_SERVICE = "_angrygrams._tcp.local."
_QUERY, _TYPE_A, _CLASS_IN = 0, 1, 1
# Wi-Fi drops multicast, and one lost answer must not let a second laptop take a game's name.
_SILENCES_TO_TAKE, _SILENCES_TO_TAKE_OVER = 2, 4
_SILENCES_TO_FAIL = 3

# It prints a traceback for each network that goes away, which is routine for a laptop.
logging.getLogger("zeroconf").setLevel(logging.CRITICAL)


class Claim(RecordUpdateListener):
    """zeroconf checks that a service's name is free but not a host's, so this asks for itself."""

    ANSWER_SECONDS = 1.5  # a responder may hold an answer back for 1.2
    REST_SECONDS = 3

    def __init__(self, served: list[str], port: int) -> None:
        self._served = served
        self._service = ServiceInfo(
            _SERVICE,
            f"{secrets.token_hex(4)}.{_SERVICE}",
            port,
            server=_NAME,
            parsed_addresses=served,
        )
        self._held, self._rival, self._doubts = False, "", _SILENCES_TO_TAKE
        self._unheard = 0  # how many times running the laptop has not heard its own answer
        self._heard: frozenset[IPv4Address] = frozenset()
        self._zeroconf = Zeroconf(interfaces=served)
        self._zeroconf.add_listener(self, None)

    def ask(self) -> None:
        """Have everyone who holds the name say so."""
        self._heard = frozenset()
        query = DNSOutgoing(_QUERY)
        query.add_question(DNSQuestion(_NAME, _TYPE_A, _CLASS_IN))
        self._zeroconf.send(query)

    def settle(self, own: set[str]) -> str:
        """Take the name or give it up, by the answers. Gives the address of whoever else has it."""
        rivals = [address for address in self._heard if str(address) not in own]
        self._unheard = self._unheard + 1 if self._held and len(rivals) == len(self._heard) else 0
        # A newcomer gives way. Of two that both hold it, the lower address keeps it.
        if rivals and not (self._held and min(map(IPv4Address, self._served)) < min(rivals)):
            if self._held:
                self._zeroconf.unregister_service(self._service)
            self._held, self._rival, self._doubts = False, str(min(rivals)), _SILENCES_TO_TAKE_OVER
        elif not self._held:
            self._doubts -= 1
            if not self._doubts:
                self._zeroconf.register_service(self._service, cooperating_responders=True)
                self._held, self._rival = True, ""
        return self._rival

    @property
    def is_mute(self) -> bool:
        """zeroconf only logs a packet that it cannot send. One that is sent also comes back."""
        return self._unheard >= _SILENCES_TO_FAIL

    @property
    def is_settled(self) -> bool:
        return (self._held and not self._unheard) or self._doubts == _SILENCES_TO_TAKE_OVER

    def close(self) -> None:
        self._zeroconf.close()

    def async_update_records(self, zc: Zeroconf, now: float, records: list[RecordUpdate]) -> None:
        for record in (update.new for update in records):
            current = (record.key, record.type) == (_NAME, _TYPE_A) and not record.is_expired(now)
            if current and isinstance(record, DNSAddress) and len(record.address) == 4:
                self._heard |= {IPv4Address(record.address)}
