"""Real Chromium, headless, driven by Selenium."""

import json
import os
import shutil
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

_FLAGS = (
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--disable-dev-shm-usage",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    # Whatever the browser or a page asks for, no name but the loopback address resolves.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--window-size=1360,900",
)


def _browser():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)


def missing_browser():
    """Why Chromium cannot be started, or None."""
    if _browser() and shutil.which("chromedriver"):
        return None
    return "needs chromium and chromedriver on PATH (Debian: chromium, chromium-driver)"


@contextmanager
def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = _browser()
    for flag in _FLAGS:
        options.add_argument(flag)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # it refuses to start as root otherwise
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    # Given the driver's path, Selenium looks for no download.
    with webdriver.Chrome(options, Service(shutil.which("chromedriver"))) as driver:
        yield driver


def requests_made(driver):
    """The address of each request since the last call."""
    messages = (json.loads(entry["message"])["message"] for entry in driver.get_log("performance"))
    sent = (m["params"] for m in messages if m["method"] == "Network.requestWillBeSent")
    return [request["request"]["url"] for request in sent]


def page_errors(driver):
    """Exceptions and policy violations since the last call. A refused request is neither."""
    entries = driver.get_log("browser")
    return [e["message"] for e in entries if e["level"] == "SEVERE" and e["source"] != "network"]
