"""The words that the reader knows. Another language is another `Language`."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Language:
    """Each list of words is a regular expression over lower-case text."""

    code: str  # as text2num names it
    respellings: Mapping[str, str]  # what people write, as text2num and `signs` expect it
    not_numbers: str  # what text2num takes for a number, though a player would not mean one
    conjunction: str  # the "and" of "a hundred and two", and of "3 and 2 make 5"
    scales: str  # the words after which a conjunction or a comma may continue a number
    signs: Mapping[str, str]  # words that are a sign when they stand between two numbers
    symbols: Mapping[str, str]  # words that are a symbol wherever they stand
    roundabout: str  # maths that is not read, but shows that a link was meant
    then: str  # between the numbers of a run, or between two links
    either: str  # between two guesses
    shout: str
    at: str  # before a spot's letters
    naming: str  # between a ★ and its number, besides "="
    asides: str  # what is said round an answer or a link without changing it


_UNITS = "one|two|three|four|five|six|seven|eight|nine"

ENGLISH = Language(
    code="en",
    respellings={
        r"\ba (?=hundred|thousand|million)": "one ",
        rf"(?<=[a-z]ty)(?=(?:{_UNITS})\b)": " ",
        r"\bninty\b": "ninety",
        r"\bnaught\b": "nought",
        # "Three fours are twelve", as tables are chanted.
        rf"\b(six(?=es)|{_UNITS}|ten|eleven|twelve)e?s (?=are|is|make|equal|=)": r"times \1 ",
    },
    not_numbers=r"o|.*s",
    conjunction="and",
    scales="hundred|thousand|million",
    signs={
        "+": "plus|add|added to",
        "-": "take ?away|take|subtract|less",
        "×": "times(?:ed)?(?: by)?|multipl(?:y|ied)(?: by)?|(?:lots|groups|sets) of",
        "/": "divided?(?: by)?|over|shared? (?:by|between|among)",
        "=": "is(?: the same as)?|are|makes?|gives?|leaves",
    },
    symbols={
        "-": "minus|negative",
        "=": "(?:is )?equals?(?: to)?",
        "(": "open (?:brackets?|parenthes[ie]s)",
        ")": "closed? (?:brackets?|parenthes[ie]s)",
        "^": "squared|cubed|to the power(?: of)?",
        "★": "plyt(?: bug)?|star",
    },
    roundabout="double|twice|half(?: of)?|(?:less|more) than|from|into|by",
    then="and then|then|and",
    either="or",
    shout="bug+[zs]+|buzz",
    at="(?:at |on |in )?spot|at",
    naming="is(?: an?)?|as(?: an?)?|for",
    asides=(
        "i think|i got|i have|i guess|i say|it'?s|it is|is it|that'?s|(?:the |my )?answer(?: is)?"
        "|(?:how|what) about|maybe|is|ok(?:ay)?|so|um+|erm*|uh+|hm+|oh|yes|yay|easy|lol|please"
        "|right|with|where|/?link|sorry|oops|xx+"
    ),
)
