"""What every message must keep to, on any platform."""

from bot.messages.structure import MOST_CAPTION, Mention


def pinged(message):
    return [span.user for line in message.lines for span in line if isinstance(span, Mention)]


def assert_fits(message, most=MOST_CAPTION):
    assert 0 < len(message.text.encode("utf-16-le")) // 2 <= most, message.text
    assert not set("{}`") & set(message.text), message.text
    assert len(message.buttons) <= 5 and all(1 <= len(row) <= 5 for row in message.buttons)
    buttons = [button for row in message.buttons for button in row]
    assert len({button.data for button in buttons}) == len(buttons), message.buttons
    for button in buttons:
        assert len(button.data.encode()) <= 64 and 0 < len(button.label) <= 80, button
    if box := message.box:
        assert len(box.title) <= 45 and len(box.label) <= 45 and len(box.example) <= 64, box
