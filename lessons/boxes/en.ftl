title = An enemy that hurts to touch
topic = Box hits: AABB overlap
summary = Two boxes hit when both their shadows overlap.

param-px = player's left edge
param-py = player's top edge
param-pw = player's width
param-ph = player's height
param-vx = player's move per frame
param-axes = Test on
    .both = x and y
    .x = x only
    .y = y only
param-touching = Just touching is
    .miss = A miss (<)
    .hit = A hit (<=)
param-ex = enemy's left edge
param-ey = enemy's top edge
param-ew = enemy's width
param-eh = enemy's height
param-follow = Follow the pointer

readout-px = the player's left edge
readout-hit_x = whether the shadows on x overlap
readout-hit_y = whether the shadows on y overlap
readout-hit = whether they overlap on every axis that is tested

layer-shadow_x = Shadows on x
layer-shadow_y = Shadows on y
layer-lamps = Lamps
layer-overlap = Overlap
layer-region = Hit region
layer-cases = Six cases
layer-negation = Opposites
layer-sprites = Pictures
handle-player = The player's top-left corner
handle-enemy = The enemy's top-left corner
handle-player_size = The player's size
handle-enemy_size = The enemy's size
plot-depth = Overlap depth (below 0 is a gap)

label-player = player
label-enemy = enemy
label-ouch = Ouch!
label-point = point
label-region = hit region
lamp-on = ✓
lamp-off = ✗
mark-yes = ✓
mark-no = ✗
lamps-hit = hit: all are lit
lamps-miss = miss: any is lit
case-before = before
case-left-edge = left edge
case-inside = inside
case-covers = covers
case-right-edge = right edge
case-after = after

caption-overlap = The boxes overlap, so it is a [hit].
caption-apart = The boxes are apart, so it is a miss.
caption-both = The shadows overlap [on x|hit_x] and [on y|hit_y], so the boxes hit.
caption-gap-x = The shadows overlap [on y|hit_y], but there is a gap [on x|hit_x].
caption-gap-y = The shadows overlap [on x|hit_x], but there is a gap [on y|hit_y].
caption-gap-tested = There is a gap [on x|hit_x], so the boxes miss.
caption-gap-both = There is a gap [on x|hit_x] and a gap [on y|hit_y]: a clear miss.
caption-point-inside = The point is between the [left and right|hit_x] edges and between the [top and bottom|hit_y]: inside.
caption-point-beside = At [px] = [=px] the point is not between [=ex] and [=e_right]: a miss.
caption-point-above-or-below = At [py] = [=py] the point is not between [=ey] and [=e_bottom]: a miss.
caption-only-x-tested = Only [x|hit_x] is tested, so this counts as a hit although there is a gap [on y|hit_y].
caption-only-y-tested = Only [y|hit_y] is tested, so this counts as a hit although there is a gap [on x|hit_x].
caption-touch-miss = Two edges are exactly level, and < calls just touching a miss.
caption-touch-hit = Two edges are exactly level, and <= calls just touching a hit.
caption-two-points = Both boxes have no size, so they are two points with no inside to hit.
caption-pictures-apart = The boxes overlap, so it is a [hit], although the pictures do not touch.
program-controls = Drag in the window to move the player.
code-invitation = Edit it, and the canvas paints where your code says “hit”. What does `or` paint in place of `and`?
