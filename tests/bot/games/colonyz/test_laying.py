"""Laying by hand, as a page does it: in a game, in practice and in a puzzle."""

from dataclasses import replace

import pytest

from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import STAR, Bug, Colony, Link, neighbours, show_faces
from bot.core.colonyz.finding import helpful_link
from bot.core.colonyz.laid import lay_text, read_move
from bot.core.colonyz.play import Play
from bot.core.colonyz.puzzle.by_hand import has_moved, lay_by_hand, new_bugz, roomy_move
from bot.core.colonyz.puzzle.laying import lay
from bot.core.colonyz.puzzle.making import solution
from bot.core.refusal import Refusal
from bot.messages.words import languages, words_for
from bot.ports import Pressed
from tests.bot.core.colonyz.brute import colony_of
from tests.bot.games.colonyz.test_puzzle import DAY, begin, send


def good_link(laying, calculation=Calculation.ONE):
    """From only what a page is given."""
    bugz = (Bug((q, r), face, n if face == STAR else None) for q, r, face, n in laying.colony)
    return helpful_link(calculation, laying.hand, Colony(tuple(bugz)), no_padding=True).link


def text_of(link):
    return lay_text(link.laid, link.used, link.calculation)


def cells(laying):
    return {(q, r): face for q, r, face, _ in laying.colony}


async def test_a_game_mixes_laying_with_typing(chat):
    await chat.begin("colonyz")
    ada, ben = chat.last.laying
    assert (ada.user, ben.user, len(ada.row)) == ("Ada", "Ben", 5)
    opening = good_link(ada)
    stolen = await chat.deliver("Ben", Pressed(ada.data, text_of(opening)))
    assert stolen.text and chat.last.laying == (ada, ben)
    await chat.deliver("Ada", Pressed(ada.data, text_of(opening)))
    assert not chat.last.laying
    assert "moved on" in (await chat.deliver("Ben", Pressed(ben.data, "lay 1@0,0"))).text
    await chat.say("Ben", "/flip 8")
    [laying], posts = chat.last.laying, len(chat.posts)
    link = good_link(laying)
    adrift = [replace(bug, cell=(bug.cell[0] + 20, bug.cell[1])) for bug in link.laid]
    refused = await chat.deliver("Ben", Pressed(laying.data, text_of(replace(link, laid=adrift))))
    assert refused.messages[0].pointed.cells == tuple(bug.cell for bug in adrift)
    assert len(chat.posts) == posts
    assert "turn" in (await chat.deliver("Ada", Pressed(laying.data, text_of(link)))).text
    move = Pressed(laying.data, text_of(link))
    assert not (await chat.deliver("Ben", move, id="once")).text
    assert not (await chat.deliver("Ben", move, id="once")).text
    assert "linked already" in (await chat.deliver("Ben", move)).text
    assert cells(chat.last.laying[0]) == cells(laying) | {bug.cell: bug.face for bug in link.laid}
    await chat.start()
    await chat.say("Ben", "/undo")
    assert cells(chat.last.laying[0]) == cells(laying)
    first, _, last = [(await chat.say("Ben", "/hint")).messages[0] for _ in range(3)]
    assert not first.pointed.spots and len(last.pointed.spots) == len(last.pointed.hand)
    own, theirs = first.text.split("Colony's")
    assert all(show_faces([laying.hand[at]]) in own for at in first.pointed.hand)
    assert all(show_faces([cells(laying)[cell]]) in theirs for cell in first.pointed.cells)
    assert first.pointed.hand and first.pointed.cells
    assert not (await chat.say("Ben", link.calculation)).text


@pytest.mark.parametrize("language", languages())
def test_no_language_s_glossary_changes_a_lay(language):
    text = "lay *100@-1,0 10@1,200 [2]@3,0 | 100 ÷ ( 10 − 2 ) = 5 × 1"
    assert read_move(words_for(language).glossary.in_english(text)) == read_move(text)


async def test_a_chat_s_buttons_are_never_given_a_lay_that_is_too_long_for_them(chat):
    answers = await chat.say("Ada", "/practice colonyz one flip4 lay 1@-2,0 5@-3,0|1+4=5")
    assert "send all your links together" in answers.text


async def test_a_child_lays_the_day_s_puzzle_where_the_hints_point(chat):
    await begin(chat)
    while layings := chat.last_for("Ada").laying:
        await chat.wait(60)
        await chat.answer("Ada", "/hint")
        [hint], [laying] = (await chat.answer("Ada", "/hint")).messages, layings
        [at], [(q, r)], face = hint.pointed.hand, hint.pointed.spots, hint.text.split()[-1]
        star = "*" * (laying.hand[at] == STAR)
        move = Pressed(laying.data, f"lay {star}{face.strip('.')}@{q},{r}")
        assert not (await chat.deliver("Ada", move, at=chat.private("Ada"))).text
        for after in chat.last_for("Ada").laying:
            assert cells(after) == cells(laying) | {(q, r): laying.hand[at]}
    assert "2 links. Nobody could" in chat.last_for("Ada").text


async def test_a_tap_leaves_alone_the_bugz_that_were_laid(chat):
    await begin(chat)
    [laying] = chat.last_for("Ada").laying
    six = next(cell for cell, face in cells(laying).items() if face == 6)
    q, r = max(set(neighbours(six)) - cells(laying).keys())
    await chat.deliver("Ada", Pressed(laying.data, f"lay 7@{q},{r}"), at=chat.private("Ada"))
    told = await send(chat, "8")
    assert "1: 6 → 7 → 8" in told and "moved" not in told
    assert cells(chat.last_for("Ada").laying[0])[q, r] == 7


@pytest.mark.parametrize("calculation", [Calculation.SEQUENCE_3, Calculation.ONE, Calculation.FULL])
def test_a_puzzle_s_best_can_be_laid_by_hand(calculation):
    best = solution(DAY, 0, calculation)
    play = replace(best, links=())
    while play.hand:
        after = roomy_move(calculation, play)
        said = "" if calculation.step else after.links[-1].calculation
        [laid] = read_move(lay_text(new_bugz(play, after), (), said))
        play = lay_by_hand(laid, calculation, play)
    assert len(play.links) == len(best.links)


def test_a_right_idea_that_has_no_room_is_told_how_to_get_some():
    start = colony_of((0, 0, 2), (-1, 0, 35), (1, -1, 20))
    first = Link("4 × 5 = 20", (Bug((0, -2), 4), Bug((1, -2), 5)), (start.at[1, -1],))
    play = Play({}, start, flipped=(4, 5, 15, 30), links=(first,))
    [laid], [misplaced] = read_move("lay 30@-1,-1 | 35−30=5"), read_move("lay 15@-2,0 | 35−15=20")
    with pytest.raises(Refusal, match="laid-no-room"):
        lay_by_hand(laid, Calculation.ONE, play)
    assert has_moved(play, lay(laid.call, Calculation.ONE, play))
    with pytest.raises(Refusal, match="laid-absent"):
        lay_by_hand(misplaced, Calculation.ONE, replace(play, links=()))
