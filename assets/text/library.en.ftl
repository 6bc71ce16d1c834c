### What the library’s most used names do, for the editor’s help. Each id is the way to its name
### from an import, with - for each dot. Code stands between backquotes.

## Python's own

builtins-print = Writes values in the output, with a space between them.
builtins-input = Waits for a line to be typed, and gives it as a string.
builtins-len = The number of items in a list, or of characters in a string.
builtins-range = Counts for a `for` loop: `range(3)` is 0, 1, 2, and stops before 3.
builtins-int = Makes a whole number from a string, or by dropping a number’s fraction.
builtins-float = Makes a number that can have a fraction, such as 2.5.
builtins-str = Turns a value into a string, so that it can be joined to text or drawn.
builtins-list = Makes a new list of the items.
builtins-set = Makes a collection in which each item appears only once.
builtins-abs = The size of a number without its sign: `abs(-3)` is 3.
builtins-min = The smallest of the values. `min(x, 100)` keeps x from passing 100.
builtins-max = The largest of the values. `max(x, 0)` keeps x from going below 0.
builtins-sum = Adds up the numbers in a list.
builtins-round = Rounds to the nearest whole number, or to so many decimals. A half goes to the even side.
builtins-enumerate = Gives each item with its number, as in `for i, item in enumerate(items):`.
builtins-zip = Goes through several lists side by side.
builtins-sorted = A new list of the items, from smallest to largest.
builtins-reversed = Goes through the items from last to first.
builtins-any = `True` if at least one of the items is true.
builtins-all = `True` if every item is true.
builtins-isinstance = Whether a value belongs to a class.
builtins-super = Reaches the parent class’s methods, as in `super().__init__()`.
builtins-open = Opens one of the project’s files to read, or with `"w"` to write.
builtins-list-append = Adds an item at the end of the list.
builtins-list-remove = Takes out the first item that equals this one. In a loop, go over a copy: `items[:]`.
builtins-list-insert = Puts an item in at this position. 0 is the front.
builtins-list-pop = Takes out the last item, or the one at this position, and gives it.
builtins-list-index = The position of the first item that equals this one, counted from 0.
builtins-list-copy = A new list with the same items.
builtins-list-sort = Puts the list itself in order. It gives back `None`.
builtins-str-format = Fills each pair of curly brackets in the string with a value.
builtins-str-split = Cuts the string into a list, at spaces or at this separator.
builtins-str-join = Joins strings into one, with this string between them.
builtins-str-strip = The string without the spaces and line ends around it.
builtins-dict-get = The value for a key, or the default if there is no such key.
builtins-dict-items = Gives each key with its value, for a `for` loop.

## Standard modules

math-sin = The sine of an angle in radians: the y part of a step of length 1.
math-cos = The cosine of an angle in radians: the x part of a step of length 1.
math-tan = The tangent of an angle in radians: the slope, y ÷ x.
math-atan2 = The direction of (x, y), in radians. y comes first: `atan2(dy, dx)`.
math-hypot = The length of (dx, dy), by Pythagoras’ theorem.
math-dist = The distance between two points.
math-sqrt = The square root. The number must not be negative.
math-radians = Turns degrees into radians, which `sin` and `cos` need.
math-degrees = Turns radians into degrees.
math-floor = Rounds down to a whole number: −1.5 becomes −2.
math-ceil = Rounds up to a whole number.
math-pi = π, about 3.14159. As an angle in radians, it is half a turn.
random-randint = A random whole number from a to b, including both.
random-randrange = A random whole number from `range(…)`, so never the end itself.
random-random = A random number from 0 up to, but not including, 1.
random-uniform = A random number between a and b, with a fraction.
random-choice = One item of a list, picked at random.
random-shuffle = Mixes up the list itself. It gives back `None`.
time-sleep = Waits for so many seconds.
time-time = The time in seconds. Subtract two of them to see how long something took.
sys-exit = Ends the program.
os-path-join = Joins folder and file names into a path.

## pygame

