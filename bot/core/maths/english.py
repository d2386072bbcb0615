"""The words that the reader knows, as regular expressions over lower-case text.

Other languages reach it through `glossary`.
"""

from typing import Final

_UNITS: Final = "one|two|three|four|five|six|seven|eight|nine"

# What people write, as text2num and SIGNS expect it.
RESPELLINGS: Final = {
    r"\ba (?=hundred|thousand|million)": "one ",
    rf"(?<=[a-z]ty)(?=(?:{_UNITS})\b)": " ",
    r"\b(?:neg\b\.?|(?:minus|negative)-) ?": "minus ",
    r"^(.+?) below (?:zero|0)\b": r"minus \1",
    r"^(?:none|nil)(?: left)?(?=[.!]*$)": "zero",
    r"\bninty\b": "ninety",
    r"\bnaught\b": "nought",
    # "Three fours are twelve", as tables are chanted.
    rf"\b(six(?=es)|{_UNITS}|ten|eleven|twelve)e?s (?=are|is|make|equal|=)": r"times \1 ",
}
# What text2num takes for a number, though a player would not mean one.
NOT_NUMBERS: Final = r"o|.*s"
# The "and" of "a hundred and two", and of "3 and 2 make 5".
CONJUNCTION: Final = "and"
# The words after which a conjunction or a comma may continue a number.
SCALES: Final = "hundred|thousand|million"
# Words that are a sign when they stand between two numbers.
SIGNS: Final = {
    "+": "plus|add|added to",
    "-": "take ?away|take|subtract|less",
    "×": "times(?:ed)?(?: by)?|multipl(?:y|ied)(?: by)?|(?:lots|groups|sets) of",
    "/": "divided?(?: by)?|over|shared? (?:by|between|among)",
    "=": "is(?: the same as)?|are|makes?|gives?|leaves",
}
# Words that are a symbol wherever they stand.
SYMBOLS: Final = {
    "-": "minus|negative",
    "=": "(?:is )?equals?(?: to)?",
    "(": "open (?:brackets?|parenthes[ie]s)",
    ")": "closed? (?:brackets?|parenthes[ie]s)",
    "^": "squared|cubed|to the power(?: of)?",
    "★": "plyt(?: bug)?|star",
}
# Maths that is not read, but shows that a link was meant.
ROUNDABOUT: Final = "double|twice|half(?: of)?|(?:less|more) than|from|into|by"
# Between the numbers of a run, or between two links.
THEN: Final = "and then|then|and"
# Between two guesses.
EITHER: Final = "or"
SHOUT: Final = "bug+[zs]+|buzz"
# Before a spot's letters.
AT: Final = "(?:at |on |in )?spot|at"
# Between a ★ and its number, besides "=".
NAMING: Final = "is(?: an?)?|as(?: an?)?|for"
# What is said round an answer or a link without changing it.
ASIDES: Final = (
    "i think|i got|i have|i guess|i say|it'?s|it is|is it|that'?s|(?:the |my )?answer(?: is)?"
    "|(?:how|what) about|maybe|is|ok(?:ay)?|so|um+|erm*|uh+|hm+|oh|yes|yay|easy|lol|please"
    "|right|with|where|/?link|sorry|oops|xx+"
)
