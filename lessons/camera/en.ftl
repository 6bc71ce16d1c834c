title = A camera that feels good
topic = Smoothing and parallax
summary = Close a share of the gap in every frame.

param-zone = dead zone, each side
param-smooth = share in 1/60 second
param-ahead = how far to look ahead
param-fps = frames per second
param-timed = Allow for time
param-factor = far hills' factor
param-rival = Left camera
    .locked = Locked
    .same = Same, at 60 fps
param-run = The run
    .recorded = Recorded
    .keys = Arrow keys
param-faces = Starts facing
    .right = Right
    .left = Left
param-speed = running speed
param-player = player's position
param-camera = camera's position

readout-player = the player, in the world
readout-camera = the middle of the right screen
readout-left_camera = the middle of the left screen
readout-target = the point that is followed
readout-goal = where the camera is heading
readout-gap = from the camera to its goal
readout-share = the share that one move closes
readout-shift = how far the far hills slide

layer-dead-zone = Dead zone
layer-easing = Gap
layer-timing = Share
layer-look = Look-ahead
layer-hills = Hills
handle-player = The player
handle-camera = The camera
plot-positions = Player and cameras
screen-locked = Locked
screen-same = 60 fps
screen-own = Your camera
screen-rate = {""}[=fps] fps

caption-stuck = A share of 0 closes none of the gap, so the camera never moves.
caption-arrived = The camera is on its target, so there is no gap to close.
caption-edge = The target is at the edge of the dead zone, and any further pulls the camera along.
caption-resting = The target is inside the dead zone, so the camera rests.
caption-slow = The camera moves only [=fps] times a second, by the same share, so it falls behind.
caption-fast = The camera moves [=fps] times a second, by the same share, so it catches up too soon.
caption-following = The right camera glides after the player.
caption-closing = The gap is [=gap], and each move closes [=share] of what is left.
program-controls = Hold the left and right arrow keys to run.
code-invitation = Edit it, and the right screen uses your camera. What happens with `share = 1.9`?
