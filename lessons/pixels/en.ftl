title = That never touched me!
topic = Pixel-perfect hits
summary = The boxes overlap, but do the pictures?

param-method = Test with
    .pixels = Pixels
    .box = Box
    .small = Small box
param-threshold = solid from
param-box_first = Box first
param-inset = trim from each side
param-size = pixels along a side
param-picture = Yellow picture
    .own = Mine, if loaded
    .built-in = Ball
param-x1 = yellow's left edge
param-y1 = yellow's top edge
param-vx = move across per frame
param-px = marked pixel, across
param-py = marked pixel, down
param-x2 = gem's left edge
param-y2 = gem's top edge

readout-x1 = the yellow picture's left edge
readout-y1 = the yellow picture's top edge
readout-alpha1 = yellow's alpha at the marked pixel
readout-alpha2 = the gem's alpha at the marked pixel
readout-touch = whether both are solid there
readout-tested = how many pixels were tested
readout-shared = how many of them are solid in both
readout-hit = whether the method finds a hit

layer-boxes = Boxes
layer-probe = Marked pixel
layer-mask = Masks
layer-shared = Shared pixels
layer-tested = Pixels tested
layer-small = Small boxes
handle-first = The yellow picture
handle-second = The gem
handle-probe = The marked pixel
plot-alpha = Alpha along the row
plot-tested = Pixels tested

caption-fair-hit = The hit boxes overlap and the pictures touch too: a fair hit.
caption-unfair = The hit boxes overlap but the pictures do not touch: an unfair hit.
caption-forgiven = The pictures touch but the small boxes do not overlap: a lucky escape.
caption-fair-miss = The hit boxes do not overlap and the pictures do not touch: a miss.
caption-alpha = At the marked pixel, the yellow picture’s alpha is [=alpha1] out of 255.
caption-solid = Yellow’s alpha here is [=alpha1], at least [=threshold], so the pixel is solid.
caption-empty = Yellow’s alpha here is [=alpha1], less than [=threshold], so the pixel is empty.
caption-hit = Both masks are solid at [=shared] of the [=tested] pixels tested: a hit.
caption-miss = The boxes overlap, but no pixel is solid in both masks: a miss.
caption-skipped = The boxes do not overlap, so it is a miss with no pixel tested.
caption-wasted = The boxes do not even overlap, yet [=tested] pixels were tested to find a miss.
program-controls = Drag in the window to move the ball.
code-invitation = Edit it, and each tested pixel where your code says “touch” turns red. What does `return solid1` paint?
