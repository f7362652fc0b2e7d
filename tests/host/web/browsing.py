"""Phones and table screens in real Chromium."""

import os
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect


class Pages:
    def __init__(self, browser):
        self._browser, self.problems, self.requests = browser, [], []

    def open(self, served, path="", size=(360, 640)):
        viewport = {"width": size[0], "height": size[1]}
        page = self._browser.new_context(viewport=viewport, ignore_https_errors=True).new_page()
        page.set_default_timeout(20_000)
        page.served = served
        page.on("pageerror", lambda error: self.problems.append(error))
        page.on("console", self._note)
        page.on("request", lambda request: self.requests.append(request.url))
        page.goto(path if "://" in path else served.url + path)
        return page

    def laptop(self, served, size=(1366, 650)):
        return self.open(served, served.screens.server.laptop_url, size)

    def phones(self, served, *names):
        phones = [self.open(served) for _ in names]
        for phone, name in zip(phones, names, strict=True):
            sit(phone, name)
        return phones

    def _note(self, message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.problems.append(message.text)


def photograph(page, name):
    """SCREENSHOTS=folder keeps pictures of the screens."""
    if folder := os.environ.get("SCREENSHOTS"):
        page.wait_for_timeout(2000 if page.locator(".opened").count() else 700)
        page.screenshot(path=Path(folder) / f"{name}.png")


def button(page, label):
    return page.get_by_role("button", name=label, exact=True)


def tap(page, *labels):
    for label in labels:
        button(page, label).click()


def tap_twice(page, label):
    """As a finger does: the second tap lands on whatever is then in that place."""
    button(page, label).click(trial=True)
    box = button(page, label).bounding_box()
    for pause in (250, 0):
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(pause)


def press_twice(page, label):
    """Enter, with the focus on that button."""
    button(page, label).click(trial=True)
    button(page, label).focus()
    for pause in (250, 100):
        page.keyboard.press("Enter")
        page.wait_for_timeout(pause)


@contextmanager
def hold(page):
    button(page, "Hold to see").hover()
    page.mouse.down()
    yield
    page.mouse.up()


def sit(page, name):
    page.locator("button.seat", has_text=name).click()
    with page.expect_response("**/claim") as claim:
        tap(page, f"I am {name}")
    if claim.value.status == 202:
        page.served.consent()
    expect(page.locator(".whoami")).to_contain_text(name)


def choose(page, *labels):
    for label in labels:
        page.locator(".choices button", has_text=label).first.click()


def more(page, heading, *labels):
    tap(page, "More")
    page.locator("summary", has_text=heading).click()
    tap(page, *labels)


def hear(page, words):
    expect(page.locator(".caption")).to_contain_text(words)


def ticked(page):
    return page.locator(".choices [aria-pressed=true]")
