### /stats, /report, /leaderboard and the recap.
### The words csv, reset, on and off after a command are typed as they are.

## /stats

stats = **Progress: { $name }**
stats-none = You have no turns on record in this chat yet. Play /plyt or /colonyz, and your progress shows here. Practice isn't recorded.
stats-unplayed = No turns on record yet.
level-next = { $last } (next: { $next })
stats-games =
    { $games ->
        [0] No games finished yet
        [one]
            { $wins ->
                [0] { $games } game played
               *[other] { $games } game played, { $wins } won
            }
       *[other]
            { $wins ->
                [0] { $games } games played
               *[other] { $games } games played, { $wins } won
            }
    }
stats-plyt = **{ $percent }% right** at this level ({ $right } of { $turns })
    .pace =
        { $seconds ->
            [one] About { $seconds } second for a right answer
           *[other] About { $seconds } seconds for a right answer
        }
stats-colonyz = **{ $percent }% of turns kept** at this level ({ $right } of { $turns })
    .pace =
        { $seconds ->
            [one] About { $seconds } second for each Bug linked
           *[other] About { $seconds } seconds for each Bug linked
        }
stats-hinted = { $count } with a hint
stats-facts = **Times-table facts:** { $known } known, { $shaky } shaky, { $unseen } unseen
stats-shaky = Worth another look: { $facts }

# The value is for a spreadsheet, .mark for the teacher's list, and .own for /stats.
trend-rising = more accurate
    .mark = ↗ more accurate
    .own = ↗ Getting more accurate: from { $before }% to { $after }%
trend-quicker = quicker
    .mark = ↗ quicker
    .own = ↗ Getting quicker: from { $before } s to { $after } s
trend-steady = steady
    .mark = → steady
    .own = → Holding steady
trend-dipping = less accurate
    .mark = ↘ less accurate
    .own = ↘ Trickier lately. /practice has no clock and no score.
trend-unknown = too early to say
    .own = A trend shows after a few days at one level.

## The picture of the times table. A title has room for about 32 letters, and a note for 60.

facts-own = Times-table facts
    .note = Two right in a row turn a shaky fact into a known one
    .alt = The times table from 1 to 12. Facts known: { $known }. Shaky: { $shaky }. Unseen: { $unseen }.
facts-class = The class: % who know each fact
    .note = Each fact counts only the pupils who have met it
    .alt = The class's times table from 1 to 12. Facts that most know: { $known }. Shaky: { $shaky }. Unseen: { $unseen }.
facts-alt-shaky = The shaky facts are { $facts }.
facts-known = { $count } known
facts-shaky = { $count } shaky
facts-unseen = { $count } unseen

## /report

report =
    {""}**Class report**
    Pupils: { $pupils } · Turns taken: { $turns }
report-more = In the class's chat, /report csv sends this as spreadsheets, and /report with a name shows one pupil. There are also /report lesson, /report today and /report week.
button-report-csv = Get the spreadsheets
report-missed = **Most missed in the last { $weeks } weeks**
    .line =
        { $pupils ->
            [one] { $sum } · missed { $times }× · answered { $answers }
           *[other] { $sum } · missed { $times }× by { $pupils } pupils · answered { $answers }
        }
# A wrong answer, and how often it was given.
report-given = { $given } ({ $times }×)
    .none = nothing ({ $times }×)
report-pupils =
    {""}**Pupils**
    Level · turns right · time for an answer or a Bug · trend over { $weeks } weeks
report-level = { $game }: { $level }
report-score = { $percent }% of { $turns }
report-pace = { $seconds } s
report-unplayed = no turns yet
report-cut =
    { $count ->
        [one] …and { $count } more pupil. In the class's chat, /report csv has everyone.
       *[other] …and { $count } more pupils. In the class's chat, /report csv has everyone.
    }
report-file = A row for each pupil and game. "Recent" means the last { $weeks } weeks, at the level last played.
    .missed = Every question missed in the last { $weeks } weeks, and what was answered.
report-column =
    .name = Name
    .game = Game
    .level = Level
    .day = Last played
    .games = Games
    .wins = Wins
    .all-turns = Turns
    .played = Level last played
    .turns = Recent turns
    .percent = Recent % right
    .hinted = Recent turns with a hint
    .pace = Seconds an answer or Bug
    .trend = Trend
    .known = Facts known
    .shaky = Facts shaky
    .unseen = Facts unseen
    .shaky-facts = Shaky facts
    .question = Question
    .times = Times missed
    .pupils = Pupils
    .answers = Answered
refused-report-empty = There is nothing to report in this chat yet. Send /report in the chat where your class plays, after its first game.
refused-report-which = I can't tell which pupil that is. Send /report alone to see everyone's name, or /report csv for spreadsheets.

## /leaderboard

leaderboard = **This chat's leaderboard** · last { $days } days
    .line =
        { $points ->
            [one] { $name } · { $points } point
           *[other] { $name } · { $points } points
        }
    .own =
        { $points ->
            [one] { $name }, you have { $points } point.
           *[other] { $name }, you have { $points } points.
        }
    .effort = 💪 Most turns taken: { $names } ({ $count })
    .improved =
        { $count ->
            [one] 🌱 Most improved: { $names } ({ $count } better day)
           *[other] 🌱 Most improved: { $names } ({ $count } better days)
        }
    .how = Points: { $turn } for a turn, { $right } more if it's right with no hint, { $win } for a win, and { $better } for a day that beats your last. Only games with another person count.
leaderboard-empty = No points in this chat yet. Every turn earns some, in a game with another person. Games with only computers or your own guests don't count.
leaderboard-changed =
    .reset = The leaderboard starts afresh. Everyone keeps their own /stats.
    .on = The leaderboard is on.
    .off = The leaderboard is off. /leaderboard on brings it back.
refused-leaderboard-off = This chat's leaderboard is off. /stats shows your own progress, and a teacher can send /leaderboard on.
refused-leaderboard-unknown = Send /leaderboard alone to see it. A teacher can add reset, off or on.

## The recap: one line for each player, and always something good.

praise-all-right = { $player } got all { $count } answers right.
praise-run = { $player } got { $count } right in a row.
praise-bonus = { $player } dared extra dice, and won { $count } bonus squares.
praise-solved = { $player } worked out `{ $sum }`.
praise-counted =
    { $count ->
        [one] { $player } counted the dots.
       *[other] { $player } counted { $count } dots.
    }
praise-bounced = { $player } bounced back with a right answer.
praise-big-turn = { $player } linked { $count } Bugz in one turn.
praise-every-turn = { $player } grew the Colony on all { $count } turns.
praise-link = { $player } spotted `{ $sum }`.
praise-opened = { $player } started the Colony.
praise-tried = { $player } had a go, and stayed to the end.
praise-joined = { $player } joined in.
