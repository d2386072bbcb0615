"""People, who can do only what Discord's apps let them."""

from functools import cached_property

from tests.support.discord_server import payloads
from tests.support.discord_server.interactions import COMMAND, PRESS, SUBMIT, Interaction
from tests.support.discord_server.model import Channel, Post

_INTEGER, _USER, _ROLE, _ATTACHMENT = 4, 6, 8, 11


class User:
    """A member of every server."""

    def __init__(self, server, name, *, admin=False, bot=False, locale="en-US"):
        self._server = server
        self.id = server.new_id()
        self.name = name
        self.is_admin = admin
        self.is_bot = bot
        self.locale = locale
        self.roles = set()
        self.takes_dms = True
        self.denied = 0  # permissions, in every channel
        self.mention = f"<@{self.id}>"
        server.users[self.id] = self

    @cached_property
    def private_chat(self):
        return Channel(self._server, recipient=self)

    def say(self, channel, text, *, reply_to=None, ping=True, file=None):
        assert not channel.is_private or self in channel.members, "they cannot see that thread"
        allowed = {"parse": ["users", "roles"], "replied_user": ping}
        id = self._server.new_id()
        post = Post(id, channel, self, text, allowed_mentions=allowed, reply_to=reply_to, file=file)
        channel.publish(post)
        return post

    def edit(self, post, text):
        post.content = text
        post.channel.announce("MESSAGE_UPDATE", post)

    def command(self, channel, name, /, **values):
        command = self._server.commands[name]
        options = {option["name"]: option for option in command.get("options", ())}
        given = [_filled(options[name], value) for name, value in values.items()]
        data = {"id": command["id"], "name": name, "type": 1, "options": given}
        for option in given:
            if option["type"] == _ATTACHMENT:
                id = str(self._server.new_id())
                data["resolved"] = {"attachments": {id: payloads.attachment(id, option["value"])}}
                option["value"] = id
        return Interaction(self, channel, COMMAND, data)

    def press(self, post, label):
        """The button with that label, or else the only one whose label holds it."""
        buttons = post.buttons
        matches = [label] if label in buttons else [each for each in buttons if label in each]
        assert len(matches) == 1, f"{label!r} is not one of {list(buttons)}"
        data = {"custom_id": buttons[matches[0]], "component_type": 2}
        return Interaction(self, post.channel, PRESS, data, post)

    def submit(self, opened, text):
        """Type into the modal that answered the interaction `opened`."""
        [label] = opened.modal["components"]
        field = {"type": 4, "id": 2, "custom_id": label["component"]["custom_id"], "value": text}
        components = [{"type": 18, "id": 1, "component": field}]
        data = {"custom_id": opened.modal["custom_id"], "components": components}
        return Interaction(self, opened.channel, SUBMIT, data, opened.source)


def _filled(option, value):
    if option["type"] == _INTEGER:
        assert option["min_value"] <= value <= option["max_value"], f"{value} is out of range"
    elif option["type"] in (_ROLE, _USER):
        value = str(int(value))
    elif option["type"] != _ATTACHMENT:
        assert isinstance(value, str), f"{option['name']} takes text"
    if "choices" in option:
        assert value in [choice["value"] for choice in option["choices"]], f"{value} is no choice"
    return {"name": option["name"], "type": option["type"], "value": value}
