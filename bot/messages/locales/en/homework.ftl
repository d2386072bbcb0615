### Homework.

command-homework = See your homework. Teachers: set some, and see who has done it
    .what = All of it at once, such as: times 7, 30 questions, Friday
    .levels = Each pupil at their own level
    .amount = How many questions or puzzles
    .due = The day it is due, such as Friday or 14 Jan
    .repeat = Set it again every week
web-page-homework = 📚 Homework

# What teachers type. English is understood in every chat, and so are its weekdays and months.
homework-typed =
    .plyt = plyt, questions, question, q, qs, sums, problems, facts
    .colonyz = colonyz, puzzles, puzzle, colonyz puzzles, colonyz puzzle
    .own = own, their own, their level, their levels
    .weekly = weekly, every, every week, each week, per week, repeat, repeating, repeats
    .once = once, no repeat
    .today = today, tonight
    .tomorrow = tomorrow, tmrw, tmr, tomorow, tommorow, tommorrow
    .after-tomorrow = day after tomorrow
    .next = next
    .next-week = next week, in a week, a week on
    .days = days, day
    .weeks = weeks, week
    .ordinal = st, nd, rd, th
    .filler = new, set, homework, due, by, for, on, of, the, this, in, at, until, till, do, each, everyone, level, levels, tables, please

homework-title = 📚 **Homework:** { $title }
homework-amount =
    .plyt =
        { $count ->
            [one] { $count } question
           *[other] { $count } questions
        }
    .colonyz =
        { $count ->
            [one] { $count } Colonyz puzzle
           *[other] { $count } Colonyz puzzles
        }
homework-own-level = each at their own level
homework-standing =
    .due = Due **{ $due }**
    .late = Was due { $due }. Still open until **{ $last }**
    .closed = Closed. It was due { $due }
    .cancelled = Cancelled
homework-repeats = 🔁 A new one every { $weekday }
    .idle = 💤 Nobody started it for { $weeks } weeks, so it no longer repeats. A teacher can set it again.
homework-about = There is no timer, and the others don't see your answers. Stop when you like: /homework brings you back.
    .plyt = Questions are chosen for you, not rolled: facts that you missed or were slow on come back.
    .colonyz = In each puzzle, link all of your Bugz to the Colony.

homework-mine = 📚 **Your homework**
    .not-started = Not started
    .started = ✏️ { $done } of { $amount } done
    .done = ✅ Finished
homework-none = 📚 You have no homework here just now.
    .teacher =
        📚 No homework is set. Tap below, or type it all at once:
        /homework times 7, 30 questions, Friday

homework-new = 📚 **New homework**
homework-game =
    .plyt = 🏔 PLYT questions
    .colonyz = 🐞 Colonyz puzzles
homework-ask =
    .game = Questions or puzzles?
    .amount = How many?
    .day = When is it due? They have until the end of that day.
    .sure = Shall I post it?
    .cancel = Cancel it? Nobody can carry on with it. Answers so far stay in your /report
    .cancel-weekly = It will stop repeating too.
homework-set = ✅ Set, and due **{ $due }**. I take late work for a week more. /homework shows you who has done it.
    .already = That one is set already. To change it, cancel it first.
homework-pick =
    .who = 📚 **Homework.** Tap a number to see who has done it.
    .csv = Which one do you want as a spreadsheet?
    .cancel = Which one shall I cancel?
    .stop = Which one should stop repeating?
homework-number =
    .who = 👀 { $number }
    .csv = 📄 { $number }
    .cancel = 🗑 { $number }
    .stop = ⏹ { $number }
homework-done =
    .cancel = ✅ It is cancelled.
    .stop = ✅ It won't repeat. What is set already stays open.
    .nothing = There is no homework here that I can do that to.
homework-button =
    .start = ▶️ Start
    .carry-on = ▶️ Carry on
    .new = ➕ Set homework
    .own = Each at their own level
    .once = Post it
    .weekly = 🔁 Post it every week
    .all = 📚 All homework
    .csv = 📄 Spreadsheet
    .cancel = 🗑 Cancel…
    .cancelled = Yes, cancel it
    .stop = ⏹ Stop repeating

homework-counts = Done: **{ $done }** · Started: **{ $started }** · Not started: **{ $not_started }**
homework-those =
    .not-started = ⬜ **Not started**
    .started = ✏️ **Started**
    .done = ✅ **Done**
homework-result =
    .rushed = { $count } more rushed, not counted
    .plyt-started = { $name }: { $done } of { $amount } so far, { $right } right
    .plyt-done = { $name }: { $right } of { $done } right
    .colonyz-started = { $name }: { $done } of { $amount } solved so far
    .colonyz-done = { $name }: { $done } solved, { $right } in the fewest links at once
    .hints = 💡 { $count }
    .late =
        { $count ->
            [one] { $count } day late
           *[other] { $count } days late
        }
homework-unseen = Someone missing? I know only those who have played here, and the names you add with /roster
homework-status =
    .not-started = not started
    .started = started
    .done = done
homework-column =
    .name = Name
    .status = Status
    .level = Level
    .done = Done
    .amount = Set
    .plyt = Right first time
    .colonyz = Fewest links first time
    .hints = Hints
    .day = Finished on
    .late = Days late

refused-homework-not-teacher = Only a teacher or a chat admin can set or check homework. To see your own, send just /homework
refused-homework-closed = This homework has closed. /homework shows any that is open.
refused-homework-cancelled = This homework was cancelled, so you don't need to do it. /homework shows any that is open.
refused-homework-too-many = { $most } pieces of homework are open here, which is all that I can hold. Cancel one in /homework first.
refused-homework-cannot-post = I'm not allowed to post here, so nobody would see it. An admin can let me send messages, or you can set it in another channel.
refused-homework-unknown = I don't understand "{ $typed }", so I left it out. Nothing is set yet.
refused-homework-two-ways = I can read that in two ways. Use the buttons, or put commas between the parts: /homework times 7, 30 questions, Friday
refused-homework-amount = I can set from 1 to { $most } of those.
refused-homework-which-day = That day could be **{ $one }** or **{ $other }**. Tap the day, or type it with the month's name.
refused-homework-no-such-day = That date isn't in the calendar.
refused-homework-weekday = That date falls on another day of the week.
refused-homework-past = { $day } has passed.
refused-homework-far = { $day } is too far off. Homework can be due up to { $most } days ahead.
refused-homework-weekly-far = Homework that repeats every week has to be due within a week.
