x-alone = Testing x alone
    .question = So far the program asks only whether [px] is between 100 and 200. Green is about to paint every place that it calls a hit. What shape will the green be?
    .reason = The test never looks at y. However far above or below the box the point goes, its x is still between the edges.

corner = Where can the corner be?
    .question = The player is 75 wide and 75 tall. Think only of its top-left corner. Stretch the rectangle over every place where that corner makes a hit.
    .reason = The player sticks out to the right of its corner and below it. So the region is the enemy’s box, stretched 75 to the left and 75 up.

edge = The right edge
    .question = The enemy’s box has [ex] = { $ex }, [ey] = 100, [ew] = { $ew } and [eh] = { $eh }. At what x is its right edge?
    .hint-1 = [ex] is the left edge.
    .hint-2 = The right edge is one whole width further on.
    .solution = [e_right] = { $ex } + { $ew } = { $right }

wall = Place the box
    .question = The enemy is { $wide } wide and { $tall } tall. Place it so that [e_right] = { $right } and [e_bottom] = { $bottom }.
    .hint-1 = Those two numbers are its right edge and its bottom edge.
    .hint-2 = Take the size away from each to find the top-left corner.
    .solution =
        {""}[ex] = { $right } − { $wide } = { $left }
        {""}[ey] = { $bottom } − { $tall } = { $top }

passing = Both axes
    .question = The player is 50 × 50. The enemy runs from { $ex } to { $e_right } in x, and from 110 to 190 in y. Mark each frame as a hit or a miss. Touching is a miss.
    .hint-1 = Do x for all five frames first, and then y.
    .hint-2 = The shadows overlap on x when [px] < { $e_right } and { $ex } < [px] + 50. A hit needs the same on y too.
    .solution =
        x overlaps when { $low } < [px] < { $e_right }.
        y overlaps when 60 < [py] < 190.
        Only a frame with both is a hit.

touch = Side by side
    .question = The player is { $pw } wide, and the enemy’s left edge is at { $ex }. Move the player beside the enemy, so that their sides just touch.
    .hint-1 = From the left, it is the player’s right edge that touches. They must also be level enough to overlap on y.
    .hint-2 = Solve [px] + { $pw } = { $ex }.
    .solution = [px] = { $ex } − { $pw } = { $flush }, with [py] anywhere level with the enemy, such as 170.
    .result = On x they overlap by { $got } (a gap is negative). It should be 0, with the player level with the enemy.

first-hit = The first frame that hits
    .question = At frame 0 the player has [px] = { $px } and [pw] = { $pw }. It moves right by { $vx } in each frame, towards an enemy at [ex] = { $ex }. Which is the first frame that hits? Touching is a miss.
    .hint-1 = How wide is the gap between the player’s right edge and the enemy?
    .hint-2 = Divide the gap by { $vx } to find when they touch. Is that frame a hit yet?
    .solution =
        The gap is { $ex } − { $right } = { $gap }.
        They touch in frame { $gap } ÷ { $vx } = { $touch }, which is still a miss.
        The first hit is frame { $after }.

cross = A tall box and a flat one
    .question = The player is 30 wide and runs from 60 to 240 in y. The enemy runs from { $ex } to { $e_right } in x, and from 130 to 170 in y. Mark each frame as a hit or a miss.
    .hint-1 = Do the shadows on y overlap? Does that ever change?
    .hint-2 = Boxes can overlap with no corner inside, as a cross does. Use the shadows, not the corners.
    .solution =
        y always overlaps, as 60 < 170 and 130 < 240.
        So it is a hit whenever x does: { $low } < [px] < { $e_right }.

region = The hit region
    .question = The player is { $pw } wide and { $ph } tall. The enemy runs from ({ $ex }, { $ey }) to ({ $right }, { $bottom }). Show with a rectangle every place where the player’s top-left corner makes a hit.
    .hint-1 = Slide the player in from each side in your head. Where is its corner when they first touch?
    .hint-2 = From the left and from above, the corner is a whole player away. From the right and from below, the corner itself touches.
    .solution = From ({ $ex } − { $pw }, { $ey } − { $ph }) = ({ $left }, { $top }) to the enemy’s own far corner, ({ $right }, { $bottom }).

option-box = Just the box

option-upright = A stripe from top to bottom

option-level = A stripe from side to side

option-miss = Miss

option-hit = Hit

mistake-one-axis = x tested alone
    .why = That is the test on x alone. In some of those frames the player passes above or below the enemy.

mistake-y-alone = y tested alone
    .why = That is the test on y alone. In some of those frames the player is level with the enemy, but off to one side.

mistake-or = “or” for “and”
    .why = That is x or y: one pair of shadows was enough for you. A hit needs x and y together.

mistake-corners = Corners tested alone
    .why = That is what testing the player’s corners gives. None is ever inside the enemy, yet the boxes cross.

mistake-centre = Centre for corner
    .why = That treats a position as the box’s centre, and uses half its size. Here a position is the top-left corner.

mistake-own-size = The player’s size left out
    .why = That treats the player as a point. Its right and bottom edges get there before its corner does.

