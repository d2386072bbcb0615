### Laying Bugz by hand on a page. The page shows each message as it is, and may put numbers after it.

web-page-zoom-in = Zoom in
web-page-zoom-out = Zoom out
web-page-lay-hand = Your Bugz
web-page-lay-seats = Whose Bugz
web-page-lay-start = Drag a Bug beside the Colony, or tap it.
web-page-lay-start-race = Tap your Bugz in order.
web-page-lay-where = Now tap where it goes.
web-page-lay-where-else = Tap another spot, or the Bug to take it back.
web-page-lay-order = Tap numbers and signs in order.
web-page-lay-call = Link!
web-page-lay-shout = Bugz!
web-page-lay-type = Type it instead
web-page-lay-by-hand = Lay Bugz by hand
web-page-lay-star = What number does the ★ stand for?
web-page-lay-star-range = Choose a whole number:

## For a screen reader

web-page-lay-cells = The Colony. Arrow keys move, Enter lays or picks up a Bug, and Delete takes it back.
web-page-lay-colony = Colony Bug
web-page-lay-yours = Your Bug
web-page-lay-free = Free spot
web-page-lay-touches = Touches
web-page-lay-alone = Touches nothing
web-page-lay-taken = There's a Bug there already.
web-page-lay-pointed = Look here:
web-page-lay-take-back = Take back
web-page-lay-calculation = Your calculation
web-page-lay-gathered = Numbers still to use
web-page-lay-signs = Signs
web-page-lay-gap = Gap
web-page-lay-take-out = take out
