### Own games.

refused-own-alone = This game is yours alone, so that does nothing here. You can /stop, and carry on later.
refused-own-finished = You have finished this one already.
refused-own-game-here = There is a game open where you would play this. Finish it or /stop it there, and then start again.
refused-own-unknown = I can't find that one here. Tap Start on its message, in the chat or class that set it.
refused-own-link = That link is for someone else, or is too old. Tap Start in your own chat or class to get yours.
refused-own-busy = I couldn't make your private place just now. Tap Start again in a moment.
refused-own-no-place = I have nowhere private to put your game. Allow direct messages from this server in its Privacy Settings, or ask an admin to let me Create Private Threads here. Then tap Start again.

own-who = Who is playing?
own-me = Me
own-wait = 🚪 Please wait for your teacher to let you in, and then tap Start again.
own-go = Your own game is here, just for you: { $link }