pygame-init = Gets pygame ready. Call it once, before anything else.
pygame-quit = Closes the window. The program itself goes on until `sys.exit()`.
pygame-QUIT = The type of the event that comes when the window is closed.
pygame-KEYDOWN = The type of the event that comes once when a key goes down. `event.key` says which.
pygame-KEYUP = The type of the event that comes when a key is let go.
pygame-MOUSEBUTTONDOWN = The type of the event that comes with a click. `event.pos` says where.
pygame-display-set_mode = Opens a window of size `(width, height)`, and gives the surface to draw on.
pygame-display-set_caption = Sets the window’s title.
pygame-display-flip = Shows what has been drawn. Call it once in each frame, after drawing.
pygame-display-update = Shows what has been drawn. Call it once in each frame, after drawing.
pygame-event-get = The key presses, clicks and other events since the last call, as a list.
pygame-key-get_pressed = Which keys are held now. Ask it with a key, as in `keys[pygame.K_LEFT]`.
pygame-key-set_repeat = Makes a held key send `KEYDOWN` again and again. The times are in milliseconds.
pygame-mouse-get_pos = Where the pointer is, as `(x, y)`.
pygame-mouse-get_pressed = Whether the left, middle and right buttons are held.
pygame-time-Clock = A clock that keeps the game at a steady speed, with `tick`.
pygame-time-Clock-tick = Waits so that there are at most this many frames a second. Gives the milliseconds since the last tick.
pygame-time-get_ticks = The milliseconds since the game began.
pygame-time-set_timer = Sends an event every so many milliseconds.
pygame-time-wait = Stops everything for so many milliseconds.
pygame-image-load = Reads a picture from the project’s files, and gives it as a surface.
pygame-Surface = A picture of size `(width, height)` that can be drawn on.
pygame-Surface-fill = Paints the whole surface in one colour, which wipes the last frame.
pygame-Surface-blit = Draws another picture on this one, with its top left corner at that position.
pygame-Surface-get_rect = A rectangle of the picture’s size. It is at (0, 0) unless you place it, as with `center=(x, y)`.
pygame-Surface-get_width = The picture’s width in pixels.
pygame-Surface-get_height = The picture’s height in pixels.
pygame-Surface-get_at = The colour of the pixel at `(x, y)`.
pygame-Surface-set_colorkey = Makes one colour of the picture see-through.
pygame-Surface-set_alpha = Sets how solid the picture is, from 0 (invisible) to 255.
pygame-Surface-convert = A copy that is quick to draw, with no see-through parts.
pygame-Surface-convert_alpha = A copy that is quick to draw, and keeps its see-through parts.
pygame-Rect = A rectangle: left, top, width and height. It holds whole numbers only, so fractions are dropped.
pygame-FRect = A rectangle like `Rect` that keeps fractions.
pygame-Rect-colliderect = Whether two rectangles overlap. Edges that only touch do not count.
pygame-Rect-collidepoint = Whether a point is inside the rectangle.
pygame-Rect-collidelist = The position of the first rectangle in the list that overlaps this one, or −1.
pygame-Rect-move = A moved copy of the rectangle. The rectangle itself stays.
pygame-Rect-move_ip = Moves the rectangle itself by (dx, dy).
pygame-Rect-clamp_ip = Moves the rectangle just enough to be inside another.
pygame-Rect-inflate = A copy that is larger or smaller about the same centre.
pygame-Rect-center = The centre, as `(x, y)`. Setting it moves the rectangle.
pygame-Rect-top = The y of the top edge. y grows downward.
pygame-Rect-bottom = The y of the bottom edge: `top + height`.
pygame-Rect-left = The x of the left edge.
pygame-Rect-right = The x of the right edge: `left + width`.
pygame-Color = A colour: red, green and blue from 0 to 255, or a name such as `"red"`.
pygame-Vector2 = A vector (x, y), which can be added, subtracted and multiplied by a number.
pygame-Vector2-length = The vector’s length.
pygame-Vector2-normalize = A vector of length 1 in the same direction. It fails for (0, 0).
pygame-Vector2-distance_to = The distance to another point.
pygame-Vector2-rotate = The vector turned by an angle in degrees, clockwise on the screen.
pygame-draw-rect = Draws a rectangle `(left, top, width, height)`. It is filled unless a line width is given.
pygame-draw-circle = Draws a circle from its centre `(x, y)` and its radius.
pygame-draw-ellipse = Draws the oval that fits in a rectangle.
pygame-draw-line = Draws a straight line between two points.
pygame-draw-lines = Draws lines through a list of points.
pygame-draw-polygon = Draws a shape from a list of its corners.
pygame-transform-scale = A copy of the picture at the size `(width, height)`.
pygame-transform-rotate = A copy turned anticlockwise, in degrees. It is larger, so place it by its centre.
pygame-transform-rotozoom = A smooth copy, turned by an angle in degrees and scaled.
pygame-transform-flip = A mirrored copy: left to right, top to bottom, or both.
pygame-font-Font = A font from a file, at this size. `None` gives the standard one.
pygame-font-SysFont = A font by its name, at this size.
pygame-font-Font-render = Makes a picture of a string. Draw that with `blit`.
pygame-sprite-Sprite = The parent class for things in a game. Give each an `image` and a `rect`.
pygame-sprite-Sprite-kill = Takes the sprite out of all its groups.
pygame-sprite-Group = Holds sprites, to update and draw them together.
pygame-sprite-Group-add = Puts sprites in the group.
pygame-sprite-Group-update = Calls each sprite’s `update`.
pygame-sprite-Group-draw = Draws each sprite’s `image` at its `rect`.
pygame-sprite-spritecollide = A list of the group’s sprites that overlap this one. With `True`, it removes them too.
pygame-sprite-groupcollide = Finds the overlaps between two groups, and can remove the sprites of either.
pygame-sprite-collide_circle = Whether two sprites overlap, taking each as a circle of its `radius`.
pygame-mask-from_surface = The shape of a picture’s solid pixels, for exact hit tests.
pygame-mixer-Sound = Reads a sound effect from the project’s files.
pygame-mixer-Sound-play = Starts the sound. The program goes on meanwhile.
pygame-mixer-music-load = Reads background music from the project’s files.
pygame-mixer-music-play = Starts the music. `-1` repeats it for ever.

