### A school's list, pasted or in a file.

# What schools write, between commas. None is ever shown, and every language's words are understood
# in every chat. Case, accents, spaces and punctuation don't matter.
list-words =
    .pupil = Student, Students, Student name, Pupil, Pupils, Pupil name, Child, Children, Child's name, Learner, Names, Full name, Display name, Sortable name, Name of student, Name of pupil, First name / Last name, First name / Surname, First and last name
    .first = First name, First names, First, Given name, Given names, Forename, Forenames, Legal forename, Preferred forename, Student first name, Pupil first name, Legal first name
    .last = Last name, Last, Surname, Family name, Legal surname, Preferred surname, Student last name, Student surname, Pupil last name, Legal last name
    .level = Level, Times table, Times tables, Maths level, Math level
    .role = Role, Roles, User role, User type, Type, Status
    .staff = teacher, teachers, editingteacher, instructor, ta, assistant, aide, staff, administrator, admin, manager, designer, observer, proctor, guardian, parent, relative, tobedeleted, deleted
    .titles = Mr, Mrs, Ms, Miss, Dr, Teacher, Class, Year, Grade, Period, Room, Total, Printed, Exported, Generated
    .no-pupil = Date, Points, Points possible, Total, Average, Overall average, Group average, Test student, Manual posting, Muted, Register, Roster, Boys, Girls
    .times-table = times table, tables, s, the

list-paste = 📋 Paste a list
    .title = Add pupils, or set their levels
    .label = Names, or rows from a spreadsheet
    .example = Ann Lee, Ben Smith, José Núñez
list-how = To add pupils, paste a list of names, or send /roster with your school's file.

list-found = Already on the register: { $count }
list-new = ➕ **{ $name }** (new)
list-only-known = Apply, but add nobody
list-added =
    ➕ { $count ->
        [one] 1 pupil is new on the register.
       *[other] { $count } pupils are new on the register.
    }
list-ways = I read it as “{ $example }”. If that is wrong, tap the right one.
list-others =
    { $count ->
        [one] Row { $rows } isn't a pupil, so I passed over it.
       *[other] Rows { $rows } aren't pupils, so I passed over them.
    }
list-left-out =
    ⚠️ { $count ->
        [one] I'll leave out row { $rows }.
       *[other] I'll leave out rows { $rows }.
    }
list-no-room = ⚠️ A class has up to { $most } pupils. This one has room for { $room } more, so I won't add the list's new names ({ $count }). Send a shorter list.

list-which = ❓ Row { $row }: who is **{ $name }**?
list-again = ❓ Row { $row }: **{ $name }** is on the list again. Is this another pupil?
list-more-questions = Questions after this one: { $count }
list-new-button = ➕ A new pupil
list-skip-button = Leave out
list-skip-all = Leave out all
list-likely = These look like the same pupils:
list-likely-button = ✅ Yes, all { $count }
