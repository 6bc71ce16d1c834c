draw = Where on the screen?
    .question = The player is 1120 from the world’s left edge. The green rectangle, the screen, starts at 640. How far from the screen’s left edge will the player be drawn?
    .reason = The first 640 of the way is off the screen, which leaves 1120 − 640 = 480.

edge = Near the edge
    .question = The player is near the left wall. A good game keeps them as near the middle as it can, but never shows what is outside the world. Put the screen where it should be.
    .reason = Centring would need an offset of 192 − 320 = −128, outside the world. So the screen stops at 0, and the player is left of the middle. Up and down, it can still centre them.

on-screen = World to screen
    .question = [offset_x] is { $offset }. A coin is at x = { $coin } in the world. At what x is it drawn on the screen?
    .hint-1 = The offset is where the screen’s left edge is in the world.
    .hint-2 = screen = world − offset
    .solution = { $coin } − { $offset } = { $across }

centre = Centre the player
    .question = The player is at ({ $player_x }, 480), and the screen is { $view_w } × { $view_h }. Place the screen so that this point is in its middle.
    .hint-1 = The knob is the screen’s top-left corner: the offset.
    .hint-2 = Go back half a screen from the player, both across and up.
    .solution =
        {""}[offset_x] = { $player_x } − { $half_w } = { $left }
        {""}[offset_y] = 480 − { $half_h } = { $top }

pointer = Screen to world
    .question = [offset_x] is { $offset }, and the mouse clicks at x = { $pointer_x } on the screen. At what x in the world is the click?
    .hint-1 = This is the opposite way to drawing.
    .hint-2 = world = screen + offset
    .solution = { $pointer_x } + { $offset } = { $pointed }

leaving = Leaving the wall
    .question = The screen is { $view_w } wide. It centres the player, but never leaves the world. Fill in [offset_x] as the player runs right.
    .hint-1 = First centre: [player_x] − { $half }.
    .hint-2 = Then clamp: anything below 0 becomes 0.
    .solution = Take { $half } from each, and replace any negative answer with 0: { $o1 }, { $o2 }, { $o3 }, { $o4 }.

most = The far limit
    .question = The world is 1280 wide and the screen { $view_w }. The player is at 1216, against the right wall. What is [offset_x], the largest that it can be?
    .hint-1 = The offset is the screen’s left edge. Where is its right edge?
    .hint-2 = The right edge may go no further than 1280.
    .solution = world − view = 1280 − { $view_w } = { $most }

off-centre = Off centre
    .question = The world is 1280 wide and the screen 640. Move the player so that they are drawn at [screen_x] = { $goal }.
    .hint-1 = While the world can scroll, the player is always drawn at 320.
    .hint-2 = To be right of the middle, the offset must be at its limit, 640.
    .solution =
        The offset is stuck at 1280 − 640 = 640.
        So [player_x] = { $goal } + 640 = { $there }.
    .result = The player is now drawn at { $got }.

small = A small world
    .question = The world is only { $world } wide, and the screen { $view_w }. Which [offset_x] puts the world in the middle of the screen?
    .hint-1 = How much of the screen is spare on each side?
    .hint-2 = The screen’s left edge is to the left of the world’s, so the offset is negative.
    .solution = ({ $world } − { $view_w }) ÷ 2 = { $half }

mistake-added = Added, not subtracted
    .why = That adds where it should subtract. When the screen moves right, everything on it slides left.

mistake-subtracted = Subtracted, not added
    .why = That subtracts the offset, which is for drawing. From the screen back to the world, add it.

mistake-reversed = Subtraction reversed
    .why = That is offset − world. Take the offset from the world position.

mistake-unshifted = The offset left out
    .why = That is the same number in both. World and screen agree only while the offset is 0.

mistake-middle = Always the middle
    .why = That is the middle of the screen. Near the world’s edge, the player is no longer there.

mistake-no-clamp = No clamp
    .why = That centres the player with no clamp, so the screen hangs over the edge of the world.

mistake-world-size = Clamped to the world’s size
    .why = That is the world’s whole width, where the screen would show nothing at all. The limit is world − view.

mistake-half-view = Room for half a screen
    .why = That leaves room for only half the screen. The whole of it has to fit.

mistake-corner = The player in the corner
    .why = That uses the player’s position as the offset, which draws them in the screen’s corner. Go back half a screen.

mistake-whole-view = A whole screen back
    .why = That goes back a whole screen. The middle is only half a screen in.

