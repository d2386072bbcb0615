## PLYT's mountain on a page, and sound.

web-page-sound = Sound
web-page-aloud = Read it aloud
web-page-standings = Standings
web-page-closer = Look closer
web-page-whole-mountain = Show the whole mountain
web-page-dot = Dot
web-page-dots = Touch each dot
web-page-hop = Hop

## Only ever spoken, by the browser's voice, in place of a sign. So are the keypad's names for signs.

web-page-say-squared = squared
web-page-say-root = the square root of
web-page-say-percent = percent
web-page-say-what = what
web-page-say-x = x
web-page-say-to = to
web-page-say-star = star
# Each face of the die of fractions.
web-page-say-1-3 = one third
web-page-say-2-3 = two thirds
web-page-say-1-4 = one quarter
web-page-say-3-4 = three quarters
web-page-say-2-5 = two fifths
web-page-say-3-5 = three fifths
web-page-say-4-5 = four fifths
web-page-say-5-6 = five sixths
web-page-say-3-7 = three sevenths
web-page-say-3-8 = three eighths
web-page-say-5-8 = five eighths
web-page-say-7-10 = seven tenths
