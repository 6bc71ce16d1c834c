title = A ship that faces the pointer
topic = Which way? atan2
summary = Turn two points into an angle.

param-target_x = the target, across
param-target_y = the target, down
param-x = the ship, across
param-y = the ship, down
param-y_axis = Which way y grows
    .down = Down (screen)
    .up = Up (maths)
param-unit = Angles in
    .degrees = Degrees
    .radians = Radians
param-snap = Snap the target to
    .off = Nothing
    .grid = The grid
    .angles = 30°, 45°…
param-follow = Follow the pointer

readout-dx = from the ship to the target, across
readout-dy = from the ship to the target, down
readout-distance = the straight line to the target
readout-radians = the direction of the target
readout-degrees = the direction of the target

layer-coordinates = Coordinates
layer-origin = Ship at the origin
layer-legs = dx and dy
layer-hypotenuse = Distance
layer-arc = Angle
layer-ruler = Radian ruler
layer-atan = atan's answer
layer-quadrants = Quadrants
layer-seam = Seam
handle-target = The target
handle-ship = The ship
plot-angle = θ over time

label-ship = ([=x], [=y])
label-target = target ([=target_x], [=target_y])
label-ship-moving = ship
label-target-moving = target
label-ship-shifted = (0, 0)
label-target-shifted = target ([=dx], [=dy])
label-distance = distance = [=distance]
label-radius = radius
label-bent-radius = one radius long
label-atan = atan says [=atan_degrees]
divide-by-zero = cannot divide by 0

caption-no-direction = The target is exactly on the ship, so there is no direction; atan2 just answers [=degrees].
caption-offset = Seen from the ship, the target is at [dx] = [=dx], [dy] = [=dy].
caption-distance = Sides of [=dx] and [=dy] put the target [=distance] px away.
caption-down-right = The target is down and to the right: the ship turns to [=degrees].
caption-down-left = The target is down and to the left: the ship turns to [=degrees].
caption-up-right = The target is up and to the right: the ship turns to [=degrees].
caption-up-left = The target is up and to the left: the ship turns to [=degrees].
caption-down = The target is straight down: a quarter turn, [=degrees].
caption-up = The target is straight up: a quarter turn, [=degrees].
caption-left = The target is straight to the left: half a turn, [=degrees].
caption-right = The target is straight to the right, where angles start: [=degrees].
caption-atan-agrees = On the right, [atan_degrees] and atan2 agree: [=degrees].
caption-atan-backwards = On the left, [atan_degrees] says [=atan_degrees] and points backwards; atan2 says [=degrees].
caption-atan-fails = With [dx] = [=dx] there is no slope to give [atan_degrees], but atan2 still says [=degrees].
program-controls = Drag in the window to move the target.
code-invitation = Edit it, and the ship obeys as you type. What if `dy` and `dx` change places?
