"""Seeded games in three chats that are slow, deaf, barred or deleted at random."""

from contextlib import suppress

import pytest

from bot.core.chance import Chance
from bot.core.colonyz.colony import show_faces
from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.core.table.timetable import Due, next_due
from bot.games.announcement import announcement
from bot.service import codec
from tests.bot.messages.limits import assert_fits
from tests.support.games import Match
from tests.support.player import equation


def mishap(match, chance):
    table = match.table
    seat = chance.pick(table.humans)
    if not chance.below(20):
        return chance.pick([actions.Abandon(seat.place), actions.Leave(seat.person)])
    five = getattr(table.playing, "fives", {}).get(seat.id, ())
    opening = equation(show_faces(five).split(), []) or ""
    return chance.pick(
        [
            *[actions.Delivered(table.countdown.serial, None, seat.place)] * 3,
            actions.Wake(bool(chance.below(2)), frozenset({seat.place})),
            actions.Wake(),
            actions.Unreachable(seat.place),
            actions.Resume(seat.person),
            actions.Move(seat.person, "link", opening),
            actions.Move(seat.person, chance.pick(match.game.verbs), "3"),
        ]
    )


@pytest.mark.parametrize("game", ["plyt", "colonyz"])
@pytest.mark.parametrize("seed", range(4))
def test_no_mishap_leaves_the_other_chats_waiting_for_ever(game, seed):
    match, chance = Match(game, (), seed=seed, begin=False), Chance(f"mishaps {seed}")
    for person in range(1, 5):
        match.do(actions.Join(person, 1 + person % 3))
    if seed % 2:
        match.do(actions.AddComputer(1, 2))
    match.do(actions.Begin(1), deliver=False)
    for _ in range(80):
        match.now += chance.pick([0, 1, 5, 60])
        with suppress(Refusal):
            if events := match.do(mishap(match, chance), deliver=False).events:
                assert_fits(announcement(match.scene(), events))
        table = match.table
        assert codec.load_table(game, codec.save_table(table)) == table
        if match.over:
            break
        assert not all(seat.sitting_out for seat in table.humans)
        if not table.halt and table.countdown.started is not None:
            assert next_due(match.game, table)[1] is not Due.CLOSING
        assert table.halt or table.turn is None or not table.current.sitting_out
