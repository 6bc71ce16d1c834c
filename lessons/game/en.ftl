title = A game of your own
topic = All six, in one game
summary = Draw a level, play it, and X-ray the maths inside.

param-level = Level
    .mine = Mine
    .meadow = Meadow
    .burrow = Burrow
    .islands = Islands
param-run_speed = move per frame
param-max_height = jump height
param-up_speed = rise per frame
param-down_speed = fall per frame
param-enemy_speed = enemy’s step
param-sight = how far enemies see
param-coin_r = coin’s radius
param-player_r = player’s radius
param-coyote = Coyote time
param-buffer = Jump buffer
param-homing = Homing enemies
param-smooth_camera = Smooth camera
param-player_x = in the world, across
param-player_y = in the world, down

readout-player_x = the player’s left edge in the world
readout-player_y = the player’s top edge in the world
readout-phase = ready, up or down
readout-height = above the ground that is underfoot, up to 640
readout-coins = the coins taken
readout-all_coins = the coins on the map
readout-stomps = the enemies beaten
readout-hurts = the times sent back to the start
readout-won = whether the goal is reached
readout-offset_x = the screen’s left edge in the world
readout-offset_y = the screen’s top edge in the world
readout-columns = the map’s width in tiles
readout-rows = the map’s height in tiles
readout-solid = the map’s count of blocks

layer-jump = X-ray: jump
layer-boxes = X-ray: boxes
layer-circles = X-ray: circles
layer-direction = X-ray: atan2
layer-step = X-ray: cos and sin
layer-scroll = X-ray: offset
layer-stomp = X-ray: stomping
door-jump = Jump phases
door-boxes = Box hits
door-circles = Circle hits
door-direction = atan2
door-step = cos and sin
door-scroll = The offset
handle-player = The player
plot-height = Height above the ground

label-time = [=seconds] s
label-won = Goal!
label-result = [=coins] of [=all_coins] coins, in [=seconds] s
label-again = Play again

caption-play = Run with ← and →, jump with Space, and reach the flag.
caption-no-goal = This map has no flag yet, so add a goal in the editor to give it an end.
caption-won = You reached the flag with [=coins] of [=all_coins] coins, and were sent back [=hurts] times.
caption-hurt = Ouch: it is back to the start, but the coins stay yours.
caption-stomp = The boxes hit while the player was falling from above: a stomp.
caption-wall = One more step would overlap a block, so the player stops flush with it.
caption-coin = The nearest coin is [=distance] away, and is taken once that is less than [=reach].
caption-chased = The enemy aims at [=degrees], and so steps ([=vx], [=vy]).
caption-jump = The phase is [=phase], and the ground is [=height] below the feet.
caption-scroll = The screen starts at ([=offset_x], [=offset_y]) in the world.

program-controls = The left and right arrow keys run, and Space or a click jumps.
code-invitation = This rule is the game’s own. Your edits to the other six run here too, from their lessons’ Code tabs.
