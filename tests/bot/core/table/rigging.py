"""Matches set up in a known position. It is seat 1's turn in all of them."""

from contextlib import contextmanager
from dataclasses import replace

import pytest

from bot.core.colonyz.colony import Bug, Colony, in_order
from bot.core.colonyz.play import less
from bot.core.maths.calculation import Sign
from bot.core.plyt.cards import Card, Way
from bot.core.plyt.standards import Question
from bot.core.refusal import Refusal
from tests.support.games import Match


@contextmanager
def refused(name):
    """`name` is a reason, or a reason and its cause."""
    with pytest.raises(Refusal) as caught:
        yield caught
    assert name in (caught.value.reason, caught.value.name)


def rig(match, **changes):
    match.table = replace(match.table, play=replace(match.table.playing, **changes))


def events_of(source, kind):
    return [event for event in source.events if isinstance(event, kind)]


def card(text):
    """`up`, or `up?` for one that moves an opponent."""
    return Card(Way(text.rstrip("?")), text.endswith("?"))


def climbing(*squares, cards=None, levels=None, **settings):
    """PLYT, with a climber on each square and, if given, only these cards in the pile."""
    squares = squares or (0, 0)
    levels = [*(levels or ()), *[{}] * len(squares)][: len(squares)]
    match = Match("plyt", levels, settings)
    match.table = replace(match.table, turn=1)
    rig(match, squares=dict(enumerate(squares, 1)))
    if cards:
        rig(match, pile=tuple(map(card, cards.split())))
    return match


def ask(match, *dice, sign=Sign.TIMES):
    """The current player rolls these dice, the Master last."""
    match.move("roll", len(dice))
    rig(match, question=Question(dice, sign))


def climb(match, master):
    ask(match, 2, master)
    return match.move("answer", 2 * master)


def squares(match):
    return tuple(match.table.playing.squares.values())


def racing(*fives, levels=None, **settings):
    match = Match("colonyz", levels or [{}] * len(fives), settings)
    rig(match, fives=dict(enumerate(fives, 1)))
    return match


def colonising(*row, levels=({}, {}), **settings):
    """Colonyz after its race, with this row as the Colony and every set still whole."""
    match = Match("colonyz", levels, settings)
    next(match.steps())
    match.table = replace(match.table, turn=1)
    whole = max(match.table.playing.sets.values(), key=len)
    colony = Colony(tuple(Bug((q, 0), face) for q, face in enumerate(row or (5,))))
    rig(match, safe=colony, newest=None, sets=dict.fromkeys(match.table.playing.sets, whole))
    return match


def flip(match, *faces):
    """The current player flips these Bugz."""
    assert not less(faces, match.table.playing.sets[match.table.turn])
    match.move("flip", len(faces))
    rig(match, flipped=in_order(faces))


def bugz_left(match):
    return tuple(map(len, match.table.playing.sets.values()))
