## The shell

language-name = English
home-title = See the maths that moves a game
home-invitation = Six small lessons add up to a game of your own. Drag it, slow it down, break it. All you need to know is Pythagoras.
good-first = No trigonometry yet? Start here
all-lessons = All lessons
previous-lesson = Previous lesson
following-lesson = Following lesson
settings = Settings
keys = Keys
close = Close
cancel = Cancel
language = Language
theme = Theme
theme-system = Automatic
theme-light = Light
theme-dark = Dark
text-size = Text size
smaller = Smaller
larger = Larger
usual-size = Back to 100%
keyboard = Keyboard
see-keys = List the keys
about = Ugoki { $version }. Free software under MIT or Apache-2.0. Its fonts, Inter, BIZ UDPGothic and JetBrains Mono, are under the SIL Open Font License.

## A lesson

tab-learn = Learn
tab-practice = Practice
tab-controls = Try it
tab-maths = Maths
tab-instruments = Sliders and maths
step-of = Step { $number } of { $count }
your-turn = Your turn
back = Back
next = Next
next-lesson = Next lesson
to-practice = Go practise
finish = Finish
more = More
more-hint = Every slider and switch, and what the figure shows
fewer = Fewer
show = Show
reset = Reset
reset-hint = Put every value back to how this step began
reset-one = Put { $key } back to { $value }
undo = Undo
redo = Redo
show-plot = Show the plot
plot-empty = Fills in as things move
formula-title = The maths, live
canvas-name = Figure: { $topic }. { $caption }
true = true
false = false
verdict-hit = ✓ HIT
verdict-miss = ✗ MISS
action-left = Left
action-right = Right
action-jump = Jump
fit = Fit
use-tilt = Tilt this device
keypad-sign = Change the sign
keypad-erase = Erase
keypad-cancel = Cancel
keypad-enter = OK

## Time

play = Play
pause = Pause
restart = Back to frame 0
frame-back = One frame back
frame-forward = One frame forward
frame = frame
speed = Playback speed
press-waiting = Paused. Your press is waiting for Play or +1.
ghost = Ghost
ghost-pin = Pin this run as a grey ghost. Then move a slider to compare.
ghost-unpin = Remove the ghost
replay = Replay
replay-hint = Play the ghost's input again, with the sliders as they are now

## The book

book-title = The Ugoki book
book-invitation = Every lesson as a page to read, search or print. Each step links to its live figure. All you need to know is Pythagoras.
book-open-app = Open Ugoki
book-live = Try this step live
book-steps = The steps of this lesson
book-formula = The working for this figure
book-plot = Plot: { $title }. { $legend }

## Predictions and practice

predict = Predict
predict-hint = Make the prediction that comes before this step
predict-first = Predict first
commit = Find out
skip = Skip
read-on = Read on
predicted-right = ✓ You saw it coming
predicted-wrong = A surprise: here is why
veiled-caption = The result is hidden for now.
veiled-maths = The working and the plot will appear here once the answer is out.
no-sliders = This question has no sliders.
kind-value = Work it out
kind-table = Trace it
kind-place = Place it
kind-goal = Make it happen
task-name = Task { $number }, { $title }: { $status }
status-new = not tried
    .sign = –
status-solved = solved
    .sign = ✓
status-corrected = solved after a slip; to review
    .sign = △
status-missed = not solved yet; to review
    .sign = ×