mistake-all-sides = Stretched on every side
    .why = That stretches all four sides. The player does not stick out to the left of its corner or above it.

mistake-touching = Touching taken as a hit
    .why = In that frame the edges only touch. With `<`, the hit comes one frame later.

mistake-size-for-edge = Size for edge
    .why = That is the width. An edge is a position: add the width to where the box starts.

mistake-swapped = Width and height swapped
    .why = That has the width and the height swapped. The width goes with x, and the height with y.

mistake-far-corner = The wrong corner
    .why = The top-left corner is where the bottom-right one should be.

term-aabb = AABB
    .spellings = AABB, AABBs, bounding box
    .meaning = An axis-aligned bounding box: a rectangle that never tilts, used in place of a shape to test for hits.

term-de-morgan = De Morgan’s law
    .spellings = De Morgan's law, De Morgan
    .meaning = “Not (A and B)” is the same as “not A, or not B”, and likewise with “and” and “or” exchanged.

## The gallery of mistakes

gallery-one-axis =
    .seen = The player is hit from far above the enemy. The region is an endless stripe.
    .cause = Only the shadows on the x-axis are compared. Write the same test for y, and require both.
    .sign = It is hit from far above or below, as when it jumps over an enemy.
    .remedy = Only x is tested, so the hit region is an endless stripe. Test y in the same way, and require both.
gallery-or =
    .seen = The region is a cross: being level with the enemy on either axis is enough.
    .cause = `or` takes everything in either stripe. A hit is only where the two stripes cross.
    .sign = It is hit whenever it is in the same row or column as the other thing.
    .remedy = With “or”, an overlap on either axis is enough. Boxes hit only when they overlap on x and on y.
gallery-corners =
    .seen = The boxes lie right across each other, and the code says miss.
    .cause = It asks whether a corner of the player is inside the enemy, and in a cross none is. Ask instead whether each box starts before the other ends.
    .sign = A long or large box passes across a smaller one with no hit.
    .remedy = The test asks whether a corner is inside the other box, and boxes can cross with no corner inside. Ask instead whether each box starts before the other ends.
gallery-centre =
    .seen = The region has the right size, but it has slid up and to the left.
    .cause = This test is right for centres, and `px` and `ex` are left edges. Add half of each size to find the centres, or compare the edges.
    .sign = Boxes of different sizes hit too early from one side, and too late from the other.
    .remedy = The formula is for centres, but the positions are top-left corners. Compare the edges, or add half of each size first.
gallery-touching =
    .seen = These boxes only share an edge, and the code calls it a hit.
    .cause = A player standing on a floor would hit it in every frame. In this lesson touching is a miss. Look at the four signs.
    .sign = It cannot walk along a floor or a wall that it is touching.
    .remedy = With `<=`, sharing an edge is a hit, so something that stands on a floor hits it in every frame. Use `<`.

## Code tasks

code-blank = Fill the blanks
    .question = Two of the four comparisons are missing. Replace each `?`. Boxes that only touch are a miss.
    .hint-1 = Each box must start before the other one ends.
    .hint-2 = A box ends at its corner plus its size. The line next to each blank has the pattern.
    .solution = They are `ex < px + pw` and `py < ey + eh`.
code-y-test = The missing y test
    .question = This code paints a stripe. Add the test for y, so that it paints a box.
    .hint-1 = Copy the line for x, and change each name to its partner in y.
    .hint-2 = `px` becomes `py`, `pw` becomes `ph`, and so on. Then join the two with `and`.
    .solution = Add `hit_y = py < ey + eh and ey < py + ph`, and test `hit_x and hit_y`.
code-not-miss = A hit is “not a miss”
    .question = Write the same test the other way round: say when the boxes miss on each axis, and return that they do `not`.
    .hint-1 = On one axis there are two ways to miss: wholly to the right, or wholly to the left.
    .hint-2 = The opposite of `<` is `>=`, and the opposite of `and` is `or`.
    .solution = By De Morgan, `miss_x` is `px >= ex + ew or ex >= px + pw`, and a hit is `not (miss_x or miss_y)`.
code-whole = From nothing
    .question = Return `True` when the boxes overlap, and `False` when they touch or are apart. Each is a top-left corner and a size.
    .hint-1 = The shadows must overlap on both axes.
    .hint-2 = That is four comparisons, each “this start is less than that end”, joined by `and`.
    .solution = They hit when `px < ex + ew and ex < px + pw`, and the same in y.

## Other conventions, and where code differs

convention-touching = This code counts touching as a hit, as many games do. In this lesson touching is a miss.
convention-centres = This code takes each position as the box’s centre. Here it is the top-left corner.
convention-edges = This code takes each box as its left, top, right and bottom. Here a box is a corner, a width and a height.
convention-y-up = This code takes y as upward, so a box reaches from its top down to `py - ph`. Here y is downward, and it reaches to `py + ph`.
situation-no-size = when a box has no width or no height
situation-touching = when the boxes just touch
situation-almost = when the boxes are within a pixel of just touching
situation-in-line = when two edges are exactly in line
situation-spans = when one box reaches right across the other
situation-should-hit = by missing what should hit
situation-should-miss = by hitting what should miss
