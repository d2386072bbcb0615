"""The people in one chat on a loopback platform. They go by what the bot posts, and no more."""

import re
import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Final

from bot.ports import Address
from tests.support.player import COLOURS, Move, next_move

LOBBY_COMMANDS: Final = ("/plyt", "/colonyz", "/join", "/guest", "/computer", "/rematch", "/begin")
ASKED_AGAIN: Final = "🔌"  # a question with a fresh clock, which is news
NOT_SAVED: Final = "couldn't save"


@dataclass(eq=False)
class Sent:
    """One move. Sending it again does not make it two."""

    move: Move
    at: float
    event: Any  # the message or press, as the server holds it
    asked_at: float = 0  # when they first saw what it answers
    deadline: float | None = None  # by the clock that they had last been given
    answered_at: float | None = None  # when the chat saw the game move on
    pictured: bool = False
    refused: str = ""  # what the bot said


@dataclass(frozen=True)
class Step:
    """Where a game stands. No two in a row are alike, so a repeated message asks nothing new."""

    move: Move | None  # None while a computer plays
    hands: tuple[str, ...] = ()


def step_in(text: str) -> Step:
    text = text.replace("@", "")  # Discord's mark of a mention
    move = next_move(text)
    if move and move.text is None:  # a race, which need not be the first player's to win
        move = next(filter(None, map(_opening, text.splitlines())), None)
    return Step(move, tuple(re.findall(r"Flipped: .*", text)))


def _opening(line: str) -> Move | None:
    move: Move | None = next_move(line) if "Flipped:" in line else None
    if move is None or move.text:
        return move
    faces = line.partition("Flipped:")[2].split()
    twins = [face for face in faces if faces.count(face) > 1 + (face == "1")]
    return Move(move.name, f"{twins[0]}/{twins[0]}=1") if twins and "1" in faces else None


class Party:
    """`second` is the command that fills a new table's second seat."""

    def __init__(self, server: Any, names: Sequence[str], second: str = "/join") -> None:
        self.server = server
        self.names = names
        self.people = {name: self._person(name) for name in names}
        self.room, self.address = self._chat()
        self.step = Step(None)
        self.post: Any = None  # the last to show that step
        self.sent: list[Sent] = []
        self.pending: Sent | None = None
        self.only: str | None = None  # the one name that it plays for, if others share its place
        self.stepped_at = self.clock_started = time.time()
        self.timer = 0  # seconds: the most that any question has been shown with
        self._is_timed = False
        self.repeats = 0
        self.on_step: Callable[[Party, Sent | None], None] = lambda *_: None
        self.is_stored: Callable[[Party, Sent], bool] = lambda *_: True
        self.vet: Callable[[Party, Move], Move] = lambda _, move: move
        self._second = Move(names[-1], second)
        self._opening_line = ""
        self._prompts: deque[str] = deque(maxlen=20)

    @property
    def deadline(self) -> float | None:
        """For the question of PLYT that is open, if there is one and it has a timer."""
        return self.clock_started + self.timer if self._is_timed else None

    @property
    def lately(self) -> list[str]:
        return [post.text for post in self.room.posts[-3:]]

    def refusal_of(self, sent: Sent) -> str:
        """A tap's may be a toast."""
        toast: str = getattr(sent.event, "toast", None) or ""
        return sent.refused or (toast if NOT_SAVED in toast else "")

    def hear(self, post: Any) -> None:
        pending = self.pending
        if post.reply_to:
            if pending and post.reply_to is pending.event and refuses(post.text, pending.move):
                pending.refused = post.text
            return
        if pending and NOT_SAVED in post.text:  # the reply to a tap quotes nothing
            pending.refused = post.text
        step = self._step_of(post)
        if step is None:
            return
        if not post.edits and self._is_overtaken(post.text, step):
            self.repeats += 1
            return
        if not post.edits and not post.text.startswith(ASKED_AGAIN):
            # A repeat starts with the same news, though it may have more after it.
            line = post.text.partition("\n")[0]
            may_match = "🔗" in line or "🏆" in post.text  # a win tells its whole turn again
            self.repeats += line == self._opening_line and (step == self.step or not may_match)
            self._opening_line = line
        self.post = post
        is_question = step.move and step.move.text.isdecimal()
        shown = re.search(r"⏱ (\d+)", post.text) if is_question else None
        self._is_timed = bool(shown)
        if shown:
            self.timer = max(self.timer, int(shown[1]))
        if step != self.step:
            self.move_on(step, post)
        elif self._starts_clock(post):
            self.clock_started = time.time()

    def _is_overtaken(self, text: str, step: Step) -> bool:
        """A copy of an earlier message, held up on its way or in a process that was stalled."""
        prompt = text.rpartition("\n\n")[2].partition("⏱")[0]
        # While a computer plays, the game moves on by itself, perhaps to where it stood before.
        is_copy = self.step.move is not None and step != self.step and prompt in self._prompts
        self._prompts.append(prompt)
        return is_copy and not (self.pending and self.is_stored(self, self.pending))

    def move_on(self, step: Step, post: Any) -> None:
        self.step, answered, self.pending = step, self.pending, None
        self.stepped_at = self.clock_started = time.time()
        if answered:
            answered.answered_at, answered.pictured = time.time(), self._has_picture(post)
        self.on_step(self, answered)

    def play(self, *, tapping: bool = False) -> Sent:
        move = self.step.move
        assert move and not self.pending
        move, now = self.vet(self, move), time.time()
        if tapping and move.text == "/roll":
            event = self._tap_roll(move)
        else:
            event = self._type(move, tapping)
        self.pending = Sent(move, now, event, self.stepped_at, self.deadline)
        self.sent.append(self.pending)
        return self.pending

    def send_again(self) -> None:
        assert self.pending
        self.pending.event, self.pending.refused = self._type(self.pending.move, False), ""

    def _step_of(self, post: Any) -> Step | None:
        text, host = post.text, self.names[0]
        if post.edits and not post.buttons:  # an old message, tidied
            return None
        if "🏆" in text:
            return Step(Move(host, "/rematch"))
        if any("Begin" in label for label in post.buttons):
            seats = sum(line[:1] in COLOURS for line in text.splitlines())
            return Step(Move(host, "/begin") if seats > 1 else self._second)
        step = step_in(text)
        return step if step.move or self._has_picture(post) else None

    def _starts_clock(self, post: Any) -> bool:
        return ASKED_AGAIN in post.text and not post.edits

    def _tap_roll(self, move: Move) -> Any:
        return self.people[move.name].press(self.post, "Roll")

    def redeliver(self, sent: Sent) -> None:
        """The platform hands the bot that same event once more."""
        raise NotImplementedError

    def _person(self, name: str) -> Any:
        raise NotImplementedError

    def _chat(self) -> tuple[Any, Address]:
        raise NotImplementedError

    def _type(self, move: Move, from_menu: bool) -> Any:
        raise NotImplementedError

    def _has_picture(self, post: Any) -> bool:
        raise NotImplementedError


