title = An enemy that chases you
topic = One step: cos and sin
summary = Split a speed and an angle into across and down.

param-speed = one step
param-target_x = the target, across
param-target_y = the target, down
param-x = the ship, across
param-y = the ship, down
param-arrive = How it stops
    .zone = In a zone
    .snap = Snap on
    .never = Never
param-zone = size of the stop zone
param-reaim = When it works out θ
    .always = Every frame
    .on_move = If the target moves
param-aim = θ comes from
    .target = The target
    .angle = A dial
param-angle = θ on the dial
param-follow = Follow the pointer

readout-x = the ship, across
readout-y = the ship, down
readout-vx = the move just made, across
readout-vy = the move just made, down
readout-degrees = the way it faces
readout-arrived = whether it is in the zone, or has snapped to the target
readout-distance = the straight line to the target

layer-stage = Stage
layer-loop = Game loop
layer-trail = A dot a frame
layer-teleport = Teleporting
layer-unit_circle = Hypotenuse 1
layer-magnified = One step
layer-triangle = Large triangle
layer-stop_zone = Arrival test
handle-ship = The ship
handle-target = The target
handle-dial = The dial
plot-distance = Distance
plot-waves = cos and sin waves

loop-input = 1 Input
loop-update = 2 Update
loop-draw = 3 Draw
loop-again = again, 60 times a second
inset-unit = hypotenuse 1
inset-step = one step, magnified
label-zone = stop zone
label-teleport = x = target_x: there at once
in-a-second = in one second
no-arrival-test = no arrival test

caption-unit = At [=degrees], a step of 1 goes [=cos] across and [=sin] down.
caption-dial = At [=degrees], each step of [=speed] px goes [=step_x] across and [=step_y] down.
caption-chasing = Each frame it moves [=speed] px towards the target, which is [=distance] px away.
caption-arrived = It has reached the target, so it rests.
caption-resting = It is inside the stop zone, [=distance] px from the target, so it rests.
caption-landed = The target was within one step, so the ship stands exactly on it.
caption-on-target = It is exactly on the target, but with no arrival test it will step off again.
caption-overshot = That step went [=distance] px past the target, so it has to turn back.
caption-flying-on = It has passed the target and is not aiming again, so it never comes back.
caption-no-speed = With [speed] = [=speed] every step has no length, so it stays where it is.
program-controls = Drag in the window to move the target.
code-invitation = Edit it, and the ship obeys as you type. What if `vy` is halved? Underlined numbers can be dragged.
