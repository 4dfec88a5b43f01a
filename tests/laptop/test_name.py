"""angrygrams.local, between network namespaces whose only link is to each other."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from ipaddress import IPv4Address
from unittest.mock import Mock

import pytest

from facilitator.laptop import mdns
from scripts.served import HOST_KEY
from tests.support.waiting import until

pytestmark = pytest.mark.process

HURRIED = """
from facilitator.laptop import announcer, mdns
announcer._START_SECONDS = mdns.Claim.REST_SECONDS = 0.1
mdns._SILENCES_TO_TAKE, mdns._SILENCES_TO_TAKE_OVER = 1, 2
from facilitator.cli import main
main()
"""
# A one-shot query, as Android sends, which gathers everyone's answers.
RESOLVE = r"""
import os, re, socket
phone = socket.socket(type=socket.SOCK_DGRAM)
phone.settimeout(0.4)
query = bytes.fromhex("00000001000000000000") + b"\x0aangrygrams\x05local\0\0\1\0\1"
phone.sendto(os.urandom(2) + query, ("224.0.0.251", 5353))
try:
    while True:
        for found in re.findall(rb"\0\x04(\xc0\0\x02.)", phone.recv(9000), re.DOTALL):
            print(socket.inet_ntoa(found))
except TimeoutError:
    pass
"""
CONSOLE = f"""
from contextlib import suppress
from urllib.request import ProxyHandler, Request, build_opener
key = {{"Authorization": "Bearer {HOST_KEY}"}}
with suppress(OSError):
    page = Request("http://127.0.0.1:8000/host?tab=devices", headers=key)
    print(ascii(build_opener(ProxyHandler({{}})).open(page).read().decode()))
"""
TRY = """
from urllib.request import ProxyHandler, build_opener
print(ascii(build_opener(ProxyHandler({})).open("http://192.0.2.20:8000/try").read().decode()))
"""
MUTE = "cannot answer to the name"
TAKEN = "Another laptop is using the name"


class Laptop:
    """Its namespace has no name, so it goes when its processes do."""

    def __init__(self, stack, folder):
        self._stack, self._folder = stack, folder
        holder = self._start(["unshare", "-n", "sh", "-c", "echo; exec cat"], stdin=subprocess.PIPE)
        assert holder.stdout.readline()
        self.pid = holder.pid
        self._inside = ["nsenter", "-t", str(self.pid), "-n"]
        self.ip("link set lo up")

    def _start(self, command, **options):
        process = subprocess.Popen(command, stdout=subprocess.PIPE, **options)
        self._stack.enter_context(process)
        self._stack.callback(process.kill)
        return process

    def ip(self, *commands):
        for command in commands:
            subprocess.run([*self._inside, "ip", *command.split()], check=True)

    def python(self, code):
        return subprocess.check_output([*self._inside, sys.executable, "-Sc", code], text=True)

    def resolve(self):
        return set(self.python(RESOLVE).split())

    def serve(self):
        event = self._folder / str(self.pid) / "party.angrygrams"
        return self._start(
            [*self._inside, sys.executable, "-c", HURRIED, "serve", event, "--no-browser"],
            env=os.environ | {"ANGRYGRAMS_HOST_KEY": HOST_KEY},
        )


@pytest.fixture
def laptops(tmp_path):
    tools = all(map(shutil.which, ("unshare", "nsenter", "ip")))
    if not tools or subprocess.run(["unshare", "-n", "true"], capture_output=True).returncode:
        pytest.skip("needs iproute2, and the right to make network namespaces")
    with ExitStack() as stack:
        pair = Laptop(stack, tmp_path), Laptop(stack, tmp_path)
        pair[0].ip(f"link add eth0 type veth peer name eth0 netns {pair[1].pid}")
        for laptop, address in zip(pair, ("192.0.2.20", "192.0.2.10"), strict=True):
            laptop.ip(f"addr add {address}/24 dev eth0", "link set eth0 up")
            laptop.ip("route add 224.0.0.0/4 dev eth0")
        yield pair


def test_the_first_laptop_keeps_the_name_and_the_second_takes_it_over(laptops):
    first, second = laptops
    server = first.serve()
    until(lambda: second.resolve() == {"192.0.2.20"})
    second.serve()
    until(lambda: TAKEN in second.python(CONSOLE))
    console = first.python(CONSOLE)
    assert "Use angrygrams.local" in console and TAKEN not in console
    assert second.resolve() == {"192.0.2.20"}
    server.terminate()
    assert server.wait(10) == 0
    until(lambda: first.resolve() == {"192.0.2.10"})
    until(lambda: TAKEN not in second.python(CONSOLE))


def test_the_name_follows_the_laptop_to_another_address(laptops):
    laptop, phone = laptops
    laptop.serve()
    until(lambda: phone.resolve() == {"192.0.2.20"})
    laptop.ip("addr flush dev eth0", "addr add 192.0.2.30/24 dev eth0")
    until(lambda: phone.resolve() == {"192.0.2.30"})


def test_a_name_that_cannot_be_announced_is_not_said_to_work(laptops):
    laptop, phone = laptops
    laptop.serve()
    until(lambda: phone.resolve() == {"192.0.2.20"})
    assert MUTE not in laptop.python(CONSOLE)
    laptop.ip("link set eth0 down")  # it keeps its address, and zeroconf only logs each send
    until(lambda: MUTE in laptop.python(CONSOLE))
    laptop.ip("link set eth0 up")
    until(lambda: MUTE not in laptop.python(CONSOLE))


def test_try_a_phone_goes_green_only_for_another_device(laptops):
    laptop, phone = laptops
    laptop.serve()
    until(lambda: "No other device has reached" in laptop.python(CONSOLE))
    assert "the laptop itself" in laptop.python(TRY)
    assert "No other device has reached" in laptop.python(CONSOLE)
    assert "It works" in phone.python(TRY)
    console = laptop.python(CONSOLE)
    assert "got through, from 192.0.2.10" in console and "turn mobile data off" in console


def test_of_two_holders_the_lower_keeps_the_name_and_a_lost_answer_changes_nothing(monkeypatch):
    zeroconf = Mock()
    monkeypatch.setattr(mdns, "Zeroconf", lambda interfaces: zeroconf)
    claim = mdns.Claim(["192.0.2.20"], 8000)

    def hearing(*answers):
        claim._heard = frozenset(map(IPv4Address, answers))
        return claim.settle({"192.0.2.20"})

    assert [hearing(), hearing(), hearing("192.0.2.20", "192.0.2.30")] == [""] * 3
    assert [hearing("192.0.2.10"), hearing(), hearing("192.0.2.10")] == ["192.0.2.10"] * 3
    assert zeroconf.register_service.call_count == zeroconf.unregister_service.call_count == 1
