### How a lesson ends, and the report on a lesson, a day or a week.
### The words lesson, lessons, today, week and csv after /report are typed as they are.

## What the class sees. A .picture goes under the number, and has room for about 28 letters.

ending-panel = 🏫 The **{ $game } lesson** is over.
ending-well-played = Well played, everyone!
ending-plyt =
    { $count ->
        [one] ⛰ Together you climbed **{ $count } square**!
       *[other] ⛰ Together you climbed **{ $count } squares**!
    }
    .picture =
        { $count ->
            [one] square climbed together
           *[other] squares climbed together
        }
ending-colonyz =
    { $count ->
        [one] 🐞 Together you linked **{ $count } Bug**!
       *[other] 🐞 Together you linked **{ $count } Bugz**!
    }
    .picture =
        { $count ->
            [one] Bug linked together
           *[other] Bugz linked together
        }
ending-praise = ⭐ { $name } · { $reason }.
# $count is 3 or more.
ending-accuracy = Accuracy: { $count } right with no hint
ending-effort = Effort: had a go { $count } times
ending-improvement = Improvement: more accurate than before
button-lesson-report = 📋 Teacher's report

## What the teacher sees

period-title =
    .lesson = { $game } lesson, { $date }, { $time }
    .running = { $game } lesson so far, { $date }, { $time }
    .today = Today, { $date }
    .week = This week, from { $date }
period-summary = Took part: { $pupils } of { $listed } · Turns: { $turns } · Right: { $percent }%
    .none = No turns were taken.
period-reteach = **Teach again**
    .none = No facts to teach again: only PLYT's questions of one or two dice count, and none was missed.
    .own = **Missed**
period-note =
    .help = Needs help
    .idle = No turns
    .absent = Absent
period-pupils = Pupils, those who need help first
period-names = **{ $note }:** { $names }
period-cut = …and more. /report { $asked } csv has everyone.
period-score = { $right } of { $turns } right ({ $percent }%)
period-late = { $count } out of time
period-column =
    .note = Note
    .right = Right
    .percent = % right
    .hinted = With a hint
    .late = Out of time
    .pace = Seconds when right
    .missed = Missed
period-file = A row for each pupil, those who need help first.
    .missed = Every question missed, and what was answered.
period-lessons = Which lesson?
    .older = For an older one, count back: /report lesson { $number }
    .button = { $date }, { $time } · { $game }
button-period =
    .lesson = Last lesson
    .lessons = Other lessons
    .today = Today
    .week = This week
    .back = ← Whole class
refused-report-no-lesson = No lesson has been played here yet. /class opens one, and /report today shows today's other games.
refused-report-which-lesson = I don't have that lesson. /report lessons lists the latest.
