"""One use of a command, button or modal, and the rules for answering it."""

from tests.support.discord_server import payloads
from tests.support.discord_server.limits import Refused, Violation, check_modal, require
from tests.support.discord_server.model import PATIENCE, Post

COMMAND, PRESS, SUBMIT = 2, 3, 5
MESSAGE, THINKING, ACCEPT, UPDATE, MODAL = 4, 5, 6, 7, 9

FIRST_RESPONSE = 3  # seconds
TOKEN_LIFE = 15 * 60


class Interaction:
    def __init__(self, user, channel, type, data, source=None):
        self._server = server = channel.server
        self.id = server.new_id()
        self.token = f"interaction-token-{self.id}"
        self.user, self.channel, self.type, self.data = user, channel, type, data
        self.source = source  # the message whose button was pressed
        self.response = None  # the kind of first response
        self.modal = None
        self.replies = []  # each message that it caused or changed
        self._original = None
        self._began = server.now()
        server.interactions[self.token] = self
        self.deliver()

    @property
    def thinking(self):
        return bool(self._original and self._original.flags & payloads.LOADING)

    def deliver(self):
        """Call it again to repeat the event."""
        self.channel.dispatch("INTERACTION_CREATE", payloads.interaction(self))

    async def settled(self, patience=PATIENCE):
        """Wait until the user no longer sees that the bot is working on it."""
        await self.channel.until(lambda: self.response and not self.thinking, patience)
        return self

    async def reply(self, patience=PATIENCE):
        """Wait for the first reply."""
        return (await self.channel.until(lambda: self.replies, patience))[0]

    def respond(self, body, write):
        """`write(post, body)` checks a message's body and applies it."""
        if self.response:
            raise Refused(400, 40060, "Interaction has already been acknowledged.")
        if self._server.now() - self._began > FIRST_RESPONSE:
            raise Refused(404, 10062, "Unknown interaction")
        kind, data = body["type"], body.get("data") or {}
        if kind == MODAL:
            require(self.type != SUBMIT, "a modal cannot answer a modal")
            check_modal(data)
            self.modal = data
        elif kind == THINKING:
            self._original = self._new_post(data.get("flags", 0) | payloads.LOADING)
        elif kind == MESSAGE:
            self._original = self._add(data, write)
        else:
            require(kind in (ACCEPT, UPDATE) and self.source, "there is no message to update")
            self._original = self.source
            if kind == UPDATE:
                self._rewrite(data, write)
        self.response = kind
        self.channel.changed()

    def edit_original(self, body, write):
        self._check_token(needs_original=True)
        return self._rewrite(body, write)

    def delete_original(self):
        self._check_token(needs_original=True)
        if self._original is self.source:
            raise Violation(400, 0, "this would delete the message whose button was pressed")
        self._original = None
        self.channel.changed()

    def follow_up(self, body, write):
        self._check_token()
        require(not self.thinking, "a deferral is completed by editing it")
        return self._add(body, write)

    def _check_token(self, *, needs_original=False):
        if self.response is None:
            raise Refused(404, 10015, "Unknown Webhook")
        if self._server.now() - self._began > TOKEN_LIFE:
            raise Refused(401, 50027, "Invalid Webhook Token")
        if needs_original and self._original is None:
            raise Refused(404, 10008, "Unknown Message")

    def _new_post(self, flags):
        return Post(self._server.new_id(), self.channel, self._server.bot, flags=flags)

    def _add(self, body, write):
        post = self._new_post(body.get("flags", 0))
        write(post, body)
        return self._show(post, is_new=True)

    def _rewrite(self, body, write):
        post, is_new = self._original, self.thinking
        write(post, body)
        post.flags &= ~payloads.LOADING
        post.edits += not is_new
        return self._show(post, is_new=is_new)

    def _show(self, post, *, is_new):
        self.replies.append(post)
        if is_new and not post.private:
            self.channel.publish(post)
        self.channel.changed()
        return post
