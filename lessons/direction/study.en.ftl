slide = Slide them both
    .question = The ship is at (100, 100) and the target at (420, 340). We are about to slide both together, until the ship is at (0, 0). Mark where the target will end up.
    .reason = The ship goes 100 left and 100 up, so the target does too: (420 − 100, 340 − 100) = (320, 240).

twice = Twice as far
    .question = The target is 160 across and 120 down. We are about to double both. What happens to the angle towards the target?
    .reason = The triangle grows but keeps its shape. The angle depends only on how [dx] and [dy] compare, not on how far away the target is.

left = atan, on the left
    .question = The target is down and to the left, so the slope is 240 ÷ (−180) = −1.33. That one number is all that atan is told. Turn the arrow to where you think atan will point.
    .reason = A target up and to the right has the very same slope, (−240) ÷ 180. atan cannot tell the two apart, and always chooses the one on the right.

across = How far across?
    .question = The ship is at ({ $x }, { $y }) and the target at ({ $target_x }, { $target_y }). What is [dx]?
    .hint-1 = [dx] is about x alone, the first number of each pair.
    .hint-2 = Target minus ship. If the target is to the left, the answer is negative.
    .solution = [dx] = { $target_x } − { $x } = { $dx }

locate = Find the target
    .question = The ship is at ({ $x }, { $y }). Its program has worked out [dx] = { $dx } and [dy] = { $dy }. Mark where the hidden target is.
    .hint-1 = Start from the ship, not from the origin.
    .hint-2 = On a screen, a positive [dy] is down and a negative one is up.
    .solution =
        x: { $x } + { $dx-b } = { $target_x }
        y: { $y } + { $dy-b } = { $target_y }

radians = Degrees to radians
    .question = The ship faces { $turn }°. What number does atan2 give for that, in radians? You may answer with π.
    .hint-1 = Half a turn, 180°, is π radians.
    .hint-2 = What fraction of 180° is { $turn }°? Take that fraction of π.
    .solution = { $turn } ÷ 180 × π ≈ { $exact }

passing = A target flies past
    .question = The target flies past the ship. Fill in the angle [degrees] that `atan2(dy, dx)` gives at each moment, or frame, in degrees.
    .hint-1 = When [dx] and [dy] are the same size, the line is a diagonal. When [dx] is 0, it is upright.
    .hint-2 = Measure from the right. Angles below the ship are positive, and angles above it are negative.
    .solution =
        {""}[dy] = { $dy } gives every angle its sign.
        On the right: { $right }°
        With [dx] = 0: { $middle }°
        On the left: { $left }°

angle = Behind the ship
    .question = [dx] = { $dx } and [dy] = { $dy }. What is [degrees], in degrees? A 3-4-5 triangle has angles of about 37° and 53°.
    .hint-1 = First find the triangle’s angle at the ship. The smaller angle is opposite the shorter side.
    .hint-2 = That angle is measured from the left, but [degrees] is measured from the right. Take it from 180°, then think about the sign.
    .solution =
        The triangle’s angle at the ship is { $corner }°.
        From the right, that is 180° − { $corner }° = { $size }°.
        It takes the sign of [dy], so [degrees] ≈ { $rounded }°.

aim = Aim exactly
    .question = Place the target so that the ship faces exactly { $goal }°. Any distance will do.
    .hint-1 = Is { $goal }° above the ship or below it?
    .hint-2 = For 45° and 135°, [dx] and [dy] are the same size. For 90°, [dx] is 0.
    .solution = One answer is [dx] = { $dx } and [dy] = { $dy }, which puts the target at ({ $to_x }, { $to_y }).
    .result = The ship now faces { $got }°.

window = The mouse and the canvas
    .question = The ship is at ({ $x }, { $y }) on the canvas, the game’s drawing area. The canvas’s corner is at ({ $left }, { $top }) in the window, and the mouse reports its place in the window: ({ $wx }, { $wy }). Show with an arrow which way the mouse is from the ship.
    .hint-1 = The ship and the mouse are measured from different corners.
    .hint-2 = Subtract ({ $left }, { $top }) from the mouse first. Then subtract the ship.
    .solution =
        On the canvas, the mouse is at ({ $wx } − { $left }, { $wy } − { $top }) = ({ $target_x }, { $target_y }).
        From the ship, that is [dx] = { $dx } and [dy] = { $dy }.

option-doubles = It doubles

option-same = It stays the same

option-halves = It halves

mistake-atan = atan for atan2
    .why = On the left you are exactly 180° off: that is what atan gives. Dividing [dy] by [dx] loses their signs.

mistake-swapped = x and y swapped
    .why = That is what you get with x and y swapped. A position is (x, y), but atan2 takes [dy] first.

mistake-x-for-y = x and y swapped
    .why = That has x and y swapped. [dx] goes across, and [dy] goes down.

mistake-reversed = Subtraction reversed
    .why = That is exactly the opposite way: ship minus target. Always take target minus ship.

mistake-window = Window coordinates on the canvas
    .why = That aims at the window’s numbers as if they were on the canvas. Subtract the canvas’s corner first.

mistake-y-up = y taken as upward
    .why = That is the mirror image, top for bottom. On a screen y grows downward, so positive angles are below the ship.

mistake-unshifted = The ship’s position left out
    .why = That leaves out where the ship is. [dx] and [dy] count from the ship, and positions count from the origin.

mistake-added = Positions added
    .why = That adds the two positions. The way from one to the other is their difference.

mistake-inner = The triangle’s own angle
    .why = That is the angle inside the triangle, measured from the left. [degrees] is measured from the right.

