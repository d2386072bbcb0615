"""Pictures, sent a piece at a time so that words can go between the pieces."""

import struct
from base64 import b64decode
from dataclasses import dataclass
from time import monotonic
from typing import Final

from adapters.web.frames import Json

# Characters of base 64. At 170 kbit/s, these take 0.2 and 1.5 seconds.
SMALLEST: Final = 4096
LARGEST: Final = 32768
_SECONDS: Final = 0.75  # for a piece to go and its pong to come, on a line that is slow
_BOARDS: Final = ("table", "screen")  # any other frame's picture is a reply's


@dataclass
class _Picture:
    id: str
    png: str
    is_board: bool
    sent: int = 0


class Pieces:
    """One page's. A newer board or reply takes the place of what is left of the last."""

    def __init__(self) -> None:
        self._waiting: list[_Picture] = []
        self._board = ""  # the id of the one that the page has, or will have
        self._size = 2 * SMALLEST
        self._sent_at = 0.0

    def take_from(self, frame: Json) -> Json:
        """The frame without its picture, which is kept for `next`."""
        picture = (frame.get("message") or {}).get("picture")
        if not picture or "png" not in picture:
            return frame
        png, is_board = picture["png"], frame["is"] in _BOARDS
        id = f"{hash(png):x}"
        if not (is_board and id == self._board):
            if not frame.get("more"):
                self._waiting = [each for each in self._waiting if each.is_board != is_board]
            self._waiting.append(_Picture(id, png, is_board))
            self._board = id if is_board else self._board
        width, height = struct.unpack(">16xII", b64decode(png[:32]).ljust(24, b"\0"))
        awaited = {"id": id, "alt": picture["alt"], "width": width, "height": height}
        return {**frame, "message": {**frame["message"], "picture": awaited}}

    def next(self) -> Json | None:
        if not self._waiting:
            return None
        picture, self._sent_at = self._waiting[0], monotonic()
        start, picture.sent = picture.sent, picture.sent + self._size
        if last := picture.sent >= len(picture.png):
            del self._waiting[0]
        piece = picture.png[start : picture.sent]
        return {"is": "picture", "id": picture.id, "png": piece, "first": not start, "last": last}

    def arrived(self) -> None:
        """The size of the next piece suits the time that this one took."""
        took = max(monotonic() - self._sent_at, _SECONDS / 2)
        self._size = max(SMALLEST, min(LARGEST, int(self._size * _SECONDS / took)))
