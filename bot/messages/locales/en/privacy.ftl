### /privacy and /forget. The words export, me and chat after /forget are typed as they are.

privacy =
    {""}**What Sumhill keeps**
    • Your name and account id, once you join a game, choose a level or are added to a class.
    • Your levels and settings, and those of your guests.
    • The name that you give a guest, and the levels they have tried. Their progress too, but only if you choose, and never on Discord. It is all under your account, and goes with it.
    • The moves of each game, and how your turns went: the question, your answer, the time and any hint.
    • Your sprints, homework and daily puzzles, and the id of the private place where you do them.
    • This chat's id, settings, lessons, and the codes and links made for it.
    {""}**What it doesn't keep**
    Anything else that you write, your practice, or any progress of a guest with no name.
    {""}**Who sees it**
    This chat's admins and teachers see your progress here. Only you can ask for your guests'. Anyone here can see points on /leaderboard. Other chats see only names and moves, in a game that you share with them. Whoever runs this bot can read its database.
    {""}**For how long**
    { $days ->
        [one] Games and records are deleted after a day. So are your name and levels, if you stop playing for that long.
       *[other] Games and records are deleted after { $days } days. So are your name and levels, if you stop playing for that long.
    }
    /forget gives you a copy, or erases it now.

button-forget-export = Get a copy
button-forget-me = Erase my data…
button-forget-chat = Erase this chat's data…
button-forget-keep = Keep it

forget =
    {""}**Your data**
    /forget export sends you a copy, privately.
    /forget me erases it from every chat. I'll ask first.
    .admin = /forget chat erases everyone's data in this chat. I'll ask first.
forget-nothing = I have no name, levels or records under your account.
forget-exported =
    { $chats ->
        [one] Here are your name, levels and records, from the one chat that has any.
       *[other] Here are your name, levels and records, from the { $chats } chats that have any.
    }
forget-kept = Nothing was erased.

forget-me =
    {""}**Erase your data from every chat?**
    Your name, levels, progress and points all go, with your guests', and you leave any game that you are in. Messages already in a chat stay there. This can't be undone.
    To go ahead, tap the button or send { $confirm }
    .sure = Yes, erase my data
    .done = Your data is erased. If you play again, you start afresh.
forget-chat =
    {""}**Erase all of this chat's data?**
    Everyone's names, levels and progress go, in every class, channel, topic and room, along with the settings, codes and links. Games and lessons end. Messages already here stay. This can't be undone.
    To go ahead, tap the button or send { $confirm }
    .sure = Yes, erase it all
    .done = This chat's data is erased.
refused-forget-not-admin = Only a chat admin can erase the whole chat's data. To erase your own, send /forget me.
