### What a page says where a chat's words would not do.
###
### In the browser, `page-NAME` takes the place of `NAME`, and may use any of its placeholders.
### A /command in any message is shown there by its `web-control` name.

web-control =
    .plyt = PLYT
    .colonyz = Colonyz
    .join = Join
    .guest = Guest
    .computer = Computer
    .level = Level
    .even = Even it up
    .begin = Begin
    .roll = Roll
    .answer = Answer
    .flip = Flip
    .link = Link
    .undo = Undo
    .done = Done
    .hint = Hint
    .board = Board
    .daily = Daily puzzle
    .sprint = Sprint
    .homework = Homework
    .practice = Practice
    .leave = Leave
    .pause = Pause
    .resume = Resume
    .skip = Skip
    .kick = Remove
    .stop = Stop
    .rematch = Rematch
    .settings = Settings
    .invite = Invitation code
    .screen = Big screen
    .class = Lesson
    .register = Register
    .roster = Levels
    .report = Report
    .stats = Progress
    .coach = Coach
    .leaderboard = Leaderboard
    .language = Language
    .timezone = Time zone
    .privacy = Privacy
    .forget = My data
    .help = Help
    .rules = Rules
    .check = Check a sum

page-command-join =
    .code = A code that lets you into a game somewhere else
page-command-pause = Pause the game (host)
page-command-skip = Skip the current turn (host)
page-command-kick = Remove a player (host)
page-command-stop = End the game with no winner (host)
page-command-even = Even up this game, from levels and past games (host)
page-command-invite = Get a code that lets people elsewhere join this game
page-command-screen =
    .links = Stop every screen link
page-command-leaderboard = See who has the most points
page-command-language = Choose the language for everyone here
page-command-timezone = Set the time zone, for homework and the daily puzzle
page-command-forget =
    .what = What would you like to do?
page-command-help =
    .show = What to show
page-button-help-all = Everything that you can do
page-web-choice =
    .all = everything that you can do
page-help =
    🏔 /plyt or 🐞 /colonyz opens a game.
    🎚 /level sets your own difficulty and timer.
    🧸 /guest seats someone beside you. 🤖 /computer adds an opponent.
    🎲 PLYT: roll the dice, answer, and climb.
    🔗 Colonyz: flip some Bugz, and link them with calculations such as `3+2=5`
    📖 /rules explains the games. 🎓 /practice teaches by doing.
    🧩 /daily is new every day. 📚 /homework shows what is set.
    📈 /stats shows how you are getting on.
    ☰ The Menu has everything else.
page-plyt-roll = 👉 { $player }, your turn to roll.
page-colonyz-flip = 👉 { $player }, your turn. How many Bugz will you flip?
page-refused-roll-first = There's no question yet. Roll the dice first.
page-refused-flip-first = Flip some Bugz first.
page-refused-flip-how-many = How many? Choose a number from 1 to { $most }.
page-refused-choose-first = First choose what the card does.
page-refused-dice-unreadable = Tap /roll for your usual dice, or +1 for one extra.
page-check-how = Give me a calculation to referee, such as `2x6=4x3`
page-rules-plyt =
    .start = To play for real, open /plyt
page-rules-colonyz =
    .start = To play for real, open /colonyz
page-practice-plyt-real = To play for real, open /plyt
page-practice-colonyz-real = To play for real, open /colonyz
page-dial-bugz =
    .ask = How many Bugz to start with? The full set is 25, and fewer make a shorter way to win.
page-dial-timer =
    .ask = How long to answer?
