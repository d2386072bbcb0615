### The few words that only Telegram needs.

# Opens the reply box, which is how a bot in privacy mode gets to hear what is typed.
telegram-prompt = ✏️ **{ $label }**: type it as a reply to this message.
telegram-prompt-for = ✏️ { $name }, **{ $label }**: type it as a reply to this message.

# These stand in for buttons, which Telegram cannot show together with the reply box.
telegram-reply = ✏️ Reply to this message.
telegram-reply-or = ✏️ Reply to this message, or tap { $commands }

# Heads a message that a button asked for, since the whole group will see it.
telegram-for = For { $name }:
