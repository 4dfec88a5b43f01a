from selenium.webdriver import Keys

from facilitator.event import read_event
from scripts.link import Link
from scripts.served import HOST_KEY
from tests.browser.screens import PHONE, TABLET, words_of

LAPTOP = (1280, 800)


def test_join_score_the_outbox_and_the_wall(device, served, playing):
    """One test a browser, since starting it is most of the cost."""
    wall = device.open(served, "/wall", LAPTOP)
    phone = device.open(served, "/join", PHONE)
    device.fill("[name=name]", "Di" + Keys.ENTER)
    device.sees(".badge h1", "Di")

    with Link(served.port, hangs_up=True) as link:
        key = read_event(served.event).setup.scorer_key
        device.open(link, f"/scorer?key={key}", TABLET)
        device.tap('.player[data-number="4"]')
        device.score("EEL", "#themed")
        device.sees("#echo", "Total 6.")

        link.cut()
        device.tap('.player[data-number="1"]')
        device.sees("#who", "(no. 1)")
        device.score("SUN", "#plain")
        device.sees("#tray", "1 unsent, kept on this device")
        device.tap("#add-player")
        device.fill("#walk-up [name=name]", "Eve")
        device.fill("#walk-up [name=number]", "40" + Keys.ENTER)
        device.sees("#who", "Eve (no. 40)")
        device.score("CRAB", "#plain")
        device.sees("#tray", "3 unsent, kept on this device")
        assert words_of(playing, 1) == []
        link.mend()
        device.sees("#echo", "Total 4.")
        device.assert_sound()

        assert [words_of(playing, number) for number in (4, 1, 40)] == [
            [(1, "EEL", 6)],
            [(1, "SUN", 3)],
            [(1, "CRAB", 4)],
        ]
        device.close_window()  # a cut-off tablet asks before it closes, and Firefox would wait
    device.turn_to(wall)
    device.sees('.board .player[data-key="40"]', "CRAB")
    device.assert_sound()
    device.turn_to(phone)
    device.sees("#live", "EEL")
    device.assert_sound()
    device.open(served, f"/host?key={HOST_KEY}", LAPTOP)
    device.sees("#live", "Things you find in the sea")
    device.assert_sound()
