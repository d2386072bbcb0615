### Guests: naming them, what they are working on, and keeping their progress.

guest-asked =
    🧸 **What is { $player } working on?**
    Until you choose: { $level }.
guest-ready = 🧸 { $player } plays from your account: { $level }.
topic-plyt =
    .counting = Counting
    .adding = Adding
    .subtracting = Taking away
    .bonds = Number bonds
    .tables = Times tables…
    .multiplying = All the tables
    .dividing = Dividing…
    .advanced = 13 and over…
topic-colonyz =
    .counting = Counting
    .twos = Counting in 2s
    .adding = Adding
    .tables = Times tables
    .longer = Longer sums
button-guest-more = More choices
button-guest-change = 🎚 Change level

guest-name = Give a name, and I'll remember them here.
    .button = ✏️ Name
    .box = Your guest's first name or nickname
    .example = Lily
guest-nickname = Give a nickname, not a real name, and I'll remember it here.
    .button = ✏️ Nickname
    .box = A nickname, not their real name
    .example = Tiger

guest-not-kept = I remember only { $name }'s name and levels. Keep their progress too, for /stats, /coach and this chat's /leaderboard?
guest-never-kept = Use a nickname here, not a real name. This app's terms forbid keeping data on under-{ $age }s, so I keep no progress for guests.
guest-kept = 📈 From now on I keep { $name }'s progress, under your account. /stats and /coach take their name.
button-guest-keep = 📈 Keep progress
button-guest-coach = 🎯 Ask the coach
button-guest-stop = Stop keeping progress…
button-guest-forget = Forget { $name }…
coach-for = **For { $name }**

forget-guest =
    {""}**Forget { $name }?**
    Their name, levels and any progress in this chat go, and they leave any game. This can't be undone.
    To go ahead, tap the button or send { $confirm }
    .sure = Yes, forget them
    .done = That guest is forgotten.
forget-progress =
    {""}**Erase { $name }'s progress, and keep no more?**
    Their name and levels stay. This can't be undone.
    To go ahead, tap the button or send { $confirm }
    .sure = Yes, erase it
    .done = { $name }'s progress is erased, and I'll keep no more.

refused-guest-seated = That guest has a seat already. /level and their name changes their level.
refused-guest-unclear = I couldn't tell the name from the level, so I added no seat. Send /guest Lily, and I'll ask for the level. Put an unusual name in "quotes".
refused-guest-name = A name needs a letter, and can have up to { $most } characters. Try another.
refused-guest-too-many = I can remember { $most } guests for you here: { $names }. /forget lets one go, and /guest alone adds a seat with no name.
refused-guest-not-yours = That isn't one of your guests here. /guest and a name adds one.
refused-guest-pupil = In a class, only the teacher can name a guest.
