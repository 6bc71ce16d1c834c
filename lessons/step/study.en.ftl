stretch = A longer step
    .question = At 30°, a step of length 1 goes 0.866 across and 0.5 down. The ship is about to take one step of length 100 at 30°. How far down will it go?
    .reason = The triangle is 100 times as large, so every side is: 100 × 0.5 = 50.

no-test = With no test for arriving
    .question = The target is 250 away. In every frame the ship aims at it and moves 20. Nothing checks whether it has arrived. What will happen?
    .reason = Twelve steps leave 10 to go, so the next one ends 10 too far. It turns round, goes 10 too far the other way, and never stops.

steady = Many small steps
    .question = The ship starts at [x] = { $x } and moves right by { $speed } pixels in each frame. What is [x] after { $count } frames?
    .hint-1 = How far does it go in { $count } steps?
    .hint-2 = Multiply, and then add where it started.
    .solution = { $x } + { $speed } × { $count } = { $end }

across = One step, across
    .question = The ship takes one step with [speed] = { $speed } at [degrees] = { $angle }°. What is [vx], the move across? You may use √, or cos 30° ≈ 0.866 and cos 60° = 0.5.
    .hint-1 = Across goes with cos, and down goes with sin.
    .hint-2 = Look at the dial: is the step to the right or to the left? That gives the sign.
    .solution = [vx] = [speed] × cos θ = { $speed } × cos({ $angle }°) ≈ { $vx }

chase = Where will it be?
    .question = The ship starts at ({ $x }, { $y }) and chases the target with [speed] = { $speed }. Mark where it is after { $count } frames.
    .hint-1 = One step is a small copy of the large triangle.
    .hint-2 = cos θ = { $dx } ÷ 400 and sin θ = { $dy } ÷ 400. Multiply each by { $speed }.
    .solution =
        One step is { $vx } across and { $vy } down.
        x: { $x } + { $vx } × { $count } = { $to_x }
        y: { $y } + { $vy } × { $count } = { $to_y }

fractions = Frame by frame
    .question = The ship starts at [x] = { $x }, with [speed] = { $speed } and [degrees] = { $angle }°, so cos θ = { $cosine }. Fill in [x] after each frame.
    .hint-1 = Each frame adds the same [vx] to [x].
    .hint-2 = [vx] = { $speed } × { $cosine-b }. Keep the half: positions need not be whole numbers.
    .solution =
        {""}[vx] = { $speed } × { $cosine-b } = { $vx }
        Adding it four times: { $x1 }, { $x2 }, { $x3 }, { $x4 }

arrive = The last step
    .question = The ship starts at [x] = { $x } and heads for a target at { $target_x }, with [speed] = { $speed }. It snaps onto the target when that is within one step. Fill in [x].
    .hint-1 = Before each step, work out how far is left.
    .hint-2 = If what is left is { $speed } or less, the ship lands on the target and stays there.
    .solution =
        Three full steps: { $x1 }, { $x2 }, { $x3 }.
        That leaves { $rest }, less than a step, so it snaps to { $target_x } and stays.

on-time = Right on time
    .question = The target is { $dx } across and { $dy } down. Choose [speed] so that the ship arrives in exactly { $goal } frames.
    .hint-1 = How long is the straight line to the target?
    .hint-2 = Find it by Pythagoras, and share it between { $goal } frames.
    .solution =
        The distance is √({ $dx }² + { $dy }²) = { $gap }.
        So [speed] = { $gap } ÷ { $goal } = { $pace }.
    .result = At this speed it arrives in frame { $got }.

option-lands = It lands on the target

option-stops-past = It stops just past it

option-shakes = It goes back and forth for ever

option-flies-off = It flies off the screen

mistake-degrees = Degrees given to cos
    .why = That is what cos gives when it reads the degrees as radians. Convert first, or set your calculator to degrees.

mistake-swapped = sin and cos swapped
    .why = That has sin and cos swapped. cos goes with x, across, and sin goes with y, down.

mistake-integers = Fractions cut off
    .why = That drops the half in every frame, and the loss adds up. Keep the fraction, and round only to draw.

mistake-both = The whole speed on one axis
    .why = That adds the whole of [speed] to each axis, which makes a diagonal √2 times too fast. Each axis gets only its share.

mistake-no-arrival = No test for arriving
    .why = That is the ship with no test for arriving: it overshoots and turns back.

mistake-no-turn = Flew past the target
    .why = That keeps taking full steps, straight past the target. The last step has to be a short one.

mistake-short = Stopped short
    .why = That stops when a whole step no longer fits. Snapping takes the rest of the way too.

mistake-once = One frame only
    .why = That is after a single frame. The step is added again in every frame.

mistake-no-start = The start left out
    .why = That is how far it moved. Add where it started.

mistake-sign = The wrong sign
    .why = The size is right, but the sign is not. cos θ is positive to the right and negative to the left.

mistake-unscaled = r left out
    .why = That is for a step of length 1. Multiply it by [speed].

