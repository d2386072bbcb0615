### The browser table. A `web-page-` message has no placeholders: the page shows it as it is.

web-noscript = Sumhill needs JavaScript. Switch it on for this site, and reload.
web-you = You are { $name }
web-outdated = ✨ Sumhill has been improved. When it suits you, reload this page, or open { $link } instead. Your seat is safe.
web-teacher = Teacher
# Players are given these names. Any friendly, short, different nouns will do: at least 60.
web-names =
    Otter, Panda, Koala, Falcon, Dolphin, Tiger, Badger, Robin, Penguin, Fox, Owl, Zebra,
    Lynx, Gecko, Puffin, Beaver, Bison, Cheetah, Eagle, Flamingo, Gazelle, Hedgehog, Heron, Jaguar,
    Kiwi, Lemur, Leopard, Lion, Llama, Meerkat, Moose, Narwhal, Ocelot, Orca, Panther, Parrot,
    Pelican, Puma, Quokka, Rabbit, Raven, Reindeer, Seal, Sparrow, Squirrel, Starfish, Swan, Toucan,
    Turtle, Wallaby, Wolf, Wombat, Alpaca, Antelope, Bear, Chipmunk, Condor, Dragonfly, Firefly,
    Giraffe, Kangaroo, Kestrel, Seahorse, Swift

## The front pages

web-page-title = Sumhill
web-page-tagline = Two maths games. Everyone picks their own level, so anyone can win.
web-page-play-computer = Play the computer
web-page-play-friends = With friends
web-page-back-to-room = Back to your game
web-page-back-to-class = Back to your class
web-page-have-code = Have a code?
web-page-code-about = An invitation's, or the end of a room's or a class's link
web-page-tv-title = Show a game on this screen
web-page-tv-about = On the device that runs the game, choose Big screen. Type its six-character code here.
web-page-rules = { button-rules }
web-page-practice = { button-practice }
web-page-go = Go
web-page-unofficial = No account needed. Sumhill is an unofficial way to play PLYT and NumBugz Colonyz.
web-page-unreachable = Sumhill can't be reached just now. Check your connection, and try again.
web-page-gone = This link doesn't work
web-page-gone-about = It may have been mistyped or replaced, or its room or class erased. Ask whoever gave it to you. With a new link to the same place, your seat and your progress are kept.
web-page-home = Go to the front page

## At the table

web-page-reconnecting = Reconnecting… Your seat is safe.
web-page-sending = Sending…
web-page-kept = What you sent is kept, and will go by itself.
web-page-too-much = That is too much to send at once. Try less.
web-page-your-turn = Your turn!
web-page-time-left = Time left
web-page-ten-seconds = Ten seconds left.
web-page-story = What is happening
web-page-moves = Your moves
web-page-only-you = Only you can see this
web-page-close = Close
web-page-cancel = Cancel
web-page-are-you-sure = Are you sure? This can't be undone.
web-page-send = Send
web-page-keypad = Keypad
web-page-keyboard = Show or hide the full keyboard
web-page-rub-out = Delete
web-page-plus = plus
web-page-minus = minus
web-page-times = times
web-page-divide = divided by
web-page-equals = equals
web-page-open-bracket = open bracket
web-page-close-bracket = close bracket
web-page-space = space

web-page-menu = Menu
web-page-options = Options
web-section =
    .play = Play
    .learn = Learn
    .host = Run the table
    .teach = Teachers and parents
    .moves = Moves
    .more = More
web-choice =
    .own = each at their own level
    .weekly = every week
    .on = on
    .off = off
    .all = every command
    .spots = free spots
    .reset = start afresh
    .export = get a copy
    .me = erase me
    .chat = erase this room or class

## Sharing

web-page-share = Invite
web-page-scan-to-join = Join from another device
web-page-qr-code = A QR code for the link
web-page-copy = Copy the link
web-page-copied = Copied ✓
web-page-only-here = For now, this link works only on this computer. To let phones and tablets in, start Sumhill with WEB_HOST=0.0.0.0
web-page-screen = 📺 Big screen
web-page-invite-chat = 🌍 Invitation code
web-page-new-link = Replace the link
web-page-new-link-about = The old link stops working, as do screen links and invitations, and everyone else is sent out. Those you give the new link to get their seats back.
web-page-new-class-link-about = The old link stops working, and so do screen links, bookmarks and the QR codes on printed cards. Pupils you added who are here now stay. The others need the new link, and everyone keeps their code.

