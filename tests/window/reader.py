"""Works the program through the AT-SPI bus, as a screen reader would.

Each argument is a step: press=NAME, see=TEXT, hear=TEXT or enter=TEXT.
"""

import sys
import time
from collections.abc import Callable, Iterator
from typing import Any

import pyatspi
from gi.repository import GLib

HEARD: list[str] = []


def descendants(node: Any) -> Iterator[Any]:
    for child in node:
        if child is not None:
            yield child
            yield from descendants(child)


def eventually(what: str, answer: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if (found := answer()) is not None:
                return found
        except GLib.Error:
            pass  # A node went away while it was being read.
        time.sleep(0.05)
    names = [node.name for node in descendants(pyatspi.Registry.getDesktop(0))]
    sys.exit(f"gave up waiting for {what}; saw {names} and heard {HEARD}")


def find(what: str, is_wanted: Callable[[Any], bool]) -> Any:
    desktop = pyatspi.Registry.getDesktop(0)
    return eventually(what, lambda: next(filter(is_wanted, descendants(desktop)), None))


def take_step(verb: str, text: str) -> None:
    if verb == "press":
        button = find(text, lambda node: str(node.name) == text and "button" in node.getRoleName())
        button.queryAction().doAction(0)
    elif verb == "see":
        find(text, lambda node: text in node.name)
    elif verb == "hear":
        eventually(text, lambda: next((words for words in HEARD if text in words), None))
    else:
        field = find("a field", lambda node: str(node.getRoleName()) == "entry")
        field.queryEditableText().setTextContents(text)


def main() -> None:
    pyatspi.Registry.registerEventListener(
        lambda event: HEARD.append(str(event.any_data)), "object:announcement"
    )
    for step in sys.argv[1:]:
        take_step(*step.split("=", 1))


main()
