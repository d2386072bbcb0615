"""Opening an own game with no sprint, homework or daily puzzle behind it."""

from dataclasses import dataclass

from bot.challenges.challenge import Task
from bot.challenges.kinds import KINDS
from bot.challenges.own_games import open_own_game
from bot.ports import Address, Sender
from bot.ports.store import Cause
from tests.support.chat import HERE, _ids


@dataclass(frozen=True)
class Bare:
    """A kind of challenge that sets one task, and never posts or ends."""

    name: str
    set: Task
    state_type = int

    def is_open(self, state):
        return True

    async def task(self, challenge, person):
        return self.set

    async def step(self, challenge):
        return None

    async def showing(self, challenge):
        return None


def private(name):
    return Address(HERE.platform, f"with {name}", f"with {name}")


async def open_own(chat, monkeypatch, kind, task):
    """Open Ada's own game, or carry on with it. Play it `at=private("Ada")`."""
    name, bare, runtime = "Ada", Bare(kind, task), chat.bot._runtime
    monkeypatch.setitem(KINDS, kind, bare)
    hall = await runtime.chats.place(HERE)
    person = await runtime.store.person(hall.community, Sender(name, name))
    challenge = await chat.bot._challenges.add(hall, bare, name, 0)
    place = await runtime.chats.place(private(name))
    loaded = await open_own_game(challenge, person, place, Cause(HERE.platform, str(next(_ids))))
    await chat.bot.settled()
    return loaded
