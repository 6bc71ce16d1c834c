title = A jump with weight
topic = Gravity and jumps
summary = Gravity changes the velocity, and the velocity changes the height.

param-jump_speed = speed at take-off
param-gravity = velocity lost per frame
param-fps = ticks per second
param-method = Method
    .euler = Euler
    .exact = Average velocity
param-design = Set the jump by
    .speed = Speed, gravity
    .height = Height, time
param-jump_height = height wanted
param-rise_time = frames to the top
param-hold = frames held (60: never let go)
param-air_jumps = extra jumps in the air
param-coyote = frames late
param-buffer = frames early
param-gap = the gap's width
param-x = runner, across

readout-height = the feet, above the ground
readout-speed = the upward velocity
readout-apex = the top of a full jump
readout-x = the runner, across

layer-arrow = Velocity
layer-trail = Trail
layer-ticks = A dot a tick
layer-curve = Exact parabola
layer-top = Apex
layer-grace = Late and early presses
handle-runner = The runner
handle-peak = The top of the jump
plot-height = Height over time

caption-ticks = Each dot is one tick, and there are [=fps] of them in a second.
caption-ground = From the ground, a full jump will reach a height of [=apex].
caption-no-ground = The ground has ended, so gravity pulls the runner down from a velocity of 0.
caption-buffered = The early press was remembered, so the jump starts on landing.
caption-top = The velocity is 0 at the top, but gravity has not stopped.
caption-rising = The velocity is [=speed], so the runner is rising, more and more slowly.
caption-falling = The velocity is [=speed], so the runner is falling, faster and faster.
program-controls = Press Space to jump.
code-invitation = Edit it, then jump. Can you make the runner fall twice as hard as it rises?
