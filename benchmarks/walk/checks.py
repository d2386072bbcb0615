"""What must hold after every step."""

import logging
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from benchmarks.walk.challenge_checks import ChallengeChecks
from benchmarks.walk.chats import TAG
from benchmarks.walk.disk import StoredTable
from benchmarks.walk.platforms import INJECTED, Seen, Sent, named
from benchmarks.walk.world import World
from bot.core.table.state import Halt
from bot.core.table.timetable import Due, is_running, next_due
from bot.games.registry import game_at
from bot.lessons.lesson import Lesson, Part
from bot.lessons.room_runner import BREATHER
from bot.messages import structure
from bot.messages.structure import Mention
from bot.ports import BROWSER, Address, Said, Undelivered
from bot.service.retrying_job import RETRY_SLOWLY

# In seconds.
RECOVERY: Final = RETRY_SLOWLY + 5  # after a fault, by when everything has been tried again
SLACK: Final = 5


class Checks(logging.Handler):
    """Each check yields what is wrong. They go by the database and by what people were shown."""

    def __init__(self, world: World) -> None:
        super().__init__(logging.ERROR)
        self._world = world
        self._logged: list[str] = []
        self._challenges = ChallengeChecks(world, RECOVERY)
        self._met: defaultdict[Address, set[str]] = defaultdict(set)  # at a table, by invitation
        self._seen = self._rooms = 0  # how many have been checked
        self._unseated: dict[int, float] = {}  # a lesson's pupils, and since when

    def failures(self) -> Iterator[tuple[str, str]]:
        network = self._world.network
        seen, rooms = network.seen[self._seen :], network.room_names[self._rooms :]
        self._seen, self._rooms = len(network.seen), len(network.room_names)
        places = self._world.disk.places()
        for name, found in {
            "bug logged": self._bugs(),
            "seat without its person": self._empty_seats(places),
            "table wedged": self._wedged(places),
            "challenge wedged": self._challenges.wedged(places),
            "challenge set twice": self._challenges.repeated(seen),
            "own game seen by others": self._challenges.exposed(seen, places),
            "own game without its player": self._challenges.orphans(),
            "command unanswered": map(_unanswered, filter(self.is_unanswered, self._world.sent)),
            "limit broken": (fault for each in seen for fault in _over_limits(each)),
            "room's name too long": (name for name in rooms if not 0 < len(name) <= 60),
            "another chat's data seen": (fault for each in seen for fault in self._leaks(each)),
        }.items():
            yield from ((name, fault) for fault in found)

    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info[1] if record.exc_info else None
        # A platform's unexplained refusal is logged in full, and rightly.
        ours = type(error) is Undelivered and error.args == (INJECTED,)
        if not ours and not self._world.process.died:
            self._logged.append(self.format(record))

    def note_meeting(self, stored: StoredTable) -> None:
        table, disk = stored.table, self._world.disk
        if table.invited and len(table.places) > 1:
            places, people = disk.places(), disk.people()
            names = " ".join(people[id].name for id in table.people if id in people)
            for place in table.places & places.keys():
                self._met[places[place]].update(TAG.findall(names))

    def is_unanswered(self, sent: Sent) -> bool:
        """Its answer is a reply; or else it changed something, and its chat has been told."""
        if isinstance(sent.incoming.content, Said) or sent.replies:
            return False
        if sent.ended and self._is_at_own_game(sent):
            return False
        if not sent.ended or not sent.wrote or sent.began is None:
            return True
        address, network = sent.incoming.address, self._world.network
        told = network.posted.get(address, -1) >= sent.began
        return not (told or sent.again or self._world.calm_for(address) < RECOVERY)

    def _is_at_own_game(self, sent: Sent) -> bool:
        """Start has taken them to their game, or they were there and it has just been shown."""
        world, network = self._world, self._world.network
        address = sent.led or sent.incoming.address
        stored = world.disk.tables.get(world.bot.table_at(address) or 0)
        if not (stored and stored.table.own):
            return bool(sent.led)
        told = network.posted.get(address, -1) >= (sent.began or 0) - SLACK
        return told or sent.again or world.calm_for(address) < RECOVERY

    def _bugs(self) -> Iterator[str]:
        yield from self._logged
        if not self._logged and (count := self._world.bot.figures()["bugs_total"]):
            yield f"bugs_total is {count}"

    def _empty_seats(self, places: dict[int, Address]) -> Iterator[str]:
        people = self._world.disk.people()
        for stored in self._world.disk.open_tables():
            for seat in stored.table.humans:
                if seat.person not in people or seat.place not in places:
                    yield f"table {stored.id}: {seat}"

    def _wedged(self, places: dict[int, Address]) -> Iterator[str]:
        world, cursors = self._world, self._world.disk.cursors()
        for stored in world.disk.open_tables():
            at = {place: places[place] for place in sorted(stored.table.places)}
            for place, address in at.items():
                heard = world.bot.table_at(address) == stored.id or address.platform in world.deaf
                if (stored.id, place) not in cursors or not heard:
                    yield f"table {stored.id} is open, but nobody at {named(address)} can reach it"
                    return
            if self._world.calm_for(*at.values()) >= RECOVERY:
                untold = [a for p, a in at.items() if cursors[stored.id, p] < stored.last_news]
                for fault in self._stuck(stored, untold):
                    yield f"table {stored.id} {fault}: {stored}"
        unseated, self._unseated = self._unseated, {}
        for hall, lesson in world.disk.open_lessons().items():
            chat = world.network.chat_at(places[hall])
            if self._world.calm_for(*chat.channels, *chat.rooms) >= RECOVERY:
                for fault in self._stuck_lesson(lesson, unseated):
                    yield f"the lesson at {named(places[hall])} {fault}: {lesson}"

    def _stuck(self, stored: StoredTable, untold: list[Address]) -> Iterator[str]:
        world, table = self._world, stored.table
        for address in untold:
            # A chat that refused the news is tried again when there is more.
            refused = world.network.refused.get(address, -1) >= stored.had_news
            if not refused and table.halt is not Halt.UNREACHABLE:
                yield f"has news that {named(address)} is not being told"
        # A wait is as long as it was set for, even if the date has jumped past its end.
        waited = world.clock.elapsed - max(stored.changed, world.process.born, world.disturbed)
        if stored.wake_at is None or waited > max(0, stored.wake_at - stored.changed_at) + RECOVERY:
            yield "is overdue"
        elif is_running(table) and next_due(game_at(table).rules, table)[1] is Due.CLOSING:
            waits_for_ever = table.countdown.allowed is None and table.countdown.started is not None
            if not waits_for_ever and stored.wake_at > world.clock.now() + 3600:
                yield "has no clock running"

    def _stuck_lesson(self, lesson: Lesson, unseated: dict[int, float]) -> Iterator[str]:
        world, now = self._world, self._world.clock.elapsed
        if lesson.until < world.clock.now() - SLACK and not lesson.cut_short:
            yield "is overdue"
        if lesson.part is Part.RUNNING:
            seats = (seat for each in world.disk.open_tables() for seat in each.table.humans)
            waiting = (world.disk.people().keys() & lesson.pupils) - {s.person for s in seats}
            for pupil in waiting:
                since = self._unseated[pupil] = unseated.get(pupil, now)
                played = (t.changed for t in world.disk.tables.values() if pupil in t.table.people)
                if now - max(since, world.process.born, *played) > BREATHER + RECOVERY:
                    yield f"has no seat for person {pupil}"

    def _leaks(self, seen: Seen) -> Iterator[str]:
        message, network = seen.message, self._world.network
        reader = network.alone_at(seen.address)  # whose own games bring their other names there
        pinged = [span for line in message.lines for span in line if isinstance(span, Mention)]
        # An export has the names of the asker's own classes, and one may be named after a person.
        shown = re.sub(r'"class": "[^"]*"', "", repr(message))
        for tag in sorted(set(TAG.findall(shown))):
            chats = (*network.chats, *network.private_chats)
            owner = next(each for chat in chats for each in chat.members if each.tag == tag)
            if owner.chat.holds(seen.address):
                continue
            if reader and (reader.chat.platform, reader.user) == (owner.chat.platform, owner.user):
                continue
            if seen.how == "confide" and seen.by:  # an account's own export covers all its chats
                allowed = (owner.chat.platform, owner.user) == (seen.by.chat.platform, seen.by.user)
            else:  # names cross over at a shared table, but ids do not
                allowed = tag in self._met[seen.address] and tag not in repr(pinged)
            if not allowed:
                yield f"{tag} was shown at {named(seen.address)}: {message.text!r}"


