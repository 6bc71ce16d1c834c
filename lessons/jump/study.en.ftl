top = The very top
    .question = The height is exactly 180, the phase is `up`, and [max_height] is 180. Both speeds are 10. The two tests are about to run once more. What height will be drawn?
    .reason = The first test lifts it to 190 and switches to `down`. The second test runs in the same frame, and lowers it to 180 again.

again = A second press
    .question = It is on the way up, and Jump is about to be pressed again. Look at the arrows in the diagram. What will happen?
    .reason = No arrow for a press leaves `up`, so the press has nowhere to lead. The jump goes on exactly as before.

rising = On the way up
    .question = Jump is pressed in frame 1, and it rises in that very frame. [up_speed] is { $up_speed }. What is the [height] in frame { $count }?
    .hint-1 = Frame 1 has { $up_speed }. What does frame 2 have?
    .hint-2 = It has added { $up_speed } once for each frame.
    .solution = { $up_speed } × { $count } = { $reached }

second-press = Pressed while falling
    .question = It is falling, at a height of { $now }. Both speeds are { $up_speed }. Jump is pressed in the next frame. Show with a line its height { $count } frames from now.
    .hint-1 = In which phase is a press taken?
    .hint-2 = It is in `down`, so the press changes nothing.
    .solution = The press is refused, and it goes on falling: { $now } − { $up_speed } × { $count } = { $then }.

landing = Landing
    .question = In frame { $seen } it is falling, at a height of { $now }. [down_speed] is { $down_speed }. Fill in the [height] for the next four frames.
    .hint-1 = Each frame subtracts { $down_speed }.
    .hint-2 = The height never goes below 0. At 0 the phase becomes `ready`.
    .solution =
        First { $h1 }, then { $h2 }.
        The next would be { $below }, so it is held at 0, and stays there.

over-the-top = Over the top
    .question = In frame { $seen } it is rising, at { $now }. It rises by { $up_speed }, turns when the height is more than { $max_height }, and falls by { $down_speed }. Fill in the [height] that is drawn in each frame.
    .hint-1 = Is { $max_height } more than { $max_height }?
    .hint-2 = In the frame that turns, both tests run: first it rises, and then it falls.
    .solution =
        It reaches { $max_height }, and is still `up`.
        Next it touches { $peak }, turns, and falls to { $h2 } in the same frame.
        Then { $h3 } and { $h4 }.

ceiling = Under a ceiling
    .question = In frame { $seen } it is at { $now }, rising by { $up_speed }. The [ceiling] is at { $ceiling }, well below [max_height]. It falls by { $down_speed }. Fill in the [height] that is drawn in each frame.
    .hint-1 = Reaching the ceiling also switches the phase to `down`.
    .hint-2 = The second test runs in that same frame.
    .solution =
        First { $h1 }.
        Then it touches { $ceiling }, turns, and falls to { $h2 } in the same frame.
        Then { $h3 } and { $h4 }.

airtime = Time in the air
    .question = It rises by { $up_speed }, and [max_height] is { $max_height }. Set [down_speed] so that a jump pressed in frame 1 lands in frame { $goal }. (60 frames is one second.)
    .hint-1 = How many frames does it take to reach { $max_height }? The rest are for falling.
    .hint-2 = It falls from { $peak }, one rise past the line, and starts to fall in that same frame.
    .solution =
        Rising takes { $max_height } ÷ { $up_speed } = { $rise } frames, which leaves { $fall }.
        It falls from { $peak }, so [down_speed] = { $peak } ÷ { $fall } = { $pace }.
    .result = With this speed it lands in frame { $got }.

option-higher = It jumps higher

option-restarts = It starts again from the ground

option-nothing = Nothing changes

mistake-no-ready = No test for ready
    .why = That is a jump in mid-air, as if there were no test for `ready`. In any other phase a press is refused.

mistake-floor = Through the floor
    .why = That falls through the floor, as a program does when it waits for `height == 0` and steps over it. Hold the height at 0.

mistake-sunk = Stopped under the floor
    .why = It stops at the right time, but inside the floor. Put the height back to 0.

