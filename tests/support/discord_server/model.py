"""Servers, channels and messages: what a test arranges, and what it reads back."""

import asyncio
import re
from collections import deque
from dataclasses import dataclass, field

from tests.support.discord_server import payloads
from tests.support.discord_server.display import displayed, links

PATIENCE = 10  # seconds, after which a test that is waiting fails

PERMISSIONS = {
    "manage_guild": 1 << 5,
    "view_channel": 1 << 10,
    "send_messages": 1 << 11,
    "embed_links": 1 << 14,
    "attach_files": 1 << 15,
    "read_message_history": 1 << 16,
    "create_public_threads": 1 << 35,
    "create_private_threads": 1 << 36,
    "send_messages_in_threads": 1 << 38,
}
EVERYONE = sum(PERMISSIONS.values()) - PERMISSIONS["manage_guild"]


@dataclass
class Upload:
    size: int
    alt: str | None
    data: bytes | None  # None unless the server keeps pictures
    name: str = "board.png"
    url: str | None = None


@dataclass(eq=False)
class Post:
    id: int
    channel: "Channel" = field(repr=False)
    author: object = field(repr=False)
    content: str = ""
    components: list = field(default_factory=list, repr=False)
    picture: Upload | None = field(default=None, repr=False)
    allowed_mentions: dict | None = field(default=None, repr=False)
    flags: int = 0
    reply_to: "Post | None" = field(default=None, repr=False)
    edits: int = 0
    file: Upload | None = field(default=None, repr=False)

    @property
    def private(self):
        return bool(self.flags & payloads.EPHEMERAL)

    @property
    def sounds(self):
        """Whether it may cause a push notification. A silent mention only leaves a badge."""
        return not self.flags & (payloads.SILENT | payloads.EPHEMERAL)

    @property
    def text(self):
        """As a player sees it."""
        return displayed(self.content, self.channel.server.name_of)

    @property
    def links(self):
        return links(self.content)

    @property
    def buttons(self):
        """Each button's `custom_id`, by its label."""
        return {b["label"]: b["custom_id"] for row in self.components for b in row["components"]}

    @property
    def pings(self):
        """The ids of those who are notified, and "everyone" or "roles" if they are."""
        allowed = self.allowed_mentions
        if allowed is None:
            allowed = {"parse": ["users", "roles", "everyone"], "replied_user": True}
        parse, listed = allowed.get("parse", ()), set(map(int, allowed.get("users", ())))
        named = set(map(int, re.findall(r"<@!?(\d+)>", self.content)))
        pings = named if "users" in parse else named & listed
        if "everyone" in parse and re.search("@everyone|@here", self.content):
            pings.add("everyone")
        if "roles" in parse and "<@&" in self.content:
            pings.add("roles")
        if self.reply_to and allowed.get("replied_user"):
            pings.add(self.reply_to.author.id)
        return pings

    def delete(self):
        del self.channel.messages[self.id]
        self.channel.dispatch(
            "MESSAGE_DELETE", {"id": str(self.id), **payloads.where(self.channel)}
        )


