"""Everything that is the same on every platform."""

import sys

from bot.compat.finder import OldNames

sys.meta_path.insert(0, OldNames())
