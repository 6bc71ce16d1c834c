halves = Half, and half again
    .question = The camera is at 240 and the player at 400. In each frame the camera goes half of the way to the player. Where will it be after 2 frames?
    .reason = Half of 160 takes it to 320. Half of the 80 that is left takes it to 360.

double = Two moves in one
    .question = The left camera closes 0.5 of its gap in each move. The right one moves half as often. What share must it close to keep up?
    .reason = Two moves leave half of a half, which is 0.25. So together they close 0.75.

edge = Just far enough
    .question = The camera is at 240, the player is at { $player }, and [zone] is { $zone }. Mark on the strip where the camera will stop.
    .hint-1 = It moves only until the player is in the dead zone.
    .hint-2 = The player ends on the zone’s right edge.
    .solution = It stops at { $player } − { $zone } = { $rest }.

shrinking = The shrinking gap
    .question = The gap starts at { $first_gap }, and [smooth] is 0.5. Fill in [gap] for each frame.
    .hint-1 = Each move is a share of the gap that is left.
    .hint-2 = Closing half leaves half.
    .solution = Start from { $first_gap }, and halve it in each frame.

slow = Keep up
    .question = At 60 frames a second a camera closes { $smooth } of its gap in each. What share does the same job at { $fps } frames a second?
    .hint-1 = One move must stand for { $moves } moves.
    .hint-2 = Each of those leaves { $kept } of the gap.
    .solution = Raise { $kept } to the power { $moves }, and take that from 1: [share] = { $closed }.

lead = Show what is coming
    .question = The player stands at 240, facing right, and [zone] is { $zone }. Set [ahead] so that the camera stops at { $wanted }.
    .hint-1 = The camera stops short of its target by the zone.
    .hint-2 = So the target must be { $zone } beyond { $wanted }.
    .solution = It needs [ahead] = { $lead } + { $zone } = { $needed }.
    .result = The camera stopped at { $got }.

hills = The far hills
    .question = The camera has gone from 0 to { $camera }, and [factor] is { $factor }. How far have the far hills slid?
    .hint-1 = Far things move less than the camera.
    .hint-2 = Multiply by the factor.
    .solution = They slid { $camera } × { $factor } = { $slid }.

code-blank = Fill the blank
    .question = Replace the `?` with the share that does the work of `dt` moves.
    .hint-1 = One move leaves `1 - smooth` of the gap.
    .hint-2 = A power is written with `**`.
    .solution = Take what is left from 1: `1 - (1 - smooth) ** dt`.

code-whole = From nothing
    .question = Return the camera’s next position, with look-ahead, a dead zone, and smoothing that allows for `dt`.
    .hint-1 = Find the target, then the goal, then the share.
    .hint-2 = The goal is the camera, clamped to within `zone` of the target.
    .solution = Clamp `camera` around `player + facing * ahead`, and add that share of the gap to `camera`.

mistake-equal-moves = Equal moves
    .why = That repeats the first move. Each move is a share of the gap that is left.

mistake-times = Share times dt
    .why = Shares do not add up, as each later move has a smaller gap. Multiply what is left.

mistake-no-zone = The zone left out
    .why = The camera stops as soon as its target reaches the edge of the zone.

mistake-what-is-left = What is left
    .why = That is the share that is left. Take it from 1.

mistake-divided = Divided by the factor
    .why = That makes far things move more than near ones.

mistake-one-way = Always looking right
    .why = Ahead means to the left when the player faces left.

mistake-one-edge = A zone with one edge
    .why = The clamp needs both ends, or the camera can never go back.

gallery-times =
    .seen = On a slow computer the camera shoots past the player and swings back.
    .cause = Look at `share`. What does a share of more than 1 do?
    .sign = On a slow computer, the camera swings past the player and back.
    .remedy = The share of the gap is multiplied by `dt`, and a share above 1 overshoots. Raise the share that is left to the power of `dt` instead.

gallery-one-way =
    .seen = Running left, the player can hardly see what is coming.
    .cause = Look at `target`. Which input is never used?
    .sign = Running left, the player can hardly see ahead.
    .remedy = The camera always looks ahead to the right. Multiply that distance by the way the player faces, 1 or −1.

gallery-one-edge =
    .seen = The camera follows to the right, but lets the player run off to the left.
    .cause = The goal is kept from being too small, but not from being too large.
    .sign = The camera follows to the right, but lets the player leave at the left.
    .remedy = The zone in which the camera waits has only one edge. Limit the camera on both sides.

term-smoothing = Smoothing
    .spellings = smoothing
    .meaning = Closing a share of the gap in each frame, so that a thing slows as it arrives.

term-frame-rate = Frame rate
    .spellings = frame rate, fps
    .meaning = How many frames a game works out in one second.

term-look-ahead = Look-ahead
    .spellings = look-ahead
    .meaning = Following a point in front of the player, to show what is coming.

term-parallax = Parallax
    .spellings = parallax
    .meaning = Far things seem to move less than near ones when you move.

## Other conventions, and where code differs

convention-per-frame = This code moves the same share in every frame, which suits a game whose frame rate is fixed.
convention-share-left = This code takes `smooth` as the share of the gap that is left. Here it is the share that is closed.
convention-decay = This code takes `smooth` as a rate of decay, for `exp`. Here it is the share of the gap that is closed when `dt` is 1.
convention-whole-zone = This code takes `zone` as the dead zone’s whole width. Here it is the distance from its middle to each edge.
convention-to-the-middle = This code heads for the target itself once that leaves the dead zone. Here the camera moves only far enough to bring it back to the edge.
situation-other-rate = when `dt` is not 1
situation-facing-left = when the player faces left
situation-in-zone = when the target is inside the dead zone
situation-looking-ahead = when `ahead` is not 0
situation-with-zone = when `zone` is not 0