your-answer = Your answer
right-answer = Right answer
handle-answer = Your answer, on the figure
handle-answer-corner = The other corner of your answer
within-exact = It must be exact.
how-to-type = Type pi for π, and sqrt for √.
within-typed = Within { $within } either way counts.
within-tapped = Tap or drag on the figure, or use the arrow keys. Within { $within } counts.
within-dragged = Drag on the figure, or use the arrow keys. Within { $within } counts.
within-stretched = Drag the two corners, or use the arrow keys, with Space to change corner. Within { $within } counts.
check = Check
hint = Hint
hint-number = Hint { $number }
show-solution = Solution
solution = Worked solution
another = Another one
next-task = Next task
task-right = ✓ Right
task-wrong = Not yet
task-looks-like = Not yet: { $name }
task-compare = Compare the two answers in the figure: yours is pink, and the right one green.
task-compare-rows = Start from the first row with a cross. In the figure yours is pink, and the right one green.
task-compare-hits = Start from the first row with a cross. The figure marks the frames that you chose in pink, and the right ones in green.
row-right = right
row-wrong = wrong
comes-back = This one will come back for review, with new numbers.
goal-never = With these values it takes too long, or never gets there.
cannot-mark = Not marked yet
answer-empty = Part of the answer is still missing.
answer-unmoved = First move the pink mark on the figure to your answer.
answer-unreadable = “{ $typed }” does not read as a number. You can write 30, −2.5, 1/2, π/6 or 3√2.
answer-wrong-unit = That is in another unit. Give this answer in { $unit }.
answer-no-unit = This answer is a plain number, with no unit.
## The glossary and search

glossary = Glossary
term-lesson = Learn it in the lesson
search = Search lessons and terms
search-nothing = Nothing has “{ $typed }” in it. Try a shorter word, or one of these.
step-in = { $topic }, step { $number }
found-term = Term
found-lesson = Lesson
found-step = Step
## Progress

continue = Continue: { $topic }
review = Review missed tasks ({ $count })
review-done = Nothing is left to review.
lesson-so-far = Steps { $read }/{ $steps } · Tasks { $solved }/{ $tasks }
lesson-done = ✓ All { $tasks } tasks solved
my-progress = My progress
hand-in = Hand in
hand-in-note = One page of what you have read and solved.
your-name = Name
result-sheet = Result sheet
result-csv = As CSV
carry = Between school and home
carry-note = Export a file here and import it there. Importing adds to what is there, and removes nothing.
export = Export
import = Import
shared-computer = On a shared computer
shared-computer-note = Clear the last person’s work before you begin.
start-fresh = Start fresh…
start-fresh-question = Start fresh?
start-fresh-warning = This erases the name, the answers and the place in every lesson on this device. It cannot be undone, unless you export first.
export-first = Export first
erase = Erase everything
saved-as = Saved as { $file }
no-file-dialog = This desktop has no dialog for choosing a file. Drop the file on this window instead.
imported = The progress in { $file } has been added.
cannot-import = Cannot import { $file }. { $cause } Nothing has changed.
import-damaged = It is not a progress file from Ugoki, or it is damaged.
import-newer = It is from a newer Ugoki; update this one first.
print = Print
sheet-title = Ugoki result sheet
sheet-date = Date
sheet-total = Tasks solved: { $solved } of { $count }
sheet-lesson = Lesson
sheet-steps = Steps read
sheet-predictions = Predictions made
sheet-solved = Tasks solved
sheet-tasks = Task by task
sheet-mistakes = Mistakes met
sheet-notes = What I understood, and what I still wonder

## Figures, runs and worksheets

handouts = Export
take-figure = The figure
take-figure-note = As it is now, on white, for a slide or a handout.
copy-figure = Copy
save-png = Save as PNG
save-svg = Save as SVG
copied = The figure is on the clipboard.
cannot-copy = The browser did not allow copying. Save the figure as PNG instead.
take-run = The run
take-run-note = Every frame so far, as a table for a spreadsheet.
take-worksheet = Worksheets
take-worksheet-note = This lesson’s practice tasks on A4, with an answer key. Each version has its own numbers.
worksheet-versions = Versions
worksheet-count = Versions: { $count }
make-worksheet = Make the worksheets
worksheet-version = Version { $number } (set { $seed })
worksheet-key = Answer key
worksheet-draw = Draw it on the figure.
worksheet-draw-and-write = Draw it on the figure, and write where it is.

## Presenter mode

present = Present
stop-presenting = Stop presenting
present-back = Back (PageUp)
present-forward = Reveal, or go on (PageDown)
tab-text = Text
tab-plot = Plot
mask = Hide the results (M)
masked-caption = What will it come to? Tap a “?” to find out.
pen = Pen (D)
erase-drawing = Erase
spotlight = Spotlight (S)
blank = Blank the screen (B)
figure-only = The figure alone
what-happens = What happens

