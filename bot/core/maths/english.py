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
    r"\beasy one\b(?! hundred| thousand)": "easy",  # or it would be taken for a remark and a 1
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
KISSES: Final = "xx+|(?:xo)+x?"
# What is said round a number that is meant as the answer.
STATING: Final = (
    "i (?:think|reckon|believe|guess|got|get|make it|say|said)|i(?:'d| would) say"
    "|(?:it|that)(?:'?s| is| was| makes| equals| must be|'?ll be| will be|'?d be| would be)"
    "|(?:the |my )?(?:final )?answer(?:'?s| is)?|is|makes|must be|definitely|obviously|of course"
    "|ok(?:ay)?|so|well|um+|erm*|uh+|hm+|oh|ah|yes|yeah|yep|yay|easy(?: peasy)?|lol|(?:ha)+"
    f"|please|pls|thanks|thank you|(?:my )?(?:love|luv|dear|darling)|pet|mate|{KISSES}"
)
# What is said round an answer or a link without changing it, though it may leave a doubt.
ASIDES: Final = (
    f"is it|{STATING}|i have|(?:how|what) about|maybe|gives|right|with|where|/?link|sorry|oops"
)
# Replies to "Is 28 your answer?"
YES: Final = (
    "ye+s+|yeah?|yeh|yep|yup|y|aye|sure|correct|(?:that'?s )?right|that'?s it|it is|i do|i did"
    "|of course|definitely"
)
NO: Final = "no+|nope|nah|n"
NOT: Final = rf"{NO}|not|never|wrong|[a-z]+n't|(?:is|was|do|did|ca)nt"
# Between a number and the one that replaces it.
CORRECTING: Final = "no+|nope|wait|sorry|oops|i meant?|actually"
# Before and after a number that is a time, a price or a measure.
BEFORE_AMOUNT: Final = "at|in|till?|until|past|half|quarter to|brb"
AFTER_AMOUNT: Final = (
    "(?:more )?(?:sec(?:ond)?|min(?:ute)?|h(?:ou)?r|day|week|month|year|mile)s?|h|km|kg"
    r"|o'? ?clock|a\.?m(?! i\b)|p\.?m|ish|past|times"
    "|(?:pound|euro|dollar|buck|cent)s?|quid|pence|p|per ?cent"
)
# Where "one" is no number: "a hard one", "one moment".
PRONOUN: Final = (
    r"(?:which|this|that|the|an?|another|no|any|each|good|nice|hard|easy|tricky|tough)"
    r"(?: (?!is |was )[a-z]+(?<!ty))? one(?! hundred| thousand| million)"
    r"|(?<!ty[ -])(?<!and )(?<!hundred )one(?= (?!hundred|thousand|million|that|is|was|i\b)\w)"
)