## A class: the teacher

web-page-teachers = For teachers
web-page-class-about = A whole class plays at small tables. Each pupil has their own level, and you see their progress.
web-page-set-up-class = Set up a class
web-page-class-title = A class that lasts from lesson to lesson
web-page-class-how = Nobody needs an account or an email address. Pupils get a link for the class, and a six-digit code each.
web-page-start-class = Start a new class
web-page-lost-link = Lost your teacher's link?
web-page-keys = 🔑 Your keys
web-page-keys-about = These are shown only once, so print them or keep them somewhere safe. Don't show them to pupils.
web-page-recovery-code = Recovery code
web-page-recovery-about = If you lose your link, type this on the page for teachers.
web-page-teacher-link = Your teacher's link, for any device
web-page-print = Print
web-page-open-class = Open my class
web-page-new-keys = Make new keys
web-page-new-keys-about = Your teacher's link and recovery code can't be shown again, but you can make new ones. The old ones stop working, as do screen links, and your other devices are signed out.
web-page-start-lesson = Start a lesson
web-page-whole-class = Whole class
web-page-pupils = 🧒 Pupils
web-page-roster = 🎚 Levels
web-page-report = 📈 Report
web-page-leaderboard = ⭐ Leaderboard
web-page-no-pupils = There are no pupils yet. Add them here, or let them open the class's link and tap “I'm new”.
web-page-name = Name
web-page-add = Add
web-page-add-by-name = Type or paste names, or rows from a spreadsheet. First names are enough.
web-page-add-from-file = Or choose your school's list: CSV, .xlsx, .xls or .ods
web-page-add-generated = Or add this many, with animal names
web-page-code-cards = Code cards to print
web-page-new-code = New code
web-page-new-code-about = The old code stops working, and their devices are signed out. Their levels and progress are kept.
web-page-remove = Remove
web-page-remove-about = Their code stops working, and their name, levels and progress are erased. This can't be undone.

## A class: a pupil

web-page-type-your-code = Type your code
web-page-your-code = Your code
web-page-no-code = No code yet?
web-page-i-am-new = I'm new
web-page-keep-code = This is your code for next time. Your teacher has it too.
web-page-not-me = That's not me
web-page-sign-out = Sign out of this class
web-page-no-lesson = When your teacher starts a lesson, it will appear here.
web-page-practise = 🎓 Practise while you wait

## Refusals

refused-web-cookies = Sumhill needs one cookie, to keep your seat. Allow cookies for this site, and reload.
refused-web-full = Sumhill is too busy just now. Close any tabs that you don't need, and try again in a minute.
refused-web-slow-down = That's a lot at once. Wait a moment, then try again.
refused-web-database-away = Sumhill can't reach its database just now. Your game is safe, and nobody loses time.
refused-web-wrong-address = Sumhill isn't set up for this address. Whoever runs it should set WEB_URL to this site's address.
refused-web-no-sockets = Something between you and Sumhill is blocking its live connection. Try another network, or ask whoever runs Sumhill to let WebSockets through their proxy.
refused-web-store-down = That couldn't be saved. Try again in a moment.
refused-web-unreadable = I couldn't read that. If it was long, try something shorter; otherwise reload the page.
refused-web-not-yours = Only whoever made this room or class can do that.
refused-web-wrong-link = No room or class has that code. Check it, or ask for the link again.
refused-web-wrong-screen = No screen has that code. Check it, or choose Big screen again for a new one.
refused-web-unknown-code = That code doesn't work. Check it, or ask for a new one.
refused-web-class-link-first = That looks like a pupil's code. Open your class's link first: it is on your card, or ask your teacher.
refused-web-wrong-teacher-link = That teacher's link has been replaced, or was mistyped. Your recovery code will get you a new one.
refused-web-wrong-recovery = No class has that recovery code. Check it, and make sure that it is your newest one.
refused-web-wrong-code = That's not quite it. Look at your code, and try again.
refused-web-teacher-here = This device is signed in as the teacher. To use a pupil's code here, first sign out from the Menu.
refused-web-guessing = Wait a minute before you try again, or ask your teacher for your code.
refused-web-class-full = A class can have up to { $most } pupils. A teacher can remove some, or start another class.
refused-web-no-such-pupil = That pupil is no longer in this class.
refused-web-wait-for-teacher = In a class, your teacher starts the games. You can /practice while you wait.