## Scenes, links and pages

share = Share
share-scene = This scene
my-page = My page
teachers-notes = Teacher’s notes
print-notes = Print these notes
whole-page = The whole page
copy-link = Copy the link
copy-code = Copy the code
link-copied = Copied
show-qr = QR code
scan-this = Scan this with your camera to open it.
save-file = Save as a file
link-is-safe = It opens beside each student’s own work, and overwrites nothing.
code-not-link = Students paste this code into “Open” on the home screen. For a link and a QR code, give the address of your school’s Ugoki.
too-large-for-qr = This is too large for a QR code that scans from a distance. Hand out the link or the file.
too-large-for-link = This is too large for a link or a QR code. Hand out the file.
school = The address of your school’s Ugoki
school-example = https://school.example/ugoki/
school-refused = That is not a web address. It should start with https://, as in a browser’s address bar.
your-note = A note to the students
from-teacher = From your teacher
scene-sliders = Sliders and switches
scene-sliders-note = Those that are not shown wait under “More”. A locked value cannot be typed or dragged.
slider-show = Show
slider-lock = Lock
locked = Locked in this scene
switch-on = On
switch-off = Off
own-work = My own work
own-work-hint = This was shared with you. Your own place in the lesson is as you left it.
back-to-shared = Back to what was shared
new-step = A new step
new-step-note = It opens on this scene. Close this, set up the next scene in any lesson, and add that too.
step-title = Heading
step-text = Explanation
step-task = Something to try
add-step = Add this scene as a step
page-so-far = The page so far
page-title = The page’s title
remove-step = Remove step { $number }
raise-step = Move step { $number } up
lower-step = Move step { $number } down
put-step-back = Put the removed step back
try-page = Try the page
open = Open
open-hint = A link, a code or a file from your teacher
open-link = A link or a code
open-link-note = Your own work stays as it is.
link-or-code = Paste it here
open-it = Open it
open-file = A file
open-file-note = A scene, a page or exported progress. You can also drop it on this window.
choose-file = Choose a file
cannot-open = Cannot open { $file }. { $cause }
cannot-reload = { $file } was saved with a mistake, so its last good version is showing. { $cause }
link-cut-short = The link or code has been cut short, so it was not opened. Copy the whole of it, or ask for the file.
link-changed = Part of the link or code has been changed or lost, so it was not opened. Copy it again, or ask for the file.
link-has-nothing = That has no lesson or scene in it. A code starts with UGOKI, and a link has it after a #.
link-needs-file = This is too large for a link. Save it as a file, with -o FILE.
scene-cut-short = The scene has been cut short: its last line should be “end”.

## What is wrong with a program. Code stands between backquotes.

