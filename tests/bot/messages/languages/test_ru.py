"""What players type in Russian. The expected readings are model-labelled."""

import re

import pytest

from bot.core.maths.answers import read_answer
from bot.core.maths.reading import looks_like_link, read_links
from bot.core.refusal import Refusal
from bot.messages.words import words_for
from tests.support.player import solve

RUSSIAN = words_for("ru")
UNITS = "один два три четыре пять шесть семь восемь девять"
TEENS = (
    "десять одиннадцать двенадцать тринадцать четырнадцать пятнадцать шестнадцать семнадцать"
    " восемнадцать девятнадцать"
)
TENS = "двадцать тридцать сорок пятьдесят шестьдесят семьдесят восемьдесят девяносто"
HUNDREDS = "сто двести триста четыреста пятьсот шестьсот семьсот восемьсот девятьсот"
NAMES = {
    **dict(enumerate(f"{UNITS} {TEENS}".split(), 1)),
    **dict(zip(range(20, 100, 10), TENS.split(), strict=True)),
    **dict(zip(range(100, 1000, 100), HUNDREDS.split(), strict=True)),
}


def heard(text):
    return RUSSIAN.glossary.in_english(text)


def spelt(number):
    first = max(named for named in NAMES if named <= number)
    return NAMES[first] if first == number else f"{NAMES[first]} {spelt(number - first)}"


def test_every_number_below_a_thousand():
    assert [n for n in range(1, 1000) if read_answer(heard(spelt(n))) != n] == []


@pytest.mark.parametrize(
    "typed, answer",
    [
        ("Ноль", 0),
        ("одна", 1),
        ("одинадцать!", 11),
        ("пятдесят четыре", 54),
        ("минус пять", -5),
        ("пять ниже нуля", -5),
        ("тысяча", 1000),
        ("тысяча сто", 1100),
        ("тысяча семьсот двадцать восемь", 1728),
        ("двадцать одна тысяча шестьсот", 21_600),
        ("миллион двести тысяч", 1_200_000),
        ("два миллиона девятьсот восемьдесят пять тысяч девятьсот восемьдесят четыре", 2_985_984),
        ("будет 54", 54),
        ("шестью девять будет пятьдесят четыре", 54),
        ("шесть умножить на семь равно сорока двум", 42),
        ("6х9=54", 54),
    ],
)
def test_answers(typed, answer):
    assert read_answer(heard(typed)) == answer


@pytest.mark.parametrize(
    "typed, cause",
    [
        ("наверное, 54", "answer-unsure"),
        ("пятьдесят четыре или пятьдесят шесть", "answer-several"),
        ("2 тысячи", "answer-several"),
        ("шестью девять", "answer-sum"),
        ("шестью девять пятьдесят четыре", "answer-sum"),
    ],
)
def test_an_unclear_answer_is_asked_about(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_answer(heard(typed))


@pytest.mark.parametrize(
    "typed, link",
    [
        ("три плюс два равно пяти", "3+2=5"),
        ("дважды три будет шесть", "2x3=6"),
        ("к трем прибавить два получится пять", "3+2=5"),
        ("из восьми вычесть три равно 5", "8-3=5"),
        ("12 разделить на 4 это 3", "12/4=3"),
        ("трижды открыть скобку один плюс два закрыть скобку равно девять", "3x(1+2)=9"),
        ("Багз! два три четыре", "2 3 4"),
        ("раз два три", "1 2 3"),
        ("3+2=5 звездочка вместо 5", "3+2=5 PLYT=5"),
        ("3+2=5 на место С", "3+2=5 at C"),
    ],
)
def test_links(typed, link):
    assert looks_like_link(heard(typed), runs=False)
    assert read_links(heard(typed)) == read_links(link)


def test_na_alone_may_multiply_or_divide_so_it_is_asked_about():
    with pytest.raises(Refusal, match="times-or-divide"):
        read_links(heard("шесть на два равно три"))


@pytest.mark.parametrize(
    "typed",
    [
        "раз",
        "ещё раз",
        "семью",
        "сорока",
        "опять",
        "я одна",
        "всё равно",
        "отними 5",
        "мне будет восемь",
        "приду через пять минут",
    ],
)
def test_chatter(typed):
    assert read_answer(heard(typed)) is None
    assert not looks_like_link(heard(typed), runs=True)


@pytest.mark.parametrize(
    "seconds, noun", [(21, "секунда"), (22, "секунды"), (12, "секунд"), (111, "секунд")]
)
def test_plurals(seconds, noun):
    assert RUSSIAN.text("time-left", seconds=seconds) == f"⏱ {seconds} {noun}"


async def test_a_turn_typed_in_words(chat):
    chat.admins = {"Ada"}
    await chat.say("Ada", "/language ru")
    await chat.begin("plyt")
    name = re.search(r"👉 \S+ (\w+)", chat.last.text)[1]
    await chat.say(name, "бросаю")
    question = re.search(r"^(.+) = \?", chat.last.text, re.M)[1]
    await chat.say(name, spelt(solve(question)))
    assert f"{name}: {question} = {solve(question)}. Вперёд" in chat.last.text
