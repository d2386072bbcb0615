### What only Discord needs to say.

# Under a question, where the bot may not read ordinary messages.
discord-how-to-answer = Press the button to type, or reply to this message.
discord-unheard = I couldn't read that reply. Send it again with **@ ON**, or press the button to type.
discord-press-to-type = Press the button to type.
discord-automod = This server's AutoMod blocked some of my words, perhaps a name. Here is the rest:
discord-box-button = ✏️ { $label }
discord-confided = That is private, so I sent it to you in a direct message.
discord-file-unfetched = I couldn't fetch that file from Discord. Nothing has changed. Please send it again.
discord-file-forbidden = The file is missing, because I may not attach files here. An admin can give me the Attach Files permission.
discord-file-refused = The file is missing, because Discord would not take it. Please try again later.
# Discord offers the bot and its role under one name. "APP" is Discord's tag on a bot.
discord-role-unheard = I couldn't read that, because it mentions my role and not me. Pick the one marked **APP**, reply to my message, or use /answer or /link.
discord-no-bot = This server has my commands, but I'm not a member, so I can't run a game. Someone with the Manage Server permission can add me: { $link }