py-place = Line { $line }, column { $column }: { $problem }
py-outside = Ugoki does not run `{ $what }`.
py-too-large = The code is longer than the limit of { $limit } kB.
py-too-long = This line is too long or too deeply nested. Split it, and give its parts names.
py-unreadable = Python cannot read the line from here on. Is a sign, a comma or a value missing?
py-unopened = This bracket closes one that was never opened.
py-unclosed = This `{ $bracket }` is never closed.
py-open-text = This string has no closing quotation mark.
py-times = Python never multiplies by itself: write `2 * x`, not `2x` or `2(x)`.
py-order = The equals sign comes second: write `{ $meant }`, not `{ $typed }`.
py-spelt = In Python, `{ $typed }` is written `{ $meant }`.
py-caret = `^` is not a power in Python. Write `**`, as in `dx ** 2`.
py-blank = Put your own code in place of the `?`.
py-braces = Ugoki does not run curly brackets. In Python, a block is a `:` and then indented lines.
py-wide-space = This is a full-width or non-breaking space. Replace it with an ordinary one.
py-wide = `{ $typed }` is a full-width or typographic sign. Type a plain `{ $meant }`.
py-else-test = `else` takes no condition. Write `else:`, or use `elif`.
py-equals = One `=` gives a name a value. To ask whether two things are equal, write `==`.
py-colon = A line that starts with `{ $word }` must end with a colon, `:`.
py-needs-indent = After a `:`, the next line must be indented further, by four spaces.
py-indent = This line’s indent does not line up with the lines above it.
py-target = Only a name can stand to the left of `=`.
py-outside-function = `{ $word }` belongs inside a function. Indent it under the `def`.
py-outside-loop = `{ $word }` belongs inside a `for` or `while` loop.
py-inner-def = Ugoki does not run an indented `{ $word }`. Move it to the left edge.
py-import = Ugoki does not run `import { $name }`. Only `math` can be imported.
py-no-import = Add the line `import math` at the top.
py-in-math = `{ $name }` belongs to `math`. Write `math.{ $name }`, with `import math` at the top.
py-misspelt = There is no `{ $name }`. Did you mean `{ $near }`?
py-unknown = There is no `{ $name }`. Give it a value with `=` first or, if it is a word, put it in quotation marks.
py-twice = The name `{ $name }` is given to two things. Rename one of them.
py-not-a-value = `{ $name }` is not a value. To call a function, put brackets after its name.
py-not-a-function = `{ $name }` is a value here, so it cannot be called. To multiply, write `*`.
py-count = `{ $name }` takes { $wanted } between its brackets, but is given { $given }.
py-range = Ugoki runs `for` and `range` only together, as in `for i in range(10):`.
py-zero = This divides by zero, which has no answer.
py-huge = This number is too large.
py-huge-text = This string or tuple is too long.
py-domain = `{ $name }` has no answer for { $value }.
py-not-a-number = A number is needed here, but this is `{ $value }`.
py-not-whole = A whole number is needed here, but this is `{ $value }`. `int(…)` makes one.
py-mismatch = `{ $sign }` does not work between `{ $a }` and `{ $b }`.
py-index = `{ $whole }` has no item `[{ $index }]`.
py-points = `dist` takes two points, as in `math.dist((x1, y1), (x2, y2))`.
py-unpack = There are { $count } names on the left, but the value is `{ $value }`.
py-unset = `{ $name }` has no value yet. The line that gives it one has not run.
py-too-early = `{ $name }` is called before its `def`. Move this line below it.
py-endless = This takes too long for one frame, so it was stopped. Does the loop ever end?
py-recursion = `{ $name }` keeps calling itself, and has gone too deep.
py-no-function = The lesson calls a function that starts `{ $heading }`, and there is none.
py-inputs = The lesson gives this function { $count } values: `{ $heading }`
py-no-return = `{ $name }` ended without giving an answer. Every way through it needs a `return` with a value.
py-results = This returns `{ $value }`, but the lesson needs `{ $names }`, with a comma between.
py-gives-flag = This returns `{ $value }`, but the lesson needs `True` or `False`. Compare it with something.
py-gives-number = This returns `{ $value }`, but the lesson needs a number that it can draw.
py-gives-word = This returns `{ $value }`, but the lesson needs one of `{ $words }`.
py-one-type = In Processing each variable, and each function’s answer, keeps one type. Here two are mixed.
py-no-equivalent = This has no simple equivalent in that language. Try writing it with plain numbers and `if`.
scene-has-step = A scene has its own step, so it does not take --step.
not-a-scene = That is a page, which only `ugoki open` and `ugoki link` take.
bad-version = “{ $typed }” is not a version. Write 1.
no-steps = It is not a scene, and it has no step. Each step of a page starts with a heading such as “## My step”.
no-lesson = No lesson has been named. Add a line such as “lesson: circles”; in a page it goes between <!-- and -->.
lesson-too-late = A step has one lesson. Name it in the step’s first comment.
comment-unclosed = This <!-- is never closed. End it with -->.
step-too-long = This step has more than 30 kB of text. Split it with another ## heading.
too-many-steps = A page can have up to { $limit } steps.
too-many-words = A scene can have up to { $limit } values, and as many cues.
text-too-long = It is longer than the limit of { $limit } characters.
has-no-map = { $lesson } has no map.
in-the-map = The map below cannot be read. { $cause }

