title = Sliding along walls
topic = After a hit
summary = Move across, then down, and the player slides.

param-method = At a wall
    .x-first = x, then y
    .y-first = y, then x
    .stop = Stop dead
    .shallowest = Shortest push
param-vx = wanted move across
param-vy = wanted move down
param-merged = Merge the tiles
param-x = player's left edge
param-y = player's top edge
param-size = player's size
param-bx = wall's left edge
param-by = wall's top edge
param-bw = wall's width
param-bh = wall's height

readout-x = the player's left edge
readout-y = the player's top edge
readout-moved_x = the coming move, across
readout-moved_y = the coming move, down

layer-wanted = Wanted move
layer-across = Move in x
layer-down = Move in y
layer-actual = Actual move
layer-depths = Depths (shortest push)
layer-trail = Trail
handle-player = The player
handle-wall = The wall
plot-moved = The move in each frame
label-wanted = wanted
label-scaled = arrows × [=scale]

caption-asking = The player wants to move [=vx] across and [=vy] down.
caption-inside = The player starts in the wall, so the rule cannot tell which way it came.
caption-resting = The velocity is 0, so the player stays where it is.
caption-free = Nothing stops it, so it makes the whole move: [=moved_x] across and [=moved_y] down.
caption-snag = A tile pushes the player towards the tile next to it: a snag on the seam.
caption-stuck = The move would end in the wall, so all of it is thrown away.
caption-across = The move across comes to [=moved_x].
caption-x-cut = The move across is cut to [=moved_x], but the move down keeps all of its [=moved_y].
caption-y-cut = The move down is cut to [=moved_y], but the move across keeps all of its [=moved_x].
caption-both-cut = Both ways are blocked, so it moves [=moved_x] across and [=moved_y] down.
program-controls = Drag in the window, and the player heads for the pointer.
code-invitation = Edit it, and play. What happens at the wall if you change every `<` to `<=`?
