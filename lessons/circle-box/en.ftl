title = A ball that breaks bricks
topic = Circle against box
summary = Two clamps find the one point that matters.

param-r = the ball's radius
param-cx = centre, across
param-cy = centre, down
param-response = After a hit
    .none = Nothing
    .push = Push out
    .bounce = Bounce
param-vx = move across per frame
param-vy = move down per frame
param-bx = brick's left edge
param-by = brick's top edge
param-bw = brick's width
param-bh = brick's height
param-follow = Follow the pointer

readout-cx = the centre, across
readout-cy = the centre, down
readout-vx = the velocity, across
readout-vy = the velocity, down
readout-near_x = the brick's nearest point, across
readout-near_y = the brick's nearest point, down
readout-distance = from that point to the centre
readout-hit = whether it is less than the radius

layer-bounds = Box round the ball
layer-clamp = Clamping
layer-line = Distance
layer-region = Hit region
layer-push = Way out
layer-trail = Trail
handle-ball = The ball's centre
handle-brick = The brick
plot-distance = Distance against radius

caption-no-size = With a radius of 0 no distance is less than it, so nothing hits.
caption-inside = The centre is in the brick, so it is its own nearest point: a hit.
caption-touching = The distance equals the radius, [=r]: the ball just touches the brick.
caption-boxes = The boxes overlap, but the corner is [=distance] from the centre, beyond the radius: a miss.
caption-corner-miss = The nearest point is a corner, [=distance] away and outside the ball: a miss.
caption-side-miss = The nearest point is on a side, [=distance] away and outside the ball: a miss.
caption-corner-hit = The nearest point is a corner, [=distance] away and inside the ball: a hit.
caption-side-hit = The nearest point is on a side, [=distance] away and inside the ball: a hit.
program-controls = Drag in the window to move the ball.
code-invitation = Edit it, and the canvas paints where your code says “hit”. What shape do you get with `near_y = by`?