## Saving

cannot-save = Your progress cannot be saved. { $cause } You can carry on, but it will be gone when you close Ugoki.
saved-newer = The saved progress is from a newer Ugoki, and has been left as it is. Nothing will be saved until you update Ugoki.
saved-restored = The saved progress was damaged, so its last good copy is in use. The damaged one is kept as { $name }.
saved-lost = The saved progress was damaged, and there is no good copy. The damaged one is kept as { $name }.
## In a browser. scripts/build-web copies each web- message into the page, so they take no variables.

web-tagline = See the maths that moves a game
web-loading = Loading…
web-book = Read the lessons as a book
web-retry = Try again
web-no-webgl = This browser cannot draw Ugoki’s live figures, because WebGL is off or missing. Try another browser, or switch on graphics acceleration in its settings.
web-too-old = This browser is too old for Ugoki’s live figures, or has WebAssembly switched off. Update it, or try another.
web-no-script = Ugoki’s live figures need JavaScript, which is switched off.
web-no-download = Ugoki could not be downloaded. Check the connection, and try again.
web-needs-server = This copy of Ugoki is for a web server. To run it from a folder, open ugoki.html.
web-incomplete = This file is cut short or damaged. Copy or download it again.
web-crashed = Ugoki keeps stopping with an error. What you had saved is safe.
web-update = A new version of Ugoki is ready. Your work will be kept.
web-reload = Update now
web-later = Later
web-canvas = Ugoki. Tab moves between its controls, and ? lists its keys.
web-readouts = The values in this frame
recovered = Ugoki ran into an error and has started again where you were.
tilt-refused = The browser did not allow Ugoki to read the tilt. The slider and the buttons still work.

## The list of keys

key-play = Play or pause
key-frame = One frame back or forward
key-speed = Slower or faster
key-restart = Back to frame 0
key-ghost = Pin or remove a ghost; replay against it
key-undo = Undo; redo
key-arrows = Walk, or move the main point (with Shift, by 1 px)
key-space = Jump, or play where there is no jumping
key-step = Back a step; next step (also PageUp, PageDown)
key-light = Light the next quantity in the formula
key-tab = Go to a control; press it. ← and → move a slider.
key-escape = Leave a control, or close this list
key-lessons = All lessons; a lesson by its number
key-language = English or Japanese
key-theme = Light or dark
key-zoom = Smaller, larger or usual text
key-lens = With the wheel, zoom the figure (on a touch screen, pinch)
key-help = This list
key-present = Presenter mode
key-open = Open a file; open a copied link or code
keys-presenting = In presenter mode
key-clicker = Back; reveal the next result, or go on
key-mask = Hide the results as “?”
key-pen = Pen; erase
key-spotlight = Spotlight
key-blank = Blank the screen, until the next key

## Values that are refused

