"""What players type in French. The expected readings are model-labelled."""

import pytest

from bot.core.maths.answers import read_answer
from bot.core.maths.reading import looks_like_link, read_links
from bot.core.refusal import Refusal
from bot.messages.words import words_for
from tests.support.player import solve

ANSWERS = {
    "zero": 0,
    "Vingt et un !": 21,
    "cinquante-quatre": 54,
    "soixante-et-onze": 71,
    "soixante douze": 72,
    "quatre-vingts": 80,
    "quatrevingt-dix-neuf": 99,
    "quarente deux": 42,
    "mille sept cent vingt-huit": 1728,
    "1\u202f728": 1728,
    "moins cinq": -5,
    "cinq en dessous de zéro": -5,
    "six fois neuf ça fait cinquante-quatre": 54,
    # Belgium and Switzerland
    "septante-deux": 72,
    "septante et un": 71,
    "huitante": 80,
    "huitante-un": 81,
    "octante-quatre": 84,
    "nonante-six": 96,
    "deux cent nonante-sept": 297,
}
LINKS = {
    "trois plus deux égale cinq": "3+2=5",
    "3 et 2 font 5": "3+2=5",
    "neuf moins un est egal a huit": "9-1=8",
    "douze divisé par quatre c’est trois": "12/4=3",
    "deux fois six = quatre multiplié par trois": "2x6=4x3",
    "2 fois ouvre la parenthèse 3 plus 1 ferme la parenthèse égale 8": "2x(3+1)=8",
    "je crois que 3+2=5 à la case B": "3+2=5 at B",
    "3+2=5 l’étoile vaut cinq": "3+2=5 PLYT=5",
    "deux trois puis quatre": "2 3 4",
    "dix neuf huit": "10 9 8",
    "onze dix neuf": "11 10 9",
    "dix huit puis six bisous": "10 8 6",
    "dix sept quatre; dix neuf huit": "10 7 4; 10 9 8",
    "dix neuf dix huit dix sept": "19 18 17",
    "dix-neuf huit": "19 8",
    "un plus deux égale trois": "1+2=3",
}


def in_english(typed):
    return words_for("fr").glossary.in_english(typed)


@pytest.mark.parametrize("typed, number", ANSWERS.items())
def test_an_answer(typed, number):
    assert read_answer(in_english(typed)) == number


@pytest.mark.parametrize("typed, link", LINKS.items())
def test_a_link(typed, link):
    assert read_links(in_english(typed)) == read_links(link)


@pytest.mark.parametrize("typed", ["peut-être douze", "onze ou douze", "2 cents"])
def test_a_doubtful_answer_is_asked_about(typed):
    with pytest.raises(Refusal):
        read_answer(in_english(typed))


@pytest.mark.parametrize(
    "typed",
    ["un instant", "encore une fois", "quoi de neuf ?", "mille mercis", "au moins un", "une fois"],
)
def test_chatter_is_no_move(typed):
    assert read_answer(in_english(typed)) is None
    assert not looks_like_link(in_english(typed), runs=True)


async def test_a_turn_is_played_in_words(chat):
    chat.admins = {"Ada"}
    await chat.say("Ada", "/language fr")
    for name in ("Ada", "Ben"):
        await chat.say(name, "/level plyt times 10")
    await chat.begin("plyt")
    name = chat.pinged[0]
    await chat.say(name, "Je lance les dés !")
    [question] = (line for line in chat.last.text.split("\n") if line.endswith("= ?"))
    tens = "dix vingt trente quarante cinquante soixante septante huitante nonante cent"
    await chat.say(name, [*tens.split(), "cent dix", "cent vingt"][solve(question) // 10 - 1])
    assert chat.last.text.startswith("✅")
