ends = Where does it end?
    .question = The player wants to move 60 across and 60 down. It moves in x and is put back, and then it moves in y. Mark where its top-left corner ends.
    .reason = The wall stops x at 160. Nothing is below the player, so y gains all 60, and is 130.

corner = Straight at the corner
    .question = The player heads straight for the wall’s corner. It moves in x first, and then in y. Where does it end?
    .reason = It moves across while it is still above the wall. So the move down is the one that hits, and it lands on top.

gap = How far does it get?
    .question = The player is 40 wide, with x = { $x } and vx = { $vx }. The wall begins at 200. How far across does it really move?
    .hint-1 = It is the player’s right edge that meets the wall.
    .hint-2 = When it just touches, x is 200 − 40.
    .solution = At { $tried } it is in the wall, so it goes back to 160. It moves 160 − { $x } = { $gap }.

closing = Closing in
    .question = The player is 40 wide, and starts at x = { $first_x } with vx = { $vx }. The wall begins at 200. Fill in [x] after each frame.
    .hint-1 = Work out the gap between the player and the wall.
    .hint-2 = It moves by vx or by the gap that is left, whichever is less.
    .solution = The gap is { $gap }. Add { $vx } while that fits; after that, x stays at 200 − 40 = 160.

timed = A timed slide
    .question = The player presses on the wall with vx = 4, at y = 20. Set [vy] so that it slides to y = { $goal_y } in exactly { $count } frames.
    .hint-1 = The wall takes all of vx, and none of vy.
    .hint-2 = Divide the distance down by the number of frames.
    .solution = It must go { $drop } down, so [vy] = { $drop } ÷ { $count } = { $pace }.
    .result = With this speed it would reach y = { $got }.

landing = Top or side?
    .question = The player, of size 40, is at ({ $x }, { $y }) with velocity (50, 50). The wall’s corner is at (200, 120). With x first, mark where the player’s top-left corner ends.
    .hint-1 = Move across only. Is it in the wall yet?
    .hint-2 = Then move down, and put it back on top of the wall.
    .solution = Across is clear, so x = { $end_x }. Then y = { $tried } is in the wall, and goes back to 120 − 40 = 80.

code-blank = Fill the blanks
    .question = Replace each `?` to put the player back on the side that it came from.
    .hint-1 = The sign of the velocity says which way it was going.
    .hint-2 = Which way it goes back depends on the sign of the velocity. The recap shows the form `a if test else b`.
    .solution = Across it is `left if vx > 0 else right`, and down it is `top if vy > 0 else bottom`.

code-whole = From nothing
    .question = Return the next `x, y`. Move in x and then in y, and after each put the player back if it overlaps the wall. Only touching is not a hit.
    .hint-1 = Add `vx`, and then use the test for two boxes.
    .hint-2 = Moving right, it goes back to `bx - size`. Moving left, to `bx + bw`.
    .solution = Add `vx`, test, and put back. Only then add `vy`, test, and put back.
option-top = On top of the wall
option-side = Against its side
option-stays = Where it started

mistake-dead = Stopping dead
    .why = That throws the whole move away. The player can still go as far as the wall.

mistake-both-cut = Both moves cut
    .why = That is where it first touches. The wall stops only x, so y carries on.

mistake-from-zero = Measured from 0
    .why = The player starts at y = 20, so it has 20 less to go.

mistake-other-order = The other order
    .why = That is where it ends if y goes first.

mistake-no-size = Forgetting the size
    .why = That lets the top-left corner go on towards the wall. The far edge of the player gets there first.

mistake-together = Both moves at once
    .why = After both moves, the test cannot tell which one caused the hit.

mistake-one-side = Always the same side
    .why = The side to go back to depends on the way that it was moving.

gallery-no-size =
    .seen = The player sinks into the wall by its whole size before it stops.
    .cause = Look at `left`. Which edge of the player is `x`, and which edge meets the wall?
    .sign = It goes a whole body deep into a wall on its right or below it.
    .remedy = The position is the left or top edge, but it is the opposite edge that meets the wall. Stop it one size short of the wall.

gallery-together =
    .seen = The player lands on the wall, and is flung off its end.
    .cause = It is the move down that hits. Which test is the first to see that?
    .sign = It lands on a block and is flung off the end.
    .remedy = It moves along both axes before any test, so the test for x takes a landing for a hit from the side. Move and test along x, and only then along y.

gallery-one-side =
    .seen = Coming from the right, the player jumps to the far side of the wall.
    .cause = It is always put back at `left`. What tells you which side it came from?
    .sign = Coming from one side, it appears on the far side of the wall.
    .remedy = It is always put back on the same side. The sign of its speed tells which side it came from.

term-tile-seam = Tile seam
    .spellings = tile seam, tile seams
    .meaning = The line where two tiles meet. A player can snag on it if each tile pushes by itself.

## Other conventions, and where code differs

convention-y-first = This code moves in y first, and then in x.
convention-stop = This code refuses the whole move if it would hit, so it does not slide.
convention-shallowest = This code makes the whole move, and then pushes the player out by the shortest way.
convention-undo = This code takes back the move on an axis that hits, which may leave a gap. Here the player is put right against the wall.
convention-centre = This code takes `x`, `y` as the player’s centre. Here they are its top-left corner.
situation-starts-inside = when the player starts inside the wall
situation-flush = when the player is exactly in line with a side of the wall
situation-clear = when the move should hit nothing
situation-side = when the player hits a side of the wall
situation-top-or-bottom = when the player hits the top or the bottom of the wall
situation-blocked = when the player hits the wall
