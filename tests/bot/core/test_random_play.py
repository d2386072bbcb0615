"""Seeded games at mixed levels, with people interfering at random, checked after every action."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest

from bot.core.chance import Chance
from bot.core.colonyz.colony import neighbours
from bot.core.colonyz.events import Linked, TurnEnded, Undone
from bot.core.colonyz.play import less
from bot.core.colonyz.sets import set_for
from bot.core.plyt.cards import PACK
from bot.core.plyt.dials import CLIMB
from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.core.table.events import Won
from bot.core.table.referee import apply
from bot.core.table.seating import seat_dials, table_dials
from bot.games.announcement import announcement
from bot.games.registry import GAMES
from bot.messages.words import words_for
from bot.service import codec
from tests.bot.messages.limits import assert_fits, pinged
from tests.support.games import Match

NAMES = [letter * 32 for letter in "ABCDEF"]
TEXTS = ("", "1", "7", "+1", "+9", "blue", "★", "2+3=5", "2 3", "4=4", "banana", "9^9^9")
MOST_ACTIONS = 3000


def any_of(dials, chance):
    return {dial.name: chance.pick(dial.offered) for dial in dials if chance.below(3)}


def seated(game, seed):
    chance = Chance(f"{game} {seed}")
    match = Match(game, (), seed=seed, begin=False)
    match.do(actions.Join(1, 1, {**any_of(seat_dials(match.game), chance), "skill": "hard"}))
    match.do(actions.SetSettings(1, any_of(table_dials(match.game), chance)))
    for person in range(2, 3 + seed % 5):
        choices = any_of(seat_dials(match.game, computer=True), chance)
        own, guest = actions.Join(person, 1, choices), actions.Join(1, 1, choices, guest=True)
        match.do(chance.pick([own, own, guest, actions.AddComputer(1, 1, choices)]))
    return match, chance


def mischief(match, chance):
    table, host = match.table, match.table.host
    person, seat = chance.pick(table.humans).person, chance.pick(table.seats).id
    if not chance.below(25):
        return chance.pick([actions.Leave(person), actions.Kick(host, seat)])
    asked = person if table.turn is None else table.current.person or person
    return chance.pick(
        [
            *(actions.Move(asked, verb, chance.pick(TEXTS)) for verb in match.game.verbs),
            actions.Move(person, chance.pick(match.game.verbs), chance.pick(TEXTS)),
            actions.Hint(asked),
            actions.Join(person, 1),
            actions.Pause(host),
            actions.Skip(host),
            actions.SetLevel(person, seat, any_of(seat_dials(match.game), chance)),
            actions.SetSettings(host, any_of(table_dials(match.game), chance)),
            actions.Wake(interrupted=True),
            *[actions.Wake()] * 4,
        ]
    )


def outcomes(match, chance):
    """Each run of good moves is cut short at random by something else."""
    yield match.do(actions.Begin(1))
    while not match.over:
        assert len(match.log) < MOST_ACTIONS, "the game does not end"
        if match.table.halt:
            yield match.do(actions.Resume(match.table.host))
        for outcome in match.steps():
            yield outcome
            if not chance.below(4):
                break
        while not match.over and chance.below(3):
            action = mischief(match, chance)
            match.now += chance.pick([0, 1, 20, 200])
            try:
                yield match.do(action)
            except Refusal as refusal:
                assert_worded(refusal)


def assert_worded(refusal):
    known = dict.fromkeys(("host", "game", "player"), "x")
    assert words_for().text(f"refused-{refusal.name}", **known | refusal.facts)


def assert_pack_is_whole(table):
    play, summit = table.playing, CLIMB.read(table.settings).summit
    held = [play.choice.card] if play.choice else []
    assert Counter([*play.pile, *play.aside, *held]) == Counter(PACK)
    for seat in table.seats:
        assert 0 <= play.squares[seat.id] < summit + (seat.id in table.winners)


def assert_bugz_are_whole(table, events):
    """The events alone say which Bugz each seat has given to the Colony."""
    given, turn = {seat.id: [] for seat in (*table.seats, *table.gone)}, {}
    for event in events:
        if isinstance(event, Linked):
            turn.setdefault(event.seat, []).append([bug.face for bug in event.link.laid])
        if isinstance(event, Undone):
            turn[event.seat].pop()
        if isinstance(event, TurnEnded) or getattr(event, "opening", False):
            links = turn.pop(event.seat, [])
            if not getattr(event, "lost", False):
                given[event.seat] += [face for link in links for face in link]
    play = table.playing
    for seat in table.seats:
        assert sorted([*play.sets[seat.id], *given[seat.id]]) == sorted(
            set_for(seat.choices, table.settings)
        )
    assert Counter(b.face for b in play.safe.bugz) == sum(map(Counter, given.values()), Counter())
    assert all(bug.named is None for bug in play.safe.bugz)
    assert table.turn is None or not less(play.flipped, play.sets[table.turn])
    cells = play.colony.at
    assert len(cells) == len(play.colony.bugz)
    assert all(any(near in cells for near in neighbours(cell)) for cell in cells)


def assert_told_well(match, events):
    table, scene = match.table, match.scene(NAMES)
    message = announcement(scene, events)
    assert_fits(message)
    asked = [] if table.halt else [s.person for s in table.humans if s in table.asked_of(s.person)]
    assert pinged(message) == list(map(str, dict.fromkeys(asked)))
    assert ("🏆" in message.text) == any(isinstance(event, Won) for event in events)
    if table.winners or not match.over:
        assert GAMES[table.game].wording.view(scene).turn == (table.turn and table.current.colour)


@pytest.mark.parametrize(
    ("game", "seed"), [*(("plyt", n) for n in range(15)), *(("colonyz", n) for n in range(10))]
)
def test_a_game_with_interference(game, seed):
    match, chance = seated(game, seed)
    untold = []
    for outcome in outcomes(match, chance):
        table = match.table
        if game == "plyt":
            assert_pack_is_whole(table)
        else:
            assert_bugz_are_whole(table, match.events)
        assert codec.load_table(game, codec.save_table(table)) == table
        assert match.over or table.halt or table.turn is None or not table.current.sitting_out
        if outcome.refusal:
            assert_worded(outcome.refusal)
        untold += [event for event in outcome.events if event.news]
        if untold and (match.over or chance.below(4)):
            assert_told_well(match, untold)
            untold = []
    assert_told_well(match, match.events)  # as if the chat had been out of reach throughout
    for event in match.events:
        assert codec.load_event(game, codec.save_event(game, event)) == event
    assert rebuilt(match, match.opened) == match.table


def rebuilt(match, table):
    for action, now in match.log:
        table = apply(match.game, table, action, now).table
    return table


def test_the_same_actions_do_not_rebuild_a_game_from_another_seed():
    match = Match("plyt", settings={"climb": "short"}).finish()
    other = None
    with suppress(Refusal):
        other = rebuilt(match, replace(match.opened, seed="other")).play
    assert other != match.table.play
