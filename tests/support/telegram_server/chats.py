"""Chats, their topics and their messages, as people see them and as the Bot API shows them."""

import asyncio
from dataclasses import dataclass, field
from typing import NamedTuple

from tests.support.telegram_server.entities import covered

ADMIN_RIGHTS = """can_be_edited is_anonymous can_manage_chat can_delete_messages
    can_manage_video_chats can_restrict_members can_promote_members can_change_info
    can_invite_users can_post_stories can_edit_stories can_delete_stories"""
MEMBER_RIGHTS = """can_send_audios can_send_videos can_send_video_notes
    can_send_voice_notes can_send_polls can_send_other_messages can_add_web_page_previews
    can_react_to_messages can_edit_tag can_change_info can_invite_users can_pin_messages
    can_manage_topics"""


RIGHTS_USED = ("can_send_messages", "can_send_photos", "can_send_documents")


class Document(NamedTuple):
    name: str
    content: bytes
    id: str

    def as_json(self):
        return {"file_id": self.id, "file_unique_id": self.id, "file_size": len(self.content)}


@dataclass(eq=False)
class Post:
    """One message, by anyone."""

    room: "Room"
    id: int
    author: object
    time: float
    text: str = ""
    entities: list = field(default_factory=list)
    photo: bytes | None = None
    document: Document | None = None
    markup: dict = field(default_factory=dict)
    reply_to: "Post | None" = None
    extra: dict = field(default_factory=dict)  # further fields of the API's Message
    edits: int = 0
    silent: bool = False
    deleted: bool = False
    receiver: object = None  # of an ephemeral message, whose `id` is 0
    ephemeral_id: int | None = None
    update: dict | None = None  # what the bot was sent; None if it never heard of this

    @property
    def buttons(self):
        """Each label, to its data."""
        rows = self.markup.get("inline_keyboard", ())
        return {key["text"]: key["callback_data"] for row in rows for key in row}

    @property
    def pings(self):
        """The ids of the people linked to, and any live @names."""
        ids = [e["user"]["id"] for e in self.entities if e["type"] == "text_mention"]
        return [*ids, *self.marked("mention")]

    def marked(self, kind):
        """The text of each entity of one kind, such as "bot_command" or "bold"."""
        return [covered(self.text, e) for e in self.entities if e["type"] == kind]

    def opens_box_for(self, user):
        if not self.markup.get("force_reply") or (self.room.chat.forum and not user.box_in_forums):
            return False
        quoted = self.reply_to and self.reply_to.author
        return not self.markup.get("selective") or user.id in self.pings or quoted is user

    def as_json(self, nested=False):
        room, chat = self.room, self.room.chat
        body = {"message_id": self.id, "date": int(self.time), "chat": chat.as_json()}
        body |= {"from": self.author.as_json(), **self.extra}
        captioned = self.photo or self.document
        text, entities = ("caption", "caption_entities") if captioned else ("text", "entities")
        optional = {text: self.text, entities: self.entities}
        optional["reply_markup"] = self.buttons and self.markup
        optional["ephemeral_message_id"] = self.ephemeral_id
        optional["receiver_user"] = self.receiver and self.receiver.as_json()
        if self.photo:
            sizes = ((90, "s"), (320, "m"), (800, "x"), (1280, "y"))
            body["photo"] = [
                {"file_id": name, "file_unique_id": name, "width": side, "height": side}
                for side, name in sizes
            ]
        if self.document:
            body["document"] = self.document.as_json() | {"file_name": self.document.name}
        if room.topic:
            body |= {"message_thread_id": room.topic, "is_topic_message": True}
        elif self.reply_to and chat.kind == "supergroup":
            body["message_thread_id"] = self.reply_to.id  # a chain of replies, not a topic
        quoted = self.reply_to or room.creation
        if quoted and not nested and not quoted.deleted:
            body["reply_to_message"] = quoted.as_json(nested=True)
        return body | {name: value for name, value in optional.items() if value}


class Room:
    """A chat without topics, or one topic of a chat."""

    def __init__(self, chat, topic=None):
        self.chat = chat
        self.topic = topic
        self.creation = None  # the notice that a topic's messages seem to reply to
        self.closed = False
        self.posts = []  # all that the bot has sent, oldest first
        self.boxes = {}  # user id -> the last post whose reply box they have used or closed
        self._unread = 0
        self._arrived = asyncio.Event()

    @property
    def last(self):
        return self.posts[-1]

    def seen_by(self, user=None):
        """The bot's posts that are still there for that user; by default, for everyone."""
        return [post for post in self.posts if not post.deleted and post.receiver in (None, user)]

    async def next(self, timeout=10):  # noqa: ASYNC109
        """The bot's next post that this method has not yet returned. Waits in real seconds."""
        async with asyncio.timeout(timeout):
            while not self._unread:
                self._arrived.clear()
                await self._arrived.wait()
        self._unread -= 1
        return self.posts[-1 - self._unread]

    def add(self, post):
        keep = self.chat.server.keep
        self.posts.append(post)
        if keep and len(self.posts) > keep:
            self.chat.messages.pop(self.posts.pop(0).id, None)
        self._unread = min(self._unread + 1, len(self.posts))
        self._arrived.set()

    def box_for(self, user):
        """The post that this user's app has the reply box open on, if any."""
        post = next((post for post in reversed(self.posts) if post.opens_box_for(user)), None)
        return None if post is self.boxes.get(user.id) or (post and post.deleted) else post