allowed-range = a number from { $low } to { $high }
allowed-above = a number above { $low }, up to { $high }
allowed-whole = a whole number from { $low } to { $high }
allowed-size = a width and a height such as 1366x768, each from { $low } to { $high }
allowed-choice = one of { $names }
allowed-app = an address that starts with http://, https:// or file://, or a path from the book’s folder, with no # or ?
allowed-school = an address such as https://school.example/ugoki/
allowed-picture = a name that ends in .svg or .png
refuse-value = { $key } cannot be “{ $typed }”. It takes { $allowed }.
refuse-no-equals = “{ $typed }” has no value. Write KEY=VALUE, as in speed=3.
unknown-parameter = This lesson has no parameter “{ $name }”.
unknown-action = This lesson has no action “{ $name }”.
unknown-lesson = There is no lesson “{ $name }”.
unknown-step = The lesson { $lesson } has no step “{ $name }”. Its steps are 1 to { $count }.
unknown-command = There is no command “{ $name }”.
unknown-option = “{ $name }” is not an option here.
unknown-name = The name “{ $name }” is not known here.
did-you-mean = Did you mean { $name }?
known-names = Valid names: { $names }.
cue-malformed = --at cannot be “{ $typed }”. Write a frame or a rising range of frames, a colon, and an action or a value: 1:jump, 5-40:right or 10:target_x=50.
cue-press-at-start = --at cannot be “{ $typed }”. Frame 0 is the start, so the first frame that takes a press is 1.
cue-no-actions = This lesson has no actions, so --at cannot do “{ $name }”. It can set a value: WHEN:KEY=VALUE.
page-error = Line { $line }: { $problem }
study-toml = This cannot be read as a file of questions: { $cause }.
study-formula = “{ $typed }” cannot be read. Check its signs, its brackets and the names of its functions.
study-count = The number of values here must be { $count }.
study-range = This must be a whole number from { $low } to { $high }.
study-missing = This kind of question also needs “{ $key }”.
study-repeated = The id “{ $id }” is used twice. Give each its own.
study-blank = This blank is not a part of the solution. Copy it exactly, spaces too.
study-no-numbers = No numbers were found that meet every “need” and give an answer.
page-frames = “{ $typed }” is not a frame. Write a whole number from 0 to { $most }.

## Maps and files

map-not-taken = { $lesson } has no map. --map works with: { $names }.
map-unreadable = Cannot read the map { $file }. { $cause }
file-too-large = It is larger than the limit of { $limit }.
map-too-many-tiles = It is larger than the limit of { $limit } × { $limit } tiles.
map-no-tiles = It has no tiles. Write B for a block and a space for an empty cell.
file-not-found = There is no such file.
file-not-text = It holds binary data, not text in UTF-8, UTF-16 or Shift_JIS.
file-no-permission = Permission was refused.
file-is-folder = It is a folder.
file-not-folder = There is a file where a folder is needed.
file-no-space = There is no space left.
file-read-only = The disk is read-only.
file-busy = Another program is using it.
file-blocked = The settings of this device do not allow it.
cannot-write = Cannot write the output. { $cause }

## The command line

no-window =
    The window could not open. { $advice }
    `ugoki list` and `ugoki trace` work without a window.
    Cause: { $cause }
