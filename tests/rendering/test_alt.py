from dataclasses import replace

import pytest

from bot.core.colonyz.colony import STAR, Bug, Colony, Link
from bot.core.colonyz.view import Played
from bot.core.colours import Colour
from bot.core.maths.calculation import Sign
from bot.core.plyt.cards import Card, Way
from bot.core.plyt.standards import Question
from bot.core.plyt.view import Path, TurnedCard
from rendering.alt import MOST_ALT, describe
from tests.rendering.scenes import (
    NAMES,
    WORDS,
    climbs,
    colonies,
    colony,
    heap,
    mountain,
    race,
    sheets,
)


def test_a_mountain():
    view = mountain(
        12,
        0,
        answered=Question((6, 4), Sign.TIMES),
        paths=(Path(Colour.RED, 8, 12),),
        card=TurnedCard(Card(Way.UP, opponent=False), 4, (49, 50)),
    )
    assert describe(view, WORDS) == (
        "Last dice: 6 × 4 = 24. A mountain with its summit at 113. Ada (Red) is on 12. "
        "Ben (Blue) is at the foot. Ada (Red) to play. Card: Up a level. It can lead to: 49, 50. "
        "Ada (Red) moved from 8 to 12."
    )


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        (Question((6, 9), Sign.TIMES), "Dice: 6 × 9 = ?"),
        (Question((7,), Sign.PLUS, bond=20), "Dice: 7 + ? = 20"),
        (Question((6, 7), Sign.DIVIDE), "Dice: 42 ÷ 6 = ?"),
        (Question((4,), Sign.PLUS), "The Master die, with dots to count: ● ● ● ●."),
    ],
)
def test_an_open_question_comes_first_and_without_its_answer(asked, said):
    alt = describe(mountain(0, question=asked), WORDS)
    assert alt.startswith(f"{said} A mountain") and str(asked.answer) not in alt.split()


def test_a_colony():
    laid, used = (Bug((1, 0), 3), Bug((2, 0), STAR, 2)), (Bug((0, 0), 5),)
    view = colony(
        Colony((*used, *laid)),
        (7, 9),
        needed=1,
        provisional=frozenset(bug.cell for bug in laid),
        newest=Link("3 + 2 = 5", laid, used),
    )
    assert describe(view, WORDS) == (
        "A Colony of 3 Bugz. Ada (Red) to play. Ada (Red) has flipped 7 9. 1 more must be linked. "
        "Newest link: 3 + 2 = 5. ★ stood for 2. 2 Bugz are not safe yet. Open to link to: 3 5 ★. "
        "Ada (Red) has 20 left. Ben (Blue) has 19 left."
    )


def test_the_computers_turns_take_the_place_of_the_newest_link():
    bugz = heap(3)
    played = (Played(Colour.BLUE, bugz.bugz[1:], (1, STAR)), Played(Colour.GREEN, (), (7, 8)))
    view = colony(bugz, names=NAMES, played=played, newest=Link("1 2 3", bugz.bugz, ()))
    assert (
        "to play. Ben (Blue) flipped 1 2 3 ★ and linked 2 3. "
        "Cleo (Green) flipped 7 8, and all went back. Open"
    ) in describe(view, WORDS)


def test_a_walled_in_number_is_not_called_open():
    assert "Open to link to: 2 3 4 5 6 7." in describe(colony(heap(7)), WORDS)


def test_names_that_the_font_lacks_are_kept_and_namesakes_told_apart():
    alt = describe(race(["李小龙", "Sam", "Sam"]), WORDS)
    assert all(name in alt for name in ("李小龙 (Red)", "Sam (Blue)", "Sam (Green)"))


def test_a_sheet_gives_its_captions():
    for sheet in sheets():
        alt = describe(sheet, WORDS)
        assert all(example.caption.rstrip(".") in alt for example in sheet.examples)
        assert alt.count("Not allowed") == sum(not example.allowed for example in sheet.examples)


def test_no_alt_text_is_longer_than_discord_allows():
    crowded = mountain(*range(6), names=["W" * 64] * 6)
    endless = replace(crowded, paths=(Path(Colour.RED, 1, 2),) * 40)
    for view in (*climbs(), *colonies(), crowded, endless):
        assert 0 < len(describe(view, WORDS)) <= MOST_ALT == 1024


def test_a_name_is_never_read_as_a_gap_in_its_sentence():
    said = describe(mountain(5, 7, names=["{square} {0}", "\2hue\3}"]), WORDS)
    assert "{square} {0} (Red) is on 5." in said
    assert "\2hue\3} (Blue) is on 7." in said
