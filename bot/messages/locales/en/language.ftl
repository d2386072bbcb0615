### The language itself. Each translation names its own here, and not English.

language-name = English
language-now = 🌐 This chat's language is **{ language-name }**. An admin or teacher can change it.
language-unknown = I don't speak that one yet. These are the ones that I do.
# Shown in every language but English.
language-translated = This language is model-translated, and no native speaker has checked it yet.

## What players type. These are not translated, but filled in.

# After each English word or phrase, list with commas what a player may type for it; the longest
# match wins. Accents may be left off when typing. Add a line for any other English that the reader
# knows: a number word that text2num lacks (`fifty: ...`), or a chanted table (`six times: ...`).
# "i think" and "love" leave a number a plain answer, and "maybe" has it asked about. "xx" is a kiss.
# A number after "till", or before "minutes" or "euros", is a time or a price.
typed-words =
    plus:
    minus:
    times:
    divided by:
    equals:
    is:
    and:
    then:
    or:
    open bracket:
    close bracket:
    squared:
    star:
    spot:
    bugz:
    i think:
    maybe:
    yes:
    no:
    not:
    love:
    xx:
    till:
    minutes:
    euros:
    roll:
    flip:
    all:
    done:
    pass:
    undo:
    red:
    blue:
    green:
    yellow:
    purple:
    orange:
# Part of a number word as text2num spells it, then the other ways in which people type that part.
typed-spellings = none:
