### The daily puzzle.

command-daily = Today's puzzle: link all your Bugz in as few links as you can
    .post = Post it here every day, or stop
    .hour = At what time, such as 8 or 17:30

## The chat's message.

daily-title = 🧩 **Daily puzzle** · { $date }
daily-about = Link all your Bugz in as few links as you can. You play in private, at your own level, with no clock.
daily-nobody-yet = Solve it to start a streak 🔥
daily-stars = ⭐ Solved in the fewest links: { $names }
daily-solvers = ✅ Solved: { $names }
daily-more = and { $count } more
daily-streak = 🔥 Streak: **{ $days }** { $days ->
        [one] day
       *[other] days
    }
    .waiting = 🔥 Streak: **{ $days }** { $days ->
            [one] day
           *[other] days
        }. One solve keeps it going.
daily-no-zone = 🕔 The day ends at midnight UTC until you set a /timezone
daily-solutions = 💡 **Best for { $date }**
    .one = { $level }: { $links }
daily-closed = { $solvers ->
        [0] This one is over.
        [one] ✅ Solved by { $solvers } player.
       *[other] ✅ Solved by { $solvers } players.
    }
daily-stopped = 🧩 Nobody has played for a week, so I've stopped posting the daily puzzle. /daily still gives today's, and /daily on starts the posts again.
button-daily = 🧩 Daily puzzle
button-daily-start = ▶️ Start
button-daily-my-level = 🎚 My level
button-daily-level = 🎚 Easier or harder
button-daily-child = 🧸 For a child
button-daily-last = 💡 Last solution
button-daily-solution = 💡 Solution
button-daily-today = 🧩 Today's puzzle
button-daily-again = 🔔 Post it daily
button-daily-off = 🔕 Stop posting
button-daily-hour = 🕔 Another time

## For whoever asks.

daily-yours = 🧩 Today's puzzle for { $player }: { $level }
daily-done = ✅ { $player } has solved today's puzzle. Tomorrow brings a new one, and a best solution to this.
daily-solved = Tomorrow, /daily has a new puzzle and a best solution to this one.
daily-switching = A new level has its own puzzle, and counts just as much.
daily-whose = 🧸 Who is playing? They use your device, and have their own level and their own result.
daily-solution = 💡 **A best solution** · { $date } · { $level }
refused-daily-over = That day's puzzle is over. /daily has today's.
refused-daily-early = A solution comes once its day is over. For yesterday's: /daily solution
refused-daily-unclear =
    I didn't follow that. /daily gives today's puzzle. You can also send:
    /daily level
    /daily solution
    /daily on 8:00
    /daily off

## Posting it every day.

daily-offer-posts = 🔔 I can post the puzzle here every day, silently, at a time that you pick.
daily-ask-hour = 🕔 At what time shall I post the puzzle each day? Tap one, or send another: /daily on 17:30
daily-bad-hour = I don't know that time.
daily-on = 🔔 I'll post the daily puzzle here at **{ $time }**, silently. I stop after a week that nobody plays.
    .in-zone = That is { $city } time. /timezone changes it.
daily-off = 🔕 I won't post the daily puzzle by myself. /daily still gives today's, and /daily on starts the posts.
refused-daily-not-admin = Only a chat admin or a teacher can switch the daily posts on or off. Anyone can send /daily for today's puzzle.
refused-daily-cannot-post = I'm not allowed to post here. Let me send messages in this channel, or send /daily on in another.

## The browser's front page.

web-page-daily = Daily puzzle
web-page-daily-about = A few Bugz, no clock, and a new one every day. How few links can you use?
web-page-daily-play = Play today's puzzle
