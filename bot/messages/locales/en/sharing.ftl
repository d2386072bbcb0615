### One table in several chats, and on a big screen.

invited =
    🌍 In the other chat, on any app or in a browser, send: /join `{ $code }`
    The code works for { $minutes } minutes, or until the game begins.
    Players there will see the moves and the players' display names, and you will see theirs. Either chat can put the game on a big screen. Nothing else that anyone writes crosses over.
invite-consent =
    🌍 That code is for a game of **{ $game }** in another chat.
    If you join, players there will see the moves and the display names of everyone here who takes a seat, and you will see theirs. Either chat can put the game on a big screen. Nothing else that anyone writes crosses over.
button-agree = Join that game
lobby-shared = 🌍 This table is open to other chats. Only moves and display names cross over.
parted = This chat has no players left at the shared table, so it has left that game. /plyt or /colonyz opens one here.
claimed = **Bugz!** In { $seconds } seconds. Just checking whether another chat was quicker…
unreached = 📵 I can't reach { $player }'s chat, so the turn passes.
unreached-sits-out = 📵 I can't reach { $player }'s chat, so they are sitting out. /join there comes back in.

refused-invite-too-late = Other chats can join only before the game begins. Use /invite in the next lobby.
refused-invite-table-here = This chat has a table of its own open. /stop it first, then send the code again.
refused-invite-unknown = I don't know that code. Codes last { $minutes } minutes, so check it, or ask the host to /invite you again.
refused-invite-slow-down = That's too many wrong codes. Wait two minutes, then try again.
refused-pipped = Good one, but someone was just quicker!

screen-link =
    📺 Open this on the big screen: { $link }
    Anyone with the link can watch this chat's games, with players' names, for { $days } days. Nobody can play through it.
screen-off = 📺 Every screen link for this chat has stopped working.
    .some = 📺 Your screen links have stopped working. Other people's still work, and a chat admin can stop them.
screen-code = 📺 On a TV, open { $address } and type `{ $code }` within { $minutes } minutes.
screen-empty = No game is on just now. The next one will appear here.
button-screen-off = Stop screen links
refused-screen-not-yours = Only a player at the table, or a chat admin, can put it on a screen.
refused-screen-not-maker = Those screen links are someone else's. Ask whoever made them, or a chat admin, to stop them.
refused-screen-pupil = In a class, only your teacher can put a game on a screen.
refused-screen-no-web = My web pages are switched off. Whoever runs me can turn them on by setting WEB_PORT.
