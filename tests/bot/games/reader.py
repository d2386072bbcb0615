"""Reads teaching pages as a player would, checking each against the platforms' limits."""

from bot.games import practice
from bot.games import rule_book as rules
from bot.games.pages import MOST_LINK_BYTES
from bot.messages.structure import MOST_CAPTION, MOST_IN_ROW, MOST_ROWS, Message
from bot.messages.words import words_for

COMMANDS = {"rules": rules.page, "practice": practice.lesson}


def link(command, text):
    assert len(f"{command} {text}".encode()) <= MOST_LINK_BYTES
    return f"{command} {text}"


class Reader:
    def __init__(self, data):
        self.open(data)

    def open(self, data):
        command, _, text = data.partition(" ")
        self.page = page = COMMANDS[command](text, words_for(), link)
        self.text = Message(page.lines).text
        self.buttons = [button for row in page.buttons for button in row]
        self.labels = [button.label for button in self.buttons]
        assert 0 < len(self.text) <= MOST_CAPTION and "🏆" not in self.text
        assert 0 < len(page.buttons) <= MOST_ROWS
        assert all(0 < len(row) <= MOST_IN_ROW for row in page.buttons)
        assert len({button.data for button in self.buttons}) == len(self.buttons)
        for button in self.buttons:
            assert button.typed == f"/{button.data}".rstrip() and button.typed.isascii()
            assert button.opens_box == button.data.endswith(" ?")
            assert page.box or not button.opens_box
        if page.box:
            assert len(page.box.title) <= 45 and len(page.box.label) <= 45
        return self

    def tap(self, label):
        exact = [button for button in self.buttons if label == button.label]
        [button] = exact or [button for button in self.buttons if label in button.label]
        return self.open(button.data)

    def type(self, text):
        return self.open(f"{self.page.box.data} {text}")


def every_page(start, follow):
    """Each page that buttons lead to from `start`, by its data, as far as `follow` allows."""
    seen, waiting = {}, [start]
    while waiting:
        data = waiting.pop()
        if data not in seen:
            seen[data] = reader = Reader(data)
            waiting += [button.data for button in reader.buttons if follow(button.data)]
    return seen
