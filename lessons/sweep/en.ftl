title = Too fast for the wall
topic = Swept tests
summary = Ask when it hits, and nothing slips through.

param-method = What is tested
    .naive = The end
    .steps = Small steps
    .swept = Swept
param-vx = move across per frame
param-vy = move down per frame
param-pieces = small steps in a frame
param-x = bullet's left edge
param-y = bullet's top edge
param-w = bullet's width
param-h = bullet's height
param-bx = wall's left edge
param-by = wall's top edge
param-bw = wall's width
param-bh = wall's height

readout-x = the bullet's left edge
readout-y = the bullet's top edge
readout-naive_hit = whether the move ends in the wall
readout-hit = whether any of the move is in the wall
readout-t = the fraction of the move before it hits

layer-strobe = Coming frames
layer-grown = Grown wall
layer-checks = Places tested
layer-times = Time bars
layer-contact = First touch
handle-mover = The bullet
handle-velocity = The velocity's tip
handle-wall = The wall
plot-x = Position against the grown wall

caption-question = The arrow is one frame's move, from the bullet's top-left corner.
caption-inside = The bullet starts inside the wall, so it is a hit from the very start.
caption-gone = The bullet has flown off the stage, and waits there.
caption-apart = The x and y bars share no time in this frame: a miss.
caption-clear = The wall is not in the way of this frame's move.
caption-resting = The bullet is against the wall, so it can make none of its move.
caption-swept = The bullet touches the wall after [=t] of its move, and stops there.
caption-caught = The move would end in the wall, so it is refused.
caption-through = The move crosses the wall but ends clear of it, so the bullet goes through.
caption-piece-caught = One piece would end in the wall, so the bullet stops before that piece.
caption-piece-through = No piece ends in the wall, so the bullet still goes through.
program-controls = Drag in the window to place the bullet, and let go to fire.
code-invitation = Edit it, and the bullet stops where your code says. What happens with `return True, leave`?
