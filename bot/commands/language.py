"""/language."""

from bot.commands.command import command, teacher
from bot.messages.button_data import Key
from bot.messages.layout import button, rows
from bot.messages.structure import Message, Style
from bot.messages.words import ENGLISH, languages, words_for
from bot.ports import Option
from bot.request import Request
from bot.service.chats import LANGUAGE


def _names() -> dict[str, str]:
    return {code: words_for(code).text("language-name") for code in languages()}


def _named(text: str) -> str | None:
    typed = text.casefold()
    return next((c for c, name in _names().items() if typed in (c, name.casefold())), None)


async def _teacher_to_change(request: Request) -> None:
    if _named(request.text):
        await teacher(request)


@command("language", Option("language", languages()), who=_teacher_to_change)
async def language(request: Request) -> None:
    if chosen := _named(request.text):
        community = await request.asker.community()
        await request.chats.choose(community, {LANGUAGE: chosen})
        request.words = await request.chats.words(community)
    words = request.words
    buttons = [
        button(f"✓ {name}", Key("language", code), Style.CHOSEN)
        if code == words.language
        else button(name, Key("language", code))
        for code, name in _names().items()
    ]
    lines = words.lines("language-unknown") if request.text and not chosen else ()
    lines += words.lines("language-now")
    lines += words.lines("language-translated") if words.language != ENGLISH else ()
    request.replies.show(Message(lines, rows(buttons)), replacing=request.pressed)
