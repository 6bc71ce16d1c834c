# The studio's X-ray, its advice, and stepping by lines. What is between * marks is shown in colour.

help = Add the maths that each frame does, and any classic mistakes, to each row
xray = X-ray
    .hint = Draw the maths that your code does over the picture
place = Line { $line }
    .in-file = Line { $line } of { $file }
next-finding = The next thing that the X-ray found
nothing = The X-ray finds no move, direction or hit test in this frame.
    .back = Back to frame { $frame }
    .too-long = This frame does too much for the X-ray to follow it to its end.
    .waiting = Looking through the last frames…

## On the picture

inset = Its place on the screen is not known
height = height
enlarged = drawn { $times }× as long
apart = { $axis }: { $size } apart
overlap = { $axis }: overlap { $size }
outside = { $axis }: { $size } outside
inside = { $axis }: inside
touching = { $axis }: just touching
addresses = world { $world } − offset { $offset } = screen { $screen }

## Under the picture

direction = { $place } finds the direction of this arrow: *{ $first }°*.
    .radians = { $place } finds the direction of this arrow: *{ $first }°*, or { $second } radians.
    .why = Why atan2?
step = { $place } adds a step to the position: *{ $first } px* in this frame.
    .polar = { $place } finds the point *{ $first } px* away, in the direction { $second }°.
    .why = How steps work
circles = { $place }: the distance is { $first } and the reach { $second }, so it is *no hit*.
    .hit = { $place }: the distance is { $first } and the reach { $second }, so it is *a hit*.
    .why = Why distance?
boxes = { $place }: the two are apart in both x and y, so it is *no hit*.
    .apart-x = { $place }: the two overlap in y but not in x, so it is *no hit*.
    .apart-y = { $place }: the two overlap in x but not in y, so it is *no hit*.
    .hit = { $place }: the two overlap in both x and y, so it is *a hit*.
    .unnoticed = { $place }: the two overlap, yet the test says *no hit*. Check each < and >.
    .why = Why both?
reach = { $place }: the distance is { $first }. The reach is { $second }, so it is *no hit*.
    .hit = { $place }: the distance is { $first }. The reach is { $second }, so it is *a hit*.
    .edge = { $place }: the distance is { $first }, and the reach { $second }. Equal is not less, so it is *no hit*.
    .axes = { $x } in x and { $y } in y
jump = { $place } makes a jump. It is *{ $first } px* up, and has risen { $second } in this frame.
    .falling = { $place } makes a jump. It is *{ $first } px* up, and has fallen { $second } in this frame.
    .why = How jumps work
scroll = { $place } scrolls: *{ $first }* is taken from { $second } positions as they are drawn.
    .why = Why subtract?

## Asking about a thing

thing = This thing
    .drawn-by = drawn by
    .line = line { $line }
    .still = unchanged
    .close = Stop following this thing
    .sentence = { $place } drew this.
    .moved = { $place } drew this, and line { $moved } last moved it.
    .hint = Paused. Tap a thing to ask which lines drew it and moved it.

## Line by line

by-lines = Line by line
    .hint = Go through this frame one line at a time
    .back = The line before
    .forward = The next line
    .counter = step
    .none = None of your lines ran in this frame.
    .cut = Only the first { $count } steps are kept.
    .no-variables = There are no variables yet.
    .more = { $count } more
    .local = in this call
turn = { $turn } of { $count }
    .over = done
ran-enter = { $place }: { $name } is called.
    .with = { $place }: { $name } is called with *{ $value }*.
ran-assign = { $place }: { $name } becomes *{ $value }*.
ran-if = { $place }: the condition is *True*, so its block runs.
    .false = { $place }: the condition is *False*, so its block is skipped.
ran-while = { $place }: the condition is *True*, so the loop goes round.
    .false = { $place }: the condition is *False*, so the loop ends.
ran-for = { $place }: in turn { $turn } of { $count }, { $name } is *{ $value }*.
    .over = { $place }: there are no more items, so the loop ends.
ran-return = { $place } returns *{ $value }*.
ran-change = { $name } is now *{ $value }*.
    .long = { $name } is now *{ $value }*, with { $count } items.
ran-other = { $place } runs.
    .printed = { $place } prints.

## Advice

advice = Advice: { $count }
    .show = Show it
    .lesson = The lesson
advice-degrees = { $place }: in frame { $frame }, cos or sin is given an angle in degrees.
    .cure = They take radians. Give math.radians(angle) to both cos and sin.
advice-swapped = { $place }: atan2 gets dx first, and in frame { $frame } the thing goes the wrong way.
    .cure = The y comes first: math.atan2(dy, dx).
advice-truncated = { $place }: a Rect drops the fraction of this move in every frame, as in frame { $frame }.
    .cure = A Rect holds only whole numbers. Keep the position in your own x and y, and copy it to the Rect.
advice-diagonal = { $place }: in frame { $frame }, the player is √2 times as fast on a diagonal.
    .cure = When both dx and dy are set, divide each by math.sqrt(2).
advice-shakes = { $place }: by frame { $frame }, the chaser is crossing its target back and forth.
    .cure = When the target is nearer than one step, put the chaser right on it.
advice-tunnels = { $place }: two things pass through each other just before frame { $frame }, and this test never sees it.
    .cure = One step is longer than the two are thick. Move in several smaller steps, and test after each.
advice-hit-box = { $place }: in frame { $frame }, the shape that is tested is far from its picture.
    .cure = Check that the test and the drawing use the same position and size. One may be a centre, and the other a corner.
advice-skips = { $place }: in frame { $frame }, an item is removed from the list being looped over, and the next is skipped.
    .cure = Loop over a copy, as in “for item in items[:]”, and use items.remove(item). The copy’s indexes no longer fit the list, so do not use del or items[i].
advice-misspelt = { $place }: Pygame Zero does not use the name { $name }, and warns that it is close to { $meant }.
    .cure = If you meant { $meant }, spell it exactly so. Capitals count too.
advice-unplaced = { $place }: this { $name } is made but not put in the window, so it does not show.
    .cure = After making it, call its pack(), grid() or place().
