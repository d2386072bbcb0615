### The few words that only Telegram needs.

# Opens the reply box, which is how a bot in privacy mode gets to hear what is typed.
telegram-prompt = ✏️ **{ $label }**: type it as a reply to this message.
telegram-prompt-for = ✏️ { $name }, **{ $label }**: type it as a reply to this message.

# These stand in for buttons, which Telegram cannot show together with the reply box.
telegram-reply = ✏️ Reply to this message.
telegram-reply-or = ✏️ Reply to this message, or tap { $commands }

# Heads a message that a button asked for, since the whole group will see it.
telegram-for = For { $name }:

# Said in a group, in place of something that only the asker may see.
telegram-confided = That is private, so I sent it to our own chat.

telegram-file-unfetched = I couldn't fetch that file from Telegram. Nothing has changed. Check that it is under { $kilobytes } kB, and send it again.
telegram-file-forbidden = The file is missing, because I may not send files here. An admin can allow that in the group's permissions.
