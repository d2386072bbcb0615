"""What teachers type after /homework, on Monday 11 January 2027."""

from datetime import date

import pytest

from bot.commands.homework_reading import read_draft
from bot.games.registry import GAMES
from bot.messages.words import languages, words_for

TODAY = date(2027, 1, 11)
FRIDAYS = "times 7 amount 30 2027-01-15"


def read(text, language="en"):
    draft = read_draft(text, words_for(language), TODAY)
    return f"{draft} ({draft.doubt.name})" if draft.doubt else str(draft)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("times 7, 30 questions, Friday", FRIDAYS),
        ("FRIDAY 30 questions times 7", FRIDAYS),
        ("times 7 30 due fri", FRIDAYS),
        ("set thirty questions on the 7 times table for Friday please", FRIDAYS),
        ("7x tables, 30q, Friday 15th January", FRIDAYS),
        ("30 times 7 by 15 Jan", FRIDAYS),
        ("Jan 15 times 7 30 questions", FRIDAYS),
        ("times 7 30 15/1", FRIDAYS),
        ("times 7 30 1/15", FRIDAYS),
        ("times 7 30 15.01.2027", FRIDAYS),
        ("times 7 30 the 15th", FRIDAYS),
        ("times 7 30 in 4 days", FRIDAYS),
        ("times 7 30", "times 7 amount 30"),
        ("7 times 10 questions tomorrow", "times 7 amount 10 2027-01-12"),
        ("divide by 7 by weds 20", "divide 7 amount 20 2027-01-13"),
        ("number bonds to 20 20 monday", "bonds 20 amount 20 2027-01-18"),
        ("count 10 Friday next week", "count amount 10 2027-01-22"),
        ("each at their own level, 20 sums, every Friday", "plyt own amount 20 2027-01-15 weekly"),
        ("at their level in a week", "own 2027-01-18"),
        ("one puzzle today", "colonyz own amount 1 2027-01-11"),
        ("sequence 2 3 Colonyz puzzles", "sequence 2 amount 3"),
        ("times 7 3/4", "times 7 2027-03-04 2027-04-03"),
        ("times 7 next Friday", "times 7 2027-01-15 2027-01-22"),
        ("times 7, Dec 25", "times 7 2026-12-25"),
        ("10 times 7 fri", "plyt 2027-01-15 (homework-two-ways)"),
        ("times 13 friday", "plyt 2027-01-15 (dial-value)"),
        ("times 7 30 Friday 5pm", f"{FRIDAYS} (homework-unknown)"),
        ("times 7, 30, 31 Feb", "times 7 amount 30 (homework-no-such-day)"),
        ("times 7, 30, Friday 14 Jan", "times 7 amount 30 (homework-weekday)"),
        ("9" * 150 + " jan", " (homework-no-such-day)"),
    ],
)
def test_english(text, meant):
    assert read(text) == meant


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("de", "7er Reihe 30 bis Fr"),
        ("de", "times 7, dreißig Aufgaben, bis zum 15. Januar"),
        ("es", "tabla del 7 30 para el viernes"),
        ("es", "30 preguntas de la tabla del 7, 15 de enero"),
        ("fr", "table de 7 30 pour le 15 janv."),
        ("fr", "table de 7, 30 calculs, 15/1"),
        ("ru", "умножение на 7 30 к пятнице"),
        ("ru", "times 7, 30 questions, до 15 января"),
    ],
)
def test_other_languages(language, text):
    assert read(text, language) == FRIDAYS


@pytest.mark.parametrize("language", languages())
def test_the_bots_own_words_are_understood(language):
    words = words_for(language)
    example = words.text("homework-none.teacher").rpartition("/homework")[2]
    assert read(example, language) == FRIDAYS
    assert read(words.text("homework-own-level"), language) == "own"
    for key, meant in {"own": "own", "weekly": "weekly", "next-week": "2027-01-18"}.items():
        for phrase in words.text(f"homework-typed.{key}").split(","):
            assert read(phrase, language) == meant, phrase


def test_a_button_carries_any_level_whole():
    for game in GAMES.values():
        for level in game.rules.levels[0].values:
            text = f"{level} amount {game.on_their_own.amounts[-1]} 2027-01-15 weekly"
            assert read(text) == text
            assert len(f":::homework:{text} ok") <= 64
