title = A homing missile
topic = Turning the short way
summary = Why 170° to −170° is 20°, and what a guard can see.

param-heading = where it points
param-rate = largest turn per frame
param-speed = move per frame
param-cone = sight to each side
param-wrap = Wrap the turn
param-target_x = target, across
param-target_y = target, down
param-x = ship, across
param-y = ship, down
param-follow = Follow the pointer

readout-x = the ship, across
readout-y = the ship, down
readout-heading = where it points, in degrees
readout-bearing = where the target lies, in degrees
readout-turn = the whole signed turn still needed, in degrees
readout-change = the part of it that one frame allows
readout-sees = whether the target is in the cone

layer-angles = Angles
layer-arc = Turn
layer-long = The other way
layer-trail = Trail
layer-circle = Turning circles
layer-sight = Cone
handle-target = The target
handle-heading = The heading
handle-ship = The ship
plot-turn = The turn still needed

caption-arrived = The ship has reached the target, so there is nowhere to turn to.
caption-unseen = The target is more than [=cone] off the nose, so it is not seen.
caption-facing = The heading equals the bearing, [=bearing]: it faces the target.
caption-long = A turn of [=turn] is more than half a circle: this is the long way round.
caption-stiff = It needs to turn [=turn], but with a rate of 0 it never will.
caption-too-tight = The target is inside the turning circle, of radius [=radius]: too close to turn onto.
caption-clockwise = The turn still needed is [=turn]: positive, so clockwise.
caption-anticlockwise = The turn still needed is [=turn]: negative, so anticlockwise.
program-controls = Drag in the window to move the target.
code-invitation = Edit it, and the ship obeys. What does `change = turn / 10` feel like?
