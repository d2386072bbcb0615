"""A second language that needs no translator, and whose every sentence can be foreseen."""

import re
from contextlib import contextmanager
from unittest.mock import patch

from bot.messages import words


@contextmanager
def pretend_spanish(folder):
    """The only languages are English and `es`: English with ¡ in front, and two wordy commands."""
    english = words.source_of(words.ENGLISH)
    ours = re.findall(r"^(?:command|discord|telegram)-.*\n(?: .*\n)*", english, re.MULTILINE)
    spanish = re.sub(r"^( *\.?[a-z][\w-]* = )", r"\1¡", "".join(ours), flags=re.MULTILINE)
    spanish = re.sub("(command-(?:roll|level) = ¡)", r"\1" + "muy " * 70, spanish)
    (folder / "en").mkdir()
    (folder / "en" / "all.ftl").write_text(english, encoding="utf-8")
    (folder / "es.ftl").write_text(spanish, encoding="utf-8")
    try:
        with patch.object(words, "_LOCALES", folder):
            _reload()
            yield
    finally:
        _reload()


def _reload():
    words.languages.cache_clear()
    words.words_for.cache_clear()
