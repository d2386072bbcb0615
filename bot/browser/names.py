"""Names for people who have not given one."""

import random
from collections.abc import Collection

from bot.messages.names import distinct as distinct
from bot.messages.words import Words


def generated_name(words: Words, account: str, taken: Collection[str]) -> str:
    """The same for an account each time, unless someone else has it."""
    names = [name.strip() for name in words.text("web-names").split(",")]
    random.Random(account).shuffle(names)
    return next((name for name in names if name not in taken), None) or distinct(names[0], taken)
