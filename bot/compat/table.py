"""Every released name that has moved or changed, and what it is now."""

from collections.abc import Mapping
from typing import Final

# From a module's old path to its new one.
MOVED: Final[Mapping[str, str]] = {
    "adapters.discord.switchboard": "adapters.discord.dispatch",
    "adapters.telegram.asides": "adapters.telegram.reply_queue",
    "adapters.telegram.courier": "adapters.telegram.poster",
    "adapters.telegram.standing": "adapters.telegram.permissions",
    "adapters.web.classes": "bot.browser.classes",
    "adapters.web.codes": "bot.browser.codes",
    "adapters.web.desk": "adapters.web.class_admin",
    "adapters.web.doors": "bot.browser.access",
    "adapters.web.host": "adapters.web.site",
    "adapters.web.names": "bot.browser.names",
    "adapters.web.wire": "adapters.web.frames",
    "bot.lessons.chore": "bot.lessons.retrying_job",
    "bot.lessons.conductor": "bot.lessons.lesson_runner",
    "bot.lessons.register": "bot.lessons.stored_lesson",
    "bot.lessons.steward": "bot.lessons.room_runner",
    "bot.messages.announcement": "bot.games.announcement",
    "bot.messages.checking": "bot.games.colonyz.checking",
    "bot.messages.colony_help": "bot.games.colonyz.hints",
    "bot.messages.colonyz": "bot.games.colonyz.wording",
    "bot.messages.dials": "bot.messages.pickers",
    "bot.messages.dice_help": "bot.games.plyt.hints",
    "bot.messages.keys": "bot.messages.button_data",
    "bot.messages.lobby": "bot.games.lobby",
    "bot.messages.plyt": "bot.games.plyt.wording",
    "bot.messages.progress": "bot.progress.wording",
    "bot.messages.report_files": "bot.progress.files",
    "bot.messages.scene": "bot.games.scene",
    "bot.messages.tellers": "bot.games.registry",
    "bot.pacing": "bot.rate_limits",
    "bot.privacy.archive": "bot.ports.archive",
    "bot.privacy.keeper": "bot.service.retention",
    "bot.progress.form": "bot.progress.performance",
    "bot.progress.praise": "bot.games.praise",
    "bot.progress.recording": "bot.games.recording",
    "bot.progress.records": "bot.ports.records",
    "bot.roster.spreadsheet": "bot.messages.spreadsheet",
    "bot.service.afterword": "bot.service.recap",
    "bot.service.bot": "bot.app",
    "bot.service.clock": "bot.ports.clock",
    "bot.service.easel": "bot.service.pictures",
    "bot.service.guard": "bot.service.repeats",
    "bot.service.house": "bot.service.runtime",
    "bot.service.live": "bot.service.loaded_table",
    "bot.service.names": "bot.messages.names",
    "bot.service.screens": "bot.screens",
    "bot.service.tasks": "bot.tasks",
    "bot.store": "bot.ports.store",
    "bot.teaching.cast": "bot.games.colonyz.views",
    "bot.teaching.colonyz_lesson": "bot.games.colonyz.practice",
    "bot.teaching.examples": "bot.games.colonyz.examples",
    "bot.teaching.page": "bot.games.pages",
    "bot.teaching.plyt_lesson": "bot.games.plyt.practice",
    "bot.teaching.practice": "bot.games.practice",
    "bot.teaching.puzzles": "bot.games.colonyz.puzzles",
    "bot.teaching.replies": "bot.games.practice_help",
    "bot.teaching.rules": "bot.games.rule_book",
    "rendering.colonyz.comb": "rendering.colonyz.colony",
    "rendering.plyt.survey": "rendering.plyt.geometry",
    "storage.moving": "storage.merging",
}
# Packages whose modules have all moved.
EMPTIED: Final = ("bot.privacy", "bot.teaching")

# The rest are by the module's path today.

# From an old name to a new one in the same module, or to `module:name`.
NAMES: Final[Mapping[str, Mapping[str, str]]] = {}

# Methods and attributes, from `Class.old` to the new name.
MEMBERS: Final[Mapping[str, Mapping[str, str]]] = {}

# By function, from a parameter's old name to its new one.
PARAMETERS: Final[Mapping[str, Mapping[str, Mapping[str, str]]]] = {}
