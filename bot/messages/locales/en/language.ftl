### The language itself. Each translation names its own here, and not English.

language-name = English
language-now = 🌐 This chat's language is **{ language-name }**. An admin or teacher can change it.
language-unknown = I don't speak that one yet. These are the ones that I do.
# Shown in every language but English.
language-translated = This language is model-translated, and no native speaker has checked it yet.
