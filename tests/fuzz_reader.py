"""`make fuzz`: atheris hunts for a message that breaks a promise of the reader's.

It starts from the tests' own examples, and keeps what it learns in `.venv/fuzz`. A failing message
is saved there too; pass that file to `python -m tests.fuzz_reader` to run it again.
"""

import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["bot"]):
    from tests.bot.core.maths import typed
    from tests.bot.core.maths.promises import keeps_its_promises

FOLDER = Path(sys.prefix) / "fuzz"
# No message takes more than milliseconds, so a timeout means a pattern that backtracks.
OPTIONS = ["-max_len=400", "-timeout=2", f"-artifact_prefix={FOLDER}/"]


def one_message(data):
    keeps_its_promises(data.decode(errors="ignore"))


def main():
    program, *arguments = sys.argv
    tables = (typed.ANSWERS, typed.UNCLEAR_ANSWERS, typed.LINKS, typed.UNREADABLE_LINKS)
    examples = [text for table in tables for text, _ in typed.each(table)] + typed.CHATTER
    if all(argument.startswith("-") for argument in arguments):
        corpus = FOLDER / "corpus"
        corpus.mkdir(parents=True, exist_ok=True)
        for index, text in enumerate(examples):
            (corpus / str(index)).write_bytes(text.encode())
        arguments.append(str(corpus))
    atheris.Setup([program, *OPTIONS, *arguments], one_message)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
