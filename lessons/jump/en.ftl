title = A character that jumps
topic = Jump phases
summary = One variable says: ready, up or down.

param-max_height = turning point
param-up_speed = rise per frame
param-down_speed = fall per frame
param-wait = rest after landing
param-ceiling = highest it can go
param-tilt = lean, from −1 to 1
param-trigger = Jump by
    .button = The button
    .anywhere = Tapping anywhere
param-key_tilt = lean of an arrow key
param-air_jumps = extra jumps in the air
param-x = position across

readout-phase = ready, up, down or wait
readout-height = the feet above the ground, up positive
readout-x = position across, from 0 to 600

layer-diagram = State diagram
layer-arrow = Height
layer-mark = Turning point
layer-ghosts = Earlier frames
layer-overshoot = Overshoot
layer-refused = Refused presses
layer-forecast = Coming jump
layer-gauge = Tilt
handle-character = The character
handle-max_height = The turning point
handle-ceiling = The ceiling
plot-height = Height over time

phase-ready = ready
phase-up = up
phase-down = down
phase-wait = wait
when-pressed = pressed
when-again = pressed again
when-high = height > max_height
when-ceiling = height >= ceiling
when-landed = height <= 0
when-rested = after [=wait] frames
label-touched = touched [=touched]
label-spread = frames are spread sideways so that you can see them
label-ceiling = ceiling = [=ceiling], for the feet
label-airtime = [=airtime] frames
label-refused = refused
label-anywhere = Tap anywhere
label-tilt = tilt = [=tilt_now]

caption-standing = It stands on the ground, at a height of [=height], waiting for a press.
caption-rising = It is rising by [=up_speed] a frame, and the height is now [=height].
caption-falling = It is falling by [=down_speed] a frame, and the height is now [=height].
caption-ready = The phase is [=phase]: the next press starts a jump.
caption-up = The phase is [=phase], so each frame adds [=up_speed] to the height, now [=height].
caption-down = The phase is [=phase], so each frame takes [=down_speed] from the height, now [=height].
caption-overshoot = It touched [=touched], passed [=max_height], turned round and fell to [=height], all in this one frame.
caption-ceiling = It reached the ceiling at [=touched], so it turned round and fell to [=height] in the same frame.
caption-landed = The height reached [=height], so the phase is [=phase] again.
caption-wait = It has landed, but takes no press until the [=wait] frames of [=phase] are over.
caption-refused = That press was refused, because the phase was not [ready|phase].
caption-dead-zone = A tilt of [=tilt_now] is inside the dead zone, so it stays still.
caption-sliding = A tilt of [=tilt_now] moves it [=slide] px a frame.
caption-at-edge = It still leans, but [x] is kept on the stage at [=x].
program-controls = Space or a click jumps, and the left and right arrow keys move.
code-invitation = Edit it, and the jump obeys as you type. What if the last `if phase` is an `elif`? Underlined numbers can be dragged.
