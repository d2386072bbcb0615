"""Telegram's flood limits, written apart from the bot's pacing so that each checks the other."""

import math
from collections import deque

IN_GROUP, GROUP_SECONDS = 20, 60
OVERALL, OVERALL_SECONDS = 30, 1
BURST = 4  # "about one a second" in a chat


class FloodControl:
    def __init__(self):
        self._overall = deque(maxlen=OVERALL)
        self._groups = {}
        self._busy_until = {}

    def charge(self, chat, now):
        """Count a post or an edit; or return the whole seconds that it must wait."""
        recent = self._groups.setdefault(chat.id, deque(maxlen=IN_GROUP))
        busy_until = max(now, self._busy_until.get(chat.id, now))
        allowed_at = max(
            chat.barred_until,
            busy_until - (BURST - 1),
            recent[0] + GROUP_SECONDS if chat.id < 0 and len(recent) == IN_GROUP else 0,
            self._overall[0] + OVERALL_SECONDS if len(self._overall) == OVERALL else 0,
        )
        if allowed_at > now:
            return math.ceil(allowed_at - now)
        recent.append(now)
        self._overall.append(now)
        self._busy_until[chat.id] = busy_until + 1
        return 0