mistake-centred = Still scrolling
    .why = There the screen still follows the player, so they stay in the middle, wherever they are in the world.

mistake-small-low = Small world: held at 0
    .why = That is the clamp’s low limit, which pushes a small world against the left of the screen.

mistake-small-high = Small world: held at world − view
    .why = That is world − view, which pushes a small world against the right of the screen. Take half of it.

mistake-small-sign = Small world: the wrong sign
    .why = That is where the world starts on the screen. The offset is the other way round: where the screen starts in the world.

term-offset = Offset
    .spellings = offset, offsets
    .meaning = Where the screen’s top-left corner is in the world; subtract it from anything to know where to draw it.

term-world-coordinates = World coordinates
    .spellings = world coordinates
    .meaning = A position counted from the corner of the whole world, which scrolling does not change.

term-screen-coordinates = Screen coordinates
    .spellings = screen coordinates
    .meaning = A position counted from the corner of the screen, as drawing and the mouse use.

term-clamp = Clamp
    .spellings = clamp, clamping
    .meaning = To keep a number between two limits: whatever goes past a limit becomes that limit.

term-tile = Tile
    .spellings = tile, tiles
    .meaning = One square of the grid that a map is made of.

## The gallery of mistakes

gallery-added =
    .seen = The screen’s rectangle is in the right place, but the player is not in the middle of what is drawn. Walk right, and the world slides right too.
    .cause = When the screen moves right through the world, everything on it must move left. Look at the sign in `screen`.
    .sign = The world slides the same way as the player, who runs off the screen.
    .remedy = When the view moves right, everything in it must move left. A screen position is the world position minus the offset.
gallery-no-clamp =
    .seen = Near an edge, the screen shows the nothing beyond the world.
    .cause = The offset follows the player everywhere. Keep it between 0 and `world - view`. If the world is smaller than the screen, use half of `world - view`.
    .sign = Empty space shows beyond the edges of the map.
    .remedy = The offset follows the player everywhere. Keep it between 0 and the world’s size minus the screen’s.
gallery-world-size =
    .seen = Scrolling stops at the left and the top, but runs off the right and the bottom.
    .cause = The offset is the screen’s left edge, so its right edge is a whole `view` further on. How large may the offset be?
    .sign = Scrolling stops at the left and the top, but not at the right or the bottom.
    .remedy = The offset is the screen’s left edge, and the right edge is a whole screen further on. So its limit is the world’s size minus the screen’s.
gallery-small-map =
    .seen = This world is smaller than the screen. Drag the player from side to side, and the world leaps from one edge to the other.
    .cause = `most` is negative, so no offset is both at least 0 and at most `most`, and the two branches take turns. Test for that first, and centre the world with `most / 2`.
    .sign = A map that is smaller than the screen leaps from side to side.
    .remedy = The largest offset is then below 0, so the two limits contradict each other and take turns. Test for a small map first, and centre it.
mistake-small-map = A world smaller than the screen

## Code tasks

code-blank = Fill the blanks
    .question = This function runs once for x and once for y. Replace each `?`: the offset that centres the player, and the player’s place on the screen.
    .hint-1 = The screen starts half a `view` before the player.
    .hint-2 = On the screen, everything is at its place in the world minus the offset.
    .solution = The offset starts as `player - view / 2`, and `screen` is `player - offset`.
code-whole = From nothing
    .question = Return `offset, screen` for one axis. Centre `player` on the screen, but stop at the world’s edges. If `world` is smaller than `view`, centre the world instead.
    .hint-1 = Start from `player - view / 2`. The largest offset is `world - view`.
    .hint-2 = If that largest offset is negative, use half of it. Otherwise keep the offset between 0 and it.
    .solution = Centre, then clamp, and only then subtract the offset from `player`.

## Other conventions, and where code differs

convention-centre = This code centres the middle of the player, and not its corner.
convention-plain-clamp = This code is a plain clamp, which holds a world smaller than the screen against one side. Here such a world is centred.
convention-whole-pixels = This code makes the offset a whole number of pixels, as pixel art often needs. Here it keeps its fraction.
convention-added-offset = This code returns an offset to add to a world position. Here the offset is subtracted, so its sign is the opposite.
convention-result-order = This code returns `screen, offset`. Here the order is `offset, screen`.
situation-half-pixel = when half of a size is not a whole number
situation-small-world = when the world is no larger than the screen
situation-within-a-pixel = by a pixel or less
situation-near-end = at the left or top of the world
situation-far-end = at the right or bottom of the world
situation-following = when the screen should follow the player
