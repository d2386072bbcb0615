"""Starting with fewer Bugz."""

from collections import Counter
from dataclasses import replace

import pytest

from bot.core.chance import Chance
from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import SET, STAR, in_order
from bot.core.colonyz.dials import BUGZ
from bot.core.colonyz.game import COLONYZ
from bot.core.colonyz.race import five_for
from bot.core.colonyz.sets import set_of
from bot.core.colours import Colour
from bot.core.table import actions
from bot.core.table.state import Seat
from tests.support.games import Match


@pytest.mark.parametrize("calculation", Calculation)
def test_a_set_is_part_of_the_printed_one_with_its_star_its_runs_and_an_opening(calculation):
    assert set_of(25, calculation) == in_order(SET)
    seat, step = Seat(1, Colour.RED, 1, 1, 0, {"calculation": calculation}), calculation.step or 1
    for count in BUGZ.values.values():
        *numbers, star = faces = set_of(count, calculation)
        assert len(faces) == count and star == STAR and Counter(faces) <= Counter(SET)
        assert all({face - step, face + step} & {*numbers} for face in numbers)
        assert Counter(five_for(seat, Chance("five"), True, faces)) <= Counter(faces)


def test_the_smaller_of_seat_and_table_counts_for_a_latecomer_too():
    match = Match("colonyz", [{"bugz": "8"}, {"bugz": "20"}], {"bugz": "12"})
    match.do(actions.Join(3, 1, admin=True))
    play = match.table.playing
    assert [len(faces) for faces in play.sets.values()] == [8, 12, 12]
    assert all(Counter(play.fives[seat]) <= Counter(play.sets[seat]) for seat in play.sets)
    assert COLONYZ.progress(match.table) == 0 and play.leaders == (1, 2, 3)
    assert [keeper.left for keeper in match.view().keepers] == [8, 12, 12]


def test_the_leader_has_linked_the_biggest_share_of_their_own_set():
    table = Match("colonyz", [{"bugz": "10"}, {}]).table
    play = replace(table.playing, sets={1: SET[:8], 2: SET[:15]})
    assert play.leaders == (2,) and COLONYZ.progress(replace(table, play=play)) == 0.4
    assert replace(play, dealt={}).leaders == (1,)  # as an older game was stored


def test_a_short_game_is_won_by_linking_the_whole_short_set():
    table = Match("colonyz", [{}, {"calculation": "sequence 2"}], {"bugz": "8"}).finish().table
    assert not table.playing.sets[table.winners[0]] and len(table.playing.safe.bugz) < 16
