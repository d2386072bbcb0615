### Fair play, Quick and Over days, and the time zone that the last one needs.

dial-preset = Fair play, Quick or Over days
    .fair = Fair play
    .quick = Quick
    .days = Over days
preset-icon =
    .fair = 🤝
    .quick = ⚡
    .days = 🌙
fair-rematch = 🤝 Fancy a closer race? Fair play: { $rules }
button-fair-rematch = 🤝 Rematch with fair play

days-chosen = 🌙 Nobody is skipped, and the clock starts only when you roll or flip. I nudge once a day, at about { $hour }:00.
    .in-zone = 🌙 Nobody is skipped. I nudge once a day, at about { $hour }:00 { $city } time. /timezone changes that.
drawn-by-lot = 🎲 No race over days: { $player } goes first, by lot.
nudged =
    ⏰ { $days ->
       *[0] Your game is waiting, whenever you are ready.
        [1] Your game closes within a day, unless someone plays.
        [2] Your game closes within 2 days, unless someone plays.
    }

command-timezone = Set this chat's time zone, for the daily nudge
    .place = A big city, a country, or the time there now
zone-now = 🕔 This chat is on **{ $city }** time, where it is { $time }.
zone-assumed = 🕔 I'm assuming UTC until you set a /timezone
zone-ask = What time is it where you are? Tap it, or send a big city: /timezone London
zone-others = Clocks change on different dates, so tap one of these if it fits you better.
zone-unknown = I don't know that place or time.
button-zone-change = Another time zone
refused-zone-admin = An admin chose this chat's time zone, so only an admin can change it.
refused-zone-no-seat = Only an admin, or a player in a game here, can set the time zone. Open a game first.
