title = A world bigger than the screen
topic = Scrolling: the offset
summary = Follow the player with one subtraction.

param-player_x = in the world, across
param-player_y = in the world, down
param-view_w = screen width
param-view_h = screen height
param-tile = size of one tile
param-clamp = Keep the screen in the world
param-anchor = Centre the screen on the player's
    .corner = Corner
    .centre = Middle
param-pointer_x = on screen, across
param-pointer_y = on screen, down
param-walk_speed = move per frame
param-jump_speed = speed at take-off
param-gravity = fall speed gained per frame

readout-player_x = the player's left edge in the world
readout-player_y = the player's top edge in the world
readout-raw_x = the offset before clamping, across
readout-raw_y = the offset before clamping, down
readout-offset_x = the screen's left edge in the world
readout-offset_y = the screen's top edge in the world
readout-screen_x = the player on the screen, across
readout-screen_y = the player on the screen, down
readout-columns = the map's width in tiles
readout-rows = the map's height in tiles
readout-solid = the map's count of blocks
readout-tiles_drawn = the cells in view

layer-vector = Offset
layer-on_screen = Player's coordinates
layer-unclamped = Before clamping
layer-centred = Centred region
layer-pointer = Pointer
layer-tiles = Tiles drawn
handle-player = The player
handle-pointer = The pointer on the screen
plot-across = Offset on x
plot-down = Offset on y

label-world = the world, [=world_w] × [=world_h]
label-screen = the screen, [=view_w] × [=view_h]
label-unclamped = before clamping
label-centred = centred in here
label-tiles-drawn = in view: [=tiles_drawn] tiles
label-tiles-all = whole world: [=tiles_in_world] tiles
label-equation = screen = world − offset
label-equation-back = world = screen + offset
label-keys = ← → to walk, Space to jump

caption-following = The green rectangle follows the player, and the screen shows what is inside it.
caption-at-edge = The green rectangle has met the edge of the world, so now the player moves on the screen.
caption-centred = The offset is ([=offset_x], [=offset_y]), which keeps the player in the middle of the screen.
caption-clamped-x = Centring would need [=raw_x] across, but the offset stops at [=offset_x].
caption-clamped-y = Centring would need [=raw_y] down, but the offset stops at [=offset_y].
caption-clamped-both = In a corner both offsets stop, at ([=offset_x], [=offset_y]), and the player leaves the middle.
caption-beyond = With nothing to stop it, the offset ([=offset_x], [=offset_y]) shows the emptiness beyond the world.
caption-small-world = Where the world is smaller than the screen it is centred, so the offset is ([=offset_x], [=offset_y]).
caption-tiles = Only [=tiles_drawn] of the world's [=tiles_in_world] tiles are in view and need drawing.
caption-pointer = The pointer at ([=pointer_x], [=pointer_y]) on the screen points at ([=pointed_x], [=pointed_y]) in the world.
program-controls = The left and right arrow keys walk, and Space or a click jumps.
code-invitation = It runs once for x and once for y. Edit it, and the screen obeys. Try dragging the `2` in `view / 2`.
