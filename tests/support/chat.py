"""The real bot on the real store, in a chat that is only a list of messages."""

import itertools
from contextlib import asynccontextmanager
from dataclasses import dataclass

from bot.app import Bot
from bot.messages.structure import Mention, Message, Picture
from bot.ports import Address, Called, Incoming, MessageGone, Pressed, Receipt, Said, Sender
from bot.ports.own_places import Way
from storage import open_store
from tests.support.clock import FakeClock
from tests.support.player import next_move

HERE = Address("test", "family", "games")
_ids = itertools.count(1)


def sketch(view, words):
    """A painter that costs nothing, for tests that are not about pictures."""
    return Picture(TINY_PNG, type(view).__name__)


TINY_PNG = bytes.fromhex(
    "89504e470d0a1a0a0000000d49484452000000010000000108000000003a7e9b55"
    "0000000a49444154789c636000000002000148afa4710000000049454e44ae426082"
)


@asynccontextmanager
async def running_bot(clock):
    """Its games are thrown away."""
    async with open_store("sqlite://") as store:
        bot = Bot(store, sketch, clock)
        try:
            yield bot
        finally:
            await bot.close()


@dataclass
class Post:
    address: Address
    message: Message
    key: str


class Answers:
    """The Responder for one event: what its sender alone is shown."""

    def __init__(self, admin, obstacles, roles=()):
        self.confided = False
        self._roles = roles
        self.messages = []
        self.box = None
        self.led = None  # the place that they were taken to
        self.replaced = False
        self._admin = admin
        self._obstacles = obstacles

    @property
    def text(self):
        return "\n".join(message.text for message in self.messages)

    def acknowledge(self):
        pass

    async def notice(self, message):
        self.messages.append(message)

    async def reply(self, message):
        self.messages.append(message)

    async def replace(self, message):
        self.messages.append(message)
        self.replaced = True

    async def confide(self, message):
        self.messages.append(message)
        self.confided = True
        return True

    def lead(self, way):
        self.led = way.place
        return True

    async def has_role(self, role):
        return role in self._roles

    async def ask(self, box):
        self.box = box

    async def is_admin(self):
        return self._admin

    async def obstacles(self):
        return self._obstacles


class Chat:
    """The Outlet, and the people who write in it. Their names are their ids."""

    def __init__(self, store, clock=None, painter=sketch):
        self.store = store
        self.clock = clock or FakeClock()
        self.painter = painter
        self.bot = None
        self.posts = []
        self.faults = []  # each is raised by, or awaited before, one send
        self.admins = set()
        self.roles = {}  # by name
        self.obstacles = ()
        self.rooms = {}  # their names, by address
        self.ushered = {}  # where each user was last sent

    async def start(self):
        """Or restart, as after a crash."""
        await self.close()
        self.bot = Bot(self.store, self.painter, self.clock)
        await self.bot.connected(HERE.platform, self)
        await self.bot.settled()
        return self

    async def close(self):
        if self.bot:
            await self.bot.close()

    @property
    def last(self):
        return self.posts[-1].message

    @property
    def pinged(self):
        return [span.user for line in self.last.lines for span in line if isinstance(span, Mention)]

    async def wait(self, seconds):
        await self.clock.advance(seconds, self.bot.settled)

    async def say(self, name, text, to_bot=False, **how):
        command, _, rest = text[1:].partition(" ")
        content = Called(command, rest) if text.startswith("/") else Said(text, to_bot)
        return await self.deliver(name, content, **how)

    async def press(self, name, label, message=None, **how):
        return await self.deliver(name, Pressed(find(message or self.last, label).data), **how)

    async def deliver(self, name, content, at=HERE, id=None, stamp=None, settle=True):
        answers = Answers(name in self.admins, self.obstacles, self.roles.get(name, ()))
        sender = Sender(name, name) if name else None
        await self.bot.handle(Incoming(id or str(next(_ids)), at, sender, content, stamp), answers)
        if settle:
            await self.bot.settled()
        return answers

    def private(self, name):
        """Their own chat with the bot, where their own games are played."""
        return Address(HERE.platform, name)

    def last_for(self, name):
        return [post.message for post in self.posts if post.address == self.private(name)][-1]

    def last_at(self, address=HERE):
        return [post.message for post in self.posts if post.address == address][-1]

    async def answer(self, name, text, **how):
        """A move or a command, in their own chat."""
        return await self.say(name, text, to_bot=True, at=self.private(name), **how)

    async def begin(self, game, *names, settings="", at=HERE):
        host, *others = names or ("Ada", "Ben")
        await self.say(host, f"/{game}", at=at)
        for name in others:
            await self.say(name, "/join", at=at)
        if settings:
            await self.say(host, f"/settings {settings}", at=at)
        await self.say(host, "/begin", at=at)

    async def move(self):
        """Whoever is asked plays well; or a computer has its time."""
        if move := next_move(self.last.text):
            answers = await self.say(move.name, move.text)
            assert not answers.messages, (self.last.text, move, answers.text)
        else:
            await self.wait(3)

    async def play_out(self):
        for _ in range(1500):
            if "🏆" in self.last.text:
                return
            await self.move()
        raise AssertionError(f"no winner: {self.last.text}")

    def serves(self, address):
        return True

    async def ready(self, address):
        pass

    async def send(self, address, message, key):
        if self.faults:
            fault = self.faults.pop(0)
            if isinstance(fault, Exception):
                raise fault
            await fault()
        self.posts.append(Post(address, message, key))
        return Receipt(str(len(self.posts) - 1), self.clock.now())

    async def can_open(self, hall):
        return True

    async def open_room(self, hall, name):
        address = Address(hall.platform, hall.community, f"room {next(_ids)}")
        self.rooms[address] = name
        return address

    async def usher(self, room, users):
        self.ushered |= dict.fromkeys(users, room)

    async def own_place(self, hall, person, last, code):
        return Way(self.private(person.user))

    def is_private(self, address):
        return not address.place

    async def edit(self, address, message_id, message):
        if int(message_id) >= len(self.posts) or self.posts[int(message_id)].address != address:
            raise MessageGone()
        self.posts[int(message_id)].message = message


def find(message, label):
    """The button with exactly that label, or else the first that holds it."""
    buttons = [button for row in message.buttons for button in row]
    found = [b for b in buttons if b.label == label] or [b for b in buttons if label in b.label]
    assert found, f"no {label!r} among {[button.label for button in buttons]}"
    return found[0]
