"""Every command. Each platform's menu is generated from this list."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Final

from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import SET
from bot.core.colours import Colour
from bot.core.plyt.standards import COMMON_STANDARDS
from bot.messages.words import Words, languages


class Takes(Enum):
    TEXT = auto()
    FILE = auto()  # it arrives as `Called.file`
    ROLE = auto()  # it arrives as the role's id


@dataclass(frozen=True)
class Option:
    """One argument, for platforms that have a field for each. All of them may be left out."""

    name: str
    choices: tuple[str, ...] = ()
    numbers: range | None = None
    named: bool = False  # typed after its name, as in `/level spares 2`
    takes: Takes = Takes.TEXT


@dataclass(frozen=True)
class Command:
    name: str
    options: tuple[Option, ...] = ()
    listed: bool = True  # False for those that only buttons, or one platform's apps, send
    asks: str | None = None  # the text with which it only asks for somewhere to type

    @property
    def takes_file(self) -> bool:
        return any(option.takes is Takes.FILE for option in self.options)

    def description(self, words: Words, option: Option | None = None) -> str:
        return words.text(f"command-{self.name}" + (f".{option.name}" if option else ""))

    def text(self, values: Mapping[str, object]) -> str:
        """Filled-in options, as they would have been typed after the command."""
        typed = (option for option in self.options if option.takes is not Takes.FILE)
        given = [(o, values[o.name]) for o in typed if values.get(o.name) is not None]
        return " ".join(f"{o.name} {value}" if o.named else str(value) for o, value in given)


_GAME = Option("game", ("plyt", "colonyz"))
_COLOURS = tuple(map(str, Colour))
_STANDARD = Option("standard", tuple(map(str, COMMON_STANDARDS)))
_CALCULATION = Option("calculation", tuple(map(str, Calculation)))
_TIMER = Option("timer", named=True)
_ON_OFF = ("on", "off")
_LEVEL = (
    _STANDARD,
    _CALCULATION,
    Option("spares", numbers=range(6), named=True),
    Option("bonus", numbers=range(4, 13), named=True),
)
_SEAT = (*_LEVEL, _TIMER, Option("colour", _COLOURS, named=True), Option("other"))

COMMANDS: Final = (
    Command("plyt"),
    Command("colonyz"),
    Command("join", (Option("code"),)),
    Command("guest", _SEAT),
    Command("computer", (Option("skill", ("easy", "medium", "hard")), *_LEVEL)),
    Command("level", _SEAT),
    Command("begin"),
    Command("roll", (Option("dice"),)),
    Command("answer", (Option("number"),), asks=""),
    Command("flip", (Option("count", numbers=range(1, len(SET) + 1)),), asks=""),
    Command("link", (Option("calculation"),), asks=""),
    Command("undo"),
    Command("done"),
    Command("hint"),
    Command("board", (Option("show", ("spots",)),)),
    Command("practice", (_GAME,), asks="?"),
    Command("leave", (Option("guest", _COLOURS),)),
    Command("pause"),
    Command("resume"),
    Command("skip"),
    Command("kick", (Option("player"),)),
    Command("stop"),
    Command("rematch"),
    Command(
        "settings",
        (
            _TIMER,
            Option("wait", named=True),
            Option("hints", _ON_OFF, named=True),
            Option("climb", ("full", "short"), named=True),
            Option("extra", ("any", "0", "1", "2", "3", "4"), named=True),
            Option("flips", named=True),
            Option("padding", ("allowed", "banned"), named=True),
        ),
    ),
    Command("invite"),
    Command("screen", (Option("links", ("off",)),)),
    Command(
        "class",
        (_GAME, _STANDARD, _CALCULATION, Option("minutes", numbers=range(5, 121), named=True)),
    ),
    Command("teachers", (Option("role", takes=Takes.ROLE),)),
    Command("roster", (Option("change"), Option("file", takes=Takes.FILE))),
    Command("report", (Option("show"),)),
    Command("stats"),
    Command("coach", (_GAME,)),
    Command("leaderboard", (Option("change", ("reset", *_ON_OFF)),)),
    Command("language", (Option("language", languages()),)),
    Command("privacy"),
    Command("forget", (Option("what", ("export", "me", "chat")),)),
    Command("help", (Option("show", ("all",)),)),
    Command("rules", (_GAME,)),
    Command("check", (Option("calculation"),)),
    Command("start", listed=False),
    Command("choose", listed=False),
    Command("shout", listed=False, asks="?"),
)

MENU: Final = tuple(command for command in COMMANDS if command.listed)
