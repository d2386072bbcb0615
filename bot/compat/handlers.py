"""Tables of handlers, from before each command was declared beside its own."""

from typing import Final

from bot.commands.catalogue import COMMANDS

EVERY: Final = {command.name: command.handler for command in COMMANDS}
CLASSES: Final = {name: EVERY[name] for name in ("class", "teachers")}
COACH: Final = {"coach": EVERY["coach"]}
PRIVACY: Final = {name: EVERY[name] for name in ("privacy", "forget")}
PROGRESS: Final = {name: EVERY[name] for name in ("stats", "report", "leaderboard")}
ROSTER: Final = {"roster": EVERY["roster"]}
