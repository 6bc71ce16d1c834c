glow = A threshold of 1
    .question = The threshold is now 1. It is a hit if any pixel is solid in both masks. Is this a hit?
    .reason = With a threshold of 1 even the faintest glow is solid, and the two glows overlap.

work = How few tests?
    .question = Each picture has 256 pixels. How many pixels lie inside both boxes, and so are worth testing?
    .reason = The boxes overlap by 6 across and 8 down, and 6 × 8 = 48. Nowhere else can both be solid.

count = Count the tests
    .question = Two boxes are 16 by 16, with top-left corners at ({ $x1 }, { $y1 }) and (18, 10). With the boxes tested first, how many pixels are tested?
    .hint-1 = Only the overlap of the boxes is tested.
    .hint-2 = The first box ends at ({ $ball_right }, { $ball_bottom }). The second starts at (18, 10).
    .solution = The overlap is { $across } across and { $down } down, so { $across } × { $down } = { $count }.

approach = Coming closer
    .question = The yellow box is 16 wide and moves right. The gem’s box starts at x = 18, and they share { $down } rows. With the boxes tested first, fill in [tested] for each frame.
    .hint-1 = The right edge is [x1] + 16. How far past 18 is it?
    .hint-2 = Until the boxes overlap, no pixel is tested.
    .solution = The overlap is [x1] + 16 − 18 wide, or 0 if that is negative. Multiply it by { $down }.

corner = The small box
    .question = The yellow box is now 40 by 40, with its top-left corner at ({ $x1 }, { $y1 }). The inset is { $inset }. Mark the bottom-right corner of its small box.
    .hint-1 = Find the bottom-right corner of the full box first.
    .hint-2 = The right side moves left, and the bottom moves up.
    .solution = Add 40 and take away { $inset }, each way: ({ $far_x }, { $far_y }).

forgive = Just forgiven
    .question = The full boxes overlap by { $across } across. Set [inset] so that the small boxes only just touch.
    .hint-1 = Both boxes shrink.
    .hint-2 = Each 1 of inset takes 2 off the overlap.
    .solution = [inset] = { $across } ÷ 2 = { $half }
    .result = The gap between the small boxes is now { $got }; for touching it is 0.

code-blank = Fill the blanks
    .question = Replace each `?` with a test of whether that picture’s pixel is solid.
    .hint-1 = Compare the alpha with the threshold.
    .hint-2 = An alpha equal to the threshold is solid.
    .solution = They are `alpha1 >= threshold` and `alpha2 >= threshold`.

code-whole = From nothing
    .question = Return `True` when the pictures touch at this pixel. An alpha of at least the threshold is solid.
    .hint-1 = Test each alpha by itself.
    .hint-2 = Is one solid pixel enough, or must both be solid?
    .solution = Return `alpha1 >= threshold and alpha2 >= threshold`.
option-pixels-hit = A hit
option-pixels-miss = A miss

mistake-whole-picture = The whole picture
    .why = That counts every pixel of a picture. Only those inside both boxes need a test.

mistake-added = Added the sides
    .why = The overlap is a rectangle of pixels, so multiply its width by its height.

mistake-width-only = One row only
    .why = That is the width of the overlap. Every row of it is tested.

mistake-inset-twice = The inset twice
    .why = The width loses two insets, but each side moves by only one.

mistake-outward = Moved outward
    .why = On the right and at the bottom, moving in means subtracting.

mistake-one-box = Only one box shrunk
    .why = That would be right if one box shrank. Both do, so half is enough.

mistake-either = Or for and
    .why = One solid pixel is not a touch. Both pictures must be solid in the same place.

mistake-any-alpha = Any alpha at all
    .why = That makes the faintest glow solid. Compare with the threshold.

mistake-opaque = Only 255
    .why = That leaves out the soft edges, which the player can plainly see.

gallery-either =
    .seen = It is a hit as soon as one picture reaches into the other’s box.
    .cause = Look at the red pixels. How many of the pictures are solid at each?
    .sign = A test by pixels hits as soon as the pictures’ boxes overlap.
    .remedy = A pixel counts when either picture is solid there. It is a hit only where both are.

gallery-any-alpha =
    .seen = It is a hit while there is still a clear gap between the pictures.
    .cause = Read the alphas in the ring. Where is `threshold` used?
    .sign = A test by pixels hits across a small gap.
    .remedy = The almost invisible pixels of a soft edge or a glow count as solid. Count a pixel only from a threshold, such as an alpha of 128.

gallery-opaque =
    .seen = The edges of the pictures sink into each other with no hit.
    .cause = Read the alphas in the ring. Must a pixel be 255 to count?
    .sign = With a test by pixels, the edges of the pictures overlap with no hit.
    .remedy = Only wholly opaque pixels count, and those along an edge are partly transparent. Count a pixel from a threshold, such as an alpha of 128.

term-alpha = Alpha
    .spellings = alpha, alphas
    .meaning = How much a pixel hides what is behind it, from 0 (not at all) to 255 (fully).

term-threshold = Threshold
    .spellings = threshold, thresholds
    .meaning = The value at which a “no” turns into a “yes”.

term-mask = Mask
    .spellings = mask, masks
    .meaning = A grid that says only whether each pixel of a picture is solid or empty.

## Other conventions, and where code differs

convention-share = This code takes the threshold as a share, from 0 to 1. Here it is an alpha, from 1 to 255.
situation-at-threshold = when an alpha is exactly the threshold
situation-one-solid = when just one of the pixels is solid
situation-should-touch = when both pixels are solid
situation-should-not = when the pictures should not touch
