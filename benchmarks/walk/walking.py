"""One seed's walk."""

import logging
import secrets
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from random import Random
from typing import Any, Final
from unittest.mock import patch

from benchmarks.walk.checks import RECOVERY, SLACK, Checks
from benchmarks.walk.disk import StoredTable, new_disk
from benchmarks.walk.doings import Doings
from benchmarks.walk.people import kind_of
from benchmarks.walk.process import Clock
from benchmarks.walk.world import World
from bot.challenges.assignment import Assignment
from bot.challenges.daily.state import Schedule
from bot.challenges.sprint.state import Sprint
from bot.core.plyt.dials import STANDARD
from bot.core.table.own import Own
from bot.games.registry import game_at
from bot.messages.button_data import read_key
from bot.ports import Called, Pressed

STEPS: Final = 500


@dataclass(frozen=True)
class Walked:
    seed: int
    counts: Counter[str]
    trace: list[str]
    failure: tuple[str, str] | None  # which check, and what it found


def walk(seed: int, steps: int = STEPS, only: Collection[str] = ()) -> Walked:
    """It stops at its first failure. Given `only`, people begin no doings but those."""
    clock, counts = Clock(), Counter[str]()
    with ExitStack() as stack:
        disk = stack.enter_context(new_disk(clock))
        stack.enter_context(_repeatable(Random(f"secrets {seed}")))
        world = World(Random(seed), clock, disk, counts)
        checks, doings, tally = Checks(world), Doings(world, only), Tally(world)
        stack.enter_context(patch.object(logging.getLogger(), "handlers", [checks]))
        stack.callback(lambda: world.process.discard())
        world.watchers += [checks.note_meeting, tally.table]

        def finish_step() -> tuple[str, str] | None:
            rested = world.settle()
            if rested and any(map(checks.is_unanswered, world.sent)):
                world.wait(SLACK)  # a lesson's panel is redrawn only every few seconds
                rested = world.settle()
            failure = next(checks.failures(), None)
            tally.step()
            world.sent.clear()
            return failure or (None if rested else ("table wedged", "the bot never comes to rest"))

        failure = finish_step()
        while not failure and counts["steps"] <= steps:
            world.note(f"STEP {counts['steps']}")
            if counts["steps"] < steps:
                world.may_crash()
                doings.step()
            else:
                _calm_down(world)
            failure = finish_step()
    return Walked(seed, counts, world.trace, failure)


def _calm_down(world: World) -> None:
    """So that no recent fault excuses anything at the last check."""
    world.crashing = world.store_failing = world.network.failing = 0
    world.process.fuse = None
    for platform in sorted(world.deaf):
        world.connect(platform)
    world.wait(2 * RECOVERY)


@contextmanager
def _repeatable(chance: Random) -> Iterator[None]:
    """The bot's secrets come from the seed, and its threads' work is done on the spot."""

    def submit(_: object, work: Callable[..., Any], /, *args: Any, **named: Any) -> Future[Any]:
        done = Future[Any]()
        try:
            done.set_result(work(*args, **named))
        except Exception as error:
            done.set_exception(error)
        return done

    with (
        patch.multiple(secrets, token_bytes=chance.randbytes, choice=chance.choice),
        patch.object(ThreadPoolExecutor, "submit", submit),
    ):
        yield


class Tally:
    """Counts what really happened, so that a walk that gets nowhere can be told from a good one."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._once: set[object] = set()
        self._first_games: dict[tuple[int, str], int] = {}  # by challenge and seed
        self._seen = self._refusals = 0
        self._process = world.process
        self._people: set[int] = set()
        self._places: set[int] = set()

    def table(self, stored: StoredTable) -> None:
        table = stored.table
        if table.game == "plyt" and table.play and table.play.answered and table.seats:
            for level in {STANDARD.chosen(seat.choices) for seat in table.seats}:
                self._count(f"played {level}", stored.id)
        if table.own:
            self._own_game(stored, table.own)
            return
        if table.play:
            self._count("games begun", stored.id)
        if table.play and len(table.places) > 1:
            self._count("games across chats", stored.id)
        if table.winners and table.seats[1:] and not table.last_round:
            self._count(f"won {table.game}", stored.id)

    def step(self) -> None:
        world, counts = self._world, self._world.counts
        counts["steps"] += 1
        refusals = world.bot.figures()["refusals_total"]
        unrefused = refusals == (self._refusals if world.process is self._process else 0)
        self._refusals, self._process = refusals, world.process
        for sent in world.sent:
            content = sent.incoming.content
            key = read_key(content.data) if isinstance(content, Pressed) else None
            counts[f"by {sent.member.role}"] += 1
            if name := content.name if isinstance(content, Called) else key and key.command:
                counts[f"sent {name}"] += 1
                counts[f"obeyed {name}"] += unrefused
        for seen in world.network.seen[self._seen :]:
            counts.update(f"offered {kind_of(b)}" for row in seen.message.buttons for b in row)
        self._seen = len(world.network.seen)
        for lesson in world.disk.open_lessons().values():
            if lesson.rooms:
                self._count("lessons", lesson.seed)
        for each in world.disk.challenges().values():
            state = each.state
            if isinstance(state, Sprint) and state.gained and not each.is_open:
                self._count("sprint done", each.id)
            elif isinstance(state, Assignment) and state.number > 1:
                self._count("homework repeated", each.id)
            elif isinstance(state, Schedule) and state.done:
                self._count("daily set by the clock", (each.id, state.done))
        people, places = set(world.disk.people()), set(world.disk.places())
        counts["people erased"] += len(self._people - people)
        counts["chats erased"] += bool(self._places - places)
        self._people, self._places = people, places

    def _own_game(self, stored: StoredTable, own: Own) -> None:
        table = stored.table
        self._count("own games", stored.id)
        if table.play and (done := game_at(table).on_their_own.score(table.play).done):
            self._count(f"{own.kind} answers", (table.seed, done))
        if self._first_games.setdefault((own.challenge, table.seed), stored.id) != stored.id:
            self._count(f"{own.kind} carried on", stored.id)
        if table.winners:
            self._count(f"{own.kind} done", stored.id)

    def _count(self, name: str, which: object) -> None:
        self._world.counts[name] += (name, which) not in self._once
        self._once.add((name, which))