mistake-hover = Stopped above the floor
    .why = That leaves it hanging in the air. The last fall is a short one, down to 0.

mistake-stuck = Stuck to the ceiling
    .why = That is a program with no ceiling test: it waits to pass [max_height], and stays `up` for ever.

mistake-through = The ceiling left out
    .why = That goes straight through the ceiling. The height can be no more than [ceiling].

mistake-else = Only one test a frame
    .why = That stops after the first test, as `else` would. The second test runs too, so the highest point is never drawn.

mistake-equal = Turned at the line
    .why = That turns on reaching [max_height]. The test is `>`, so it turns only after passing it.

mistake-equal-next = Never passed the line
    .why = That falls from [max_height] itself. Being equal is not passing, so it rises once more first.

mistake-late = One frame late
    .why = That is one rise short. It rises in frame 1 too.

mistake-once = One frame only
    .why = That is one frame’s move. It happens again in every frame.

mistake-fall-only = The rise left out
    .why = At that speed the fall alone takes all the time. Some of the frames go on rising.

term-phase = Phase
    .spellings = phase, phases, state, state diagram, state machine
    .meaning = A variable that remembers what a character is doing, and so decides which rule runs in the next frame.

term-dead-zone = Dead zone
    .spellings = dead zone
    .meaning = A range within which a small change is ignored: a slight tilt, or a player moving near the middle of the screen.

## The gallery of mistakes

gallery-no-ready =
    .seen = A second press on the way down starts a new jump in mid-air. Tap again and again, and it never lands.
    .cause = The first `if` takes a press in any phase. In which phase alone may a jump begin?
    .sign = It can jump again in mid-air, and so fly.
    .remedy = A press starts a jump whatever the character is doing. Take a press only while it is on the ground, which a variable can remember from landing until the next jump.
gallery-floor =
    .seen = The character falls through the floor and never stops.
    .cause = In steps of 7 the height goes from 1 to −6 and is never exactly 0. Test for “0 or less”, and do not let the height go below 0.
    .sign = It falls through the floor and keeps going.
    .remedy = Landing is tested by equality, but a fall moves in steps and can skip the floor’s exact height. Test for “at or past the floor”, and put it back on the floor.
gallery-stuck =
    .seen = The character hits the ceiling and stays there.
    .cause = The ceiling is below `max_height`, so the only way out of `"up"` never opens. Reaching the ceiling must end the rise too.
    .sign = It sticks to a low ceiling.
    .remedy = The rise ends only at the top of the jump, which the ceiling keeps it from reaching. Reaching the ceiling must end the rise too.

## Code tasks

code-blank = Fill the blanks
    .question = Replace each `?` with the condition on that arrow of the state diagram: the start of a jump, and its end.
    .hint-1 = A press counts in only one phase. `pressed` is `True` or `False`.
    .hint-2 = The first blank needs two conditions. For the second, read the arrow that leaves `down`.
    .solution = A jump starts on `phase == "ready" and pressed`, and ends on `height <= 0`.
code-whole = From nothing
    .question = Return the next `phase, height`. A press in `"ready"` starts `"up"`. Rise, no higher than `ceiling`; above `max_height` or at the ceiling, turn `"down"` and fall in that same frame, no lower than 0. At 0 it is `"ready"`.
    .hint-1 = Write three `if`s in a row, with no `elif`: the press, the rise and the fall.
    .hint-2 = `min` can hold the rise under the ceiling, and `max` the fall above 0. After each, test whether the phase ends.
    .solution = The three tests run in turn, so one frame can pass through more than one phase.

## Other conventions, and where code differs

convention-wait = This code waits after landing, before it can jump again.
convention-next-frame = This code acts on a new phase only in the next frame, as with `elif`. Here the new phase’s test runs in the same frame.
situation-at-the-line = when the rise ends exactly at `max_height`
situation-ceiling = when the player reaches the ceiling
situation-landing = when the player lands
situation-top = at the top of the jump
situation-press = when the button is pressed
situation-standing = when the player is standing
situation-rising = when the player is rising
situation-falling = when the player is falling
