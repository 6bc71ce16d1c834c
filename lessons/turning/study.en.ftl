seam = Across the seam
    .question = The heading is 170° and the bearing is −170°. The program turns by `bearing - heading`. What will the ship do?
    .reason = −170° − 170° is −340°. It gets there, but by nearly a whole turn the wrong way.

near = A target close by
    .question = The missile now flies 4 pixels and turns at most 2° in each frame. The target is just beside it. What happens?
    .reason = Its tightest circle has a radius of about 115, and the target is inside it. It turns as hard as it can, for ever.

short-way = The short way
    .question = The heading is { $heading }° and the bearing is { $aim }°. What is the short [turn] in degrees, with its sign?
    .hint-1 = Start with the bearing minus the heading.
    .hint-2 = If that is beyond ±180°, add or take 360°.
    .solution = { $aim }° − { $heading }° = { $plain }°, and { $plain }° + 360° = { $short }°.

after = Part of the way
    .question = The heading is { $heading }° and the bearing is { $aim }°. It turns the short way, { $rate }° a frame. Point the arrow where it faces after { $count } frames.
    .hint-1 = Decide first which way is shorter.
    .hint-2 = It turns by the rate times the frames.
    .solution = The short turn is { $short }°, anticlockwise. { $heading }° − { $turned }° = { $unwrapped }°, which is the direction { $end }°.

settle = Settling
    .question = The heading starts at { $first_heading }°, the bearing is { $aim }°, and the rate is { $rate }°. Fill in the heading after each frame.
    .hint-1 = Each frame adds at most the rate.
    .hint-2 = When less than the rate is left, it adds only what is left.
    .solution = It adds { $rate }° twice, then the last { $rest }°, and stays at { $aim }°.

in-time = Just in time
    .question = The heading is 170° and the bearing is { $aim }°. Set [rate] so that it takes exactly { $count } frames to face the target.
    .hint-1 = Find the short turn first.
    .hint-2 = Share it equally among the frames.
    .solution = The short turn is { $short }°, and { $short }° ÷ { $count } = { $pace }°.
    .result = With this rate it faces the target in frame { $got }.

code-blank = Fill the blanks
    .question = Replace each `?`: the turn before it is wrapped, and the part of it that one frame allows.
    .hint-1 = A turn is where you want to point, minus where you point.
    .hint-2 = `min` sets an upper limit, and `max` a lower one.
    .solution = They are `bearing - heading` and `max(-rate, min(turn, rate))`.

code-whole = From nothing
    .question = Return the short turn, above −180 and up to 180, and then that turn limited to ±`rate`.
    .hint-1 = Subtract, and then mend an answer that is too large or too small.
    .hint-2 = End with `return turn, change`.
    .solution = Take 360 above 180, add 360 at −180 or below, and clamp the result to the rate.
option-short = Turn a little, clockwise
option-long = Spin nearly all the way round
option-hits = It curls in and hits
option-orbits = It circles and never hits

mistake-long-way = The long way round
    .why = That is the plain difference. Beyond ±180°, the other way round is shorter.

mistake-backward = Subtracted backwards
    .why = The size is right, but that turns away. It is the bearing minus the heading.

mistake-one-side = Wrapped on one side only
    .why = A turn can be too far either way, so both limits need a test.

mistake-full-rate = Always the full rate
    .why = That turns by the whole rate even when less is left, and so overshoots.

gallery-long-way =
    .seen = The target is almost straight ahead, and the ship spins away from it.
    .cause = The two angles lie on either side of ±180°. What can you add to an angle without changing its direction?
    .sign = It sometimes turns almost a full circle to face something that is nearly ahead.
    .remedy = Angles on either side of ±180° are close, but their difference is nearly 360°. Add or take 360° to bring the turn between −180° and 180°.

gallery-one-side =
    .seen = It crosses the seam one way, but goes the long way round in the other.
    .cause = Only a turn that is too large is mended. Look at the value of `turn` here.
    .sign = It takes the short way round in one direction, and the long way in the other.
    .remedy = Only a turn above 180° is corrected. One below −180° needs 360° added.

gallery-full-rate =
    .seen = The nose never settles: it shakes from side to side.
    .cause = The change is always the whole rate, even when less than that is left.
    .sign = Its nose wags from side to side once it faces the target.
    .remedy = It always turns by the full rate, and so overshoots when less than that is left. Turn by what is left, up to the rate.

term-wrapping = Wrapping an angle
    .spellings = wrapping
    .meaning = Adding or subtracting 360° until an angle lies between −180° and 180°. Its direction does not change.

term-bearing = Bearing
    .spellings = bearing
    .meaning = The direction in which the target lies. The heading is the direction in which the ship points.

## Other conventions, and where code differs

convention-radians = This code works in radians. Here the angles are in degrees.
convention-new-heading = This code returns the new heading as its second value. Here that is the change in the heading.
convention-result-order = This code returns `change, turn`. Here the order is `turn, change`.
situation-behind = when the target is exactly behind
situation-ahead = when the target is exactly ahead
situation-wrapping = when the short way round crosses ±180°
situation-last-turn = when the turn that is left is within the rate
situation-anticlockwise = when the turn is anticlockwise
situation-clockwise = when the turn is clockwise
