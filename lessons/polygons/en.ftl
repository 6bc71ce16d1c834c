title = Shapes at a slant
topic = Dot product and shadows
summary = If light gets between their shadows, they miss.

param-axis = Axis
    .hand = By hand
    .best = Best side
param-beam = the axis's angle
param-spin = axis's turn per frame
param-angle = the box's angle
param-x = box's centre, across
param-y = box's centre, down
param-w = the box's width
param-h = the box's height
param-x1 = corner 1, across
param-y1 = corner 1, down
handle-corner-1 = The rock's corner 1
param-x2 = corner 2, across
param-y2 = corner 2, down
handle-corner-2 = The rock's corner 2
param-x3 = corner 3, across
param-y3 = corner 3, down
handle-corner-3 = The rock's corner 3
param-x4 = corner 4, across
param-y4 = corner 4, down
handle-corner-4 = The rock's corner 4

readout-beam = the angle of the axis
readout-dot = where corner 1's shadow lands
readout-low = where the rock's shadow starts
readout-high = where the rock's shadow ends
readout-gap = the room between the shadows
readout-hit = whether they overlap for every side
readout-convex = whether the rock has no dent

layer-bounds = Upright boxes
layer-ruler = Axis
layer-corner = One corner
layer-shadow = Rock's shadow
layer-both = Box's shadow and gap
layer-normals = Axes to try
handle-box = The box
handle-turn = The box's angle
handle-beam = The axis
plot-gap = Gap at each angle
label-dent = not convex

caption-dent = The ringed corner is a dent, so the rock is not convex and a “hit” may be wrong.
caption-crossed = Two sides cross, so the rock is not convex and a “hit” may be wrong.
caption-unit = One step along the axis goes [=nx] across and [=ny] down.
caption-dot = The corner’s shadow lands at [=dot] on the axis.
caption-shadow = The rock's shadow runs from [=low] to [=high].
caption-overlap = The shapes themselves overlap: a hit.
caption-apart = The shapes themselves do not overlap: a miss.
caption-hit = The shadows overlap on the axis of every side: a hit.
caption-try-another = The shadows overlap on this axis, but another axis separates them: a miss.
caption-touching = The shadows just touch, so a line still fits between the shapes: a miss.
caption-gap = The shadows are [=gap] apart, so a line fits between the shapes: a miss.
program-controls = Drag in the window to move the box.
code-invitation = Edit it, and your code casts both shadows and decides the hit. What happens with `high + 20`?