## Pygame Zero

pgzrun-go = Starts the game. It belongs on the last line.
pgzero-actor-Actor = A thing with a picture and a position. The name is that of a file in `images`, without its ending.
pgzero-actor-Actor-draw = Draws the actor where it is now. Call it in `draw`.
pgzero-actor-Actor-pos = The actor’s position `(x, y)`, which is normally its centre.
pgzero-actor-Actor-image = The name of the actor’s picture. Set it to change the picture.
pgzero-actor-Actor-angle = How far the picture is turned, in degrees anticlockwise.
pgzero-actor-Actor-angle_to = The direction to a point or an actor, in degrees anticlockwise from the right.
pgzero-actor-Actor-distance_to = The distance to a point or an actor.
pgzero-screen-Screen-clear = Paints the screen black, which wipes the last frame.
pgzero-screen-Screen-fill = Paints the whole screen in one colour.
pgzero-screen-Screen-blit = Draws a picture with its top left corner at `(x, y)`.
pgzero-screen-SurfacePainter-text = Draws a string. Add `color=`, `fontsize=` or `center=` to style and place it.
pgzero-screen-SurfacePainter-line = Draws a straight line between two points.
pgzero-screen-SurfacePainter-circle = Draws the outline of a circle.
pgzero-screen-SurfacePainter-filled_circle = Draws a solid circle from its centre `(x, y)` and its radius.
pgzero-screen-SurfacePainter-rect = Draws the outline of a `Rect`.
pgzero-screen-SurfacePainter-filled_rect = Draws a solid `Rect`.
pgzero-keyboard-keyboard = Which keys are held now, as in `if keyboard.left:`.
pgzero-animation-animate = Changes an attribute smoothly, as in `animate(ship, pos=(100, 50))`.
pgzero-clock-schedule = Calls a function once, after so many seconds. Give its name without brackets.
pgzero-clock-schedule_interval = Calls a function every so many seconds. Give its name without brackets.

## tkinter

tkinter-Tk = Makes the window.
tkinter-Tk-title = Sets the window’s title.
tkinter-Tk-geometry = Sets the window’s size, as in `"600x400"`.
tkinter-Tk-resizable = Says whether the window’s width and height can be changed.
tkinter-Tk-mainloop = Shows the window and answers keys, clicks and timers until it closes. It belongs last.
tkinter-Tk-after = Calls a function once, after so many milliseconds. Give its name without brackets.
tkinter-Tk-bind = Calls a function at an event such as `"<KeyPress>"`. The function needs a parameter for the event.
tkinter-Tk-bind_all = Like `bind`, for events anywhere in the window.
tkinter-Tk-update = Shows what has changed, and answers the events that are waiting.
tkinter-Tk-destroy = Closes the window.
tkinter-Canvas = An area to draw on. Give it `width=`, `height=` and `bg=`, and show it with `pack`.
tkinter-Canvas-pack = Puts the widget in the window, below the others. It gives back `None`.
tkinter-Canvas-place = Puts the widget at `x=` and `y=`.
tkinter-Canvas-grid = Puts the widget in a table, at `row=` and `column=`.
tkinter-Canvas-create_rectangle = Adds a rectangle between the corners x1, y1 and x2, y2, and gives its id. `fill=` is its colour.
tkinter-Canvas-create_oval = Adds the oval that fits in the box x1, y1, x2, y2, and gives its id.
tkinter-Canvas-create_line = Adds a line through x1, y1, x2, y2 and so on, and gives its id.
tkinter-Canvas-create_polygon = Adds a shape with the corners x1, y1, x2, y2 and so on, and gives its id.
tkinter-Canvas-create_text = Adds `text=` with its centre at x, y, and gives its id.
tkinter-Canvas-create_image = Adds `image=` with its centre at x, y, and gives its id.
tkinter-Canvas-move = Moves an item by dx and dy. Name it by its id or its tag.
tkinter-Canvas-coords = Gives an item’s coordinates as a list, or sets them if more numbers follow.
tkinter-Canvas-delete = Removes items by id or tag. `"all"` removes everything.
tkinter-Canvas-itemconfig = Changes an item’s options, such as `fill=` or `text=`.
tkinter-Canvas-find_overlapping = The ids of the items that overlap the box x1, y1, x2, y2.
tkinter-PhotoImage = Reads the picture `file=`. Keep it in a variable for as long as it is shown.
tkinter-Label = Shows a piece of text, `text=`.
tkinter-Button = A button that calls `command=`. Give the function’s name without brackets.
tkinter-messagebox-showinfo = Shows a message, and waits until it is closed.
