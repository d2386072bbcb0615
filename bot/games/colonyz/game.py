"""NumBugz Colonyz, as the bot knows it."""

from typing import Final

from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import SET
from bot.core.colonyz.events import Linked, TurnEnded
from bot.core.colonyz.game import COLONYZ
from bot.core.table.dials import spelt
from bot.games.colonyz import checking, examples, handicapping, practice, race, records
from bot.games.colonyz.alone import ALONE
from bot.games.colonyz.wording import ColonyzWording, hinted_bugz, warning, whats_open
from bot.games.definition import Course, GameDefinition, Handicapping, MoveCommand
from bot.ports import Option

COLONYZ_GAME: Final = GameDefinition(
    rules=COLONYZ,
    wording=ColonyzWording(),
    rule_book={
        "aim": examples.first_link,
        "links": examples.LINKS,
        "touch": examples.TOUCHES,
        "spares": examples.turn_in_play,
        "star": examples.STARS,
        "bans": examples.BANS,
        "race": examples.opening_race,
    },
    practice=Course(
        # Buttons use the short spellings, which leave room in their text for links.
        {**spelt(Calculation), **{f"seq{each.step}": each for each in Calculation if each.step}},
        (("seq1", "seq2", "seq3"), ("one", "full")),
        practice.page,
    ),
    turn_event=TurnEnded,
    record=records.record,
    deeds=(Linked, TurnEnded),
    praise=records.praise,
    ladders=(
        ("sequence 1", "sequence 2", "one", "full"),
        ("sequence 2", "sequence 3", "sequence 4", "sequence 5", "sequence 6", "one"),
    ),
    moves={
        "flip": MoveCommand((Option("count", numbers=range(1, len(SET) + 1)),), asks=""),
        "link": MoveCommand((Option("calculation"),), asks=""),
    },
    topics={
        "counting": "sequence 1",
        "twos": "sequence 2",
        "adding": "one",
        "tables": "one",
        "longer": "full",
    },
    in_class=records.FAIR_PLAY,
    fair_play=records.FAIR_PLAY,
    quick={"bugz": "10"},
    used_loophole=records.used_loophole,
    race_box=race.box,
    race_tap=race.tap,
    warning=warning,
    hinted_pieces=hinted_bugz,
    details=whats_open,
    check=checking.verdict,
    handicapping=Handicapping(handicapping.pace, handicapping.handicaps),
    alone=ALONE,
)