class Chat:
    def __init__(self, server, number, kind, *, bot_status="member", forum=False):
        self.server = server
        self.id = number
        self.kind = kind
        self.forum = forum
        self.bot_status = bot_status
        self.privacy = server.privacy  # as it was when the bot joined
        self.bot_rights = dict.fromkeys(RIGHTS_USED, True)
        self.permissions = dict.fromkeys(RIGHTS_USED, True)  # everyone's
        self.admins = set()  # of Users
        self.hides_members = False
        self.slow_mode = 0
        self.other_bot_spoke_last = False
        self.barred_until = 0
        self.general = Room(self)
        self.rooms = {None: self.general}
        self.messages = {}
        self.ephemeral = {}  # messages, by their own kind of id
        self.causes = {}  # a press's or an ephemeral message's id, to who sent it and when
        self._last_id = 0

    def topic(self):
        assert self.forum
        room = Room(self, self._last_id + 1)
        created = {"forum_topic_created": {"name": f"Topic {room.topic}", "icon_color": 0}}
        # By the bot, which is the case that is most easily mistaken for a reply to it.
        room.creation = self.new_post(room, self.server.bot, extra=created)
        self.rooms[room.topic] = room
        return room

    def new_post(self, room, author, **content):
        if content.get("receiver"):
            number, now = len(self.ephemeral) + 1, self.server.clock.now()
            self.ephemeral[number] = Post(room, 0, author, now, ephemeral_id=number, **content)
            self.causes[number] = author, now
            return self.ephemeral[number]
        self._last_id += 1
        post = Post(room, self._last_id, author, self.server.clock.now(), **content)
        if author is self.server.bot or not self.server.keep:
            self.messages[post.id] = post
        return post

    def delete(self, post):
        """Bots are not told."""
        self.messages.pop(post.id, None)
        post.deleted = True

    def switch_topics_off(self):
        """Everything is in the main chat from now on. Bots are not told."""
        self.forum, self.rooms = False, {None: self.general}
        for post in self.messages.values():
            post.room = self.general

    def add_bot(self, by, status="member"):
        """Privacy mode is as the bot has it now."""
        self.bot_status, self.privacy = "left", self.server.privacy
        self.set_bot_status(status, by)
        self.service(by, new_chat_members=[self.server.bot.as_json()])

    def set_bot_status(self, status, by=None, **rights):
        """ "member", "administrator", "left", "kicked", or "restricted" with rights."""
        change = {"old_chat_member": self.member(self.server.bot)}
        self.bot_status = status
        self.bot_rights = dict.fromkeys(self.bot_rights, True) | rights
        change |= {"new_chat_member": self.member(self.server.bot), "chat": self.as_json()}
        change |= {"from": (by or self.server.owner).as_json()}
        change |= {"date": int(self.server.clock.now())}
        self.server.updates.push("my_chat_member", change)

    def become_supergroup(self, *, tell=True):
        """Its id changes and its messages are numbered afresh. Its Rooms carry on."""
        server, old = self.server, self.id
        new = -1_000_000_000_000 + old
        if tell:
            self.service(server.owner, migrate_to_chat_id=new)
        server.migrated[old] = new
        server.chats[new] = server.chats.pop(old)
        self.id, self.kind, self.messages, self._last_id = new, "supergroup", {}, 0
        self.general.boxes.clear()
        for post in self.general.posts:
            post.markup = {} if "force_reply" in post.markup else post.markup
        if tell:  # to the bot, it is like being added to a new chat
            status, self.bot_status = self.bot_status, "left"
            self.set_bot_status(status, **self.bot_rights)
            self.service(server.owner, migrate_from_chat_id=old)

    def service(self, author, **fields):
        post = self.new_post(self.general, author, extra=fields)
        self.server.updates.push("message", post.as_json())

    def bot_may(self, right):
        is_admin = self.bot_status == "administrator"
        return is_admin or (self.bot_rights[right] and self.permissions[right])

    def bot_hears(self, post):
        bot = self.server.bot
        if self.bot_status in ("left", "kicked"):
            return False
        if post.receiver:
            return True
        if self.kind == "private" or not self.privacy or self.bot_status == "administrator":
            return True
        if post.reply_to and post.reply_to.author.is_bot:
            return post.reply_to.author is bot
        command = post.text.split()[0].lower() if post.text.startswith("/") else ""
        if "@" in command:
            return command.endswith(f"@{bot.username.lower()}")
        return bool(command) and not self.other_bot_spoke_last

    def member(self, user):
        is_admin = "administrator" if user in self.admins else "member"
        status = self.bot_status if user is self.server.bot else is_admin
        body = {"status": status, "user": user.as_json()}
        if status == "administrator":
            return body | dict.fromkeys(ADMIN_RIGHTS.split(), False)
        if status == "restricted":
            body |= dict.fromkeys(MEMBER_RIGHTS.split(), False) | self.bot_rights
            body["is_member"] = True
        return body | ({"until_date": 0} if status in ("restricted", "kicked") else {})

    def as_json(self):
        name = "first_name" if self.kind == "private" else "title"
        body = {"id": self.id, "type": self.kind, name: "Test chat"}
        return body | ({"is_forum": True} if self.forum else {})