page-paused-host = ⏸ Paused until { $host } carries on.
page-paused-teacher = ⏸ Paused until your teacher carries on.
page-refused-paused = The game is paused until { $host } carries on.
page-refused-game-open = A game of { $game } is going on here. Finish it first, or { $host } can end it from the Menu.
page-refused-not-host = Only { $host } can do that.
page-refused-not-a-player = Only a player in this game can resume it.
page-refused-not-teacher = Only the teacher, or whoever made this room, can do that.
page-refused-not-admin = { page-refused-not-teacher }
page-refused-daily-not-admin = { page-refused-not-teacher }
page-refused-homework-not-teacher = { page-refused-not-teacher }
page-refused-zone-admin = { page-refused-not-teacher }
page-refused-zone-no-seat = { page-refused-not-teacher }
page-refused-forget-not-admin = { refused-web-not-yours }
page-refused-sprint-teachers = { page-refused-not-teacher }
page-refused-table-full = All { $most } seats are taken. You can play in the next game.
page-refused-class-full = All { $most } places are taken.
page-refused-sprint-full = { page-refused-class-full }
page-refused-too-many-tables = There are { $most } games open here, which is all that I can hold. Wait for one to end.
page-refused-unknown-command = I can't do that here. The Menu has everything that I can.
page-settings-of = ⚙️ Settings for **{ $game }**
page-class-cannot-open = 🏫 A lesson needs a class. Choose **{ web-page-set-up-class }** on the front page.
page-refused-class-table-here = A game is open here. /stop it first.
page-refused-invite-table-here = { page-refused-class-table-here }
page-refused-class-unclear = I don't understand "{ $typed }". Choose from the list instead.
page-refused-daily-early = A solution comes once its day is over.
page-refused-daily-unclear = I didn't follow that. /daily has today's.
page-refused-even-how = Tap **{ button-even }** in the lobby, and again to undo it.
page-guest-not-kept = I remember only { $name }'s name and levels. Keep their progress too, for their results, the coach and the leaderboard?
page-guest-kept = 📈 From now on I keep { $name }'s progress. You'll find it under /stats
page-refused-guest-seated = That guest has a seat already.
page-refused-guest-unclear = I couldn't tell the name from the level, so I added no seat. Give just the name, and I'll ask for the level.
page-refused-guest-too-many = I can remember { $most } guests for you here: { $names }. You can let one go under /forget
page-refused-guest-not-yours = That isn't one of your guests here.
page-forget-guest =
    {""}**Forget { $name }?**
    Their name, levels and any progress here go, and they leave any game. This can't be undone.
page-homework-none =
    .teacher = 📚 No homework is set.
page-homework-ask =
    .sure = Shall I set it?
page-homework-button =
    .once = Set it
    .weekly = 🔁 Set it every week
page-refused-homework-two-ways = I can read that in two ways. Use the buttons instead.
page-refused-sprint-unclear = I didn't follow that. A sprint is PLYT, for 1 to 10 minutes, all together or in 2 to 6 teams.
page-language-now = 🌐 The language here is **{ language-name }**. The teacher, or whoever made this room, can change it.
page-zone-now = 🕔 We are on **{ $city }** time, where it is { $time }.
page-zone-ask = What time is it where you are?
page-list-how = To add pupils, paste a list of names, or choose your school's file.
page-refused-own-unknown = I can't find that one here. Go back, and tap Start on its card.
page-refused-own-elsewhere = This page is for your own game. For that, tap Back at the top first.
page-privacy =
    {""}**What Sumhill keeps**
    • Your name and account id, once you join a game, choose a level or are added to a class.
    • Your levels and settings, and those of your guests.
    • The name that you give a guest, and the levels they have tried. Their progress too, but only if you choose. It all goes when your own data does.
    • The moves of each game, and how your turns went: the question, your answer, the time and any hint.
    • This room's or class's settings, lessons, codes and links, and one cookie that keeps your seat.
    {""}**What it doesn't keep**
    Anything else that you write, your practice, or any progress of a guest with no name.
    {""}**Who sees it**
    The teacher, or whoever made this room, sees your progress here. Only you can ask for your guests'. Anyone here can see points on the leaderboard. Players elsewhere see only names and moves, in a game that you share with them. Whoever runs this site can read its database.
    {""}**For how long**
    { $days ->
        [one] Games and records are deleted after a day. So are your name and levels, if you stop playing for that long.
       *[other] Games and records are deleted after { $days } days. So are your name and levels, if you stop playing for that long.
    }
    /forget gives you a copy, or erases it now.
page-button-forget-chat = Erase everyone's data…
page-forget =
    {""}**Your data**
    You can get a copy of it.
    You can erase it. I'll ask first.
    .admin = You can also erase this whole room or class.
