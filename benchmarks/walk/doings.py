"""What people and platforms do. Each doing is a generator, which yields at the end of a step."""

import re
from collections.abc import Callable, Collection
from contextlib import aclosing
from functools import partial
from typing import Any, Final, cast

from benchmarks.walk.chats import DISCORD, TEACHERS_ROLE, Chat, Member, Role
from benchmarks.walk.disk import StoredTable
from benchmarks.walk.inputs import FOR_TEENAGERS, any_call, any_text, good_moves
from benchmarks.walk.people import INVITATION, PLAYERS, People, Steps, buttons_of, kind_of
from benchmarks.walk.platforms import OUTLETS, Seen, Threads, named
from benchmarks.walk.world import World
from bot.app import Bot
from bot.commands.catalogue import COMMANDS, GAME_NAMES, MOVES
from bot.core.table.state import Stage
from bot.messages import layout
from bot.messages.button_data import Key
from bot.messages.structure import Style
from bot.ports import Address, Pressed, Said
from bot.ports.records import DAY

_SCREEN: Final = re.compile(r"/screen/([\w-]+)")
_WAY_IN: Final = re.compile(r"start=([\w-]+)")


class Doings:
    def __init__(self, world: World, only: Collection[str]) -> None:
        self._world = world
        self._chance = world.chance
        self._people = People(world)
        usual: dict[Callable[[], Steps], float] = {
            self.any_command: 30,
            self.any_button: 10,
            self.chatter: 2,
            self.all_at_once: 4,
            self.game: 2.5,
            self.shared_game: 0.8,
            self.lesson: 1,
            self.sprint: 1.2,
            self.homework: 1.2,
            self.daily: 1.2,
            self.carry_on: 2,
            self.days_pass: 1,
            self.new_class: 3,
            self.class_list: 0.6,
            self.play: 4,
            self.last_moment: 1,
            self.erasure: 1.2,
            self.look: 1.5,
            self.wait: 4,
            self.clock_trouble: 0.6,
            self.outage: 0.6,
            self.removal: 0.3,
        }
        usual = {d: w for d, w in usual.items() if d.__name__ in only or not only}
        # Each walk has its own mix, as some faults need much of one thing or none of another.
        self._weights = {d: w * self._chance.choice([0.2, 1, 1, 2]) for d, w in usual.items()}
        self._under_way: list[Steps] = []

    def step(self) -> None:
        """Go on with something that is under way, or begin something."""
        chance, under_way = self._chance, self._under_way
        if chance.random() < 0.25 and self._people.press_a_new_kind():
            return
        while True:
            if chance.random() < 0.6 ** len(under_way) * 0.6 or not under_way:
                [doing] = chance.choices(list(self._weights), list(self._weights.values()))
                under_way.append(steps := doing())
            else:
                steps = chance.choice(under_way)
            if next(steps, "ended") is None:
                return
            under_way.remove(steps)

    def any_command(self) -> Steps:
        member, address = self._people.anyone()
        sent = self._people.any_call(member, address)
        yield
        yield from self._people.follow(sent)

    def any_button(self) -> Steps:
        """Mostly on a recent message, and sometimes on an old one or another chat's."""
        member, address = self._people.anyone()
        if sent := self._people.any_press(member, address):
            if self._chance.random() < 0.15:  # a double tap
                self._world.send(member, address, sent.incoming.content, self._people.moment())
            yield
            yield from self._people.follow(sent)

    def chatter(self) -> Steps:
        member, address = self._people.anyone()
        text = any_text(self._chance, self._people.known(member))
        self._world.send(member, address, Said(text, self._chance.random() < 0.5))
        yield

    def all_at_once(self) -> Steps:
        chat = self._chance.choice(self._world.chats)
        address = self._people.place(chat)
        for _ in range(self._chance.randint(2, 4)):
            self._chance.choice([self._people.any_call, self._people.any_press])(
                self._chance.choice(chat.members),
                self._chance.choice([address, address, self._people.place(chat)]),
                self._people.moment(),
            )
        self._world.counts["overlaps"] += 1
        yield

    def game(self) -> Steps:
        host, address = self._people.player(self._chance.choice(self._world.chats))
        yield from self._lobby(host, address)
        yield from self._begin(host, address)

    def shared_game(self) -> Steps:
        (host, here), (visitor, there) = map(
            self._people.player, self._chance.sample(self._world.chats, 2)
        )
        yield from self._lobby(host, here)
        invited = self._people.call(host, here, "invite")
        yield
        for code in INVITATION.findall(" ".join(each.text for each in invited.replies)):
            asked = self._people.call(visitor, there, "join", code)
            yield
            for button in buttons_of(asked.replies)[:1]:
                self._people.press(visitor, there, button)
                yield
        yield from self._begin(host, here)

    def new_class(self) -> Steps:
        """Named with a tag, so that it shows if another chat sees it."""
        for chat in self._world.chats:
            if chat.platform == DISCORD:
                [admin], name = chat.having(Role.ADMIN), self._chance.choice(chat.members).tag
                self._people.call(
                    admin, self._chance.choice(chat.channels), "classes", f"new {name}"
                )
        yield

    def class_list(self) -> Steps:
        """A teacher lists a name, and a pupil says that it is theirs."""
        chat = self._chance.choice(self._world.chats)
        [admin], pupil = chat.having(Role.ADMIN), self._chance.choice(chat.members)
        # No tag, since anyone there may take it.
        address, name = self._chance.choice(chat.channels), f"Listed {pupil.user}"
        listing = self._people.call(admin, address, "roster", f"name\n{name}")
        yield
        for button in buttons_of(listing.replies)[:1]:
            self._people.press(admin, address, button)
            yield
        claiming = self._people.call(pupil, address, "claim")
        yield
        yield from self._people.follow(claiming)

    def lesson(self) -> Steps:
        chance, world = self._chance, self._world
        chat = chance.choice([c for c in world.chats if issubclass(OUTLETS[c.platform], Threads)])
        hall, [admin] = chance.choice(chat.channels), chat.having(Role.ADMIN)
        teacher = chance.choice(chat.having(Role.ADMIN, Role.TEACHER))
        if teacher is not admin:
            self._people.call(admin, hall, "teachers", TEACHERS_ROLE)
            yield
        if world.bot.table_at(hall):
            self._people.call(admin, hall, "stop")
            yield
        size = chance.choice([2, 3, 6])
        self._people.call(teacher, hall, "class", f"{chance.choice(GAME_NAMES)} 5 size {size}")
        yield
        pupils = chat.having(Role.PUPIL, Role.PARENT)
        for pupil in chance.sample(pupils, chance.randint(1, len(pupils))):
            self._people.call(pupil, hall, "join", after=self._people.moment())
        yield
        self._people.call(teacher, hall, "begin")
        yield
        for _ in range(chance.randrange(6)):
            self._people.call(chance.choice(pupils), hall, chance.choice(["join", "join", "leave"]))
            yield
            if sent := self._people.any_press(teacher, hall):
                yield
                yield from self._people.follow(sent)

    def sprint(self) -> Steps:
        world, chance = self._world, self._chance
        teacher, hall = self._teacher()
        if world.bot.table_at(hall):
            self._people.call(teacher, hall, "stop")
            yield
        teams = chance.choice(["", "2 teams"])
        self._people.call(teacher, hall, "sprint", f"{self._standard()} 1 minute {teams}")
        yield
        pupils = self._some_players(teacher.chat, 5)
        for pupil in pupils:
            yield from self._start(pupil, hall, "sprint")
        self._people.call(teacher, hall, "sprint", "begin")
        yield
        world.wait(2.5)
        yield
        for pupil in pupils[:2]:
            yield from self._work(pupil, hall, "sprint")
        if chance.random() < 0.5:
            self._people.call(teacher, hall, "sprint", "end")
            yield
        world.wait(chance.choice([5, 70]))
        yield

    def homework(self) -> Steps:
        chance, (teacher, hall) = self._chance, self._teacher()
        what = chance.choice([*[f"{self._standard()}, 3 questions"] * 2, "1 puzzle", "2 puzzles"])
        when = chance.choice(["today", "tomorrow", "every Friday", "tomorrow, weekly"])
        self._people.call(teacher, hall, "homework", f"{what}, {when}")
        yield
        for pupil in self._some_players(teacher.chat, 2):
            yield from self._work(pupil, hall, "homework")
        asked = self._people.call(teacher, hall, "homework")
        yield
        yield from self._people.follow(asked)

    def daily(self) -> Steps:
        chance, (teacher, hall) = self._chance, self._teacher()
        self._people.call(teacher, hall, "daily", chance.choice(["", "on", "on 00:30"]))
        yield
        for player in self._some_players(teacher.chat, 2):
            self._people.call(player, hall, "daily", chance.choice(["", "one", "sequence", "full"]))
            yield
            yield from self._work(player, hall, "daily")

    def carry_on(self) -> Steps:
        """Someone goes back to a challenge, which may be days old, or to their private place."""
        world, chance = self._world, self._chance
        games = [each.table for each in world.disk.tables.values() if each.table.own]
        games = [each for each in games if not each.winners][-5:]
        own = (game := chance.choice(games)).own if games else None
        challenge = world.disk.challenges().get(own.challenge) if own else None
        if challenge is None or (person := world.disk.people().get(game.host)) is None:
            return
        hall = world.disk.places()[challenge.hall]
        [member] = (m for m in world.network.chat_at(hall).members if m.user == person.user)
        yield from self._work(member, hall, challenge.kind, challenge.id)

    def days_pass(self) -> Steps:
        """In one leap, as a walk could not afford to look at the clock all night."""
        world, days = self._world, self._chance.choice([0.5, 1, 1, 1, 3, 7])
        if any(each.is_open for each in world.disk.challenges().values()):
            world.clock.elapsed += days * DAY
            world.counts["leaps of days"] += 1
            world.disturb(f"{days} days pass")
            yield
            world.wait(self._chance.choice([2, 70]))
            yield

    def play(self, table: int | None = None) -> Steps:
        """Whoever is asked plays well, for some turns or to the end."""
        world, chance = self._world, self._chance
        playing = [each.id for each in world.disk.open_tables() if each.table.play]
        table = table or chance.choice(playing or [0])
        for _ in range(chance.choice([3, 10, 80])):
            stored = world.disk.tables.get(table)
            if stored is None or stored.table.stage is not Stage.PLAYING:
                return
            if stored.table.halt:
                world.wait(1)  # a chat that keeps refusing would otherwise make this a flood
                self._people.call(*self._people.sitter(stored.table.humans[0]), "resume")
                yield
                if world.disk.tables.get(table) is stored:
                    return
            elif stored.table.turn is not None and stored.table.current.computer:
                world.wait(3.5)
                yield
            else:
                yield from self._turn(stored)

    def last_moment(self) -> Steps:
        """A move that arrives just as the table's alarm rings."""
        world = self._world
        for stored in world.disk.open_tables():
            left = (stored.wake_at or 0) - world.clock.now()
            if stored.table.play and 0 < left < 130:
                yield from self._turn(stored, after=max(0, left - 0.1) + self._people.moment())
                return

    def erasure(self) -> Steps:
        """Of a person or a chat, while they are in the middle of something."""
        world, chance = self._world, self._chance
        member, address = self._people.anyone()
        whole_chat = chance.random() < 0.25
        if whole_chat:
            [member] = member.chat.having(Role.ADMIN)
        if whole_chat or chance.random() < 0.6:
            asked = self._people.call(member, address, "forget", "chat" if whole_chat else "me")
            yield
            sure = [button for button in buttons_of(asked.replies) if button.style is Style.DANGER]
            if not sure:
                return
            self._people.press(member, address, sure[0], self._people.moment())
        else:
            account = address.platform, member.user
            world.tell(f"erase {account}", lambda bot: bot.erase(*account), self._people.moment())
        for _ in range(chance.randrange(4)):
            who = chance.choice(member.chat.members) if whole_chat else member
            name, text = chance.choice(
                [("level", "times 6"), ("join", ""), ("join", ""), ("guest", ""), ("", "")]
            )
            at, after = self._people.place(member.chat), self._people.moment()
            self._people.call(who, at, name, text, after) if name else self._people.any_call(
                who, at, after
            )
            world.counts["overlaps"] += 1
        yield

    def look(self) -> Steps:
        """A page loads, or a projector."""
        world, (member, address) = self._world, self._people.anyone()

        async def load(bot: Bot) -> None:
            await bot.room_of(address, member.user)
            if message := await bot.showing(address):
                world.network.show(Seen(address, message, "showing"))

        async def watch(link: Seen, bot: Bot) -> None:
            [code] = _SCREEN.findall(link.message.text)
            async with aclosing(cast(Any, bot.screen(code))) as screen:
                if message := await anext(screen, None):
                    world.network.show(Seen(link.address, message, "screen"))

        world.tell(f"a page loads {named(address)}", load)
        links = (s for s in world.network.seen[::-1][:200] if _SCREEN.search(s.message.text))
        if link := next(links, None):
            world.tell(f"a screen shows {named(link.address)}", partial(watch, link))
        yield

    def wait(self) -> Steps:
        self._world.wait(self._chance.choices([4, 25, 70, 140, 2000], [8, 6, 4, 2, 0.3])[0])
        yield

    def clock_trouble(self) -> Steps:
        world, clock = self._world, self._world.clock
        [seconds] = self._chance.choices([3, 30, 3600, 9 * DAY, 500 * DAY], [4, 4, 4, 1, 0.5])
        if seconds < DAY and self._chance.random() < 0.4:
            clock.elapsed += seconds
            world.counts["stalls"] += 1
            world.disturb(f"The process has stalled for {seconds} s")
        else:
            seconds *= self._chance.choice([1, -1])
            clock.jumped += seconds
            world.jumped = clock.elapsed
            world.counts["clock jumps"] += 1
            world.disturb(f"The wall clock jumps by {seconds} s")
        yield

    def outage(self) -> Steps:
        world, platform = self._world, self._chance.choice(self._world.platforms)
        world.deaf.add(platform)
        if self._chance.random() < 0.7:
            world.note(f"{platform} is cut off")
            world.process.call_soon(world.bot.disconnected, platform)
        else:
            world.tell(f"{platform} shuts down", lambda bot: bot.drained(platform))
        yield
        world.wait(self._chance.choice([1, 10, 120]))
        yield
        if platform in world.deaf:  # unless a restart has connected it
            world.connect(platform)
            world.disturb(f"{platform} is back")
            yield

    def removal(self) -> Steps:
        at = self._people.anyone()[1]
        place = self._chance.choice([at.place, at.place, None])
        what = f"{named(at)} is removed" + (", with its whole chat" if place is None else "")
        self._world.tell(what, lambda bot: bot.removed(at.platform, at.community, place))
        yield

    def _lobby(self, host: Member, address: Address) -> Steps:
        chance = self._chance
        self._people.call(host, address, chance.choice(GAME_NAMES))
        yield
        others = host.chat.having(*PLAYERS)
        for other in chance.sample(others, min(len(others), chance.choice([0, 1, 1, 2, 6]))):
            self._people.call(other, address, "join", after=self._people.moment())
            if other.role is Role.PARENT:
                self._people.call(other, address, "guest", after=self._people.moment())
        self._people.call(host, address, "guest" if host.role is Role.PARENT else "computer")
        yield
        if chance.random() < 0.3:
            self._people.call(host, address, "level", self._standard())
            yield
        if chance.random() < 0.5:
            self._people.call(host, address, "settings", "climb short")
            yield

    def _begin(self, host: Member, address: Address) -> Steps:
        self._people.call(host, address, "begin")
        yield
        yield from self.play(self._world.bot.table_at(address))

    def _start(self, member: Member, hall: Address, kind: str, id: int | None = None) -> Steps:
        """Tap the newest one's Start, say who is playing, and follow the link."""
        world, chance = self._world, self._chance
        places, challenges = world.disk.places(), world.disk.challenges().values()
        here = (c.id for c in challenges if c.kind == kind and places[c.hall] == hall)
        if not (id := id or max(here, default=None)):
            return
        start = layout.button("Start", Key("own", str(id)))
        sent = self._people.press(member, hall, start)
        if chance.random() < 0.15:
            self._people.press(member, hall, start, self._people.moment())
        yield
        if who := [each for each in buttons_of(sent.replies) if kind_of(each) == "own"]:
            sent = self._people.press(member, hall, chance.choice(who))
            yield
        for code in _WAY_IN.findall(repr(sent.replies))[:1]:
            forwarded = chance.random() < 0.1
            for each in (*chance.sample(member.chat.members, forwarded), member):
                private = world.network.private_chat(hall.platform, each.user)
                self._people.call(private.members[0], private.channels[0], "start", code)
                yield

    def _work(self, member: Member, hall: Address, kind: str, id: int | None = None) -> Steps:
        """Start their own game and play it, with breaks, for a while or to the end."""
        world, chance = self._world, self._chance
        stored = None
        for _ in range(chance.choice([3, 12, 12])):
            if stored is None or stored.table.halt:
                yield from self._start(member, hall, kind, id)
            if (stored := self._own_game(member, kind)) is None:
                return
            if stored.table.stage is Stage.LOBBY:
                world.wait(2.5)
                yield
                continue
            if chance.random() < 0.12:
                self._people.call(
                    *self._people.sitter(stored.table.seats[0]), chance.choice(["stop", "leave"])
                )
                stored = None
                yield
            else:
                yield from self._turn(stored, after=chance.choice([0, 0.5, 2.5]))

    def _own_game(self, member: Member, kind: str) -> StoredTable | None:
        for stored in self._world.disk.open_tables():
            if stored.table.own and stored.table.own.kind == kind:
                sitter, address = self._people.sitter(stored.table.seats[0])
                if (address.platform, sitter.user) == (member.chat.platform, member.user):
                    return stored
        return None

    def _teacher(self) -> tuple[Member, Address]:
        chat = self._chance.choice(self._world.chats)
        return chat.having(Role.ADMIN)[0], self._chance.choice(chat.channels)

    def _some_players(self, chat: Chat, most: int) -> list[Member]:
        players = chat.having(*PLAYERS)
        return self._chance.sample(players, min(len(players), self._chance.randint(1, most)))

    def _standard(self) -> str:
        return self._chance.choice(["own level", "times 7", *FOR_TEENAGERS])

    def _turn(self, stored: StoredTable, after: float = 0) -> Steps:
        world, chance, table = self._world, self._chance, stored.table
        seat = chance.choice([s for s in table.humans if table.turn == s.id] or table.humans)
        member, address = self._people.sitter(seat)
        for verb, text in good_moves(chance, table, seat) or [("hint", "")]:
            posts = world.network.posts[address]
            box, way = posts[-1].box if posts else None, chance.random()
            if way > 0.93:
                any_move = chance.choice([each for each in COMMANDS if each.name in MOVES])
                world.send(member, address, any_call(chance, any_move, [text], []), after)
            elif way < 0.15 and box and text:
                world.send(member, address, Pressed(box.data, text), after)
            elif way < 0.5 and verb in ("answer", "link"):
                world.send(member, address, Said(text), after)
            else:
                self._people.call(member, address, verb, text, after)
            after = 0
            yield
            now = world.disk.tables.get(stored.id)
            if now is None or now.table.prompt != table.prompt or not now.table.humans:
                return
