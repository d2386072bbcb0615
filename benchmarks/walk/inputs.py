"""What people type: any command of the catalogue, and good moves."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any, Final

from benchmarks.walk.chats import TEACHERS_ROLE
from bot.commands.catalogue import Command
from bot.core.chance import Chance
from bot.core.colonyz import computer
from bot.core.colonyz.dials import CALCULATION, NO_PADDING
from bot.core.colonyz.puzzle.guide import solved
from bot.core.skill import Skill
from bot.core.table.dials import SKILL
from bot.core.table.game import Phase
from bot.core.table.state import Seat, Table
from bot.games.colonyz.wording import link_line
from bot.games.registry import GAMES
from bot.messages.structure import File, plain
from bot.messages.words import words_for
from bot.ports import LARGEST_UPLOAD, Called, Option, Takes

FOR_TEENAGERS: Final = ("squares", "fractions", "percent", "solve")  # Standards
JUNK: Final = (
    *("0", "-1", "7", "54", "9" * 40, "3+2=5", "2x6=4x3; 1=1", "1/0=1", "((((", "?", "#1", "#99"),
    *("yes", "off", "all", "csv", "everyone", "lock", "red", "blue", "page 2", "hello there"),
    *("<@100>", "@everyone", "{ $name }", "%s", "'; --", "\0", "\ud83d", "½ ٣ ²", "\u202e\n\n"),
    *("😀" * 300, "1+" * 1500),
)


def any_call(
    chance: Random, command: Command, known: Sequence[str], files: Sequence[File]
) -> Called:
    """`known` is what the sender has seen, and might type: names, codes and buttons' texts."""
    share = chance.choice([0, 1, 1, 2]) / max(1, len(command.options))
    values = {o.name: _value(chance, o, known) for o in command.options if chance.random() < share}
    text = command.text(values)
    if chance.random() < 0.15:
        text = f"{text} {any_text(chance, known)}"
    uploads = command.takes_file and chance.random() < 0.4
    return Called(command.name, text, _file(chance, known, files) if uploads else None)


def any_text(chance: Random, known: Sequence[str]) -> str:
    words = (chance.choice(chance.choice([known, JUNK])) for _ in range(chance.choice([1, 1, 2])))
    return " ".join(words)


def _value(chance: Random, option: Option, known: Sequence[str]) -> object:
    if option.takes is Takes.ROLE:
        return chance.choice([TEACHERS_ROLE, TEACHERS_ROLE, "78"])
    if option.takes is Takes.USER:
        return 100 + chance.randrange(8)
    if option.numbers:
        return chance.choice([option.numbers[0], option.numbers[-1], chance.choice(option.numbers)])
    return chance.choice(option.choices) if option.choices else any_text(chance, known)


def _file(chance: Random, known: Sequence[str], files: Sequence[File]) -> File:
    """One that the bot gave out, edited; or something else altogether."""
    if files and chance.random() < 0.7:
        file = chance.choice(files)
        old, new = (str(chance.randrange(5)).encode() for _ in range(2))
        # In lower case, so that a name that is only quoted back is not taken for a leak.
        return File(file.name, file.content.replace(old, new).replace(b"Zq", b"zq"))
    rows = "".join(f"{any_text(chance, known)},times {chance.randrange(14)}\n" for _ in range(5))
    listed = f"name,level\n{rows}".encode(errors="replace")
    junk = [b"", chance.randbytes(300), b"x" * (LARGEST_UPLOAD + 1)]
    return File("list.csv", chance.choice([listed, listed, *junk]))


def good_moves(chance: Random, table: Table[Any], seat: Seat) -> Sequence[tuple[str, str]]:
    """The verbs and texts that the best computer player would send from that seat."""
    if table.own:
        return [_own_move(chance, table, seat)]
    rules, dice = GAMES[table.game].rules, Chance(str(chance.random()))
    if rules.phase(table.playing) is not Phase.RACE:
        best = replace(seat, choices={**seat.choices, SKILL.name: Skill.HARD})
        seats = tuple(best if each is seat else each for each in table.seats)
        return rules.computer_moves(replace(table, seats=seats), best, dice)
    five, level = table.playing.fives[seat.id], CALCULATION.read(seat.choices)
    shout = computer.opening(
        Skill.HARD, level, five, dice, no_padding=NO_PADDING.read(table.settings)
    )
    return [("link", shout[0])] if shout else []


def _own_move(chance: Random, table: Table[Any], seat: Seat) -> tuple[str, str]:
    """Now and then a slip, since those change what comes next."""
    play, slips = table.playing, chance.random() < 0.15
    if table.game == "plyt":
        return "answer", str(play.asking.answer + slips)
    best, made = solved(CALCULATION.read(seat.choices), replace(play, links=())), len(play.links)
    if slips or not best or not play.hand or best.links[:made] != play.links:
        return ("undo", "all") if play.hand else ("done", "")
    return "link", plain(link_line(words_for(), best.links[made]))
