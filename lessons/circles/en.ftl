title = Coins you can pick up
topic = Circle hits, by distance
summary = One distance and one comparison decide a hit.

param-r1 = blue radius
param-r2 = yellow radius
param-x2 = second centre, across
param-y2 = second centre, down
param-vx2 = yellow's move per frame
param-compare = Compare d using
    .lt = <
    .le = <=
    .gt = >
    .ge = >=
    .eq = ==
param-x1 = blue centre, across
param-y1 = blue centre, down
param-pickup = Pick up coins
param-follow = Follow the pointer

readout-x2 = the second centre, across
readout-distance = between the centres
readout-reach = r1 + r2
readout-hit = whether the comparison holds

layer-line = Distance
layer-triangle = Triangle
layer-radii = Radii
layer-bars = Bars
layer-region = Hit region
layer-overlap = Overlap
layer-squares = Squares
handle-first = The blue circle's centre
handle-second = The yellow circle's centre
handle-r1 = The blue circle's radius
handle-r2 = The yellow circle's radius
plot-distance = Distance against reach
label-squared = squared:
label-region = hit region

caption-overlapping = The circles overlap, and the program says [“hit”|hit].
label-coins = Coins: [=coins]
caption-pickup = A coin is picked up at the moment that the two circles overlap.
caption-apart = The circles do not overlap, and the program says [“miss”|hit].
caption-inside = The point is [=distance] from the centre, less than the radius [=reach]: it is inside.
caption-outside = The point is [=distance] from the centre, more than the radius [=reach]: it is outside.
caption-hit = The centres are [=distance] apart and the radii reach [=reach]: a hit.
caption-miss = The centres are [=distance] apart but the radii reach only [=reach]: a miss.
caption-touch-miss = The distance equals the reach, [=reach]: just touching, which this comparison calls a miss.
caption-touch-hit = The distance equals the reach, [=reach]: just touching, which this comparison calls a hit.
caption-wrong-miss = A distance of [=distance] is within the reach of [=reach], yet this comparison says “miss”.
caption-wrong-hit = A distance of [=distance] is beyond the reach of [=reach], yet this comparison says “hit”.
caption-same-centre = The centres coincide, so the triangle has shrunk to nothing: a distance of [=distance] is a hit.
caption-no-size = Both radii are 0, so these are two points with no inside to hit.
program-controls = Drag in the window to move the second circle.
code-invitation = Edit it, and the canvas paints where your code says “hit”. What shape does `abs(dx) + abs(dy)` make as the distance?
