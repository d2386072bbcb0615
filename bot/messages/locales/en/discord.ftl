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
