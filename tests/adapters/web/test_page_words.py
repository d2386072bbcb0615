"""A page speaks as a page: of no chat, and of no command that its person cannot use."""

import re

import pytest
from fluent.syntax import ast

from adapters.web.menu import menu, usable
from adapters.web.offers import offered
from bot.commands.catalogue import MENU
from bot.messages.structure import CommandName, Message, Text, plain
from bot.messages.words import ENGLISH, PAGE, _spans, languages, words_for
from tests.adapters.web.device import labels, text_of
from tests.bot.messages.languages.test_translations import Parts, patterns, texts

# The browser has no way to these.
ONLY_IN_CHATS = re.compile(
    r"(discord|telegram|terminal|obstacle|typed|list-words)\b"
    r"|((command|refused|button)-)?(classes|teachers|claim)\b"
    r"|(class-no-rooms|sprint-instead|cannot-confide|register-adding|privacy-on-register)$"
    r"|refused-(anonymous|own-link|own-no-place|\w+-cannot-post)$"
    r"|(command-daily\.|daily-(stopped|offer-posts|ask-hour|on|off)\b|button-daily-(again|off))"
)
_ANYWHERE = r"\bchats?\b|discord|telegram|\bthreads?\b|\badmins?\b"
CHAT_SPEAK = {
    "en": r"channel|\bserver|topic|\bbot\b|\bcommands?\b|\bposts?\b|\bsends? (just )?§",
    "de": r"kanal|server|befehl|\b(sende|schick)\w* (nur |einfach )?§|§ send",
    "es": r"canal|servidor|comando|administrador|(env[ií]\w+|escribe) (solo )?§",
    "fr": r"discussion|\bsalon\b|serveur|commandes?\b|envo\w+ (juste )?§",
    "ru": r"\bчат|канал|сервер|админ|отправ\w+ (просто )?§",
}
TYPED = r"(?<![^\s(])/[a-z]+|§ (on|off|csv|me|all|export|lessons?|today|week|solution|times)\b"
PEOPLE = {
    "teacher": usable(admin=True, in_class=True),
    "pupil": usable(admin=False, in_class=True),
    "owner": usable(admin=True, in_class=False),
    "alone": usable(admin=False, in_class=True, in_own_room=True),
    "screen": frozenset(),
}


def slips(text, language):
    """`text` has § for each control."""
    return re.search(f"{_ANYWHERE}|{CHAT_SPEAK[language]}|{TYPED}", text, re.IGNORECASE)


def wordings(words, key):
    """In each of its variants, with an X for each placeholder and each message that it quotes."""
    for text in texts(patterns(words.language)[words.spoken_key(key)]):
        yield tuple(tuple(_spans(line)) for line in text.replace("§", "X").split("\n"))


@pytest.mark.parametrize("language", languages())
def test_no_message_speaks_of_a_chat(language):
    words, wrong = words_for(language).on_page, {}
    keys = [key for key in patterns(language) if not key.startswith(PAGE)]
    for key in (key for key in keys if not ONLY_IN_CHATS.match(key)):
        for lines in wordings(words, key):
            mentions = any(isinstance(span, CommandName) for line in lines for span in line)
            for theirs in PEOPLE.values() if mentions else [()]:
                for line in offered(Message(lines), words, theirs).lines:
                    assert {s.text[1:] for s in line if isinstance(s, CommandName)} <= set(theirs)
                    text = plain(Text("§") if isinstance(s, CommandName) else s for s in line)
                    if slips(text, language):
                        wrong[key] = text
    assert not wrong, f"These need a {PAGE} message:\n" + "\n".join(map(str, wrong.items()))


def test_each_page_message_stands_for_a_real_one_and_needs_no_more_than_it():
    english = patterns(ENGLISH)
    for key in (key for key in english if key.startswith(PAGE)):
        pattern = english[key]
        same = getattr(pattern.elements[0], "expression", None)
        if isinstance(same, ast.MessageReference):
            pattern = english[same.id.name]
        needs = {each for each in Parts(pattern).found if each[0] == "$"}
        assert needs <= Parts(english[key.removeprefix(PAGE)]).found, key


def test_every_command_in_a_menu_has_a_name():
    missing = [each.name for each in MENU if not words_for().has(f"web-control.{each.name}")]
    assert sorted(missing) == ["claim", "classes", "teachers"]


@pytest.mark.parametrize(
    ("key", "who", "expected"),
    [
        ("refused-class-paused", "teacher", "The lesson is paused. A teacher can /resume it."),
        ("refused-class-paused", "pupil", "The lesson is paused."),
        ("refused-no-table", "pupil", "There's no game here just now."),
        ("refused-stale", "owner", "That button is from an earlier turn or game."),
        ("nudge", "screen", "Open a game with PLYT or Colonyz, or see Help"),
    ],
)
def test_a_sentence_is_left_out_for_whoever_cannot_follow_it(key, who, expected):
    words = words_for().on_page
    assert offered(Message(words.lines(key)), words, PEOPLE[who]).text.strip() == expected


def test_chats_keep_their_own_words():
    assert "this chat" in words_for().text("command-language")


@pytest.mark.parametrize("who", ["teacher", "pupil", "owner"])
async def test_every_command_and_the_buttons_of_its_reply(site, device, teacher, maker, who):
    person = {"teacher": teacher, "owner": maker}.get(who) or await device(teacher.path)
    if who == "pupil":
        await person.do("sign-up")
    sections = menu(words_for().on_page, admin=who != "pupil", in_class=who != "owner")
    seen = 0
    for name in (command["name"] for section in sections for command in section["commands"]):
        await site.wait(20)  # for the rations
        frames = await person.call(name)
        if name == "forget":
            frames += await person.press("Erase my data", frames[0]["message"])
        for message in filter(None, (frame.get("message") for frame in frames)):
            spans = [span for lines in message["paragraphs"] for line in lines for span in line]
            links = {span["text"] for span in spans if span["kind"] == "CommandName"}
            assert {link[1:] for link in links} <= PEOPLE[who], name
            text = re.sub(r"(?<![^\s(])/[a-z]+\b(?! \d)", "§", text_of(message))
            assert not slips("\n".join([text, *labels(message)]), ENGLISH), name
            assert who != "pupil" or "🏔 PLYT" not in labels(message) or name != "help"
            seen += 1
    assert seen > 15
