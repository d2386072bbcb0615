### The few words that only Telegram needs.

# Opens the reply box, which is how a bot in privacy mode gets to hear what is typed.
telegram-prompt = ✏️ **{ $label }**: type it as a reply to this message.
telegram-prompt-for = ✏️ { $name }, **{ $label }**: type it as a reply to this message.
# For someone who has just replied, and so needs no telling how.
telegram-prompt-again = ✏️ **{ $label }**? I'm still listening.
telegram-prompt-again-for = ✏️ { $name }, **{ $label }**? I'm still listening.

# These stand in for buttons, which Telegram cannot show together with the reply box.
telegram-reply = ✏️ Reply to this message.
telegram-reply-or = ✏️ Reply, or tap { $commands }

# In a group with topics, where many apps open no reply box.
telegram-reply-by-hand = ✏️ To answer, swipe this message left, or right-click it and choose **Reply**. Then type.

telegram-topics-off = Topics were switched off, so I had to close a game that was in one. Start a new one here with /plyt or /colonyz.

# To a move that an anonymous admin typed, or someone posting as a channel. A tap shows who it was.
telegram-claim = Telegram hides who sent that. If it was your move, tap the button and I'll take it.
telegram-claim-button = ✋ That was me
telegram-claim-late = No answer is needed just now.
telegram-claim-gone = That move is no longer there. Send it again.

# Heads a message that a button asked for, since the whole group will see it.
telegram-for = For { $name }:

# Said in a group, in place of something that only the asker may see.
telegram-confided = That is private, so I sent it to our own chat.

telegram-file-unfetched = I couldn't fetch that file from Telegram. Nothing has changed. Check that it is under { $kilobytes } kB, and send it again.
telegram-file-forbidden = The file is missing, because Telegram would not take it. If I may not send files here, an admin can allow that in the group's permissions.
