"""An Inlet that only takes notes, and messages to send through its Outlet."""

import io

from PIL import Image

from bot.messages.structure import Box, Button, Mention, Message, Picture, Text
from bot.ports import Address
from tests.support.note_taker import NoteTaker


class Recorder(NoteTaker):
    def __init__(self):
        super().__init__("telegram")
        self.heard = []
        self.table = None  # the one that is open everywhere
        self.respond = None  # set to an async function of (incoming, responder)

    @property
    def contents(self):
        return [incoming.content for incoming in self.heard]

    async def handle(self, incoming, responder):
        self.heard.append(incoming)
        if self.respond:
            await self.respond(incoming, responder)

    def table_at(self, address):
        return self.table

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
