"""People, doing what a Telegram app lets them do."""

import asyncio

from tests.support.telegram_server.entities import with_found

ANONYMOUS_ADMIN, AS_CHANNEL = 1087968824, 136817688


class Press:
    def __init__(self, time):
        self.time = time
        self.update = None
        self.answered_at = None
        self.toast = None
        self.is_alert = False
        self.url = None  # which the app then opens
        self._answered = asyncio.Event()

    def answer(self, time, toast, is_alert):
        self.answered_at, self.toast, self.is_alert = time, toast, is_alert
        self._answered.set()

    async def answered(self, timeout=10):  # noqa: ASYNC109
        """The toast, or None if the press was answered without one."""
        async with asyncio.timeout(timeout):
            await self._answered.wait()
        return self.toast


class User:
    def __init__(self, server, number, name, *, username=None, is_bot=False, language=None):
        self.server = server
        self.language = language
        self.id = number
        self.name = name
        self.username = username
        self.is_bot = is_bot
        self.box_in_forums = False  # Telegram Desktop, for one, opens no reply box there
        self.posts_as = None  # the chat whose name their messages go under; a press is still theirs

    def say(self, room, text, **extra):
        """Type and send. As in the apps, it goes as a reply if a reply box has opened."""
        box = room.box_for(self)
        self.close_box(room)
        return self._send(room, text, box, extra)

    def send_file(self, room, name, content, caption=""):
        return self._send(room, caption, None, {}, self.server.new_document(name, content))

    def close_box(self, room):
        if box := room.box_for(self):
            room.boxes[self.id] = box

    def reply(self, post, text):
        self.close_box(post.room)
        return self._send(post.room, text, post, {})

    def command(self, room, text):
        """Pick a command from the menu, which in a group adds the bot's name to it."""
        name, space, rest = text.partition(" ")
        addressee = "" if room.chat.kind == "private" else f"@{self.server.bot.username}"
        return self.say(room, f"{name}{addressee}{space}{rest}")

    def tap(self, post, command):
        """Tap a command in a message. Fails unless it is tappable there."""
        [tapped, *_] = [c for c in post.marked("bot_command") if c.split("@")[0] == command]
        return self._send(post.room, tapped, None, {})

    def press(self, post, label):
        """Press the button with that label, or else the only one whose label contains it."""
        labels = [label] if label in post.buttons else [x for x in post.buttons if label in x]
        assert len(labels) == 1, f"{label!r} among {list(post.buttons)} on {post.text!r}"
        return self.press_data(post, post.buttons[labels[0]])

    def press_data(self, post, data):
        server, chat = self.server, post.room.chat
        number, press = server.new_press(Press(server.clock.now()))
        gone = {"message_id": post.id, "date": 0, "chat": chat.as_json()}
        query = {"id": number, "from": self.as_json(), "chat_instance": str(chat.id), "data": data}
        assert post.receiver in (None, self), "they cannot see that message"
        there = not post.deleted if post.receiver else chat.messages.get(post.id) is post
        query["message"] = post.as_json() if there else gone
        chat.causes[number] = self, press.time
        press.update = server.updates.push("callback_query", query)
        return press

    def follow(self, link):
        """Open a link to the bot, and tap Start or Restart. Returns their chat with it."""
        name, _, parameter = link.removeprefix("https://t.me/").partition("?start=")
        assert name == self.server.bot.username, f"{link} leads elsewhere"
        chat = self.server.private(self).chat
        if chat.bot_status == "kicked":
            chat.set_bot_status("member", self)
        self.say(chat.general, f"/start {parameter}")
        return chat.general

    def edit(self, post, text):
        post.text, post.entities = text, with_found(text)
        post.extra = post.extra | {"edit_date": int(self.server.clock.now())}
        if post.room.chat.bot_hears(post):
            self.server.updates.push("edited_message", post.as_json())

    def say_anonymously(self, room, text):
        """As an admin whose messages go out under the group's name."""
        return self.say(room, text, **self._under_name_of(room.chat, room))

    def leave(self, chat):
        chat.service(self, left_chat_member=self.as_json())

    def as_json(self):
        body = {"id": self.id, "is_bot": self.is_bot, "first_name": self.name}
        optional = {"username": self.username, "language_code": self.language}
        return body | {name: value for name, value in optional.items() if value}

    def _send(self, room, text, reply_to, extra, document=None):
        chat = room.chat
        extra = extra | (self._under_name_of(self.posts_as, room) if self.posts_as else {})
        content = {"text": text, "entities": with_found(text), "reply_to": reply_to, "extra": extra}
        if self._is_ephemeral(chat, text, reply_to) and "sender_chat" not in extra:
            content["receiver"] = self.server.bot
        post = chat.new_post(room, self, document=document, **content)
        if chat.bot_hears(post):
            post.update = self.server.updates.push("message", post.as_json())
        return post

    def _is_ephemeral(self, chat, text, reply_to):
        """A command that this user's menu marks so; or a reply to an ephemeral message."""
        scope = "all_chat_administrators" if self in chat.admins else "all_group_chats"
        name = text.partition(" ")[0].removesuffix(f"@{self.server.bot.username}")
        marked = chat.kind != "private" and name in self.server.ephemeral_commands.get(scope, ())
        return marked or bool(reply_to and reply_to.receiver)

    def _under_name_of(self, chat, room):
        number = ANONYMOUS_ADMIN if chat is room.chat else AS_CHANNEL
        stand_in = User(self.server, number, "Group", is_bot=True)
        return {"from": stand_in.as_json(), "sender_chat": chat.as_json()}
