### /sprint: everyone answers their own questions at once, on one shared mountain.

own-waiting =
    ✅ **You're in!** Stay here.
    Your first question comes by itself when the sprint begins. Type each answer, and the next one follows.
    .begin = When everyone has tapped Start, tap Begin.
    .over = ⏹ You are no longer waiting for the sprint. If it is still on, its Start button brings you back.
refused-own-waiting = The sprint hasn't begun yet. Stay here, and your first question will come by itself.
team =
    .red = 🔴 Red team
    .blue = 🔵 Blue team
    .green = 🟢 Green team
    .yellow = 🟡 Yellow team
    .purple = 🟣 Purple team
    .orange = 🟠 Orange team

command-sprint = Everyone answers at once for a few minutes, climbing one mountain
    .minutes = How long it lasts (1 to 10)
    .teams = Climb together, or race in teams
    .level = One level for everyone, such as times 7. Otherwise each plays their own
dial-length = Length
    .ask = How long is the sprint?
    .number = { $n } min
dial-teams = Teams
    .ask = Climb together towards a goal, or race in teams? I deal the teams when the sprint begins.
    .together = all together
    .number = { $n } teams
web-page-sprint = 🏃 Sprint
sprint-settings = ⚙️ Settings for this sprint
sprint-button =
    .open = 🏃 Sprint
    .start = 🏃 Start
    .end = 🔔 End now
    .again = 🔁 Sprint again
sprint-done =
    .begin = ▶️ Go! Everyone's first question is on its way.
    .end = 🔔 The sprint is ending.
    .cancel = The sprint is cancelled.
sprint-instead = 🏃 A **sprint** does work here: for a few minutes, everyone answers questions in their own chat with me, and the whole class climbs one mountain. /sprint opens one.
sprint-report = Sprint, { $date }, { $time }
    .button = { $date }, { $time } · Sprint

## Its message in the chat

sprint-lobby =
    🏃 **Sprint** · { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
    Everyone answers their own questions at once, in private. Every right answer climbs our mountain.
sprint-how =
    .class = Pupils: tap Start, and wait there. Your teacher begins when everyone is ready.
    .family = Tap Start, and wait there. When everyone is ready, one of you taps Begin.
sprint-level =
    .own = 🎚 Everyone plays at their own level.
    .named = 🎚 Level for everyone: { $level }.
sprint-teams =
    { $count ->
        [0] ⛰ We all climb together, towards one goal.
       *[other] 🏁 We race in teams: { $count } of them, if there are enough of us for two in each.
    }
sprint-here =
    { $count ->
        [0] Nobody is ready yet.
       *[other] **Ready ({ $count }):** { $names }
    }
sprint-not-ready = **Not ready yet ({ $count }):** { $names }
sprint-yours = 🏔 Squares that you climbed: **{ $gained }**
sprint-running = 🏃 **Sprint** · ⏱ { $left } left
sprint-late = Just arrived? Tap Start to join in.
sprint-closing = 🔔 **Sprint**: time is up!
sprint-cancelled = This sprint was cancelled. /sprint opens a new one.
sprint-over =
    🏃 The **sprint** is over. Well played, everyone!
    Climbers: { $pupils }
    .panel = 🏃 The **sprint** is over.
# Only the leaders are ever named.
sprint-standing =
    .climbing = ⛰ Squares climbed: **{ $gained }** of { $goal }
    .summit = 🚩 **We reached the summit!** Squares climbed: **{ $gained }**, with a goal of { $goal }
    .ended = ⛰ Squares climbed: **{ $gained }** of { $goal }
    .level = ⛰ The teams are level. Squares climbed by everyone: { $gained }
    .leading =
        🏁 In the lead: **{ $teams }**
        ⛰ Squares climbed by everyone: { $gained }
    .won =
        🏆 At the summit: **{ $teams }**
        ⛰ Squares climbed by everyone: { $gained }
sprint-result =
    .summit = 🚩 **You reached the summit!** The goal was { $goal }.
    .ended = 🚩 The goal was { $goal }. The summit will be there next time!
    .level = 🏁 The teams finished level.
    .won = 🏆 At the summit: **{ $teams }**
# The top of the picture has room for about 26 letters.
sprint-picture =
    .climbing = { $gained } of { $goal }
    .ended = { $gained } of { $goal }
    .summit = Summit! { $gained } of { $goal }
    .level = The teams are level
    .leading = In the lead
    .won = At the summit!
    .alt = A mountain, with climbers on the trail to its summit.

refused-sprint-gathering = The sprint hasn't begun yet. Tap Start to take part.
refused-sprint-running = The sprint is under way. Tap Start to join in; /stop ends it early.
refused-sprint-closing = The sprint is just finishing. You can be in the next one.
refused-sprint-over = There's no sprint here just now. /sprint opens one.
refused-sprint-empty = Nobody is ready yet. Everyone taps Start first.
refused-sprint-full = All { $most } places are taken. A second sprint can be opened in another channel.
refused-sprint-teachers = Here, a teacher or an admin runs the sprint. When there is one, tap its Start button to take part.
refused-sprint-lesson-here = A lesson is open here. /stop it first, and then open the sprint.
refused-sprint-table-here = A game is open here. Finish it or /stop it first, and then open the sprint.
refused-sprint-here = A sprint is on here. Wait for it to end, or /stop it first.
refused-sprint-cannot-post = I can't post here, so nobody would see the mountain. Open the sprint where I may send messages.
refused-sprint-unclear = I didn't follow that. A sprint is PLYT, for 1 to 10 minutes, all together or in 2 to 6 teams. Try /sprint `3 minutes, times 7, 4 teams`, or /sprint by itself and then Settings.
