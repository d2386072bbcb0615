"""Declaring a command: its name, its options, who may use it and its handler, in one place."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import wraps
from typing import Final

from bot.core.refusal import Refusal
from bot.games.registry import GAMES
from bot.messages.words import Words
from bot.ports import Option, Takes
from bot.request import Handler, Request

MOVES: Final = tuple(dict.fromkeys(verb for game in GAMES.values() for verb in game.rules.verbs))
# In menus. A command that is not named here comes last.
_ORDER: Final = (
    *(*GAMES, "join", "guest", "computer", "level", "even", "begin", *MOVES, "hint", "board"),
    *("daily", "sprint", "homework"),
    *("practice", "leave", "pause", "resume", "skip", "kick", "stop", "rematch", "settings"),
    *("invite", "screen", "class", "classes", "teachers", "register", "claim", "roster", "report"),
    *("stats", "coach", "leaderboard", "language", "timezone", "privacy", "forget", "help"),
    *("rules", "check"),
)


@dataclass(frozen=True)
class Command:
    name: str
    options: tuple[Option, ...] = ()
    listed: bool = True  # False for those that only buttons, or one platform's apps, send
    asks: str | None = None  # the text with which it only asks for somewhere to type
    maths: bool = False  # its text may be a calculation, in the chat's language
    handler: Handler | None = None  # it checks who is asking before anything else

    @property
    def takes_file(self) -> bool:
        return any(option.takes is Takes.FILE for option in self.options)

    def description(self, words: Words, option: Option | None = None) -> str:
        """An option for a dial goes by the dial's own name, unless the command words it."""
        key = f"command-{self.name}" + (f".{option.name}" if option else "")
        return words.text(key if option is None or words.has(key) else f"dial-{option.name}")

    def text(self, values: Mapping[str, object]) -> str:
        """Filled-in options, as they would have been typed after the command."""
        typed = (option for option in self.options if option.takes is not Takes.FILE)
        given = [(o, values[o.name]) for o in typed if values.get(o.name) is not None]
        given = [(o, f'"{value}"' if o.quoted else value) for o, value in given]
        return " ".join(f"{o.name} {value}" if o.named else str(value) for o, value in given)


DECLARED: Final[dict[str, Command]] = {}
WHICH_GAME: Final = Option("game", tuple(GAMES))


def command(
    name: str,
    *options: Option,
    who: Handler,
    listed: bool = True,
    asks: str | None = None,
    maths: bool = False,
) -> Callable[[Handler], Handler]:
    """`who` raises a Refusal for anyone who may not, and the handler cannot be run without it."""

    def declare(handler: Handler) -> Handler:
        @wraps(handler)
        async def checked(request: Request) -> None:
            await who(request)
            await handler(request)

        DECLARED[name] = Command(name, options, listed, asks, maths, checked)
        return checked

    return declare


async def anyone(request: Request) -> None:
    """Whoever can write in the chat."""


async def by_table_rules(request: Request) -> None:
    """The referee refuses whoever lacks the seat, the turn or the host's role that it takes."""


async def teacher(request: Request) -> None:
    if not await request.asker.is_teacher():
        raise Refusal("not-teacher")


def in_order() -> tuple[Command, ...]:
    return tuple(DECLARED[name] for name in dict.fromkeys((*_ORDER, *DECLARED)))


def wants_box(request: Request) -> bool:
    called = DECLARED.get(request.key.command)
    if called is None or called.asks is None:
        return False
    return request.text.endswith(called.asks) if called.asks else not request.text
