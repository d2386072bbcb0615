"""Secrets that people may have to copy by hand."""

import secrets
from hashlib import blake2b
from textwrap import wrap
from typing import Final

_ALPHABET: Final = "23456789abcdefghjkmnpqrstvwxyz"  # nothing that can be misread
LINK_LENGTH: Final = 16  # 78 bits
KEY_LENGTH: Final = 24  # 117 bits
# A kind of Pass whose subject is a screen's code. It is short enough to type with a TV's remote.
SHORT_CODE: Final = "screen-code"
SHORT_LENGTH: Final = 6
SHORT_MINUTES: Final = 10


def new_code(length: int) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


def read_code(typed: str) -> str:
    """The same whatever its case, dashes and spaces."""
    return "".join(c for c in typed.lower() if c.isascii() and c.isalnum())


def grouped(code: str) -> str:
    return "-".join(wrap(code, 4))


def digest(*parts: str) -> str:
    """What is stored in place of a secret. Every secret here is too long to search for."""
    return blake2b("\n".join(parts).encode(), digest_size=16).hexdigest()