class TelegramParty(Party):
    def redeliver(self, sent: Sent) -> None:
        # One that is still waiting will come anyway, and Telegram never sends it out of order.
        if sent.event.update not in self.server.updates.unconfirmed:
            self.server.updates.repeat(sent.event.update)

    def _person(self, name: str) -> Any:
        return self.server.user(name)

    def _chat(self) -> tuple[Any, Address]:
        group = self.server.group()
        return group.general, Address("telegram", str(group.id), "")

    def _type(self, move: Move, from_menu: bool) -> Any:
        person = self.people[move.name]
        type = person.command if from_menu and move.text.startswith("/") else person.say
        return type(self.room, move.text)

    def _has_picture(self, post: Any) -> bool:
        if post.photo:
            post.photo = post.photo[:8]  # thousands of whole pictures would fill the memory
        return bool(post.photo)


class DiscordParty(Party):
    def redeliver(self, sent: Sent) -> None:
        if hasattr(sent.event, "deliver"):
            sent.event.deliver()
        else:
            self.room.announce("MESSAGE_CREATE", sent.event)

    def _person(self, name: str) -> Any:
        return self.server.add_user(name)

    def _chat(self) -> tuple[Any, Address]:
        guild = self.server.add_guild(shard=len(self.server.guilds) % self.server.shards)
        channel = guild.add_channel()
        return channel, Address("discord", str(guild.id), str(channel.id))

    def _type(self, move: Move, from_menu: bool) -> Any:
        person = self.people[move.name]
        if from_menu and move.text == "/done" and self.server.commands:
            return person.command(self.room, "done")
        return person.say(self.room, move.text)

    def _has_picture(self, post: Any) -> bool:
        return post.picture is not None


def refuses(reply: str, move: Move) -> bool:
    """A lobby's commands get a reply even when they are obeyed."""
    return not is_lobby(move) or NOT_SAVED in reply


def is_lobby(move: Move) -> bool:
    return move.text in LOBBY_COMMANDS


def listen(telegram: Any, discord: Any, parties: Sequence[Party]) -> None:
    """Have each party hear whatever the bot posts in its chat."""
    by_room = {party.room: party for party in parties}
    telegram.on_post = lambda post: by_room[post.room].hear(post)
    discord.on_post = lambda post: by_room[post.channel].hear(post)
