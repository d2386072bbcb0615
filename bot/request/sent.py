"""One thing that someone sent, read as a command and its text."""

from dataclasses import replace

from bot.core.refusal import Refusal
from bot.messages.button_data import Key, read_key
from bot.messages.names import tidy_name
from bot.messages.words import Words, words_for
from bot.ports import Called, Incoming, Pressed, Said, Sender
from bot.ports.store import Cause


class Sent:
    """A typed command and a pressed button look alike here: both are a `key`."""

    def __init__(self, incoming: Incoming, now: float) -> None:
        # JSON can carry half of a surrogate pair, which nothing can send back.
        text = incoming.content.text.encode(errors="replace").decode()
        self.incoming = replace(incoming, content=replace(incoming.content, text=text))
        self.address = incoming.address
        self.now = now
        self.read_in(words_for(), maths=False)

    def read_in(self, words: Words, *, maths: bool) -> None:
        """Reply in that language and, if this may be `maths`, understand it too."""
        self.words, content = words, self.incoming.content
        if maths:
            content = replace(content, text=words.glossary.in_english(content.text))
        self.said = content if isinstance(content, Said) else None
        self.key = _key(content)

    @property
    def text(self) -> str:
        return self.key.text

    @property
    def sender(self) -> Sender:
        sender = self.incoming.sender
        if sender is None:
            raise Refusal("anonymous")
        return Sender(sender.id, tidy_name(sender.name))

    @property
    def account(self) -> tuple[str, str]:
        sender = self.incoming.sender
        return self.address.platform, sender.id if sender else self.address.community

    @property
    def pressed(self) -> bool:
        content = self.incoming.content
        return isinstance(content, Pressed) and not content.text

    @property
    def turns_page(self) -> bool:
        """A page's own buttons replace it; a button on some other message opens a new one."""
        return self.pressed and not self.key.once

    @property
    def cause(self) -> Cause:
        once = self.pressed and self.key.once
        id = f"{self.sender.id} {self.key}" if once else self.incoming.id
        return Cause(self.address.platform, id)


def _key(content: Said | Called | Pressed) -> Key:
    match content:
        case Called(name, text):
            return Key(name.lower(), text.strip())
        case Pressed(data, text):
            key = read_key(data) or Key("?", table=0)
            return replace(key, text=f"{key.text} {text}".strip())
    return Key("")
