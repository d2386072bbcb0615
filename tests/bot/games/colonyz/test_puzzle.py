"""A puzzle, as its player meets it. The day's, in 1s, is 2 3 7 8 10 12 ★ to link to 1 6 11."""

import pytest

from bot.core.colonyz.puzzle.game import PUZZLES, unstarted
from bot.core.table import actions
from bot.core.table.own import Own
from bot.core.table.referee import apply_all
from bot.core.table.state import Table
from bot.games.colonyz.alone import ALONE
from bot.games.definition import Score
from bot.games.recording import entries
from bot.messages.words import words_for
from rendering import draw, paint
from tests.bot.challenges.dailies import start

LEVEL, DAY = "sequence 1", "2027-01-15"
BEST = ("2 3", "7 8 9 10 11 12")
LONG_WAY = ("2", "7", "3", "8", "9", "10", "12")  # in four links


async def begin(chat, level=LEVEL):
    await chat.say("Ada", f"/daily {level}")
    await start(chat, "Ada")


async def tap(chat, *labels):
    for label in labels:
        answers = await chat.press("Ada", label, chat.last_for("Ada"), at=chat.private("Ada"))
    return answers.text or chat.last_for("Ada").text


async def send(chat, *texts):
    for text in texts:
        answers = await chat.answer("Ada", text)
    return answers.text or chat.last_for("Ada").text


def play(*steps, count=1, choices=None, day=DAY):
    table = Table("colonyz", "", 1, 0, own=Own(1, "homework", 1, count, day), play=unstarted(None))
    begun = [actions.Join(1, 1, {"calculation": LEVEL, **(choices or {})}), actions.Begin(1)]
    return apply_all(PUZZLES, table, [*begun, *steps], 0)


def links(*texts):
    return [actions.Move(1, "link", text) for text in texts]


async def test_a_child_solves_it_by_tapping(chat):
    await begin(chat)
    assert "Which number" in await tap(chat, "2", "3", "7", "8", "★")
    assert "2 links. Nobody could" in await tap(chat, "★ 9", "10", "12")


async def test_a_longer_solution_can_be_bettered_or_kept_even_after_a_stop(chat):
    await begin(chat)
    assert "in 4 links!\nIt can be done in 2" in await send(chat, *LONG_WAY)
    assert "link them all in 2?" in await tap(chat, "Try for 2")
    assert "Solved in 4 links" in await send(chat, "2", "/stop")
    await chat.start()
    await start(chat, "Ada")
    assert "1 → 2" in chat.last_for("Ada").text
    assert "Solved in 4 links" in await tap(chat, "Keep my 4")


async def test_hints_lead_to_the_best(chat):
    await begin(chat, "one")
    assert "still to link" in await send(chat, "/done")
    assert "flipped already" in await send(chat, "/flip 3")
    assert "🔗 1" in await send(chat, "2+4=6")
    assert "🔗" not in await send(chat, "start over")
    for _ in range(3):
        await chat.wait(60)
        hint = await send(chat, "/hint", "/hint", "/hint")
        told = await send(chat, hint.removeprefix("Send this: "))
    assert "3 links. Nobody could" in told


@pytest.mark.parametrize("away", [LEVEL, "one"])
async def test_hints_are_not_forgotten_by_stopping_or_changing_level(chat, away):
    await begin(chat)
    await send(chat, "/hint", "/hint", "/stop")
    await begin(chat, away)
    await begin(chat)
    await send(chat, *BEST)
    runtime = chat.bot._runtime
    table = max((await runtime.store.challenges.tables(1)).values())
    assert ALONE.score((await runtime.tables.get(table)).table.playing) == Score(1, 1, 2, 2)


def test_each_puzzle_is_recorded_once_however_often_it_is_solved():
    first = play(*links(*LONG_WAY), count=2)
    assert ALONE.score(first.table.playing) == Score(1, 0, 4)
    again = play(*links(*LONG_WAY, *BEST), count=2)
    assert ALONE.score(again.table.playing) == Score(1, 0, 2)
    [turn] = entries(again.table, again.events, 0).turns
    assert (turn.right, turn.linked, turn.level) == (True, 7, LEVEL)
    assert turn.is_puzzle  # so the coach does not judge a level by it
    assert not again.table.winners
    assert again.table.playing.hand not in ((), first.table.playing.flipped)


def test_a_player_is_stuck_once_no_link_is_left():
    wasted = links("4", "3 PLYT=3", "7")  # 8, 10 and 11 are left
    assert not play(*wasted, day="2027-01-01").table.playing.progress.stuck
    assert play(*wasted, *links("8"), day="2027-01-01").table.playing.progress.stuck


def test_only_the_calculation_changes_the_puzzle():
    assert play(choices={"spares": "5", "bugz": "6"}).table.play == play().table.play


def test_the_picture_shows_the_links_and_no_seat():
    words = words_for()
    view = ALONE.solution(DAY, {"calculation": LEVEL}, words).view
    labels = [placed.sprite.label for placed in draw(view, words).placed]
    assert {"1, 2, 3", "All linked in 2!"} <= {*labels}
    assert "Red" not in labels
    assert "Link 2: 7 → 8 → 9" in paint(view, words).alt
