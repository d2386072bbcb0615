from types import SimpleNamespace

import pytest

from bot.core.colonyz.events import TurnEnded
from bot.core.maths.calculation import Sign
from bot.core.plyt.events import Answered
from bot.core.plyt.standards import Question
from bot.games.announcement import announcement
from bot.games.recording import praises
from bot.messages.words import words_for
from bot.ports import Place, StoreDown
from bot.service import codec
from bot.service.recap import with_recap
from tests.bot.messages.limits import assert_fits
from tests.support.chat import HERE, find
from tests.support.games import Match


def answers(marks, seat=1, dice=(7, 8), bonus=0):
    question = Question(dice, Sign.TIMES)
    return [
        Answered(seat, question, bonus // 4, question.answer - (mark == "x"), 3, False, bonus, 0, 0)
        for mark in marks
    ]


def turns(*linked):
    return [TurnEnded(1, 6, count, 2, 9, False, None) for count in linked]


def said(events, seats=(1,)):
    words, earned = words_for(), praises(seats, events).values()
    return [words.text(f"praise-{each.kind}", player="A", **each.facts) for each in earned]


@pytest.mark.parametrize(
    ("events", "line"),
    [
        (answers("ooo"), "A got all 3 answers right."),
        (answers("oxooooxo"), "A got 4 right in a row."),
        (answers("o", bonus=8), "A dared extra dice, and won 8 bonus squares."),
        (answers("ox") + answers("x", dice=(12, 12)), "A worked out 7 × 8 = 56."),
        (answers("o", dice=(9,)), "A counted 9 dots."),
        (answers("xxx"), "A had a go, and stayed to the end."),
        (turns(5, 1), "A linked 5 Bugz in one turn."),
        (turns(2, 3, 2), "A grew the Colony on all 3 turns."),
        (turns(1, 0, 1), "A had a go, and stayed to the end."),
    ],
)
def test_praise_is_true(events, line):
    assert said(events) == [line]


def test_players_are_praised_for_different_things_where_they_can_be():
    events = [*answers("xo"), *answers("xo", seat=2)]
    assert said(events, (1, 2, 3)) == [
        "A worked out 7 × 8 = 56.",
        "A bounced back with a right answer.",
        "A joined in.",
    ]
    assert said([], (1, 2)) == []


@pytest.mark.parametrize("game", ["plyt", "colonyz"])
async def test_six_long_names_are_all_praised_after_any_amount_of_news(game, store):
    match = Match(game, [{}] * 6, {"climb": "short"}).finish()
    scene = match.scene([letter * 32 for letter in "ABCDEF"])

    async def events(*_):
        return [codec.save_event(game, event) for event in match.events]

    told = SimpleNamespace(events=events, records=store.records, choices=store.choices)
    news = announcement(scene, match.events)
    message = await with_recap(news, told, scene, Place(1, 1, HERE))
    assert_fits(message)
    recap = message.text.rpartition("\n\n")[2].splitlines()
    assert [line[2] for line in recap] == list("ABCDEF")
    assert message.text.count("🏆") == 1 and find(message, "Rematch")


async def test_a_guest_is_praised_and_the_coach_follows(chat):
    for command in "/plyt", "/guest", "/begin":
        await chat.say("Ada", command)
    await chat.play_out()
    *_, recap, coach = chat.last.text.split("\n\n")
    assert [line.split()[1] for line in recap.splitlines()] == ["Ada", "Blue"]
    assert "/coach" in coach and find(chat.last, "Rematch")


async def test_a_failure_costs_only_the_afterword(chat, store, monkeypatch, caplog):
    async def fail(*_):
        raise StoreDown

    await chat.begin("plyt", settings="climb short")
    monkeypatch.setattr(store, "events", fail)
    monkeypatch.setattr(store.records, "recent", fail)
    await chat.play_out()
    assert "summit" in chat.last.text.splitlines()[-1] and find(chat.last, "Rematch")
    assert "without its recap" in caplog.text and "without the coach" in caplog.text
    caplog.clear()
