"""A second language that needs no translator, and whose every sentence can be foreseen."""

import re
from contextlib import contextmanager
from importlib.resources import files
from unittest.mock import patch

from bot.messages import words


@contextmanager
def pretend_spanish(folder):
    """The only languages are English and `es`: English with ¡ in front, and a wordy /roll."""
    for language in ("en", "es"):
        (folder / "locales" / language).mkdir(parents=True)
    for file in files("bot.messages").joinpath("locales", "en").iterdir():
        english = file.read_text(encoding="utf-8")
        spanish = re.sub(r"^( *\.?[a-z][\w-]* = )", r"\1¡", english, flags=re.MULTILINE)
        spanish = spanish.replace("command-roll = ¡", "command-roll = ¡" + "muy " * 70)
        (folder / "locales" / "en" / file.name).write_text(english, encoding="utf-8")
        (folder / "locales" / "es" / file.name).write_text(spanish, encoding="utf-8")
    _forget()
    try:
        with patch.object(words, "files", lambda _: folder):
            yield
    finally:
        _forget()


def _forget():
    words.languages.cache_clear()
    words.words_for.cache_clear()
