"""Finds a Chromium for the browser tests. Run as a module, it prints the path, or fails."""

import os
import shutil
import sys

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


def find(playwright):
    candidates = [os.environ.get("BRIDGE_CHROMIUM", ""), *NAMES, playwright.chromium.executable_path]
    return next(filter(None, map(shutil.which, candidates)), None)


if __name__ == "__main__":
    with sync_playwright() as driver:
        path = find(driver)
    print(path) if path else sys.exit(1)