def _unanswered(sent: Sent) -> str:
    return f"{sent.incoming.content!r:.200} from {sent.member.tag}"


def _over_limits(seen: Seen) -> Iterator[str]:
    """As `bot.messages.structure` and the ports state them: the tightest among the platforms."""
    message, box = seen.message, seen.message.box
    for beside in message.beside:
        yield from _over_limits(replace(seen, message=beside))
    needs_text = seen.how != "ask" and not message.beside
    is_fixed = seen.how in ("edit", "tidy")  # only a challenge's message changes its picture
    buttons = [button for row in message.buttons for button in row]
    is_kept = seen.how == "tidy"  # under its picture
    is_chat = seen.address.platform != BROWSER  # a page has room for any number of rows
    most = (
        structure.MOST_CAPTION
        if message.picture or message.file or is_kept
        else structure.MOST_TEXT
    )
    sizes = [
        ("text", len(message.text.strip().encode("utf-16-le")) // 2, needs_text, most),
        ("key", len(seen.key), 0, 25),
        ("rows", len(message.buttons) * is_chat, 0, structure.MOST_ROWS),
        *(("row", len(row), 1, structure.MOST_IN_ROW) for row in message.buttons),
        *(("label", len(button.label), 1, 80) for button in buttons),
        *(("button's data", len(button.data.encode()), 1, 64) for button in buttons),
        ("repeated buttons", len(buttons) - len({button.data for button in buttons}), 0, 0),
        ("files", bool(message.file), 0, seen.by is not None),
        ("pictures", bool(message.picture), 0, message.is_challenge or not is_fixed),
        ("boxes", bool(box), 0, not is_fixed),
        ("buttons left", len(buttons) * is_kept, 0, 0),
    ]
    if box:
        sizes += [("title", len(box.title), 1, 45), ("label", len(box.label), 1, 45)]
        sizes += [("example", len(box.example), 0, 64), ("box's data", len(box.data), 1, 100)]
    for what, size, least, most in sizes:
        if not least <= size <= most:
            yield f"{what}: {size:d} is not within {least:d} to {most:d}, in {message.text!r}"
