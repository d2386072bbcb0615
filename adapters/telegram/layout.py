"""A Message as the one or two posts that Telegram needs for it.

In privacy mode the bot hears replies but not ordinary messages, so a question has to open the reply
box. A post can have that box or buttons, never both, and a group allows few posts. So:

- buttons that are bare commands (Hint, Undo, Done) become commands to tap, in the same post;
- any other buttons stay, and a short second post opens the box. So it does for a game's start,
  which is rewritten later: a post that opens the box cannot be.

In a forum many apps open no box, so there all buttons stay, and the post says how to reply by hand.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Final

from telegram import ForceReply, InlineKeyboardButton, InlineKeyboardMarkup
from telegram.constants import KeyboardButtonStyle, MessageLimit

from adapters.telegram import markup
from bot.messages import structure
from bot.messages.layout import joined
from bot.messages.structure import Box, Button, CommandName, Line, Mention, Message, Row, Text
from bot.messages.words import Words

_STYLES: Final = {
    structure.Style.PRIMARY: KeyboardButtonStyle.PRIMARY,
    structure.Style.CHOSEN: KeyboardButtonStyle.SUCCESS,
    structure.Style.DANGER: KeyboardButtonStyle.DANGER,
}


class Hearing(Enum):
    """Whether a chat's ordinary messages reach the bot."""

    HEARS = auto()
    LIKELY = auto()  # privacy mode is off, but that counts only in groups joined since
    DEAF = auto()


@dataclass(frozen=True)
class Post:
    html: str
    keyboard: InlineKeyboardMarkup | ForceReply | None = None
    photo: bytes | None = None
    document: structure.File | None = None  # it goes alone, and the rest only if it is not allowed
    sounds: bool = False


def depends_on_hearing(message: Message) -> bool:
    return bool(message.box) or any(button.opens_box for row in message.buttons for button in row)


def mentions_in(lines: Iterable[Line]) -> list[Mention]:
    return [span for line in lines for span in line if isinstance(span, Mention)]


def lay_out(
    message: Message,
    words: Words,
    hearing: Hearing,
    bot: str,
    quoting: str | None = None,
    *,
    forum: bool = False,
) -> list[Post]:
    """`bot` is our username; `quoting` is the user whose message the posts will reply to."""
    if message.file:
        [excuse] = _posts(words.lines("telegram-file-forbidden"), None, None)
        rest = lay_out(replace(message, file=None), words, hearing, bot, quoting, forum=forum)
        return [replace(excuse, document=message.file), *rest]
    lines, box = message.lines, message.box
    photo = message.picture.png if message.picture else None
    if hearing is Hearing.HEARS:
        return _posts(lines, _keyboard(_real(message.buttons)), photo)
    if hearing is Hearing.LIKELY or box is None:
        return _posts(lines, _keyboard(message.buttons), photo)

    mentions = mentions_in(lines)
    buttons = [button for row in _real(message.buttons) for button in row]
    if forum:
        lines = (*lines, words.line("telegram-reply-by-hand"))
        if buttons:
            return _posts(_addressed(lines, bot), _keyboard(message.buttons), photo)
    elif message.sounds or any(" " in button.typed for button in buttons):
        # The button that opens the box stays too, in case the second post is held up.
        posts = _posts(_addressed(lines, bot), _keyboard(message.buttons), photo)
        typists = joined(((each,) for each in mentions if each.user in box.users), ", ")
        return [*posts, prompt(box, words, typists, quoting, again=bool(quoting))]
    elif message.buttons:
        lines = (*lines, _in_place_of(buttons, words))
    reached = {quoting, *(mention.user for mention in mentions)}
    return _posts(_addressed(lines, bot), _reply_box(box, reached), photo)


def prompt(
    box: Box,
    words: Words,
    mention: Mention | Line | None,
    quoting: str | None,
    *,
    again: bool = False,
) -> Post:
    """A post that does nothing but open the reply box. `again` if they have just used one."""
    names = (mention,) if isinstance(mention, Mention) else mention or ()
    key = "telegram-prompt" + ("-again" if again else "") + ("-for" if names else "")
    reached = {quoting, *(each.user for each in mentions_in([names]))}
    lines = words.lines(key, name=names, label=box.label)
    [post] = _posts(lines, _reply_box(box, reached), None)
    return post


def rewritten(message: Message, *, caption: bool) -> Post:
    """Only its words, to go in place of a post's."""
    most = MessageLimit.CAPTION_LENGTH if caption else MessageLimit.MAX_TEXT_LENGTH
    return Post(markup.html(markup.tail(markup.spans_of(message.lines), most)))


def _posts(
    lines: Iterable[Line], keyboard: InlineKeyboardMarkup | ForceReply | None, photo: bytes | None
) -> list[Post]:
    spans = markup.tail(markup.spans_of(lines), MessageLimit.MAX_TEXT_LENGTH)
    in_caption = markup.room(spans, MessageLimit.CAPTION_LENGTH)
    if photo and markup.length(structure.plain(spans)) > in_caption:
        return [Post("", None, photo), Post(markup.html(spans), keyboard)]
    return [Post(markup.html(spans), keyboard, photo)]


def _real(rows: Iterable[Row]) -> list[Row]:
    return [tuple(button for button in row if not button.opens_box) for row in rows]


def _keyboard(rows: Iterable[Row]) -> InlineKeyboardMarkup | None:
    keys = [[_key(button) for button in row] for row in rows if row]
    return InlineKeyboardMarkup(keys) if keys else None


def _key(button: Button) -> InlineKeyboardButton:
    style = _STYLES.get(button.style)
    return InlineKeyboardButton(button.label, callback_data=button.data, style=style)


def _reply_box(box: Box, reached: set[str | None]) -> ForceReply:
    """A selective box opens only for those whom its post mentions or quotes."""
    selective = reached.issuperset(box.users) and reached != {None}
    placeholder = markup.clip(box.label, ForceReply.MAX_INPUT_FIELD_PLACEHOLDER)
    return ForceReply(selective=selective, input_field_placeholder=placeholder or None)


def _in_place_of(buttons: list[Button], words: Words) -> Line:
    if not buttons:
        return words.line("telegram-reply")
    spans = [span for button in buttons for span in (Text(" · "), CommandName(button.typed))]
    return words.line("telegram-reply-or", commands=tuple(spans[1:]))


def _addressed(lines: Iterable[Line], bot: str) -> list[Line]:
    """Privacy mode passes on a bare command only if no other bot has posted since we did."""
    return [
        tuple(
            CommandName(f"{span.text}@{bot}") if isinstance(span, CommandName) else span
            for span in line
        )
        for line in lines
    ]
