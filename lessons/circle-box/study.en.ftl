nearest = Which point is nearest?
    .question = The ball is now below the brick. Mark the point of the brick that is nearest to the ball’s centre.
    .reason = The centre’s x is within the brick’s range, so it stays at 300. Its y is too large, so it becomes the bottom edge, 260.

shape = The shape of the region
    .question = Green is about to paint every place where the ball’s centre makes a hit. What shape will it be?
    .reason = It is everything within one radius of the brick: straight beside the sides, and round at the corners.

clamped = The nearest point
    .question = The brick runs from 180 to { $right_edge } across, and from 140 to 260 down. The centre is at ({ $cx }, { $cy }). Mark the nearest point.
    .hint-1 = Clamp x and y separately.
    .hint-2 = A number that is in range stays as it is.
    .solution = { $cx } is in range, and { $cy } becomes { $edge }. So it is ({ $cx }, { $edge }).

gap = How far from the brick?
    .question = The brick’s corner is at (180, 140), and it is { $bw } wide and 120 high. How far from it is the centre, ({ $cx }, { $cy })?
    .hint-1 = Find the nearest point first.
    .hint-2 = Then use Pythagoras, from there to the centre.
    .solution = The nearest point is ({ $right_edge }, 260), so [distance] = √({ $dx }² + { $dy }²) = { $gap }.

passing = Passing over
    .question = The brick’s left edge is at 180, and it is 200 wide. The ball flies over it. Fill in [near_x] for each frame.
    .hint-1 = Work out the right edge first.
    .hint-2 = Only a number outside the two edges changes.
    .solution = The edges are 180 and 380. Below 180 gives 180, above 380 gives 380, and the rest stay.

touch = Touch the corner
    .question = The centre is at ({ $cx }, { $cy }). Set [r] so that the ball just touches the brick.
    .hint-1 = It touches when the radius equals the distance to the nearest point.
    .hint-2 = The two arrows are the short sides of a right triangle.
    .solution = [r] = √({ $dx }² + { $dy }²) = { $gap }
    .result = The distance minus the radius is now { $got }; for touching it is 0.

code-blank = Fill the blanks
    .question = Replace each `?` to clamp the centre to the brick.
    .hint-1 = The right edge is `bx + bw`.
    .hint-2 = `min` stops it at the right edge, and `max` at the left.
    .solution = Across it is `max(bx, min(cx, bx + bw))`, and the same with y and the height.

code-whole = From nothing
    .question = Return `True` when the ball overlaps the brick. Only touching is a miss.
    .hint-1 = Find the nearest point.
    .hint-2 = Compare its distance from the centre with `r`.
    .solution = Clamp `cx` and `cy` to the brick, and return whether that point is nearer than `r`.
option-box = A larger box
option-rounded = A box with round corners
option-oval = An oval

mistake-corner-only = Only the corners
    .why = That is the nearest corner, but a point on the side is nearer still.

mistake-middle = The brick’s middle
    .why = That uses the middle of the brick. The ball meets its edge first.

mistake-square = The ball as a box
    .why = That takes the larger of dx and dy, as if the ball were square. The distance needs Pythagoras.

mistake-width = Width for right edge
    .why = The width is not a position. The right edge is the left edge plus the width.

mistake-half-clamp = Half a clamp
    .why = That stops at the near edge but not at the far one.

gallery-square =
    .seen = The ball hits at a corner before it touches. The region has sharp corners.
    .cause = The nearest point is right, but the distance is not. What is the length of a slanted line?
    .sign = A ball hits the corner of a box before it touches it.
    .remedy = The ball is being tested as a square. Measure the true distance to the nearest point of the box, by Pythagoras.

gallery-width =
    .seen = Only the top-left of the brick is solid. The ball goes through the rest.
    .cause = Look at `near_x`. Is `bw` the place where the brick ends?
    .sign = A ball hits only the top left of a box, and goes through the rest.
    .remedy = The box’s width is used as if it were its right edge. The right edge is x plus the width, and the bottom is y plus the height.

gallery-half-clamp =
    .seen = The brick seems to go on for ever, to the right and downward.
    .cause = The nearest point is kept from being too small, but not from being too large.
    .sign = A ball is hit anywhere to the right of a box or below it.
    .remedy = The nearest point is kept from passing the left and top edges, but not the right and bottom ones. Limit it on both sides.

term-normal = Normal
    .spellings = normal, normals
    .meaning = The direction straight out of a surface, at right angles to it.

## Other conventions, and where code differs

convention-touching = This code counts touching as a hit, as many games do. In this lesson touching is a miss.
convention-centre = This code takes `bx`, `by` as the brick’s centre. Here they are its top-left corner.
convention-diameter = This code takes the ball’s size as a diameter. Here `r` is its radius.
situation-no-size = when the ball is a mere point on the brick
situation-touching = when the ball just touches the brick
situation-inside = when the ball’s centre is inside the brick
situation-almost = when the ball is within a pixel of just touching
situation-corner = when the nearest point is a corner of the brick
situation-should-hit = by missing what should hit
situation-should-miss = by hitting what should miss
