halves = Are two pieces enough?
    .question = The move of 300, from x = 80, is now cut into two equal pieces, with a test after each. What happens?
    .reason = The tests are at 230 and 380. Neither is between 260 and 320.

fraction = How much of the move?
    .question = The corner starts at 80 and moves 300. The green box begins at 260. What fraction of the move, from 0 to 1, is made before it touches?
    .reason = The gap is 260 − 80 = 180, and 180 ÷ 300 = 0.6.

when = When does it touch?
    .question = A bullet 40 wide has its left edge at { $x } and moves { $vx } in a frame. The wall runs from 300 to 320. Find [t] for the first touch.
    .hint-1 = Grow the wall to the left by the bullet’s width.
    .hint-2 = Divide the gap by the speed.
    .solution = The gap is 260 − { $x } = { $gap }, so [t] = { $gap } ÷ { $vx } = { $part }.

halfway = Touch at half time
    .question = The corner is at { $x }, and the green box begins at 260. Set [vx] so that the bullet touches at [t] = 0.5.
    .hint-1 = Find the gap first.
    .hint-2 = Half of the move must equal the gap.
    .solution = The gap is { $gap }, so [vx] = { $gap } ÷ 0.5 = { $needed }.
    .result = Now [t] is { $got }, and it should be 0.5.

arriving = Frame by frame
    .question = A bullet 40 wide starts at { $first_x } and moves { $vx } a frame, with a swept test. The wall begins at 300. Fill in [x] for each frame.
    .hint-1 = Where is the left edge when the right edge touches the wall?
    .hint-2 = The move that would pass that place is cut short.
    .solution = Add { $vx } each frame, but stop at 300 − 40 = 260.

landing = Where does it stop?
    .question = The bullet is 40 by 40, at ({ $x }, { $y }), and moves (300, { $vy }). The wall begins at x = 300. Mark where the bullet’s top-left corner stops.
    .hint-1 = The corner stays on the arrow.
    .hint-2 = It stops one bullet’s width before the wall.
    .solution = It reaches x = 260 at [t] = { $part }, so it stops at (260, { $stop_y }).

code-blank = Fill the blanks
    .question = Replace each `?` to find when the two bars begin and end their overlap, within this frame.
    .hint-1 = It begins at the later time in, and ends at the earlier time out.
    .hint-2 = The frame itself runs only from 0 to 1.
    .solution = They are `max(0, x_in, y_in)` and `min(1, x_out, y_out)`.
option-stopped = The wall stops it
option-through = It still goes through

mistake-no-grow = The wall was not grown
    .why = That brings the corner to the wall. The bullet’s front gets there sooner, by its own size.

mistake-far-edge = The far edge
    .why = That is when it would come out. It touches at the near edge.

mistake-whole-move = The whole move
    .why = That makes the whole move. A swept test stops it at the first touch.

mistake-no-swap = In and out reversed
    .why = Moving left or up, the larger edge comes first. The time in is the smaller of the two times.

mistake-endless = Beyond this frame
    .why = A time above 1 belongs to a later frame, so it is no hit yet.

gallery-no-grow =
    .seen = The bullet sinks into the wall before it stops.
    .cause = Only the corner is tested. Where are `w` and `h` used?
    .sign = Something fast sinks into a wall before it stops.
    .remedy = Only its top-left corner is followed along the path. Grow the wall by the moving box’s width and height, so that the corner can stand for the whole box.

gallery-no-swap =
    .seen = Shots to the left, or upward, go through.
    .cause = Look at `x_in` and `x_out`. Which is smaller when `vx` is negative?
    .sign = Shots to the right are stopped, but those to the left or upward go through.
    .remedy = With a negative speed, the far edge is reached first. The time of going in is the smaller of the two times, whichever edge that is.

gallery-endless =
    .seen = It reports a hit while the wall is still out of reach.
    .cause = Look at `enter`. At what time does this frame end?
    .sign = A shot hits a wall that is still far ahead of it.
    .remedy = The path is followed beyond this frame. A hit counts only between the times 0 and 1.
mistake-end-only = Only the end of the move tested
gallery-end-only =
    .seen = The bullet goes straight through the wall.
    .cause = This tests where the move ends, and by then the bullet is past the wall. Find when it goes in and when it comes out, on each axis.
    .sign = It goes through a thin wall, but only when it is fast.
    .remedy = Only the end of each move is tested, and one move can carry it right past the wall. Cut the move into steps that are shorter than the wall is thick, and test each.

term-tunnelling = Tunnelling
    .spellings = tunnelling, tunneling
    .meaning = Passing through something between one frame and the next, so that no test sees the hit.

term-swept-test = Swept test
    .spellings = swept test, swept tests
    .meaning = A hit test of a whole move, which finds the time of the first touch.

## Other conventions, and where code differs

convention-touching = This code counts touching as a hit, as many games do. In this lesson touching is a miss.
convention-ignores-overlap = This code reports no hit for a box that starts inside the wall. Here that is a hit at time 0.
convention-miss-at-zero = This code returns the time 0 for a miss. Here a miss is 1, as the whole move is made.
situation-still = when the box does not move in x, or in y
situation-starts-inside = when the box starts inside the wall
situation-backward = when the box moves left or up
situation-should-hit = when it should hit
situation-should-miss = when it should miss
