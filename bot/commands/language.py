"""/language."""

from bot.commands.request import Request
from bot.messages.button_data import Key
from bot.messages.layout import button, rows
from bot.messages.structure import Message, Style
from bot.messages.words import ENGLISH, languages, words_for
from bot.service.chats import LANGUAGE


async def language(request: Request) -> None:
    typed = request.text.casefold()
    names = {code: words_for(code).text("language-name") for code in languages()}
    if chosen := next((c for c, name in names.items() if typed in (c, name.casefold())), None):
        await _choose(request, chosen)
    words = request.words
    buttons = [
        button(f"✓ {name}", Key("language", code), Style.CHOSEN)
        if code == words.language
        else button(name, Key("language", code))
        for code, name in names.items()
    ]
    lines = (
        *(words.lines("language-unknown") if typed and not chosen else ()),
        *words.lines("language-now"),
        *(words.lines("language-translated") if words.language != ENGLISH else ()),
    )
    request.reply(Message(lines, rows(buttons)), replacing=request.pressed)


async def _choose(request: Request, code: str) -> None:
    await request.need_teacher()
    await request.house.chats.choose((await request.place()).community, {LANGUAGE: code})
    request.words = words_for(code)