mistake-one-side = One side for the distance
    .why = That speed covers only [dx] in time. The ship travels along the hypotenuse, which is longer.

mistake-two-sides = dx + dy for the distance
    .why = That speed is for going across and then down. The straight line is shorter.

term-velocity = Velocity
    .spellings = velocity
    .meaning = The move in one frame, with its direction. Its size alone is the speed.

term-unit-circle = Unit circle
    .spellings = unit circle
    .meaning = The circle of radius 1 round the origin. Its point at the angle θ is (cos θ, sin θ).

term-frame = Frame
    .spellings = frame, frames
    .meaning = One trip round a game’s loop, and the one picture that it draws; there are 60 in a second.

term-cosine = Cosine (cos)
    .spellings = cosine, cos
    .meaning = How far across a step of length 1 goes, at the angle θ.

term-sine = Sine (sin)
    .spellings = sine, sin
    .meaning = How far a step of length 1 goes in y, at the angle θ.

term-similar = Similar
    .spellings = similar
    .meaning = Of the same shape at any size: the angles are equal, and the sides are in the same ratio.

## The gallery of mistakes

gallery-degrees =
    .seen = The ship aims at the target, but moves off some other way and loses itself.
    .cause = `cos` and `sin` take radians. Given 37, they turn 37 radians, which is nearly six whole turns. What unit was `theta` in to begin with?
    .sign = A small change of angle sends it off in a quite different direction.
    .remedy = `cos` and `sin` take radians, so 37 is read as nearly six whole turns. Convert degrees to radians first; what `atan2` gives is in radians already.
gallery-swapped =
    .seen = The target is mostly to the right, yet the ship sets off mostly downward.
    .cause = The step across is the side next to θ, and the step down is the side opposite it. Which of the two is the cosine?
    .sign = It faces the right way, but moves down when it should move right.
    .remedy = The step along x is the side next to the angle, which is the cosine. The step along y is the side opposite it, which is the sine.
gallery-integers =
    .seen = The ship falls behind its ghost and bends away from the straight line.
    .cause = `int` cuts the fraction off in every frame, so a step of 1.9 becomes 1 and a step of 0.7 becomes nothing. Keep the fractions, and round only to draw.
    .sign = It is faster to the left and upward than to the right and downward, or does not move at all when it is slow.
    .remedy = The position is a whole number, so each frame loses the fraction: a step of 0.7 becomes nothing. Keep the position as a decimal, and round only to draw.
gallery-both-axes =
    .seen = On a diagonal the ship runs ahead of its ghost: it is √2 times too fast.
    .cause = `speed` is the hypotenuse of the step, but here it is each of the other two sides. Share it between the axes with `theta`.
    .sign = It is faster on a diagonal than along an axis.
    .remedy = The whole speed is added to both x and y, so a diagonal step is √2 times as long. Share the speed between the axes with cos and sin.
gallery-no-arrival =
    .seen = The ship never rests. It steps over the target, turns, and steps over it again.
    .cause = A step is always a whole `speed` long, so it hardly ever lands on the target. Before moving, test whether both differences are within half of `zone`, and if so return `x, y`.
    .sign = It reaches its target, and then trembles on it.
    .remedy = Each step has the full length, so it passes the target, turns, and passes it again. Move only while the target is more than one step away.
mistake-both-axes = Speed added to both axes

## Code tasks

code-blank = Fill the blanks
    .question = Replace each `?` so that one step is `speed` long, in the direction `theta`.
    .hint-1 = `math.cos(theta)` and `math.sin(theta)` are the sides of a step of length 1.
    .hint-2 = Multiply each by `speed`. The cosine goes across.
    .solution = `vx` is `speed * math.cos(theta)`, and `vy` is `speed * math.sin(theta)`.
code-whole = From nothing
    .question = Return the next `x, y`. Stay put if the target is at most `zone / 2` away on both axes, and otherwise take one step.
    .hint-1 = Test first and move second. `abs` gives the size of a difference.
    .hint-2 = The zone reaches half its size each way, and `abs` drops a sign. What should come back if the ship rests?
    .solution = The arrival test comes first. Only if it fails are r·cos θ and r·sin θ added.

## Other conventions, and where code differs

convention-snap = This code lands on the target once that is within a step.
convention-round-zone = This code stops inside a circle round the target. Here the zone is a square, `zone` wide.
convention-half-zone = This code takes `zone` as the distance from the target to the square’s side. Here it is the square’s whole width.
convention-degrees = This code takes `theta` in degrees. Here it comes in radians.
convention-from-up = This code measures `theta` from straight up. Here 0 is to the right.
convention-y-up = This code takes angles to grow anticlockwise, as when y is up, so it subtracts the step in y. Here they grow clockwise, and both steps are added.
convention-returns-step = This code returns the step. Here the function returns the position after it.
situation-zone-edge = when the ship is exactly on the edge of the zone
situation-on-target = when the ship is exactly on the target
situation-resting = when the ship should stay where it is
situation-last-step = when the target is within one step
situation-stops-early = by stopping when the ship should move
situation-moving = when the ship should take a step
