"""An Inlet that only takes notes, and messages to send through its Outlet."""

import io

from PIL import Image

from bot.messages.structure import Box, Button, Mention, Message, Picture, Text
from bot.messages.words import language_for, words_for
from bot.ports import Address


class Recorder:
    def __init__(self):
        self.heard = []
        self.calls = []  # everything but `handle`
        self.outlet = None
        self.language = None  # as chosen with /language
        self.respond = None  # set to an async function of (incoming, responder)

    @property
    def contents(self):
        return [incoming.content for incoming in self.heard]

    async def handle(self, incoming, responder):
        self.heard.append(incoming)
        if self.respond:
            await self.respond(incoming, responder)

    async def words(self, address, suggested=None):
        return words_for(language_for(self.language or suggested or ""))

    async def connected(self, platform, outlet):
        assert platform == "telegram"
        self.outlet = outlet
        self.calls.append("connected")

    def disconnected(self, platform):
        self.calls.append("disconnected")

    async def drained(self, platform):
        self.calls.append("drained")

    async def moved(self, platform, community, to):
        self.calls.append(("moved", community, to))

    async def removed(self, platform, community, place=None):
        self.calls.append(("removed", community, place))

    async def send(self, room, message):
        await self.outlet.ready(address(room))
        return await self.outlet.send(address(room), message, "key")


def address(room):
    return Address("telegram", str(room.chat.id), str(room.topic or ""))


def saying(*spans, **rest):
    line = tuple(Text(span) if isinstance(span, str) else span for span in spans)
    return Message((line,), **rest)


def button(label, typed=None, **rest):
    return Button(label, f"data:{label}", typed or f"/{label.lower()}", **rest)


def box_for(*users):
    return Box("Answer", "Your answer", "54", "data:box", tuple(str(user.id) for user in users))


def question(user, *buttons, **rest):
    row = (button("Answer", opens_box=True), *buttons)
    who = Mention(user.name, str(user.id))
    return saying(who, ", 9 × 6 = ?", buttons=(row,), box=box_for(user), **rest)


def picture(colour="red"):
    png = io.BytesIO()
    Image.new("RGB", (8, 8), colour).save(png, "PNG")
    return Picture(png.getvalue(), "A square")
