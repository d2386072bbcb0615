### What the teacher decides in a lesson, and a pupil's way back to it.

dial-levels = Whose level
    .ask = Whose level does each pupil play? Anyone who has none plays the lesson's. Timers, bonus, boost, Spares and Bugz are always yours to set, with /roster
    .lesson = the lesson's, for everyone
    .set = each pupil's, as I set it
    .own = their own choice
dial-limit = Longest wait
    .ask = What is the longest that a table waits for one move? It holds whatever the timers, so a longer timer is cut to it.
    .number = { $n } s at most
class-levels =
    .own = 🎚 Starting level: { $level }. Anyone who has a level of their own keeps it.
    .set = 🎚 Level: { $level }, unless your teacher has set another for you.
    .lesson = 🎚 Level for everyone: { $level }.
class-limit = No table waits more than { $seconds } s for a move.
class-out = 🚫 Sitting out: { $count }
class-pupils = 👥 **What each pupil plays with.** Tap a name to change it, or to sit them out.
class-pupil-button =
    .level = 🎚 Set level
    .out = 🚫 Sit out
    .in = Let back in
    .pupils = 👥 Who plays what
class-sat-out = 🚫 { $name } sits out for the rest of this lesson, unless you let them back in.
class-sat-out-open =
    🚫 { $name } sits out for the rest of this lesson, unless you let them back in.
    The register is open, so they could come back under a new name.
class-let-back = 🙌 { $name } is back in the lesson.
refused-class-sat-out = You're sitting out for now. Your teacher can let you back in.
refused-class-not-out = That pupil isn't sitting out. If they have left, they can /join again.
refused-class-which-pupil = Nobody in this lesson has that name. /class `pupils` lists them.
next-game = The next game starts in a moment.
untimed-in-lesson = No timer. The table can wait up to { $seconds } s.
overdue = ⏭ The table has to move on, { $player }. It doesn't count as a miss.
button-im-back = 🙋 I'm back
you-sit-out = 💤 You were away, so the others are playing on.
you-left = You have left the lesson.
roster-own = ✋ Their own choice. Lessons ignore such a timer or handicap, unless you set or lock it.