page-forget-exported = Here are your name, levels and records.
page-forget-me =
    {""}**Erase your data?**
    Your name, levels, progress and points all go, with your guests', and you leave any game that you are in. This can't be undone.
page-forget-chat =
    {""}**Erase this whole room or class?**
    Everyone's names, levels and progress go, along with the settings, codes and links. Games and lessons end. This can't be undone.
    .done = Everything here is erased.
page-stats-none = You have no turns on record here yet. Play a game, and your progress shows here. Practice isn't recorded.
page-report-more = Tap a pupil's name for their own report.
page-report-cut = …and more ({ $count }). The spreadsheets have everyone.
page-period-cut = …and more. The spreadsheet has everyone.
page-period-lessons =
    .older = For an older one, open ⋯ beside Report in the Menu, and type `lesson { $number }`
page-refused-report-no-lesson = No lesson has been played here yet.
page-refused-report-which-lesson = I don't have that lesson. /report leads to the latest ones.
page-refused-report-empty = There is nothing to report yet. Come back after the first game.
page-refused-report-which = I can't tell which pupil that is. Open /report and tap their name.
page-leaderboard = {""}**Leaderboard** · last { $days } days
page-leaderboard-empty = No points here yet. Every turn earns some, in a game with another person. Games with only computers or your own guests don't count.
page-leaderboard-changed =
    .off = The leaderboard is off. To bring it back, open ⋯ beside it in the Menu.
page-refused-leaderboard-off = The leaderboard is off here. /stats shows how you are getting on.
page-refused-leaderboard-unknown = { page-refused-unknown-command }
page-refused-roster-empty = Nobody is on the roster yet. People appear here once they have joined a game or chosen a level.
page-refused-roster-who = I don't know that name. Open /roster and tap a name.
page-roster-exported =
    📄 Here is the roster. Edit it, and choose the file below. You'll see a preview before anything changes.
    {""}**Standard**: `lesson`, `count`, `plus 2`, `bonds 10`, `add 3`, `subtract 2`, `times 6`, `multiply 2`, `divide 6`, `negative 1`, `fractions` and so on
    {""}**Calculation**: `lesson`, `sequence 1`, `one` or `full`
    {""}**Bonus**: 4 to 12. **Boost**: 0 to 12. **Spares**: 0 to 5. **Bugz**: 6 to 25. **Timers**: 10 to 600, `off` or `table`
    {""}**Locked**: { roster-yes } or { roster-no }. An empty cell changes nothing.
page-roster-renamed = Some names are different here, so I went by the ID: { $names }
page-invited =
    🌍 Give the other players this code: `{ $code }`
    They type it under **{ web-page-have-code }** on the front page, or join with it in their own app. It works for { $minutes } minutes, or until the game begins.
    They will see the moves and the players' names, and you will see theirs. Either side can put the game on a big screen.
page-invite-consent =
    🌍 That code is for a game of **{ $game }** somewhere else.
    If you join, players there will see the moves and the names of everyone here who takes a seat, and you will see theirs. Either side can put the game on a big screen.
page-lobby-shared = 🌍 This table is open to players elsewhere. They see only moves and names.
page-parted = Nobody here is left at the shared table, so you have left that game.
page-claimed = {""}**Bugz!** In { $seconds } seconds. Just checking whether someone elsewhere was quicker…
page-unreached = 📵 I can't reach { $player }, so the turn passes.
page-unreached-sits-out = 📵 I can't reach { $player }, so they are sitting out until they come back.
page-refused-invite-too-late = Others can join only before the game begins. Invite them in the next lobby.
page-refused-invite-unknown = I don't know that code. Codes last { $minutes } minutes, so check it, or ask for a new one.
page-screen-link =
    📺 Or open this link there: { $link }
    Anyone with the link can watch the games here, with players' names, for { $days } days. Nobody can play through it.
page-screen-off = 📺 Every screen link has stopped working.
    .some = 📺 Your screen links have stopped working. Other people's still work.
