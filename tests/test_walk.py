"""A short `make bench-walk`, and a fault put in for each of its checks."""

from collections import Counter
from dataclasses import replace

import pytest

from benchmarks.walk.figures import figures, not_covered, report
from benchmarks.walk.walking import walk
from bot.challenges.challenge import Challenge
from bot.commands import own
from bot.commands.catalogue import COMMANDS
from bot.ports.own_places import Way
from bot.request import sent
from bot.request.replies import Replies
from bot.service.alarms import Alarms
from bot.service.announcer import Announcer
from bot.service.retention import Retention
from storage import archive, chats

pytestmark = pytest.mark.slow


def test_a_short_walk_finds_nothing_wrong():
    counts = Counter()
    for seed in (1, 2):
        walked = walk(seed, steps=250)
        assert not walked.failure, report(walked)
        counts += walked.counts
    found = figures(counts)
    assert found["crashes"] >= 20 and found["games_begun"] and found["presses"] >= 20
    assert found["own_games"]
    assert found["commands_obeyed"] > len(COMMANDS) / 2


def test_a_seed_repeats_its_walk():
    first, again, other = (walk(seed, steps=25).trace for seed in (3, 3, 4))
    assert first == again != other


def test_a_walk_that_goes_nowhere_has_covered_no_command():
    missing = not_covered(walk(1, steps=0).counts)
    assert {f"obeyed {command.name}" for command in COMMANDS} < set(missing)


async def broken(self):
    raise KeyError


async def silent(self, *_):
    pass


async def erase_without_unseating(self, platform, user):
    await self._archive.erase_account(platform, user)


def mixed_up(ids, connection, find_people=chats.find_people):
    """Everyone gets the name of the first person in the database."""
    first = find_people([1], connection)
    return {
        id: replace(person, name=first.get(1, person).name)
        for id, person in find_people(ids, connection).items()
    }


async def posted_afresh(self, message, repost=True, show=Challenge.show):
    self._saved, self._shown = replace(self._saved, panel=None), None
    await show(self, message)


def keep(games, connection):
    return set()


async def in_the_hall(request, hall, person, code):
    return Way(hall.address)


@pytest.mark.parametrize(
    ("check", "owner", "name", "fault"),
    [
        ("bug logged", Replies, "send", broken),
        ("table wedged", Announcer, "notify", lambda *_: None),
        ("table wedged", Alarms, "set", lambda *_: None),
        ("command unanswered", Replies, "send", silent),
        ("limit broken", sent, "tidy_name", lambda name: name + "." * 2000),
        ("another chat's data seen", chats, "find_people", mixed_up),
    ],
)
def test_each_check_can_fail(monkeypatch, check, owner, name, fault):
    monkeypatch.setattr(owner, name, fault)
    walked = next(each for each in map(walk, range(1, 10)) if each.failure)
    assert walked.failure[0] == check
    assert f"--replay {walked.seed}" in report(walked)


@pytest.mark.parametrize(
    ("check", "owner", "name", "fault", "doings"),
    [
        (
            "seat without its person",
            Retention,
            "erase_account",
            erase_without_unseating,
            ["game", "erasure"],
        ),
        ("challenge wedged", Challenge, "show", silent, ["homework"]),
        ("challenge set twice", Challenge, "show", posted_afresh, ["homework"]),
        ("own game seen by others", own, "_way", in_the_hall, ["homework"]),
        ("own game without its player", archive, "_erase_games", keep, ["homework", "erasure"]),
    ],
)
def test_each_check_that_needs_rare_doings_can_fail(monkeypatch, check, owner, name, fault, doings):
    monkeypatch.setattr(owner, name, fault)
    walks = (walk(seed, 40, only=doings) for seed in range(1, 10))
    assert next(each for each in walks if each.failure).failure[0] == check
