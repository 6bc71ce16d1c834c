wall = Into the wall
    .question = The player is in the air, against the wall, and keeps pushing right. What happens?
    .reason = The move across and the move down are tested separately. The wall refuses the first, and has nothing to say about the second.
option-sticks = It sticks to the wall
option-slides = It slides down
option-bounces = It bounces off

aim = Which way will it fly?
    .question = The enemy has seen the player. Turn the arrow to the way that it will fly.
    .reason = Before it moves, it subtracts its own centre from the player’s, which gives (−88, 66), and atan2 turns that into 143°.

coin = How much nearer?
    .question = The player’s centre is at ({ $centre_x }, { $centre_y }) and the first coin’s at (176, 336). The radii are 13 and 9. How much nearer must the centres come for the circles to touch?
    .hint-1 = Find the distance between the centres first.
    .hint-2 = Then take away the sum of the radii.
    .solution = The sides are { $side } and { $drop }, so the distance is { $gap }. { $gap } − 22 = { $more }.

wall-run = Up to the wall
    .question = The player is 24 wide, with its left edge at { $player_x }, and runs right at { $run_speed } a frame. A wall begins at 256. Fill in [player_x].
    .hint-1 = The right edge is [player_x] + 24, and it cannot pass 256.
    .hint-2 = A step that would overlap is cut short, so that the player ends flush.
    .solution = Add { $run_speed } in each frame, but never go past 256 − 24 = 232.

chase = Where will it be?
    .question = The enemy’s centre is at (388, 272), and y grows downwards. The player stands still, 88 to the left of it and 66 below it. The enemy flies { $enemy_speed } a frame. Mark where its centre is after { $count } frames.
    .hint-1 = It flies straight at the player, who is 110 away.
    .hint-2 = It covers { $way } of those 110.
    .solution = It flies { $way }: that is 0.8 × { $way } = { $across } to the left, and 0.6 × { $way } = { $down } down.

dash = The first coin
    .question = The player runs right from frame 1. The first coin’s centre is { $gap } ahead of the player’s, and the radii reach 22. Set [run_speed] so that it is taken in frame { $goal }.
    .hint-1 = The player does not have to run all the way to the coin’s centre.
    .hint-2 = A little over { $gap } − 22 is enough, in { $goal } frames.
    .solution = { $way } ÷ { $goal } = { $pace }, for example.
    .result = It is taken in frame { $got }.

code-blank = Fill the blanks
    .question = Replace each `?`. With no hit it is a miss. It is a stomp while falling, if the feet are above the enemy’s middle.
    .hint-1 = `hit` is `True` or `False`, and `not` turns it round.
    .hint-2 = Which phase is a fall? And as y grows downward, is “above” the larger number or the smaller?
    .solution = They are `not hit`, and `phase == "down" and feet < enemy_y`.

code-whole = From nothing
    .question = Return `"miss"` if there is no hit, `"stomp"` if the phase is `"down"` and the feet are above `enemy_y`, and otherwise `"hurt"`.
    .hint-1 = Deal with the miss first.
    .hint-2 = Then one `elif` with `and`, and an `else`.
    .solution = The order matters: with no hit, nothing else is asked.

mistake-reversed = Subtraction reversed
    .why = That is away from the player. An aim is the player’s place minus the enemy’s.
mistake-no-reach = The radii left out
    .why = The circles touch before their centres meet, by the sum of the radii.
mistake-sum = dx + dy for the distance
    .why = That goes round the corner. The distance is the hypotenuse.
mistake-through = Through the wall
    .why = Each step is tested before it is taken.
mistake-short = Stopped short
    .why = Refusing the whole step would leave a gap. The player goes as far as there is room.
mistake-both = Speed added to both axes
    .why = The speed is the length of the whole step, shared between across and down.

mistake-upside-down = y taken as upward
gallery-upside-down =
    .seen = The player lands squarely on the enemy, and is the one who gets hurt.
    .cause = On a screen y grows downward, so higher feet have a smaller y. Look at the sign.
    .sign = Landing squarely on an enemy hurts the player.
    .remedy = On a screen y grows downward, so feet that are above the enemy have the smaller y.
mistake-no-phase = No test for falling
gallery-no-phase =
    .seen = The player brushes the enemy on the way up, and beats it.
    .cause = Being above is not enough: a stomp also comes down. Which phase is that?
    .sign = Brushing an enemy on the way up beats it.
    .remedy = Being above the enemy is not enough for a stomp. Require that the player is falling, too.
mistake-no-hit = The tests in the wrong order
gallery-no-hit =
    .seen = The enemy is beaten from far away, as soon as the player starts to fall.
    .cause = The first branch never asks whether they hit. Rule out the miss before anything else.
    .sign = An enemy is beaten from far away, as soon as the player starts to fall.
    .remedy = The test for a stomp comes first, and never asks whether the two hit. Rule out a miss before anything else.

term-x-ray = X-ray
    .spellings = X-ray
    .meaning = A switch that draws one lesson’s triangle, region or offset over the running game.

## Other conventions, and where code differs

convention-y-up = This code takes y as upward, so higher feet have a larger y. On this screen y is downward, and they have a smaller one.
situation-level = when the feet come down exactly level with the enemy’s middle
situation-no-hit = when there is no hit
situation-falling = when the player is falling
situation-rising = when the player is rising
situation-standing = when the player is standing
situation-not-falling = when the player is not falling
