### Own games.

refused-own-alone = This game is yours alone, so that does nothing here. You can /stop, and carry on later.
refused-own-finished = You have finished this one already.
refused-own-game-here = There is a game open where you would play this. Finish it or /stop it there, and then start again.
refused-own-unknown = I can't find that one here. Tap Start on its message, in the chat or class that set it.
refused-own-link = That link is for someone else, or is too old. Tap Start in your own chat or class to get yours.
refused-own-busy = I couldn't make your private place just now. Tap Start again in a moment.
refused-own-no-place = I have nowhere private to put your game. Allow direct messages from this server in its Privacy Settings, or ask an admin to let me Create Private Threads here. Then tap Start again.

own-who = Who is playing? This device plays for one of you at a time.
own-nudge = I didn't find an answer in that, and it has cost you nothing. If you're stuck, try a /hint
own-me = Me
own-wait = 🚪 Please wait for your teacher to let you in, and then tap Start again.
own-go = Your own game is here, just for you: { $link }
own-over = ⏱ This one is over. Everything that you did in time has been counted.
    .finished = You have finished this one, so there is nothing left to answer. The next one will have its own Start button.
own-stopped = You stopped this one, and your place in it is kept.
    .button = ▶️ Carry on
refused-own-elsewhere = This place is for your own game. Use { $command } in the chat or class that set it.

# It has no pupil's name, since a thread stays when they are erased.
discord-own-thread = 🎒 My games
    .again = 🎒 Welcome back!
discord-own-direct = 🎒 You tapped Start in a server, so your own game is here. Just type your answers.
    .button = ▶️ Open my game

web-page-own-to-class = ‹ Back to the class
web-page-own-to-room = ‹ Back to the room
web-page-called-to-lesson = 🏫 A lesson has opened.
web-page-called-to-sprint = 🏃 A sprint has opened.
web-page-challenges = Also open here
