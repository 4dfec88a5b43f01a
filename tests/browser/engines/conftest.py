"""WebKit and Firefox, by Selenium, since Playwright drives only its own builds of them."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from scripts.served import HOST_NAME, free_port
from tests.browser.engines.device import Device

# Loopback, in a form that WebKit does not take for a secure origin. It cannot map a name.
WEBKIT_HOST = "[::ffff:7f00:1]"


def needed(*programs):
    if missing := [program for program in programs if not shutil.which(program)]:
        pytest.skip(f"This browser needs {' and '.join(missing)}.")
    return shutil.which(programs[0])


@contextmanager
def virtual_screen():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1920x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def webkit(environment):
    program = needed("WebKitWebDriver", "Xvfb")
    options = webdriver.WebKitGTKOptions()
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), "MiniBrowser")
    options.binary_location = needed(str(browser))
    options.add_argument("--automation")
    with virtual_screen() as display:
        screen = {"DISPLAY": display, "GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = WebKitService(
            program, service_args=["--host=127.0.0.1"], env=environment | screen
        )
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            yield Device(driver, WEBKIT_HOST)


@contextmanager
def firefox(environment):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or needed("firefox")
    options.add_argument("-headless")
    preferences = {
        "network.dns.localDomains": HOST_NAME,
        # Whatever Firefox would fetch for itself goes to a closed port on loopback.
        "network.proxy.type": 1,
        "network.proxy.no_proxies_on": HOST_NAME,
        "network.proxy.failover_direct": False,
        "network.proxy.allow_bypass": False,
        "network.trr.mode": 5,
        "network.dns.disablePrefetch": True,
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
    }
    for scheme in ("http", "ssl"):
        preferences[f"network.proxy.{scheme}"] = "127.0.0.1"
        preferences[f"network.proxy.{scheme}_port"] = free_port()
    for name, value in preferences.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(needed("geckodriver"), env=environment)
    with webdriver.Firefox(options=options, service=service) as driver:
        yield Device(driver, HOST_NAME)


@pytest.fixture(params=[webkit, firefox])
def device(request, tmp_path, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    with request.param(os.environ | {"HOME": str(tmp_path)}) as started:
        yield started
