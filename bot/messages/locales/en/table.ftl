### Seats, the lobby, and what happens at any table.

colour =
    { $colour ->
       *[red] Red
        [blue] Blue
        [green] Green
        [yellow] Yellow
        [purple] Purple
        [orange] Orange
    }
badge =
    { $colour ->
       *[red] 🔴
        [blue] 🔵
        [green] 🟢
        [yellow] 🟡
        [purple] 🟣
        [orange] 🟠
    }
computer = Computer
guest = { $guest } (with { $account })
the-host = the host

time-left =
    ⏱ { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }
untimed = No timer, so take your time.

## The lobby

lobby-seat = { $player }: { $level }
lobby-settings = ⚙️ { $settings }
lobby-waiting = Who else is playing? Tap Join, or add the computer.
lobby-ready = Tap Begin when everyone is here.
lobby-begun = This game of **{ $game }** has begun.
lobby-closed = This lobby has closed. { $command } opens a new one.

button-join = 🙋 Join
button-level = 🎚 My level
button-begin = ▶️ Begin
button-guest = 🧸 Add a guest
button-computer = 🤖 Add computer
button-practice = 🎓 Practice
button-settings = ⚙️ Settings
button-leave = Leave
button-resume = ▶️ Resume
button-rematch = 🔁 Rematch
button-hint = 💡 Hint
button-more-hint = 💡 Another hint
button-back = ← Back
button-remove = Remove seat
button-rules = 📖 Rules
button-new-game = End it, and open { $game }

## What happened

began = **{ $game }** begins! { $players }
level-set = 🎚 { $player }: { $level }, from the next question.
settings-set = ⚙️ Settings changed: { $settings }
left = 👋 { $player } has left.
kicked = 👋 { $player } was taken off the table.
hosted = { $player } is the host now.
reminded =
    ⏰ { $timed ->
        [1] Are you there? Your turn will pass soon.
       *[0] The table is waiting, whenever you are ready.
    }
skipped = 💤 { $player } is away, so the turn passes.
skipped-by-host = ⏭ { $player } was skipped.
sits-out = 💤 { $player } is sitting out, and can /join again.
unheard = 📵 I can't hear { $player } just now, so the turn passes. It doesn't count as a miss.
returned = 🙌 { $player } is back.
gone-quiet = 💤 It has gone quiet.
resumed = ▶️ On we go!
interrupted = 🔌 I couldn't listen for a moment, so the clock starts again.
computer-thinking = { $player } is thinking…
paused-host = ⏸ Paused until { $host } or an admin sends /resume
paused-own-question =
    { paused-host }
    On your own question the clock keeps running. If it runs out, the turn passes, but isn't a miss.
paused-teacher = ⏸ Paused until your teacher sends /resume
paused-anyone = ⏸ Paused. Any player can /resume
won = 🏆 { $players } wins! Well played, everyone.
won-shared = 🏆 { $players } share the win! Well played, everyone.
won-last = 🏆 { $players } is the last player left, and wins.
closed =
    { $ending ->
       *[stopped] ⏹ The game was stopped.
        [idle] Nobody has played for 14 days, so this game has closed.
        [deserted] Everyone has left, so this game has closed.
    } /plyt or /colonyz opens a new one.

## Refusals

