"""What the walks covered, and how a failure is reported."""

from collections import Counter

from benchmarks.walk.chats import Role
from benchmarks.walk.inputs import FOR_TEENAGERS
from benchmarks.walk.walking import Walked
from bot.commands.catalogue import COMMANDS, GAME_NAMES

_FAULTS = ("TryLater", "NotAllowed", "PlaceGone", "MessageGone", "Undelivered", "StoreDown")
_EVENTS = (
    *("games begun", "games across chats", "lessons", "people erased", "chats erased"),
    *("overlaps", "clock jumps", "stalls", "caught up", "shown later"),
    *("own games", "leaps of days", "homework repeated", "daily set by the clock"),
    *(
        f"{kind} {how}"
        for kind in ("sprint", "homework", "daily")
        for how in ("answers", "done", "carried on")
    ),
)


def _under(counts: Counter[str], prefix: str) -> dict[str, int]:
    found = sorted((name, n) for name, n in counts.items() if n and name.startswith(f"{prefix} "))
    return {name.removeprefix(f"{prefix} "): n for name, n in found}


def not_covered(counts: Counter[str]) -> list[str]:
    """What a full run must have done, and this one has not."""
    wanted = [
        *(f"obeyed {command.name}" for command in COMMANDS),
        *(f"pressed {kind}" for kind in _under(counts, "offered")),
        *(f"by {role}" for role in Role),
        *(f"won {game}" for game in GAME_NAMES),
        *(f"played {standard}" for standard in FOR_TEENAGERS),
        *(f"fault {fault}" for fault in _FAULTS),
        *(f"crash {when} a {what}" for when in ("before", "after") for what in ("commit", "send")),
        *_EVENTS,
    ]
    return [name for name in wanted if not counts[name]]


def figures(counts: Counter[str]) -> dict[str, int]:
    found = {name: counts[name] for name in ("crashes", "failures", "walks", "steps")}
    found |= {
        "commands": len(COMMANDS),
        "commands obeyed": sum(bool(counts[f"obeyed {command.name}"]) for command in COMMANDS),
        "kinds of button offered": len(_under(counts, "offered")),
        "kinds of button pressed": len(_under(counts, "pressed")),
        "presses": sum(_under(counts, "pressed").values()),
        "games won": sum(_under(counts, "won").values()),
        **{f"games won {game}": counts[f"won {game}"] for game in GAME_NAMES},
        **{name: counts[name] for name in _EVENTS},
        "faults": sum(_under(counts, "fault").values()),
        **{f"crashes {where}": n for where, n in _under(counts, "crash").items()},
        "not covered": len(not_covered(counts)),
    }
    return {name.replace(" ", "_"): value for name, value in found.items()}


def report(walked: Walked) -> str:
    check, found = walked.failure or ("no failure", "")
    return (
        f"Seed {walked.seed}, step {walked.counts['steps'] - 1}: {check}: {found}\n"
        f"Replay it with: python -m benchmarks.walk --replay {walked.seed}"
    )
