"""What players type in Spanish. The expected readings are model-labelled."""

import pytest

from bot.core.maths.answers import read_answer
from bot.core.maths.reading import looks_like_link, read_links
from bot.core.refusal import Refusal
from bot.messages.words import words_for
from tests.support.player import solve

NUMBERS = "uno dos tres cuatro cinco seis siete ocho nueve diez once doce"


def heard(typed):
    return words_for("es").glossary.in_english(typed)


@pytest.mark.parametrize(
    "typed, number",
    [
        ("cero", 0),
        ("¡Cincuenta y cuatro!", 54),
        ("¿54?", 54),
        ("dieciseis", 16),
        ("diesiocho", 18),
        ("veintidos", 22),
        ("ventitres", 23),
        ("treintaidós", 32),
        ("sincuentaycuatro", 54),
        ("ciento cuarenta y cuatro", 144),
        ("docientos dieciséis", 216),
        ("mil setecientos veintiocho", 1728),
        ("veintiún mil seiscientos", 21600),
        ("dos millones novecientos ochenta y cinco mil novecientos ochenta y cuatro", 2985984),
        ("menos cinco", -5),
        ("cinco bajo cero", -5),
        ("seis por nueve son cincuenta y cuatro", 54),
        ("42 entre 6 es igual a 7", 7),
    ],
)
def test_an_answer(typed, number):
    assert read_answer(heard(typed)) == number


@pytest.mark.parametrize(
    "typed",
    ["quizás 54", "más o menos cincuenta", "siete u ocho", "5 negativo"],
)
def test_a_doubtful_answer_is_asked_about(typed):
    with pytest.raises(Refusal):
        read_answer(heard(typed))


@pytest.mark.parametrize(
    "typed, link",
    [
        ("tres mas dos igual cinco", "3+2=5"),
        ("tres y dos son cinco", "3+2=5"),
        ("diez y seis son dieciséis", "10+6=16"),
        ("ocho le quito tres quedan cinco", "8-3=5"),
        ("¡Bugz! dos por seis es igual a cuatro veces tres", "2x6=4x3"),
        ("doce dividido por cuatro da tres", "12/4=3"),
        ("abre paréntesis 1 más 2 cierra paréntesis por 3 es 9", "(1+2)x3=9"),
        ("dos, tres y cuatro", "2 3 4"),
        ("3+2=5 en el hueco B", "3+2=5 at b"),
        ("3+2=5 hueco O", "3+2=5 at o"),
        ("3+2=5 @y", "3+2=5 at y"),
        ("3+2=5 @ y", "3+2=5 at y"),
        ("3+2=5, la estrella vale 5", "3+2=5, star=5"),
    ],
)
def test_a_link(typed, link):
    assert read_links(heard(typed)) == read_links(link)


@pytest.mark.parametrize(
    "typed",
    [
        "un momento",
        "un segundo, por favor",
        "una vez más",
        "otra más",
        "unos",
        "miles",
        "lo siento",
        "mil gracias",
        "tengo 8 años",
        "nos vemos a las cinco",
        "es la una",
        "me da igual",
    ],
)
def test_chatter_is_neither(typed):
    assert read_answer(heard(typed)) is None
    assert not looks_like_link(heard(typed), runs=True)


@pytest.mark.parametrize(
    "typed, move", [("Destapar todos", "flip all"), ("ya terminé", "done"), ("listo", "listo")]
)
def test_only_an_unmistakable_word_is_a_move(typed, move):
    assert heard(typed) == move


async def test_a_turn_is_played_in_words(chat):
    chat.admins = {"Ada"}
    await chat.say("Ada", "/language es")
    await chat.say("Ada", "/plyt")
    await chat.say("Ben", "/join")
    for name in ("Ada", "Ben"):
        await chat.say(name, "/level divide 6")
    await chat.say("Ada", "/begin")
    player = "Ada" if "Ada, te toca" in chat.last.text else "Ben"
    await chat.say(player, "lanzar")
    [question] = [line for line in chat.last.text.split("\n") if line.endswith("= ?")]
    answer = solve(question)
    await chat.say(player, f"¡{NUMBERS.split()[answer - 1]}!")
    assert f"Avanza {answer}, hasta la casilla {answer}." in chat.last.text