page-refused-screen-not-yours = Take a seat first. Then you can put the game on a screen.
page-refused-screen-not-maker = Those screen links are someone else's. Ask whoever made them to stop them.
page-stream-stopped-homework = 📚 You've done { $done } of { $count }, and it's saved. To carry on, open /homework
page-refused-stage-lobby = The game hasn't begun yet. When everyone is here, tap /begin
page-refused-too-few-seats = A game needs two players. Invite a friend. Or choose /computer or /guest
page-even-done-colonyz = ⚖️ I've set everyone's Spares and Bugz for a close game.
page-even-done-plyt = ⚖️ I've set everyone's bonus and boost for a close game.
page-even-later = ⚖️ I'll even it up as people join.
page-sits-out = 💤 { $player } is sitting out for now.
page-refused-class-not-out = That pupil isn't sitting out.
page-refused-sprint-running = The sprint is under way. Tap Start to join in.
page-refused-lobby-open = A game of { $game } is about to begin here. You can /join it.
page-colonyz-race-how =
    .type = Lay Bugz to make a sum like `{ $example }`
page-colonyz-how =
    .sequence = Lay a Bug beside a Colony number that is { $step } more or { $step } less.
    .one = Lay your Bugz beside the Colony, and make a sum with one sign, like `{ $example }`
    .full = Lay your Bugz beside the Colony, and make a sum with two signs or more, like `{ $example }`
page-colonyz-touch = Your link must use every Colony number that your Bugz touch.
page-colony-hint-link = Lay this: `{ $link }`
page-colony-hint-tap = Lay your `{ $face }`.
page-refused-race-first = The race comes first! Make a calculation from your five Bugz.
page-refused-already-flipped = You've flipped already. Lay a link, or tap /done
page-rules-colonyz-aim =
    You have 25 number **Bugz**, face down. First to link them all to the **Colony** wins.
    On your turn, flip some over. Make a calculation from your Bugz and the Colony's, like `2 + 5 = 7`.
    Lay your Bugz beside the Colony, and put the numbers and signs in order.
page-puzzle-how =
    .sequence = Lay a Bug beside the Colony number that comes just before or after it. Keep the same count going, at either end, and it is all one link, even through the Colony's numbers.
    .one = Lay your Bugz beside the Colony, and make a sum with one sign, like `{ $example }`. One link can take two of yours, and Bugz that you have linked join the Colony.
    .full = Lay your Bugz beside the Colony, and make a sum with two signs or more, like `{ $example }`. Brackets are allowed.
page-puzzle-hint-star = Lay your `★`, and make it `{ $number }`.
page-practice-race =
    .ask =
        🏁 A game starts with a **race**: be first to make a link from some of your own five Bugz.
        Tap your Bugz, then put the numbers and signs in order.
page-practice-link =
    .right = Your Bugz stay where you lay them. Link them all to win.
page-practice-link-sequence =
    .ask =
        The Bugz already down are the **Colony**. Join yours to it by counting in { $step }s from one of its numbers.
        Lay a Bug beside a Colony number that is { $step } more or { $step } less.
    .right = Your Bugz stay where you lay them. Link them all to win.
page-practice-link-one =
    .ask =
        The Bugz already down are the **Colony**. Join yours to it with a sum that uses one of its numbers.
        Lay your Bugz beside that number, then put the numbers and signs in order.
page-practice-link-full =
    .ask =
        The Bugz already down are the **Colony**. Join yours to it with a sum that has two signs or more, and one of its numbers.
        Lay your Bugz beside that number, then put the numbers and signs in order.
page-practice-star =
    .ask = You flipped the **★**! It can be any number you like. Lay it, and choose the number you need.
page-practice-star-sequence =
    .ask = You flipped the **★**! It can be any number you like. Lay it, and choose the number you need.
page-practice-puzzle-sequence =
    .ask = A bigger Colony! Lay a Bug that joins it.
page-practice-puzzle =
    .ask = A bigger Colony! Lay any link that you can find.
page-box-link =
    .example = Like { $example }
page-practice-one-box =
    .example = Like 3+2=5
page-practice-full-box =
    .example = Like 2x6=4x3
page-practice-sequence-box =
    .example = Your run
