square-on = Where does it land?
    .question = The axis is at 45°, so `nx` and `ny` are both about 0.71. The corner is at (120, −120). What is the dot product of the corner with the direction (nx, ny)?
    .reason = The two products cancel. The corner lies at right angles to the axis, so its shadow lands on 0.

every-axis = Turn the axis
    .question = The shapes are apart, and so are their shadows. Now the axis will turn. What will the shadows do?
    .reason = From some directions one shape is behind the other. So overlapping shadows do not prove a hit.

landing = Cast the shadow
    .question = The axis is at { $beam }°. Mark where the shadow of the corner ({ $x1 }, { $y1 }) lands on the axis.
    .hint-1 = The light turns with the axis.
    .hint-2 = It is the point of the axis that is nearest to the corner.
    .solution = Go from the corner to the axis so that you meet it at a right angle.

product = A dot product
    .question = The axis has `nx` = 0.8 and `ny` = 0.6. Find the dot product of the corner ({ $x1 }, { $y1 }) with the direction (nx, ny).
    .hint-1 = Multiply x by `nx`, and y by `ny`.
    .hint-2 = Add the two, minding the minus sign.
    .solution = { $x1 } × 0.8 + { $y1-b } × 0.6 = { $along }

quarters = Quarter turns
    .question = The corner is at ({ $x1 }, { $y1 }). The axis makes a quarter turn each frame, and so points right, down, left and then up. Fill in [dot] for each.
    .hint-1 = Pointing right, (nx, ny) is (1, 0). Pointing down, it is (0, 1).
    .hint-2 = Pointing the opposite way changes the sign.
    .solution = Right gives { $x1 } and down gives { $y1 }. Left and up give the same with the signs changed.

close = Close the gap
    .question = The rock’s shadow starts at { $x3 }, and the box is { $w } wide. Set its centre [x] so that the shadows just touch.
    .hint-1 = The box’s shadow must end where the rock’s starts.
    .hint-2 = It ends half a width past the centre.
    .solution = The centre is at { $x3 } − { $half } = { $centre }.
    .result = The gap is now { $got }; for touching it is 0.

code-blank = Fill the blanks
    .question = Replace each `?` to find the two ends of the shadow.
    .hint-1 = Corner 1 works like the other three.
    .hint-2 = The shadow starts at the smallest of the four.
    .solution = They are `x1 * nx + y1 * ny` and `min(d1, d2, d3, d4)`.

code-whole = From nothing
    .question = Return the low end and the high end of the four corners’ shadow on the axis `nx`, `ny`.
    .hint-1 = Take the dot product of each corner.
    .hint-2 = `min` and `max` can take four numbers.
    .solution = Work out `x * nx + y * ny` for each corner, and return the smallest, then the largest.
option-always-apart = Stay apart at every angle
option-sometimes-overlap = Overlap at some angles

mistake-x-only = Only x
    .why = That leaves out y. Add y × ny as well.

mistake-swapped = nx and ny swapped
    .why = That pairs x with ny. Across goes with across, and down with down.

mistake-straight-down = Straight down
    .why = That goes straight down the screen. The light meets the axis at a right angle.

mistake-whole-width = The whole width
    .why = From the centre to a side is only half the width.

mistake-two-corners = Only two corners
    .why = Any of the four corners can be an end of the shadow.

gallery-x-only =
    .seen = The shadows are right on a level axis, but shrink to nothing on an upright one.
    .cause = Moving a corner down should move its shadow too. Which inputs are never used?
    .sign = Turned shapes are tested correctly side by side, but not one above the other.
    .remedy = A corner’s shadow on an axis is the dot product, which has a term for x and a term for y. The term for y is missing.

gallery-swapped =
    .seen = The shadows do not line up with the corners, except at 45°.
    .cause = On a level axis, `nx` is 1 and `ny` is 0. Which coordinate should be left?
    .sign = Turned shapes hit or miss wrongly at most angles.
    .remedy = The dot product multiplies x by the axis’s x, and y by its y. With those crossed, the shadow falls on another axis.

gallery-two-corners =
    .seen = At some angles the shadows are too short, and shapes sink into each other.
    .cause = Two opposite corners are enough for an upright box. Are they for a turned one?
    .sign = Turned boxes sink into each other at some angles.
    .remedy = Two opposite corners span an upright box, but any corner of a turned one may stick out furthest. Take the least and the greatest of all four.

term-dot-product = Dot product
    .spellings = dot product, dot products
    .meaning = The two x parts multiplied, plus the two y parts multiplied. With a direction of length 1, it says how far along that direction a point is.

term-separating-axis = Separating axis
    .spellings = separating axis, separating axes
    .meaning = An axis on which the shadows of two shapes do not overlap. One is enough to prove a miss.

term-convex = Convex
    .spellings = convex
    .meaning = With no dent: a line between any two points of the shape stays inside it.

## Other conventions, and where code differs

convention-edge = This code takes `nx`, `ny` as the direction of an edge, and casts the shadow on its normal. Here they are the axis itself.
convention-result-order = This code returns `high, low`. Here the order is `low, high`.
situation-one-side = when the whole shadow is on one side of 0
situation-slanted = when the axis is slanted
situation-negative = when some of the shadow is below 0