mistake-unconverted = Degrees left as they were
    .why = That is still in degrees. A whole turn is only about 6.28 radians.

mistake-whole-turn = π taken as a whole turn
    .why = That is half as much as it should be. π is half a turn, 180°, not a whole one.

mistake-no-pi = π left out
    .why = That is the right fraction of 180°. Now multiply it by π.

mistake-expected-atan2 = Expected atan to find the target
    .why = That is where the target is, and where nearly everyone expects atan to point.

term-angle-seam = Seam
    .spellings = seam
    .meaning = The line to the left of the ship, where the angle leaps between 180° and −180°.

term-atan = Arctangent
    .spellings = arctangent, atan
    .meaning = The function that turns a slope into an angle between −90° and 90°.

term-tan = Tangent
    .spellings = tangent, tan
    .meaning = The slope of a line at the angle θ: dy ÷ dx.

term-vector = Vector
    .spellings = vector, vectors
    .meaning = A move, as a pair of numbers: how far across, and how far down.

term-origin = Origin
    .spellings = origin
    .meaning = The point (0, 0), from which every position is measured.

term-hypotenuse = Hypotenuse
    .spellings = hypotenuse
    .meaning = The longest side of a right triangle, opposite the right angle: here, the distance.

term-radian = Radian
    .spellings = radian, radians
    .meaning = The angle covered by an arc one radius long: about 57°, so that 180° is π radians.

term-slope = Slope
    .spellings = slope, slopes, gradient
    .meaning = How far a line goes in y for each 1 that it goes in x: dy ÷ dx.

term-quadrant = Quadrant
    .spellings = quadrant, quadrants
    .meaning = One of the four parts that the axes cut the plane into, each with its own pair of signs.

term-atan2 = atan2
    .spellings = atan2
    .meaning = The function that takes dy and dx, in that order, and gives the angle of that direction in radians.

## The gallery of mistakes

gallery-atan =
    .seen = The ship is right while the target is on its right, and turns its back as soon as the target crosses to its left.
    .cause = `dy / dx` is the same for a direction and its opposite, so `atan` cannot tell them apart. It needs a trick for `dx == 0` too. Which function takes `dy` and `dx` separately?
    .sign = It is right while the target is on its right, and backwards when the target is on its left.
    .remedy = `dy / dx` is the same for a direction and its opposite, so `atan` cannot tell them apart. `atan2` takes the two separately, and needs no special case for `dx` of 0.
gallery-swapped =
    .seen = Drag the target round the ship. The ship turns the other way, and is right only on one diagonal.
    .cause = The angle is being measured from the y-axis. Coordinates are written x first, but `atan2` is not. Look at the order in its brackets.
    .sign = It goes down when it should go right, and is correct only on one diagonal.
    .remedy = `atan2` takes y first, though coordinates are written x first. With `dx` first, the angle is measured from the y-axis.
gallery-reversed =
    .seen = Wherever the target goes, the ship faces exactly away from it.
    .cause = `dx` and `dy` lead from the target to the ship. A move is always “where to, minus where from”.
    .sign = It runs straight away from what it should chase.
    .remedy = The differences lead from the target back to the chaser. Subtract where it is from where it is going.
gallery-window =
    .seen = The ship aims below the target and to its right. The nearer the target, the worse the miss.
    .cause = The pointer is read from the window’s corner, and this canvas starts 120 across and 80 down. The ship’s position is on the canvas. Both points need the same origin.
    .sign = It aims a little beside the pointer, and misses more as the pointer comes closer.
    .remedy = The pointer is measured from the corner of the window or the screen, and the character from the corner of the canvas. Measure both from the same origin.
mistake-mirrored = Only dx reversed
gallery-mirrored =
    .seen = Up and down are right, but the ship faces left when the target is on the right.
    .cause = `dy` leads from the ship to the target, and `dx` leads back. Subtract in the same order for both.
    .sign = Up and down are right, but left and right are swapped.
    .remedy = `dx` and `dy` are subtracted in opposite orders. Both must be the target minus the character.

## Code tasks

code-blank = Fill the blank
    .question = Replace the `?` so that the ship faces the target wherever that is.
    .hint-1 = The function must tell left from right, so it takes `dx` and `dy` separately.
    .hint-2 = The step “Why atan is not enough” names it. Which difference does it take first?
    .solution = `math.atan2(dy, dx)` gives the angle in radians, in all four quadrants.
code-whole = From nothing
    .question = Write the whole function. It returns the direction from the ship to the target, in radians.
    .hint-1 = First put the ship at the origin: subtract its position from the target’s.
    .hint-2 = Find `dx` and `dy`, and `return` what `math.atan2` makes of them.
    .solution = Subtract to get `dx` and `dy`, then return `math.atan2(dy, dx)`.

## Other conventions, and where code differs

convention-from-up = This code measures the angle from straight up, as for a picture that faces up. Here 0 is to the right.
convention-from-down = This code measures the angle from straight down, as for a picture that faces down. Here 0 is to the right.
convention-y-up = This code gives a mirror image: its angles grow anticlockwise, as when y is up. On this screen y is down, so they grow clockwise.
convention-degrees = This code returns degrees. Here the angle is in radians.
situation-on-target = when the ship is exactly on the target
situation-upright = when the target is straight above or below
situation-level = when the target is level with the ship
situation-on-an-axis = when the target is straight above, below or beside the ship
situation-left = when the target is not to the right of the ship
situation-above = when the target is not below the ship
