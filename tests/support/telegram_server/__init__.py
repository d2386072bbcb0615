"""A Telegram Bot API server on loopback, for the real client library to talk to.

    async with TelegramServer() as telegram:      # point the bot at telegram.url, telegram.token
        ann, room = telegram.user("Ann"), telegram.group().general
        ann.say(room, "/plyt")
        lobby = await room.next()
        toast = await ann.press(lobby, "Begin").answered()
        telegram.faults.flood(35, chat=room.chat)

It follows the Bot API reference and the open-source server. It has not been compared with the live
service. Requests that Telegram would refuse as malformed or too frequent pile up in `violations`.
"""

from tests.support.telegram_server.chats import Chat, Post, Room
from tests.support.telegram_server.people import Press, User
from tests.support.telegram_server.server import TelegramServer

__all__ = ["Chat", "Post", "Press", "Room", "TelegramServer", "User"]
