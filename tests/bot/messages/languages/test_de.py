"""What players type in German. The expected readings are model-labelled."""

import pytest

from bot.core.maths.answers import read_answer
from bot.core.maths.reading import looks_like_link, read_links
from bot.core.refusal import Refusal
from bot.messages.words import words_for
from tests.support.player import solve


def in_english(typed):
    return words_for("de").glossary.in_english(typed)


@pytest.mark.parametrize(
    "typed, answer",
    [
        ("Vierundfünfzig!", 54),
        ("vier und funfzig", 54),
        ("fuenfundfuffzig", 55),
        ("zwoelf", 12),
        ("zwo", 2),
        ("null", 0),
        ("sechsunddreissig", 36),
        ("hundertacht", 108),
        ("tausendsiebenhundertachtundzwanzig", 1728),
        ("1.728", 1728),
        ("minus fünf", -5),
        ("fünf unter null", -5),
        ("sechs mal neun ist vierundfünfzig", 54),
        ("sechsmal neun ist gleich 54", 54),
        ("drei und zwei macht fünf", 5),
    ],
)
def test_answers(typed, answer):
    assert read_answer(in_english(typed)) == answer


@pytest.mark.parametrize(
    "typed, doubt",
    [
        ("vielleicht 54", "unsure"),
        ("ist es vierundfünfzig?", "unsure"),
        ("eine Sechs", "unsure"),
        ("gleich acht", "unsure"),
        ("54 oder 56", "several"),
        ("sechs mal neun", "sum"),
    ],
)
def test_an_unclear_answer_is_asked_about(typed, doubt):
    with pytest.raises(Refusal, match=f"answer-{doubt}"):
        read_answer(in_english(typed))


@pytest.mark.parametrize(
    "typed, link",
    [
        ("drei plus zwei gleich fünf", "3+2=5"),
        ("acht weniger drei sind fünf", "8-3=5"),
        ("zwölf geteilt durch vier ergibt drei", "12/4=3"),
        ("zweimal Klammer auf drei plus drei Klammer zu ist zwölf", "2x(3+3)=12"),
        ("zwei, drei und dann vier", "2 3 4"),
        ("ich glaube 3+2=5 an der Stelle K", "3+2=5 at K"),
        ("6x2=5+7 Stern als fünf", "6x2=5+7 ★=5"),
    ],
)
def test_links(typed, link):
    assert read_links(in_english(typed)) == read_links(link)


@pytest.mark.parametrize(
    "typed",
    ["ein Moment", "eine", "noch einmal", "gib acht", "warte mal", "bis gleich", "keine Ahnung"],
)
def test_chatter_is_neither_an_answer_nor_a_link(typed):
    assert read_answer(in_english(typed)) is None
    assert not looks_like_link(in_english(typed), runs=True)


async def test_a_turn_typed_in_words(chat):
    numbers = "null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn"
    chat.admins = {"Ada"}
    await chat.say("Ada", "/language de")
    for name, command in (("Ada", "/plyt"), ("Ben", "/join")):
        await chat.say(name, command)
        await chat.say(name, "/level plus 1")
    await chat.say("Ada", "/begin")
    [player] = chat.pinged
    await chat.say(player, "Würfeln")
    [question] = (line for line in chat.last.text.split("\n") if line.endswith("= ?"))
    await chat.say(player, numbers.split()[solve(question)])
    assert f"{question.replace('?', str(solve(question)))}. Um " in chat.last.text
    assert "✅" in chat.last.text
