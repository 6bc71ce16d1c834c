doubled = Twice the speed
    .question = With this gravity, a jump that starts at a speed of 4 is 40 high. Put the line where a speed of 8 will reach.
    .reason = It rises twice as fast, and for twice as long. That is four times as high: 160.

slow = A slower computer
    .question = A slow computer updates 10 times a second, not 60. To keep up, it makes each change to the speed and the height 6 times as big. How high is its jump?
    .reason = Each update takes all its gravity off before it moves. The longer the update, the more height is lost: it reaches 72, where 60 updates a second reach 87 and the parabola 90.

first-frames = The first frames
    .question = A jump starts at a speed of { $jump_speed }, and gravity is { $gravity }. In each frame the speed changes first. Fill in the heights.
    .hint-1 = Write down each frame’s speed first.
    .hint-2 = Add each new speed to the height so far.
    .solution = The speeds are { $s1 }, { $s2 } and so on. So the heights are { $s1 }, then { $s1 } + { $s2 } = { $h2 }, and so on.

top = The top of the parabola
    .question = A jump starts at a speed of { $jump_speed }, and smoothly loses { $gravity } a frame. How high does it go?
    .hint-1 = How many frames does the speed take to reach 0?
    .hint-2 = Multiply that by the average speed.
    .solution = It rises for { $jump_speed } ÷ { $gravity } = { $time } frames, so [apex] = { $mean } × { $time } = { $peak }.

take-off = Design the take-off
    .question = You want a jump { $jump_height } high that takes { $rise_time } frames to the top. What speed must it start at?
    .hint-1 = Find the average speed on the way up.
    .hint-2 = The average is halfway between the first speed and 0.
    .solution = The average is { $jump_height } ÷ { $rise_time } = { $mean }, so it starts at twice that, { $needed }.

reach = Choose the gravity
    .question = The jump starts at a speed of { $jump_speed }. Set [gravity] so that it is exactly { $goal } high.
    .hint-1 = At the average speed, how many frames does the climb take?
    .hint-2 = Gravity must use up the whole speed in that time.
    .solution = It takes { $goal } ÷ { $mean } = { $time } frames, so [gravity] = { $jump_speed } ÷ { $time } = { $needed }.
    .result = The jump is now { $got } high.

short = Falling short
    .question = A jump starts at a speed of { $jump_speed }, and its parabola is { $ideal } high. Put the line where Euler’s method reaches, at { $fps } ticks a second.
    .hint-1 = First find dt, which is 60 ÷ fps.
    .hint-2 = The top is lower by jump_speed × dt ÷ 2.
    .solution = It loses { $jump_speed } × { $tick } ÷ 2 = { $loss }, so it reaches { $peak }.

code-blank = Fill the blanks
    .question = Replace each `?` to make one tick of Euler’s method.
    .hint-1 = Gravity takes from the speed, and the new speed adds to the height.
    .hint-2 = Multiply both changes by `dt`.
    .solution = They are `speed - gravity * dt` and `height + new_speed * dt`.

code-whole = From nothing
    .question = Return the height and the speed after one tick of Euler’s method. Change the speed first, and leave the ground out.
    .hint-1 = The height changes by the new speed, and not by the old one.
    .hint-2 = A tick lasts `dt` frames.
    .solution = Take `gravity * dt` from the speed, add the new speed times `dt` to the height, and return both.
option-lower = Lower
option-same = Just the same
option-higher = Higher

mistake-in-proportion = Only doubled
    .why = The speed is doubled, but it also takes twice as long to run out.

mistake-old-speed = Moved at the old speed
    .why = That moves first and slows afterwards. Here the speed changes first.

mistake-steady = Gravity only once
    .why = Gravity takes from the speed in every frame, not just the first.

mistake-no-half = Full speed all the way
    .why = The runner slows on the way up, so its average speed is half of the first.

mistake-smooth = The parabola’s top
    .why = That is the exact height. Euler’s method falls short of it.

mistake-no-dt = Gravity without dt
    .why = A longer tick must lose more speed.

mistake-upward = Gravity added
    .why = Up is positive here, so gravity is taken away.

gallery-old-speed =
    .seen = The jump goes above the parabola, and higher still on a slow computer.
    .cause = Which speed moves the runner: the one before gravity, or the one after?
    .sign = A jump goes a little higher than was calculated, and higher still on a slow computer.
    .remedy = It moves at the speed from before gravity acted, which is too fast all the way up. Change the speed first, or move at the average of the two speeds for the exact curve.

gallery-no-dt =
    .seen = All is well at 60 fps, but at 30 the jump is twice as high.
    .cause = A tick is twice as long. Does the speed drop twice as much?
    .sign = A jump is much higher at a lower frame rate.
    .remedy = The move is scaled by the length of the frame, but gravity is not. Multiply both by `dt`.

gallery-upward =
    .seen = The runner takes off like a rocket and never comes back.
    .cause = Watch `new_speed`. Should it grow on the way up?
    .sign = It shoots up and never comes down.
    .remedy = Gravity has the wrong sign. A screen’s y grows downward, so add gravity to its speed. Subtract it only from the speed of a height, which grows upward.

term-parabola = Parabola
    .spellings = parabola, parabolas
    .meaning = The curve of a thrown thing, which moves steadily across while gravity changes its upward speed.

term-euler = Euler’s method
    .spellings = Euler's method, Euler’s method
    .meaning = Moving in small ticks, as if the speed stayed the same during each. This lesson’s form changes the speed first. Shorter ticks give a smaller error.

term-coyote-time = Coyote time
    .spellings = coyote time
    .meaning = A few frames after running off a ledge in which a jump still works.

## Other conventions, and where code differs

convention-exact = This code moves at the mean of the old and new speeds, which follows the parabola exactly.
convention-old-speed = This code moves first and then changes the speed, as the textbook form of Euler’s method does. This lesson changes the speed first.
convention-y-down = This code counts down as positive, as screen coordinates do, for the height or the speed or both. Here both are positive upward.
convention-per-frame = This code leaves `dt` out, which suits a game whose frame rate is fixed. Here the rate can change, so both changes are multiplied by `dt`.
convention-result-order = This code returns `speed, height`. Here the order is `height, speed`.
situation-ground = when the runner is at or below the ground
situation-other-rate = when `dt` is not 1
situation-falling = when the runner is falling
