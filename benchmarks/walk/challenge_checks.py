"""What must hold of sprints, homework and daily puzzles, and of their own games."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from typing import Final

from benchmarks.walk.disk import StoredChallenge
from benchmarks.walk.platforms import Seen, named
from benchmarks.walk.world import World
from bot.challenges.assignment import WEEK, Assignment
from bot.challenges.daily.state import A_DAY, Day, Schedule
from bot.challenges.sprint.state import Part, Sprint
from bot.core.table.state import Stage
from bot.core.table.timetable import LOBBY_IDLE
from bot.messages.button_data import read_key
from bot.ports import Address
from bot.service.zones import ASSUMED, local_time

# In seconds, the longest that a challenge may take to try again.
_AFTER_REFUSAL: Final = 1800
_AFTER_JUMP: Final = 6 * 3600  # of the wall clock
_ANY_ZONE: Final = timedelta(hours=12)  # behind UTC
_POST: Final = re.compile(r"c(\d+) ")  # the key of a challenge's own message


class ChallengeChecks:
    def __init__(self, world: World, recovery: float) -> None:
        self._world = world
        self._recovery = recovery
        self._owed: dict[tuple[int, str], float] = {}  # by each challenge, and since when
        self._panels: dict[int, str | None] = {}  # as they were stored after the last step

    def wedged(self, places: dict[int, Address]) -> Iterator[str]:
        world, now = self._world, self._world.clock.elapsed
        before, self._owed, born = self._owed, {}, world.process.born
        for each in world.disk.challenges().values():
            hall = places[each.hall]
            refused = world.network.refused.get(hall, -1)
            excused = max(
                born,
                now - world.calm_for(hall),
                refused + _AFTER_REFUSAL if refused >= born else 0,
                world.jumped + _AFTER_JUMP if world.jumped >= born else 0,
            )
            for owed in self._left_undone(each):
                since = self._owed[each.id, owed] = before.get((each.id, owed), now)
                if now - max(since, excused) > self._recovery:
                    yield f"it has yet to {owed}: {each}"

    def repeated(self, seen: Sequence[Seen]) -> Iterator[str]:
        """A message may be posted again only if it was deleted, or its id was never stored."""
        challenges, deleted = self._world.disk.challenges().values(), self._world.network.deleted
        panels, self._panels = self._panels, {each.id: each.panel for each in challenges}
        for each in seen:
            panel = panels.get(int(post[1])) if (post := _POST.match(each.key)) else None
            if panel and (each.address, panel) not in deleted:
                yield f"posted again at {named(each.address)}: {each.message.text!r}"
        times = Counter(filter(None, map(_occasion, challenges)))
        yield from (f"{count} of {which}" for which, count in times.items() if count > 1)

    def exposed(self, seen: Sequence[Seen], places: dict[int, Address]) -> Iterator[str]:
        """By where each is played, and by whose buttons and boxes each message has."""
        disk, network = self._world.disk, self._world.network
        shown = [(t.id, places[at]) for t in disk.open_tables() for at in t.table.places]
        for each in seen:
            message = each.message
            data = [button.data for row in message.buttons for button in row]
            keys = map(read_key, [*data, message.box.data] if message.box else data)
            shown += [(key.table, each.address) for key in keys if key and key.table]
        people = disk.people()
        for table, address in shown:
            stored = disk.tables.get(table)
            if stored and stored.table.own and (player := people.get(stored.table.host)):
                reader = network.alone_at(address)
                if reader is None or reader.user != player.user:
                    yield f"table {table} of {player.user} was shown at {named(address)}"

    def orphans(self) -> Iterator[str]:
        """Nothing would export or erase one that has lost its link to a person."""
        disk = self._world.disk
        own = {id for id, stored in disk.tables.items() if stored.table.own}
        return (f"table {id}" for id in sorted(own - disk.own_games().keys()))

    def _left_undone(self, challenge: StoredChallenge) -> Iterator[str]:
        """Each is for the bot to do, with no help from anyone."""
        state, now = challenge.state, self._world.clock.now()
        tables = self._world.disk.open_tables()
        games = [t for t in tables if t.table.own and t.table.own.challenge == challenge.id]
        if not challenge.is_open:
            yield from (f"close table {game.id}" for game in games)
        elif isinstance(state, Sprint):
            if state.part is not Part.GATHERING or now >= state.opened_at + LOBBY_IDLE:
                yield f"get past {state.part} at {state.run} s"
            if state.part is Part.RUNNING:
                yield from (f"begin table {g.id}" for g in games if g.table.stage is Stage.LOBBY)
        else:
            yield from _undone_by(now, challenge)


def _undone_by(now: float, challenge: StoredChallenge) -> Iterator[str]:
    state, today = challenge.state, (datetime.fromtimestamp(now, UTC) - _ANY_ZONE).date()
    if isinstance(state, Assignment):
        if state.ending_by(today) and not state.tidied:
            yield "close"
        if not state.ending and not challenge.panel:
            yield "be posted"
        if state.weekly and state.set_on + WEEK < today < state.due + WEEK - A_DAY:
            yield "repeat"
    elif isinstance(state, Day) and today > state.date + A_DAY:
        yield "close"
    elif isinstance(state, Schedule):
        local = local_time(state.zone or ASSUMED, now)
        if state.done != local.date() and local.time() > state.at:
            yield f"set the puzzle for {local.date()}"


def _occasion(challenge: StoredChallenge) -> tuple[object, ...] | None:
    state = challenge.state
    if isinstance(state, Assignment):
        return challenge.kind, challenge.community, state.series, state.due
    return (challenge.kind, challenge.community, state.date) if isinstance(state, Day) else None
