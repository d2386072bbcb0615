"""The bot's messages as the library's arguments, and their plainer forms.

Views and modals are stopped before they are sent. The library then keeps none of them in memory,
and every press reaches `on_interaction` with its data, whichever process sent the button.
"""

import io
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Final

import discord

from adapters.discord.markup import markdown
from bot.messages import structure
from bot.messages.structure import Box, CommandName, Line, Maths, Mention, Message, Style, Text
from bot.messages.words import Words

_MOST_LABEL: Final = 80
_STYLES: Final = {
    Style.PLAIN: discord.ButtonStyle.secondary,
    Style.PRIMARY: discord.ButtonStyle.primary,
    Style.CHOSEN: discord.ButtonStyle.success,
    Style.DANGER: discord.ButtonStyle.danger,
}


def to_send(message: Message, commands: Mapping[str, str]) -> dict[str, Any]:
    """For one attempt only: a `File` that is used again uploads nothing."""
    arguments = to_edit(message, commands)
    arguments["files"] = arguments.pop("attachments")
    return {name: value for name, value in arguments.items() if value}


def to_edit(message: Message, commands: Mapping[str, str]) -> dict[str, Any]:
    """Names every part, since an edit keeps whatever it does not name."""
    files = []
    if picture := message.picture:
        files.append(discord.File(io.BytesIO(picture.png), "board.png", description=picture.alt))
    if file := message.file:
        files.append(discord.File(io.BytesIO(file.content), file.name))
    return {
        "content": markdown(message.lines, commands),
        "view": _view(message) if message.buttons else None,
        "attachments": files,
    }


def modal(box: Box) -> discord.ui.Modal:
    style = discord.TextStyle.paragraph if box.several_lines else discord.TextStyle.short
    field: discord.ui.TextInput[Any] = discord.ui.TextInput(
        custom_id="text", style=style, placeholder=box.example or None
    )
    form = discord.ui.Modal(title=box.title, custom_id=box.data)
    form.add_item(discord.ui.Label(text=box.label, component=field))
    form.stop()
    return form


def box_as_button(box: Box, words: Words) -> Message:
    """For when no modal can open, which takes a fresh command or press."""
    return with_box_button(Message(words.lines("discord-press-to-type"), box=box), words)


def with_box_button(message: Message, words: Words) -> Message:
    """A message that expects typing gets a button for it, unless it has one or has no room."""
    box, buttons = message.box, [button for row in message.buttons for button in row]
    if box is None or len(message.buttons) == structure.MOST_ROWS:
        return message
    if any(button.opens_box or button.data == box.data for button in buttons):
        return message
    label = words.text("discord-box-button", label=box.label)
    button = structure.Button(label, box.data, "", Style.PRIMARY, opens_box=True)
    return replace(message, buttons=((button,), *message.buttons))


def with_way_to_answer(message: Message, words: Words) -> Message:
    """For a place where the bot cannot hear an answer that is simply typed."""
    lines = message.lines + words.lines("discord-how-to-answer")
    return with_box_button(replace(message, lines=lines), words)


def has_attachments(message: Message) -> bool:
    return bool(message.picture or message.file)


def without_attachments(message: Message, words: Words, *, forbidden: bool = True) -> Message:
    """A picture only repeats the text, but a file would be missed."""
    why = "discord-file-forbidden" if forbidden else "discord-file-refused"
    missing = words.lines(why) if message.file else ()
    return replace(message, lines=message.lines + missing, picture=None, file=None)


def as_plain_text(message: Message) -> Message:
    """With the commands that its buttons stood for."""
    typed = "   ".join(button.typed for row in message.buttons for button in row if button.typed)
    return Message(message.lines + (((Text(typed),),) if typed else ()), sounds=message.sounds)


def without_prose(message: Message, words: Words) -> Message:
    """For AutoMod. Any words might be a player's name, so only what play needs is kept."""

    def essentials(line: Line) -> Line:
        kept = (
            span for span in line if isinstance(span, Maths | Mention | CommandName | structure.Url)
        )
        return tuple(part for span in kept for part in (span, Text(" ")))

    lines = words.lines("discord-automod") + tuple(filter(None, map(essentials, message.lines)))
    picture = message.picture and replace(message.picture, alt="")
    return replace(message, lines=lines, picture=picture)


def _view(message: Message) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for row, buttons in enumerate(message.buttons):
        for button in buttons:
            label, style = button.label[:_MOST_LABEL], _STYLES[button.style]
            view.add_item(
                discord.ui.Button(label=label, custom_id=button.data, style=style, row=row)
            )
    view.stop()
    return view
