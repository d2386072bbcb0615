### The coach. It suggests, and never says that anyone did badly.

coach-offers = 🎯 Fancy a change next time? Tap your colour to try it, or ask /coach why.
coach-bonus-for = 🎲 An extra die would probably pay for { $players }
coach =
    .too-soon = 🎯 **{ $game }**: play a little more at this level, and I'll have an idea for you.
    .stay = 🎯 **{ $game }**: your level suits you just now. Keep going!
    .up = 🎯 **{ $game }**: you're quick and sure at this level. You look ready for this: **{ $change }**
    .up-for-bonus = 🎯 **{ $game }**: you keep getting the extra dice right. You look ready for this: **{ $change }**
    .gentler = 🎯 **{ $game }**: you've taken on a big challenge. You'd probably get further, and have more fun, with this: **{ $change }**
    .more-time = 🎯 **{ $game }**: you mostly get it right when there's time. Give yourself more: **{ $change }**
coach-bonus = 🎲 An extra die would probably take you further. Try /roll +1
coach-locked = 🔒 A teacher or parent looks after that for you, so have a word with them.
coach-yours = It's always your choice, and /level changes it at any time.
button-try = Try it: { $change }
coach-accepted = 🎯 For your next game: **{ $change }**. /level changes it back.
refused-coach-not-yours = That idea is for someone else. /coach has one for you.
refused-coach-theirs = That idea is for { $name }. /coach has one for you.
refused-coach-locked = { coach-locked }