refused-stage-lobby = The game hasn't begun yet. When everyone is here, send /begin
refused-stage-playing = The game has already begun. /board shows where it stands.
refused-stage-over = { refused-no-table }
refused-no-table = There's no game here just now. Open one with /plyt or /colonyz
refused-not-host = Only { $host }, or an admin of the host's chat, can do that.
refused-already-seated = You already have a seat. /level changes your difficulty, and /guest adds a seat for someone beside you.
refused-not-seated-lobby = Take a seat first, with /join
refused-not-seated-playing = You're not in this game, but do watch! You can join the next one.
refused-too-late-to-join = This game has already begun. You can join the next one, or try /practice meanwhile.
refused-table-full = All { $most } seats are taken. You can play in the next game, or at a new table in another channel or topic.
refused-too-few-seats = A game needs two players. Ask a friend to /join, or add a /guest or a /computer
refused-not-your-seat = That isn't your seat.
refused-no-such-seat = Nobody at this table has that seat now.
refused-colour-taken = { colour } is taken. Pick another colour.
refused-nothing-to-leave = You have no seat here, so there's nothing to leave.
refused-paused = The game is paused. { $host } or an admin can /resume it.
refused-not-a-player = Only a player in this game, or an admin, can resume it.
refused-not-paused = The game isn't paused. /board shows where it stands.
refused-not-your-turn = Not yet! It's { $player }'s turn.
refused-other-game = That's not part of { $game }. /board shows what you can do now.
refused-sent-too-soon = That was sent before this question appeared, so I haven't counted it. Send it again.
refused-hints-off = Hints are off at this table. { $host } can turn them on in /settings
refused-nothing-to-hint = Hints come once you have a calculation to make. Roll or flip first!
refused-stale = That button is from an earlier turn or game. /board shows where things stand.
refused-too-late = That came after the turn had moved on, so it didn't count. /board shows where things stand.
refused-not-in-last-game = The last game had six players already. Open your own with /plyt or /colonyz
refused-pressed-already = That's done already.
refused-game-open = A game of { $game } is going on here. /board shows it, and { $host } can /stop it.
refused-lobby-open = A lobby for { $game } is open here. You can /join it, or { $host } can /stop it.
refused-no-rematch = There's no earlier game here to play again. Open one with /plyt or /colonyz
refused-not-admin = With no game open, only a chat admin or a teacher can change the settings. Open a game, and you'll be its host.
refused-not-teacher = Only a chat admin, or a teacher of this class, can do that.
refused-check-in-play = No checking while you have a question open! /hint can help instead.
refused-too-many-tables = This chat has { $most } games open, which is all that I can hold. /stop one of them first.
refused-anonymous = I can't tell who you are while you post anonymously or as a channel, so I can't give you a seat. Switch to your own name, and try again.
refused-unknown-command = I don't know that command. /help shows the ones that I do.
refused-store-down = I couldn't save that, so it hasn't counted. Your game is safe, and nobody loses time. Try again in a moment.
refused-erased = Some data here was erased just as you sent that, so nothing has changed. Send it again to start afresh.
refused-bug = Something went wrong on my side, and nothing has changed. Try again, or /board to see where things stand.
refused-which-player = Who? Give their name or colour: { $players }
refused-dial-unknown = I don't understand "{ $typed }". Tap a button instead.
refused-dial-value = "{ $typed }" isn't one of the choices. Tap one of these.

## Replies

paused-game-here = A game of **{ $game }** is paused here. Carry on with it, or end it?
kick-whom = Who should leave the table?
pick-game = For which game?
level-of = 🎚 Level for { $player }
level-yours = 🎚 Your level in **{ $game }**
settings-of = ⚙️ Settings for **{ $game }** in this chat
from-next-game = That's saved, and applies from the next game.
computer-seated = 🤖 { $player } has joined. Change how it plays, or just /begin
joined = Welcome, { $player }! Your /level is { $level }.
rematch-open = The next game's lobby is open, and you have a seat. /begin starts it.
seat-freed = That seat is free again.
lobby-stopped = The lobby is closed.

hello = 👋 I'm **Sumhill**. I play two maths games, and everyone picks their own level, so anyone can win. Tap one to start.
welcome =
    👋 I'm **Sumhill**. I play two maths games, and everyone picks their own level, so anyone can win.
    🏔 /plyt: roll dice, answer, and climb the mountain.
    🐞 /colonyz: link number Bugz with calculations.
    🧩 /daily has a new puzzle every day.
    Play with friends in a group, or here against the computer. New to it? Try /practice
help =
    🏔 /plyt or 🐞 /colonyz opens a game. Others /join, then /begin
    🎚 /level sets your own difficulty and timer.
    🧸 /guest Lily seats someone beside you. 🤖 /computer adds an opponent.
    🎲 PLYT: /roll, then just type your answer.
    🔗 Colonyz: /flip, then type links such as `3+2=5`, then /done
    💡 /hint helps, /board shows the game, and /leave gives up your seat.
    🧩 /daily has a new puzzle every day. 🏃 /sprint has everyone answer at once, for a few minutes.
    📖 /rules explains, and /practice teaches by doing.
    📈 /stats shows your progress. 🏫 Teachers: /class runs a lesson. 📚 /homework shows your homework, and lets a teacher set it.
    Every command: /help all
button-help-all = All commands
cannot-confide = That is private, and I couldn't send it to you. Send me a direct message first, or allow mine, then ask again here.
nudge = Open a game with /plyt or /colonyz, or see /help
check-how = Give me a calculation to referee, such as /check `2x6=4x3`

obstacle-cannot-post = I'm not allowed to post here, so I can't run a game. An admin can let me send messages, or you can try another channel.
obstacle-cannot-attach = I'm not allowed to post pictures here, so you'll play by text alone. An admin can let me attach files.
obstacle-slow-mode = Slow mode is on here, and may make answers late. An admin can turn it off, or the host can give more time in /settings
obstacle-cannot-hear-discord = I can't read ordinary messages here, so answer with the buttons, /answer or /link. Whoever runs me can turn on **Message Content Intent** in the Developer Portal.
obstacle-cannot-hear-telegram = **Privacy mode** is on, so I only hear commands, buttons and replies to me. Type each answer as a reply to its question. Make me an admin, and plain typing works too.
obstacle-cannot-hear = I can't read ordinary messages here, so answer with the buttons or commands.
