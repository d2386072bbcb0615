### What only Discord needs to say.

# Under a question, where the bot may not read ordinary messages.
discord-how-to-answer = Press the button to type, or reply to this message.
discord-unheard = I couldn't read that reply. Send it again with **@ ON**, or press the button to type.
discord-press-to-type = Press the button to type.
discord-automod = This server's AutoMod blocked some of my words, perhaps a name. Here is the rest:
discord-box-button = ✏️ { $label }
