import pytest

from facilitator.laptop import addresses
from facilitator.laptop.addresses import Interface
from facilitator.laptop.network import Network
from facilitator.refusal import BadInput

LAPTOP = [
    Interface("lo", "127.0.0.1"),
    Interface("docker0", "172.17.0.1"),
    Interface("wlp3s0", "192.168.1.20"),
]


def test_the_code_carries_the_wifi_address_and_the_host_can_switch():
    network = Network("0.0.0.0", 8000, None, addresses.rank(LAPTOP))
    assert network.url("") == "http://192.168.1.20:8000"
    assert network.url("172.17.0.1") == "http://172.17.0.1:8000"
    assert network.url("10.0.0.5") == "http://192.168.1.20:8000", "an address from another venue"


def test_only_another_device_counts_as_having_reached_the_laptop():
    network = Network("0.0.0.0", 8000, None, LAPTOP)
    for own in ("127.0.0.1", "::1", "192.168.1.20"):
        network.note_visitor(own)
    assert not network.visitor
    network.note_visitor("192.168.1.77")
    assert network.visitor == "192.168.1.77"


def test_a_phone_that_got_through_at_home_proves_nothing_at_the_venue(monkeypatch):
    network = Network("0.0.0.0", 8000, None, LAPTOP)
    network.note_visitor("192.168.1.77")
    with_vpn = [*LAPTOP, addresses.Interface("tun9", "10.9.0.2")]
    for found, still in ((with_vpn, True), ([addresses.Interface("wlan0", "10.1.1.5")], False)):
        monkeypatch.setattr(addresses, "interfaces", lambda found=found: found)
        assert network.refresh() and bool(network.visitor) == still


@pytest.mark.parametrize(
    "typed", ["Party.test:8000", "http://party.test:8000/", " http://party.test:8000/join"]
)
def test_an_address_is_tidied(typed):
    assert addresses.clean_url(typed) == "http://party.test:8000"


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "not an address",
        "ftp://x",
        "http://",
        "http://x:99999",
        "javascript:alert(1)",
        "300.1.1.1",
        "x/y?z",
        "a@b",
    ],
)
def test_a_bad_address_is_refused(typed):
    with pytest.raises(BadInput):
        addresses.clean_url(typed)


@pytest.mark.parametrize(
    "hotspot",
    [
        Interface("Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1"),
        Interface("Carte virtuelle directe Wi-Fi Microsoft", "192.168.137.1"),
        Interface("Microsoft Hosted Network Virtual Adapter", "192.168.173.1"),
        Interface("bridge100", "192.168.2.1"),
    ],
)
def test_the_laptops_own_hotspot_comes_after_only_working_wifi(hotspot):
    others = [
        Interface("Intel(R) Wi-Fi 6 AX201", "169.254.3.4"),
        Interface("Microsoft Wi-Fi Direct Virtual Adapter", "169.254.9.9"),
        Interface("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        Interface("Ethernet", "192.168.0.7"),
    ]
    assert addresses.rank([*others, hotspot])[0] == hotspot
    wifi = Interface("en0", "10.0.0.5")
    assert addresses.rank([*others, hotspot, wifi])[:2] == [wifi, hotspot]


@pytest.mark.parametrize(
    ("bound_to", "named"),
    [("0.0.0.0", ["192.168.1.20"]), ("172.17.0.1", ["172.17.0.1"]), ("127.0.0.1", []), ("::1", [])],
)
def test_the_shared_name_leads_only_to_what_is_served(bound_to, named):
    network = Network(bound_to, 8000, None, LAPTOP)
    assert network.named_addresses() == named
    assert ("angrygrams.local" in network.choices()) == bool(named)


def test_an_event_that_chose_the_laptops_own_name_keeps_it():
    name = addresses.local_name()
    assert Network("0.0.0.0", 8000, None, LAPTOP).url(name) == f"http://{name}:8000"
