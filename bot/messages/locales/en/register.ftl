### A class's register. The words close and open after /register are typed as they are.

command-register = Teachers: see who is in the class, and let pupils in
    .change = Close it, so that newcomers wait for you; or open it
command-claim = Pupils: say which name on your teacher's list is yours
    .name = Your name, as your teacher wrote it

register-heading =
    .open =
        📋 **Register** · Pupils: { $count }
        It is open. Close it, and newcomers wait for you to let them in.
    .closed =
        📋 **Register** · Pupils: { $count }
        🔒 It is closed: newcomers wait for you to let them in.
register-matter =
    .waiting = 🚪 **{ $name }** is waiting.
    .says = 🚪 **{ $name }** is waiting, and says they are **{ $says }**.
    .erasing = 🗑 **{ $name }** asks to be erased.
    .claimed = 🏷 { $account } has claimed the name **{ $name }**.
register-more = …and { $count } more after these.
register-gone =
    { $count ->
        [one] 🕳 A place on the register has gone: a pupil erased their data, and any lock with it.
       *[other] 🕳 { $count } places on the register have gone: pupils erased their data, and any locks with it.
    }
register-adding =
    { $count ->
        [0] To list pupils before they play, send their names with /roster. Each claims theirs on joining a lesson.
       *[other] Names not claimed yet: { $count }. Pupils claim theirs on joining a lesson, or you can match them under Names.
    }
register-names = 📋 Tap a name. ✏️ not claimed yet · 🚪 waiting · 🚫 kept out
    .browser = 📋 Tap a name. 🚪 waiting
register-person =
    .pupil = **{ $name }** goes by their account's name.
    .matched = **{ $name }** plays from the account { $account }.
    .listed = **{ $name }** is listed, and nobody has claimed the name yet.
    .turned-away = **{ $name }** is kept out of this class's lessons.
    .browser = **{ $name }** is on the register. Their name and code are under Pupils.
register-who = Who is **{ $name }**? They get that pupil's name and level.
register-erase = **Erase { $name }?** Their name, levels and any progress go. This can't be undone.
register-button =
    .names = Names
    .close = 🔒 Close register
    .open = Open register
    .in = ✅ Let in { $name }
    .is = ✅ { $name } is { $says }
    .match = This is…
    .away = Turn away
    .remove = Take off register
    .right = ✅ { $name }
    .undo = ↩️ Not them
    .erase = 🗑 Erase { $name }…
    .erased = Yes, erase
    .keep = Decline
    .all-in = Let in all { $count }
    .all-away = Turn away all { $count }
    .all-right = All { $count } are right
    .seen = 🕳 Noted
    .not-listed = I'm not on the list
register-done =
    .in = ✅ { $name } is in.
    .is = ✅ { $name } is now { $other }.
    .away = { $name } was turned away.
    .remove = { $name } is off the register, and out of lessons. You can let them in again under Names.
    .right = ✅ { $name } keeps the name.
    .undo = ↩️ { $name } can be claimed again, with the level it was listed with. { $account } keeps their own results, and can't claim another name.
    .erased = { $name } is erased.
    .keep = { $name } keeps their place, and is told so.
    .all-in = ✅ Let in: { $count }.
    .all-away = Turned away: { $count }.
    .all-right = ✅ Names checked: { $count }.
register-stale = That has changed since you looked, so I did nothing. This is how it stands.
register-unclear = I didn't understand that. Choose with the buttons.

claim-which = **Which name is yours?** Your teacher sees who takes each name.
claim-done = ✅ In this class you are **{ $name }**. Wrong name? Tell your teacher.
claim-waiting = 🚪 Your teacher can see that you say you are **{ $name }**. Please wait to be let in.
claim-not-free = That name isn't free. If it is yours, tell your teacher.
claim-not-listed = That's fine. If your name should be there, tell your teacher, then send /claim
refused-claim-named = In this class you are { $name }. If that is wrong, tell your teacher.
refused-claim-undone = Ask your teacher to match you to your name.
refused-claim-teacher = Teachers aren't on the register. /register shows who is.
refused-claim-no-names = There are no names to claim here. Just join in!
refused-register-turned-away = Your teacher hasn't let you into this class. If that is a mistake, ask them.
refused-register-queue-full = { $most } people are waiting to be let in, which is all there is room for. Tell your teacher, then try again.

class-absent = **{ $count } absent:** { $names }
class-waiting = 🚪 Waiting to be let in: { $count }. Teachers: tap Register.
class-see-register = 📋 Teachers: there is something to see in the Register.
class-wait = 🚪 Please wait for your teacher to let you in. You'll then get a seat, with no need to tap again.
class-register = 📋 Register

web-page-register = 📋 Register
web-page-waiting-title = Wait for your teacher
web-page-waiting-about = Tell them that you are waiting, with this name. Keep this page open.
web-turned-away = Your teacher didn't let you in. If you have a code, type it. If not, ask your teacher.

forget-ask =
    {""}**Ask your teacher to erase your data?**
    In a class, your teacher decides. If they agree, your name, levels, progress and points all go.
    .sure = Yes, ask my teacher
forget-asked = Your teacher has been asked to erase your data. Until then, you can still get a copy.
    .declined = You asked to be erased, and your teacher has decided to keep your data. You can talk to them about it, and still get a copy.
privacy-in-class = In this class, your teacher decides on a request to be erased. You can always get a copy.
privacy-on-register = If you erase your data, a teacher sees that a place on their register has gone, but not whose.