class Channel:
    """A text channel; with a parent, a thread; with no guild, a private chat."""

    def __init__(self, server, guild=None, *, parent=None, recipient=None, slow_mode=0, type=0):
        self.server = server
        self.id = server.new_id()
        self.guild = guild
        self.parent = parent
        self.recipient = recipient
        self.slow_mode = slow_mode
        self.type = type  # of a server's channel: 0 for text, 5 for announcements
        self.name = "games"
        self.owner = None  # of a thread
        self.members = set()  # of a thread: the users who have been added
        self.archived = self.locked = False
        self.is_private = False  # of a thread: only its members see it
        self.invitable = True
        self.denied = 0  # to the bot
        self.messages = {}  # everyone's, by id
        self.posts = []  # the bot's public messages, oldest first, deleted ones too
        self.nonces = {}
        self._unread = deque()
        self._changed = asyncio.Event()
        server.channels[self.id] = self

    async def next_post(self, patience=PATIENCE):
        """The bot's oldest public message that this method has not yet returned."""
        await self.until(lambda: self._unread, patience)
        return self._unread.popleft()

    async def until(self, condition, patience=PATIENCE):
        """Wait for `condition()`, which is tried whenever the bot does something here."""
        async with asyncio.timeout(patience):
            while not (result := condition()):
                self._changed.clear()
                await self._changed.wait()
        return result

    @property
    def left(self):
        """Those of `posts` that have not been deleted."""
        return [post for post in self.posts if post.id in self.messages]

    @property
    def threads(self):
        return [channel for channel in self.guild.channels if channel.parent is self]

    def archive(self):
        self.archived = True
        self.dispatch("THREAD_UPDATE", payloads.channel(self))

    def add_thread(self, name="games", owner=None, *, private=False):
        thread = Channel(self.server, self.guild, parent=self)
        thread.name, thread.owner, thread.is_private = name, owner, private
        self.guild.channels.append(thread)
        thread.dispatch("THREAD_CREATE", payloads.channel(thread))
        return thread

    def deny(self, *permissions, tell=True):
        """Deny the bot exactly these. Without `tell`, it finds out only by being refused."""
        self.denied = sum(PERMISSIONS[name] for name in permissions)
        if tell:
            self.dispatch("CHANNEL_UPDATE", payloads.channel(self))

    def delete(self, *, tell=True):
        del self.server.channels[self.id]
        self.guild.channels.remove(self)
        if tell:
            event = "THREAD_DELETE" if self.parent else "CHANNEL_DELETE"
            self.dispatch(event, payloads.channel(self))

    @property
    def bot_permissions(self):
        return EVERYONE & ~(self.parent or self).denied

    def allows(self, permission):
        return bool(self.bot_permissions & PERMISSIONS[permission])

    def publish(self, post):
        self.messages[post.id] = post
        if self.archived:
            self.archived = False
            self.dispatch("THREAD_UPDATE", payloads.channel(self))
        if post.author is self.server.bot:
            self.posts.append(post)
            self._unread.append(post)
            self.changed(post)
        self.announce("MESSAGE_CREATE", post)

    def changed(self, post=None):
        self._changed.set()
        if post and self.server.on_post:
            self.server.on_post(post)

    def announce(self, event, post):
        if self.allows("view_channel"):
            self.server.gateway.dispatch_message(event, post)

    def dispatch(self, event, data):
        self.server.gateway.dispatch(self.guild, event, data)


class Guild:
    def __init__(self, server, shard, locale, has_bot):
        self.server = server
        self.locale = locale  # only a community server has one of its own
        self.roles = []
        self.id = server.new_id()
        if shard is not None:
            self.id += (shard - (self.id >> 22)) % server.shards << 22
        self.admin_role = server.new_id()
        self.bot_role = server.new_id()
        self.channels = []
        self.system_channel = None
        self.has_bot = has_bot
        self.uploads_limited = False  # a sanction of Discord's, which no permission shows
        server.guilds[self.id] = self
        server.gateway.dispatch(self, "GUILD_CREATE", payloads.guild(self))

    def add_role(self, *members):
        """Returns its id."""
        self.roles.append(id := self.server.new_id())
        for member in members:
            member.roles.add(id)
        created = {"guild_id": str(self.id), "role": payloads.role(id, 0)}
        self.server.gateway.dispatch(self, "GUILD_ROLE_CREATE", created)
        return id

    def add_channel(self, **details):
        channel = Channel(self.server, self, **details)
        self.channels.append(channel)
        channel.dispatch("CHANNEL_CREATE", payloads.channel(channel))
        return channel

    def add_bot(self):
        self.has_bot = True
        self.server.gateway.dispatch(self, "GUILD_CREATE", payloads.guild(self))

    def flicker(self):
        """An outage at Discord takes the server away, and brings it back."""
        dispatch = self.server.gateway.dispatch
        dispatch(self, "GUILD_DELETE", {"id": str(self.id), "unavailable": True})
        dispatch(self, "GUILD_CREATE", {**payloads.guild(self), "unavailable": False})

    def remove_bot(self):
        self.server.gateway.dispatch(self, "GUILD_DELETE", {"id": str(self.id)})
        self.has_bot = False