no-display = No display was found. Start Ugoki from a desktop; over SSH use `ssh -X`, and check that DISPLAY or WAYLAND_DISPLAY is set.
no-opengl = OpenGL could not start. Update the graphics driver. On Linux, install libgl1, libegl1 and libgl1-mesa-dri, or try LIBGL_ALWAYS_SOFTWARE=1.
no-library = A system library is missing. On Debian or Ubuntu, install libxkbcommon-x11-0, libxcursor1, libxi6 and libgl1.
not-a-window = These arguments do not open a window.
missing-lesson = Name a lesson: { $names }.
missing-output = Say where to write, with -o.
missing-value = { $name } needs a value.
not-unicode = An argument is not valid Unicode text.
bad-argument = “{ $name }” cannot be used like that. See ugoki --help.
unit-pixels = px
unit-pixels-per-frame = px a frame
unit-frames = frames
unit-degrees = degrees
unit-radians = radians
list-parameters = Parameters
list-readouts = Readouts
list-actions = Actions
list-detail = default { $default }; { $allowed }
help-ugoki = A sandbox for the maths inside 2D games. With no command, it opens the window.
help-open = Open the window on one lesson
help-list = List the lessons, or one lesson's parameters and readouts
help-trace = Print a run frame by frame, without a window
help-book = Write every lesson as web pages, in both languages
help-figure = Draw a lesson’s figure as SVG or PNG
help-worksheet = Write a lesson’s practice tasks as printable sheets, with a key
help-usage = Usage
help-commands = Commands
help-arguments = Arguments
help-options = Options
help-lesson = A lesson's id, as `ugoki list` prints it
help-scene = A lesson’s id, a link, a code, or a scene’s file (or a page’s, for open and link)
help-link = Print a link to a scene, or its code
help-present = Start in presenter mode
help-link-step = Start from this step’s scene (default: the lesson’s default values, in free play)
help-lock = Lock a parameter; may be repeated
help-note = A note to the students
help-link-app = The address of the school’s Ugoki (default: the one in Settings)
help-link-data = Read the settings from this folder
help-link-output = Save the scene as a file instead
help-set = Set a parameter; may be repeated
help-map = Use this text map, in a lesson that has one
help-step = Start at this step of the page (default: 1, or the last with --set)
help-size = The window's size (default: 1366x768)
help-theme = The colours (default: the system's)
help-data = Keep progress in this folder (default: the system’s data folder)
help-lang = The language (default: the system's)
help-at = Act before a frame: 1:jump, 5-40:right, 10:target_x=50; may be repeated
help-frames = The last frame to print (default: 60)
help-format = The form of the output (default: csv)
help-output = Where to write
help-figure-step = Draw the scene of this step (default: the lesson’s default values)
help-figure-frames = The frame to draw (default: the scene’s first)
help-versions = How many versions, each with its own numbers (default: 1)
help-seed = Which set of numbers; the same seed gives the same sheets (default: 1)
help-app = Where the links to live steps lead (default: ../index.html)
help-help = Print this help
help-version = Print the version
help-examples =
    Examples:
      ugoki open circles --set r2=80 --lang ja
      ugoki trace jump --at 1:jump --frames 37

## The code lab. Code stands between backquotes.

caption-strays = This code gives { $yours }. The right rule gives { $right }.
caption-code-fails = The code stops with an error here, so the right rule stands in for it.
formula-coded = Edited code is running in place of the rule.
label-right-rule = right rule
label-your-region = this code says “hit”
label-extra = “hit”, but should miss
label-missed = “miss”, but should hit
label-unpainted = This code’s region takes too long to paint
check-right = Right: it does what the rule does in all { $count } cases.
check-gives = `{ $call }` gives `{ $given }`, but should give `{ $right }`.
check-fails = `{ $call }` should give `{ $right }`, but stops. { $given }
check-wrong = Wrong: { $counterexample }
check-like = It behaves like a classic mistake: { $name }.
check-see = To see it:
trace-fault = In frame { $frame }: { $problem }
rule-fits-none = The game needs a function that starts in one of these ways:
rule-unusable = “{ $file }”: { $problem }
missing-rule = Name the Python file to check, as in: ugoki check circles hit.py
program-not-in = --program { $program } is not written in { $notation }. Leave out --as, or --program.
notation-python = Python
notation-javascript = JavaScript
notation-processing = Processing
notation-kyotsu = Common Test
program-tkinter = tkinter
program-pygame = pygame
program-html = HTML
program-processing = Processing
program-tkinter-how = Run this file with Python 3. It needs nothing else.
program-pygame-how = Run this file with Python 3, after `pip install pygame`.
program-html-how = Open this file in a browser.
program-processing-how = Open this file in Processing 3 or 4, and press Run.
program-game = The game: the values from the sliders, and what happens in each frame.
program-window = The window: input, drawing, and 60 frames a second.
help-code = Print a lesson’s rule as code, or a whole program around it
help-check = Check a Python file against a lesson’s rule: exit 0 right, 1 wrong, 2 unusable
help-file = The Python file that defines the rule’s function
help-rule = Use the function in this Python file in place of the rule
help-as = The notation (default: python)
help-program = Print a whole program that runs the rule
tab-code = Code
tab-mistakes = Classic mistakes
tab-take-away = Take it with you
kind-code = Write the code
write-again = Start again
answer-broken = The code does not run yet. The note under it says where.
answer-unused = It behaves rightly, but this task is about writing it with “{ $word }”.
caption-not-running = Until the code runs, this is the right rule at work.
notation-kyotsu-hint = The pseudo-code of Japan’s university entrance test, since 2025
editor = Python code. Esc leaves it.
line-by-line = Step
line-all = Run to the end
line-back = Back one line
line-forward = Run the next line
original = Original
original-hint = Restore the original. Undo brings yours back.
undo-code = Undo in the code
redo-code = Redo in the code
call-for = The call for { $axis }
last-good-runs = The last working version is still running.
show-me = Show me
show-me-hint = Put these values on the canvas
fixed = Fixed!
checking = Checking…
own-code = My code
now-fix-it = Now fix it
gallery-intro = Each is a slip that many people make. Open one to see what it does, and mend it. Your own code is kept.
take-away-intro = Save a small, complete game that runs this code, with the sliders’ values as they are now.
take-away-broken = Once the code runs, it can be saved as a complete program.
tab-sliders = Sliders
check-under = With { $switches }: { $verdict }
printed-note = This is made from the Python. Edit that, and this changes with it.
mistake-open = Mistake: { $name }
back-to-own-code = Back to my code
copy-listing = Copy

## What is remarked on when a map is read

map-heading = “{ $what }” at the top was taken for a title or a size, and left out.
map-indent = Every row was indented by { $what }, which was left out. To keep empty columns, write them with full stops.
map-wrapped = The quotation marks or brackets around each row were left out.
map-spare-column = The “{ $what }” at the end of each row was not taken for another column.
map-spaced = The spaces between the numbers were taken for separators, not for empty cells.
map-numbers = { $what } was read as empty, and every other number as a block.
map-strangers = These are not tiles, and were read as empty: { $what }
map-starts = There are { $what } starts (P). The first is used.
map-start-moved = The start was not on free ground, so the player starts at ({ $what }).

## Pictures

picture-too-many-pixels = It is { $size } pixels, which is over the limit of { $limit } megapixels.
picture-format = Ugoki does not read { $format } pictures. Save it as PNG, JPEG, GIF or WebP, or take a screenshot of it.
picture-damaged = It is damaged, or is not a PNG, JPEG, GIF or WebP picture.

## The game and its map

edit-map = Edit the map
caption-borrowed = Your own code is running for: { $lessons }.
visit-hint = Open this lesson with these numbers
back-to-game = Back to the game
sound = Sound
mute = Turn the sound off
unmute = Turn the sound on
key-sound = Sound on or off
character = Character
my-picture = My picture
choose-picture = Choose a picture
remove-picture = Remove it
picture-note = A PNG, JPEG, GIF or WebP picture takes the place of the character. You can also drop one on the window. It is kept with your progress, and is not put in links.
picture-side = Size of the square: { $side } px
picture-side-note = On a map, 100 px stands for one tile.
not-ours = It is not a scene, a page, a map, a picture or saved progress.
tile-empty = Empty
tile-block = Block
tile-start = Start
tile-coin = Coin
tile-enemy = Enemy
tile-goal = Goal
tool-draw = Draw
tool-rectangle = Rectangle
tool-fill = Fill
tool-move = Move
play-map = Play
play-map-hint = Play this map (Enter)
play-as-game = Play as a game
zoom-in = Zoom in
zoom-out = Zoom out
whole-map = The whole map
map-grid = The map. The arrow keys move a cursor, and Space paints.
map-cursor = Column { $column }, row { $row }: { $tile }
map-cell = column { $column }, row { $row }
map-as-text = The map as text
map-too-large-for-text = This map is too large to show as text here. Save it or copy it to edit its text.
map-unread = The map is as it was
map-how-read = How it was read
map-legend = B block, P start, C coin, E enemy, G goal, . empty
map-no-start = There is no start (P) yet, so the player begins on free ground.
map-no-goal = There is no goal (G) yet, so the game has no end.
map-columns = Columns
map-rows = Rows
map-more = { $what }: one more
map-fewer = { $what }: one fewer
map-bad-size = A side must be a whole number from 1 to { $limit }.
map-open = Open a file
map-save = Save
map-start-from = Start from
level-blank = Blank
level-meadow = Meadow
level-burrow = Burrow
level-islands = Islands
level-dungeon = Dungeon
level-previous = My previous map
map-keys = Two fingers, the wheel or the right button move the view. With keys: the arrows move a cursor, Space paints, and Shift with an arrow draws a line.
tile-erase = Erase
home-further = Going further
home-further-invitation = Each one answers a question that a lesson above leaves open. Take them in any order.
