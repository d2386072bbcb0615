"""Whatever a message holds, Telegram shows that text and brings nothing else to life."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adapters.telegram.layout import Hearing, lay_out
from bot.messages.structure import CommandName, Maths, Mention, Message, Strong, Text
from bot.messages.words import words_for
from tests.adapters.telegram.recorder import picture, saying
from tests.support.telegram_server import content, entities

LIVE = ("mention", "bot_command", "hashtag", "url", "text_link", "text_mention")
NAMES = ["Mum <3", "A&B", "_x_*", "@everyone", "=1+1", "/stop", "#one", "evil.com", "</b>&lt;"]
PIECES = [*"@/#.<>&\"' \n_*-:é🙂", "stop", "com", "http://", "&amp;", "<b>", "12"]
texts = st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join)


def shown(message):
    """The text, and each live entity, as the loopback server reads them."""
    [post] = lay_out(message, words_for(), Hearing.HEARS, "SumBot")
    read = content.words(post.html, "HTML", is_caption=False)
    text, live = read["text"], [e for e in read["entities"] if e["type"] in LIVE]
    return text, [(entity["type"], entities.covered(text, entity)) for entity in live]


@pytest.mark.parametrize("name", NAMES)
def test_a_name_shows_as_typed_and_stays_text(name):
    message = saying(Strong(name), " passed ", name, ". ", CommandName("/roll"))
    assert shown(message) == (message.text, [("bot_command", "/roll")])


@pytest.mark.parametrize("name", NAMES)
def test_a_mention_pings_its_player_and_nobody_else(name):
    text, live = shown(saying(Mention(name, "7")))
    assert text.replace("\u2060", "") == name
    assert live == [("text_mention", text)]


@given(texts, texts, st.sampled_from([Text, Strong, Maths]))
@settings(derandomize=True, max_examples=300, deadline=None)
def test_any_text_stays_text(first, second, kind):
    message = saying("a ", first, second, " and ", kind(first + second))
    assert shown(message) == (message.text, [])


def test_maths_keeps_every_sign():
    message = saying(Maths("2*3*2=12 /1"))
    assert shown(message) == ("2*3*2=12 /1", [])


def test_the_ping_survives_a_message_with_too_many_entities():
    lines = ((Strong("@name"), Text(" "), Maths("1")),) * 60
    text, live = shown(Message((*lines, (Mention("Ann", "7"),))))
    assert live == [("text_mention", "Ann")]
    assert text.count("name") == 60


def test_a_text_that_is_too_long_keeps_its_end():
    text, live = shown(saying("🙂" * 3000, Mention("Ann", "7"), ", your turn"))
    assert text.startswith("…🙂")
    assert text.endswith("🙂Ann, your turn")
    assert 4090 < entities.units(text) <= 4096
    assert live == [("text_mention", "Ann")]


@pytest.mark.parametrize(
    ("text", "posts"),
    [("<" * 1024, 1), ("<" * 1025, 2), ("🙂" * 512, 1), ("🙂" * 513, 2)],
    ids=range(4),
)
def test_a_caption_that_is_too_long_follows_its_picture(text, posts):
    laid_out = lay_out(saying(text, picture=picture()), words_for(), Hearing.HEARS, "SumBot")
    assert [bool(post.photo) for post in laid_out] == [True, False][:posts]
    assert entities.parse_html(laid_out[-1].html)[0] == text
