### /sprint: everyone answers their own questions at once, on one shared mountain.

own-waiting =
    ✅ **You're in!** Stay here.
    Your first question comes by itself when the sprint begins. Type each answer, and the next one follows.
    .over = ⏹ You are no longer waiting for the sprint. If it is still on, its Start button brings you back.
refused-own-waiting = The sprint hasn't begun yet. Stay here, and your first question will come by itself.
team =
    .red = 🔴 Red team
    .blue = 🔵 Blue team
    .green = 🟢 Green team
    .yellow = 🟡 Yellow team
    .purple = 🟣 Purple team
    .orange = 🟠 Orange team
