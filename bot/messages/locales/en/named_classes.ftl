## Named classes, and their teachers

command-classes = Teachers: name your classes, and see them all
    .new = Start a class in this channel, with this name
    .rename = A name for the class that is here already
    .pupils = The role that this class's pupils have
classes-unnamed = Main class
classes-class = 🏫 **{ $name }** · { $count ->
        [one] 1 pupil
       *[other] { $count } pupils
    }
classes-about = This class has every channel that no other class has. A new class has one channel, and its own register, levels, report and leaderboard.
classes-role = Its pupils are those with the role that was named. Anyone else waits to be let in.
classes-no-role = In its channel, /classes with a role takes its pupils from that role, and /teachers adds a teacher or a day's cover.
classes-yours = Your classes:
classes-none = You have no class yet. Start one in a channel that no other class has.
classes-made = ✅ This channel now belongs to **{ $name }**. /class starts a lesson.
classes-box =
    .title = The class's name
    .label = What is it called?
    .example = 7A
classes-delete = Delete **{ $name }**? Its register, its pupils' levels and their records are erased for good, and its games end. The other classes keep theirs.
classes-deleted = **{ $name }** has been erased.
classes-bring = Tap a pupil of **{ $source }** to move them to **{ $name }**, with their levels and records.
    .nobody = **{ $source }** has no pupils to move to **{ $name }**.
classes-brought = { $count ->
        [1] ✅ { $name } has moved.
       *[other] ✅ { $count } pupils have moved.
    }
button-classes =
    .new = New class here
    .rename = Change name
    .bring = Bring pupils
    .no-role = Drop the role
    .move = Move it here
    .delete = Delete
    .all = My classes
    .more = More
    .source = Another class
    .done = Done
    .keep = Keep it
    .sure = Yes, delete it
button-classes-lesson = Last lesson here ({ $count })
refused-classes-unclear = Give the class a name: /classes new 7A starts one in this channel, and /classes rename 7A names the one that is here.
refused-classes-not-yours = That isn't one of your classes. /classes shows the ones that are.
refused-classes-cover = A cover teacher can't do that. Ask the class's own teacher.
refused-classes-everyone = Everyone has that role. Pick one that only this class's pupils have.
refused-classes-one-only = This chat is one class. For several, use a Discord server or the browser.
refused-classes-channel-taken = This channel already has a class. Use another channel.
refused-classes-not-a-channel = A class needs an ordinary text channel, in which I may create threads and write in them. Try again in one.
refused-classes-busy = A game or a lesson is open, here or in that class. Try again when it has ended.
refused-classes-playing = { $name } is in a game or a lesson, so nobody has moved. Try again when it has ended.
refused-classes-name-taken = Another class here has that name. Choose a different one.
refused-classes-too-many = I can hold { $most } classes for one server. Delete one first.
refused-classes-chats-own = That is the main class, which has every channel that no other has. It can't be moved, and only /forget erases it, with all the rest.
refused-classes-no-source = You can only bring pupils from another class of your own. Ask an admin to do it.
teachers-own-role = Admins, and everyone with this class's own role, teach it.
teachers-named = Only admins and these people can teach this class and see its reports:
teachers-one = { $number } · { $who }
    .cover = { $number } · { $who } · cover, for 24 hours
teachers-how = /teachers can also add a teacher by name, or a cover teacher for a day.
button-teachers-remove = Remove { $number }
refused-teachers-too-many = A class can have { $most } teachers by name. Remove one, or give them a role.
command-teachers = Say who teaches this class, or covers it for a day
    .role = Admins: a role whose members are teachers
    .teacher = Someone who teaches this class
    .cover = Someone who may teach it for the next 24 hours

## In the browser

web-page-my-classes = My classes
web-page-unnamed-class = Class
web-page-class-name = The class's name
web-page-save-name = Save the name
web-page-cover = Cover teacher
web-page-cover-about = A cover link lets someone teach this class for 24 hours. They can't replace your keys, remove pupils or erase the class. It is shown only once.
web-page-new-cover = Make a cover link
web-page-cover-until = Cover ends:
web-page-end-cover = End cover now
web-page-sign-out-about = To get back in as this class's teacher, you will need your teacher's link or your recovery code. If you have neither, cancel, and make new keys first.
