### A lesson for a whole class.

dial-minutes = Length
    .ask = How long is the lesson? When time is up, each table finishes its round.
    .number = { $n } minutes
dial-size = Tables
    .ask = How many pupils at a table? Small tables mean less waiting.
    .number = tables of { $n }

class-which-game = 🏫 Which game shall the class play?
class-settings = ⚙️ Settings for this lesson
class-gathering =
    🏫 **{ $game } lesson**
    Pupils: tap Join. Your teacher begins when everyone is here.
class-here =
    { $count ->
        [0] Nobody has joined yet. There is room for { $most }.
       *[other] **{ $count } here:** { $names }
    }
class-running =
    🏫 **{ $game } lesson** · ⏱ { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    } left
    Just arrived? Tap Join, and you'll get a seat.
class-paused = ⏸ **{ $game } lesson**: every table is paused, and so is the clock.
class-closing = 🔔 **{ $game } lesson**: time is up. Each table finishes its round, and the leaders win.
class-over =
    🏫 The **{ $game } lesson** is over. Well played, everyone!
    Pupils: { $pupils } · Games finished: { $games }
class-cancelled = This lesson was cancelled. /class opens a new one.
class-key = ▰ how far the game has got · 🏁 games finished · 💤 away · ⏳ stuck · ⏸ paused
class-button =
    .join = 🙋 Join
    .level = 🎚 My level
    .begin = ▶️ Begin
    .settings = ⚙️ Settings
    .cancel = Cancel
    .pause = ⏸ Pause all
    .resume = ▶️ Resume all
    .longer = +{ $minutes } minutes
    .end = 🔔 End lesson
    .now = End at once
    .whose = Whose level
    .pupils = 👥 Who plays what
class-done =
    .pause = ⏸ Every table is paused. /resume carries on.
    .resume = ▶️ Every table is playing again.
    .longer = ⏱ The lesson has more time.
    .cancel = The lesson is cancelled.
    .end = 🔔 The lesson is ending.
    .now = 🔔 The lesson is ending now.

class-joined = You're in, { $name }! You'll be taken to your table when the lesson begins.
class-your-table = { $name }, your seat is at **Table { $number }**.
class-left = You have left the lesson. /join brings you back.
room-name = { $game } · Table { $number }
room-greeting = 👋 { $players }: this is your table, **Table { $number }**.
room-farewell = 🏫 That's the end of the lesson. Well played! /stats shows your progress.
latecomer = 🙋 { $player } has joined in.
last-round = 🔔 Time is up! We finish this round, and whoever leads then wins.
next-game-soon = The next game starts in a moment. Want a change? /level
won-on-time =
    🏆 { $count ->
        [one] { $players } leads at the bell, and wins!
       *[other] { $players } lead at the bell, and share the win!
    } Well played, everyone.
closed-in-lesson = ⏹ This game has ended.
closed-on-time = 🔔 Time is up, before this game had got going.

class-no-rooms = 🏫 This app lets me send too few messages for a whole class to play in one group. A class plays in the browser instead, with no accounts.
class-cannot-open = 🏫 A lesson needs a room for each table, and I can't open them here. On Discord, use a text channel where I may **Create Public Threads** and **Send Messages in Threads**. A class can also play in the browser.
class-in-browser = Start one here: { $link }
class-no-browser = { refused-screen-no-web }

refused-class-gathering = A lesson's lobby is open here. Pupils can /join, and a teacher can /begin or /stop it.
refused-class-running = A lesson is under way here. /board shows it, and a teacher can /pause or /stop it.
refused-class-paused = The lesson is paused. A teacher can /resume it.
refused-class-closing = The lesson is just finishing. You can join the next one.
refused-class-over = There's no lesson here just now. A teacher can open one with /class
refused-class-empty = Nobody has joined yet. Pupils tap Join first.
refused-class-full = All { $most } places are taken. A teacher can open a second lesson in another channel.
refused-class-table-here = A game is open here. /stop it first, or open the lesson in another channel.
refused-class-unclear = I don't understand "{ $typed }". Try /class by itself, and choose with the buttons.
refused-class-own-table = This table belongs to a lesson, so its seats are dealt for you. Its next game starts by itself.

teachers-admins = Only this chat's admins count as teachers. On Discord, /teachers with a role adds everyone who has that role.
teachers-role = Admins, and everyone with the role that was named, count as teachers: they can run lessons, set levels and see reports.
button-teachers-off = Admins only
refused-teachers-not-admin = Only a chat admin can say who the teachers are.
refused-teachers-everyone = Everyone has that role, so every pupil could see the reports. Pick a role that only teachers have.
