### The page's English. Each id is a variant of `Key` in the Rust source.

## The page, and starting it

own-name = English
page-title = Kankyu: easing cheat sheet
loading = Loading…
loading-slowly = Kankyu’s program is slow to arrive. The controls will work once it is here. If it never comes, check the connection and reload.
start-from-file = Kankyu could not start: browsers do not run it from a file. Serve this folder over http, for example with “python3 -m http.server”.
start-without-slash = Kankyu could not start: its address must end with a slash.
start-download-failed = Kankyu could not start: its program did not arrive whole. Check the connection and reload.
start-blocked = Kankyu could not start: this host’s Content-Security-Policy blocks its program. The project’s docs/hosting.md gives a policy that works.
start-old-browser = Kankyu could not start: this browser cannot run its WebAssembly. Try a newer browser.
crashed = Kankyu has stopped because of a fault of its own. The browser’s console has the details.
reopen = Reopen your work
messages = Messages
dismiss = Dismiss
no-canvas = This browser gives the page no canvas, so nothing moves. Graphs and code still work.
code-not-copied = The browser would not copy. The code is selected: press Ctrl+C or ⌘C.
link-not-copied = The browser would not copy. The address bar has the link.
call-not-copied = The browser would not copy. Select the call and copy it.
not-saved = The browser would not save the file.
address-refused = The browser would not update the address. Use Copy link instead.
storage-blocked = The browser’s storage is blocked or full, so settings last only until you leave.
storage-unreadable = The stored settings cannot be read. They are left as they are, and changes last only until you leave.
language-failed = That language could not be loaded. Check the connection and reload.
part-failed = This part of Kankyu did not arrive. Check the connection and try again. If Kankyu has been updated meanwhile, reload the page.
try-again = Try again
fitting = Fitting the easings: { $percent } %

## The header

view-curves = Curves
view-compare = Compare
view-match = Match
view-workbench = Workbench
search = Search or paste a curve
search-placeholder = Search, or paste code or a formula
link = Link
undo = Undo
redo = Redo
copy-link = Copy link
copied = Copied
settings = Settings
language = Language
theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark

## Playing and timing

play = Play
pause = Pause
time = Time
duration = Duration
duration-help = How long it plays. Type 300 ms or 18 f for other units. Once you set it, the code has it too.
duration-help-spring = A spring plays until it has settled. Another duration stretches it.
durations-differ = mixed
duration-reading = { $seconds } s, or { $frames ->
        [one] { $frames } frame
       *[other] { $frames } frames
    } at { $rate } fps
unit-of-time = Unit of time
unit-seconds = seconds
unit-frames = { $rate } fps frames
symbol-seconds = s
symbol-frames = f
# The space does not break.
measure = { $count }{ "\u00A0" }{ $unit }
animated = What is animated
property-move = Move
property-scale = Scale
property-rotate = Rotate
property-fade = Fade

## The grid

primer-start = Easing changes a motion’s speed along the way.
primer-in = eases the start,
primer-out = eases the end, and
primer-in-out = eases both. Pick a card, tune it, copy the code.
engine = Engine
any-engine = Any engine
curves-of = The curves of { $engine }
filter-by-feel = Filter by feel
filter-all = By feel
filter-soft-start = Soft start
filter-fast-start = Fast start
filter-soft-landing = Soft landing
filter-overshoots = Overshoots
filter-winds-up = Winds up
filter-bouncy = Bouncy
filter-jumps = Jumps
filter-starters = Start here
filter-favourites = From my sets
advice-arrive = For things that arrive or answer a click. When in doubt, take this one.
advice-in = For things that leave or fall.
advice-out = For things that arrive or answer a click.
advice-in-out = For moves across the screen, and for cameras.
advice-pass = For a banner that flies in, lingers and leaves.
advice-pop = For dialogs and buttons that pop into place.
advice-leave = For things that wind up, then leave.
advice-swap = For playful moves, such as tiles that swap.
advice-charge = For things that charge up, then let go.
advice-reward = For rewards and hits that must catch the eye.
advice-comic = For a cartoon move from one state to another.
advice-drop = For things that drop onto something hard.
advice-steady = For whatever keeps one speed: spinners, belts, scrolling.
advice-blend = For blends and fades, above all in shaders.
advice-spring = For things that should feel physical. It keeps its own time.
advice-steps = For sprite sheets, typed text and ticking clocks.
advice-punch = For a press or a hit that leaves a thing in place.
advice-shake = For explosions and impacts.
advice-arc = For the height of a jump or a throw.
advice-pulse = For a glow or a heartbeat that repeats.
advice-own = Give it any shape: with a formula, with keys, or by drawing.
advice-time = Try { $least } to { $most }.
no-curve-matches = Nothing matches. Try a name such as “back out”, a use such as “dialog”, or paste a line of code.
unmatched-words = Nothing matches { $words }. This is what the other words find.
show-more = Show more
section-out-in = Out, then In
section-others = Others
section-engines = In engines
tuned = tuned
off-the-classic = { $gap } off the classic
add-to-compare = Add to Compare

## The inspector and the workbench

inspector = Inspector
details = Details
all-curves = All curves
keep = Keep
stage-hint =
    { $pointer ->
        [touch] Tap the stage to send it. Grey is linear.
       *[mouse] Click the stage to send it. Grey is linear.
    }
sprite-own = Own sprite
sprite-bird = Bird
sprite-help = Choose or drop an image of up to 5 MB. It stays in your browser.
sprite-too-large = { $name } is too large: a sprite can be up to { $max } MB.
sprite-unreadable = { $name } is not an image that this browser can read. Try PNG, JPEG, WebP or SVG.
legend-position = position
legend-linear = linear
legend-speed = speed, × linear
handle = Handle at { $x } = { $t }, { $y } = { $height }. Arrow keys move it.
tune = Tune
fold-controls = More controls and figures
overshoot-constant = Overshoot constant
spring-duration = Spring time
draw-curve = Draw it
write-formula = Write a formula
edit-formula = Edit the formula
formula-label = Formula
formula-hint = An expression of t, or a function in your language. A named number becomes a slider.
formula-number-help = A named number in the formula.
use-that-curve = Use that curve
fix-formula = Make it run from 0 to 1
fold-engines = In each engine
reset = Reset { $name }
peak-help = How far it swings past the end, as a share of the travel.
period-in-seconds-help = The length of one swing in seconds, as in the call. Where 0 is allowed, it is automatic.
spring-feel = Feel
spring-physics = Physics
spring-stretched = It settles in { $own }, and is stretched to { $duration }.
use-own-time = Use its own time
start-speed = Start speed
end-speed = End speed
overshoot = Overshoot
undershoot = Undershoot
arrives = Arrives
settles = Settles
jump-at-start = It jumps by { $share } at the start: { $pixels } px over 10,000 px.
jump-at-end = It jumps by { $share } at the end: { $pixels } px over 10,000 px.
jumps-on-the-way =
    { $count ->
        [1] It jumps by { $share } on the way: { $pixels } px over 10,000 px.
       *[other] It jumps { $count } times, by up to { $share }: { $pixels } px over 10,000 px.
    }
engine-same = same
engine-looks-same = looks the same
engine-differs = differs by { $gap }
engine-lacks = not built in
engine-lacks-curve = { $engine } has no call for just this curve. Pick one of its own in the grid.
engine-example = Example
plug-ours-in = Plug ours in
copy-call = Copy call

## How a motion feels: phrases, and what joins them into one sentence

feel-sentence = { $start }, then { $end }.
feel-and = { $first }, { $next }
feel-holds-still =
    { $jumps ->
        [1] Holds still, and moves in one jump.
       *[other] Holds still between { $jumps } jumps.
    }
feel-swings-behind = Swings as far as { $percent } % behind the start
feel-pulls-back = Pulls back by { $percent } %
feel-leaps-off = Leaps off at infinite speed
feel-starts-fast = Starts fast
feel-starts-gently = Starts gently
feel-starts-evenly = Starts at an even pace
feel-passes = passes the target by { $percent } %
feel-jumps = jumps
feel-wobbles = wobbles
feel-bounces = bounces
feel-hits-at-infinite-speed = hits the target at infinite speed
feel-settles = settles
feel-slows-to-a-stop = slows to a stop
feel-arrives-slowly = arrives slowly
feel-arrives-fast = arrives fast
feel-arrives-evenly = arrives at an even pace

## The code

code = Code
copy = Copy
more = More
code-for = For:
plain-code = Plain code
more-targets = More languages and formats
target-svg = SVG graph
form-of-code = Form of the code
form-function = Function
form-example = With an example
form-table = Lookup table
form-bezier = Nearest cubic-bezier()
options = Options
bits = { $count }-bit
tolerance = Tolerance
samples = Samples
function-name = Function name
download = Download
download-all = Download all
style = Style of the code
style-tuned = Tuned
style-adjustable = Adjustable
style-help = Tuned code has the parameters worked in. Adjustable code takes them as arguments.
order-of-names = Names
class = Class
namespace = Namespace
maths = Maths
maths-automatic = Automatic
download-compared = Download compared
nothing-to-download = There are none yet. Choose curves with the + that adds them to Compare.
free-to-use = Free to use
licence-summary = You may use, change and ship this code in any project, free or commercial. Ship the notice below with that project, once.
approximates = Dotted on the graph. Its largest error is { $error } of the travel.

## Compare

linear-reference = Linear, for reference
add-curve = Add a curve
choose-curve = Choose and tune the curve
find-curve = Find or paste a curve
no-curve-fits = No curve that it finds can go here.
remove = Remove
lane = Lane
lane-duration = Duration of lane { $number }
code-of-lane = Code of lane { $number }
graphs-and-facts = Graphs and facts
position = Position
speed-times-linear = Speed, × linear
graph-over-table = { $title }. The table below has the figures.
too-many-lanes = Compare holds up to { $max } curves. Remove one there first.

## Timeline

in-segment = Segment { $number }: { $cause }
view-timeline = Timeline
suggest-timeline = To combine motions, or mend a jerk where they join, open Timeline
add-to-timeline = Add to Timeline
edit-in-timeline = Edit in Timeline
start-from = Start from…
timeline-replaced = Undo brings back the timeline that was here.
move-earlier = Move earlier
move-later = Move later
distance = Distance
axis = Direction
along-axis = Along { $axis }
examples = Examples
example-scroll = Walk, then scroll
example-cruise = Speed up, cruise, stop
example-spring = Cruise into a spring
example-jump = Jump and bounce
example-empty = Nothing
example-deal = Deal a hand
example-menu = Menu
why-it-jerks = Why do joins jerk?
timeline-hint =
    { $pointer ->
        [touch] Tap to start the next sequence.
       *[mouse] Click to start the next sequence.
    }
timeline-hint-again =
    { $pointer ->
        [touch] Tap to start it again.
       *[mouse] Click to start it again.
    }
sequences = Sequences
sequence = Sequence
add-sequence = Sequence
sequence-help = A sequence is one thing that your code can start, such as open or close. Started in mid-flight, it sets off from where each track is.
sequence-empty = Nothing moves yet. Add an object, then a clip.
last-sequence = A timeline needs one sequence.
tracks = Tracks
selected = Selected part
add-clip = + Clip
add-object = + Object
add-marker = + Marker
duplicate = Duplicate
part-name = Name
object = Object
object-prop = Shown as
object-help = “+ Clip” gives this object a motion.
object-count = Copies
object-count-help = How many there are, all moving alike.
object-stagger = Stagger
object-stagger-help = How much later each copy starts than the one before.
copies = × { $count }, every { $stagger } s
prop-card = Card
prop-panel = Panel
prop-button = Button
prop-text = Text
prop-number = Number
prop-screen = Full screen
prop-picture = Your own picture
prop-background = Background
markers = markers
marker = Marker
marker-time = At
marker-time-help = Your code is told once when this moment is passed, however long the frame.
track-name = { $object } · { $property }
track-scale = scale
track-scale-along = scale { $axis }
track-rotation = rotation
track-opacity = opacity
track-colour = colour
track-number = a plain number
clip-label = { $track }: { $curve }, { $start } to { $end } s. Arrow keys move it, and with Shift stretch it.
clip-start = Start
clip-start-help = When it starts. Type 300 ms or 18 f for other units.
clip-duration-help = How long it plays. Clips that follow it directly move along.
clip-from-help = Its first value. Clear the field to set off from wherever the track is.
clip-to-help = Its last value. Positive y is up, and a positive angle is clockwise.
clip-distance-help = How far it goes from where the track is.
clip-strength-help = How much it adds to the track at its peak.
clip-spread = Spread
clip-spread-help = How much further each copy goes than the one before.
joins = Joins
jerks = It jerks here.
join-place = { $track }, at { $seconds } s.
earlier-clip = Earlier clip
later-clip = Later clip
in-clip = { $clip }: { $cause }
run-position = Distance covered, relative to any background
graph-of-run = { $title }. The figures of each join stand beside it.
smooth-all = Smooth all
smooth-all-help = Changes only curves, so distance and time stay.
before = Before
after = After
previous-frame = Previous frame
next-frame = Next frame
frame-rate = Frame rate
playing-speed = Playing speed
pace-frames = Frame by frame
frame = Frame
frame-moves = Moves
chain-speed = Speed, in units per second
join-speeds = Speed { $before } → { $after } a second.
join-frames = A frame moves { $distances }.
show = Show
fixes = Fixes
join-smooth = Smooth: the speeds match.
join-smooth-but-sudden = Smooth, but sudden: the speed changes sharply within a frame.
join-slight = Nearly smooth: the change is hard to see.
join-jumps = Jerks: the position jumps.
join-starts-infinite = Jerks: the next curve starts at infinite speed.
join-ends-infinite = Jerks: the curve ends at infinite speed.
join-reverses = Jerks: it turns round at speed.
join-leaps-from-rest = Jerks: it goes from rest to speed at once.
join-speeds-up = Jerks: it suddenly speeds up.
join-stops-dead = Jerks: it stops dead.
join-slows-down = Jerks: it suddenly slows down.
fix-distance = distance { $new }, not { $old }
fix-duration = over { $new } s, not { $old } s
fix-keeps-both = same distance and time
fix-from = sets off from where the track is
fix-breaks-neighbour = Its other join, which is smooth now, would not be.
obstacle-other-is-infinite = It cannot give way: nothing matches an infinite speed.
obstacle-other-jumps = It cannot give way: the jump is in the other clip.
obstacle-pause = It cannot give way: it is a pause, and has no speed to change.
obstacle-jumps = No duration or distance helps: its curve jumps here.
obstacle-infinite = No duration or distance helps: its speed here is infinite at any of them.
obstacle-zero = No duration or distance helps: its speed here is zero at any of them.
obstacle-other-is-zero = No duration or distance helps: neither can bring its speed to zero.
obstacle-opposite = No duration or distance helps: the two go in opposite directions.
obstacle-out-of-range = The duration or distance that it would need is out of range.
obstacle-no-parameter = No value of its parameters gives that speed.

## Match

match-hint = Type or paste any curve, or draw the motion on the graph from left to right.
find-nearest = Find the nearest
editing-target = Your changes go to the curve that Match looks for.
curve-to-match = Curve to match
legend-your-curve = your curve
legend-nearest = nearest match
match-graph = Your curve, and its nearest match. The list has the figures.
matches = Matches
nearest-curves = Nearest curves
no-matches = None of this engine’s curves comes back to its start. Try Any engine.
match-same = the same
match-error = largest error { $error }
stroke-tidied = Where the stroke went back in time, that part was left out.

## Offsets

stage-hint-offset =
    { $pointer ->
        [touch] Tap the stage to set it off there.
       *[mouse] Click the stage to set it off there.
    }
strength = strength
strength-move = How far it goes at the peak: in pixels here, and in your own units in the code. Until you set it, Unity’s examples use 0.25.
strength-rotate = How far it turns at the peak, in degrees.
strength-share = How much it changes at the peak: 0.25 is a quarter more.
roll = roll
roll-help = The largest angle by which it also tilts, in degrees.
peaks-at = Peaks at
swings = Swings
returns = Returns
still-from = Still from
named-fact = { $name } { $value }
feel-never-moves = Never moves.
feel-peaks = peaks { $percent } % of the way through
feel-swings = swings { $count } times
feel-dies-away = dies away
feel-comes-back-gently = comes gently back to its start
feel-comes-back-at-speed = comes back to its start at speed
engine-has-own = has its own
call-differs = It moves differently.
call-swings = It swings { $count } times.
call-shrinks-evenly = Its swings shrink by equal steps, whatever the decay.
call-slows-down = Each swing takes longer than the last.
call-has-corners = It turns at corners, where ours is smooth.
call-period-too-short = At this duration its period is below the engine's least, so it swings more slowly.
call-is-random = It takes other directions at each play.

## Delay and loops

loop = Loop
loop-once = Once
loop-repeat = Repeat
loop-yoyo = Yoyo
loop-mirror = Mirror
times = Times
times-help = How many rounds it plays: there and back is two. Blank is for ever.
from-value = From
to-value = To
range-help = The values that the curve’s 0 and 1 stand for. Leave them blank for code that takes any.
delay = Delay
after-delay = after { $delay }
loop-restart = Where it starts again — { $verdict }
loop-turn-at-end = The turn at its end — { $verdict }
loop-turn-at-start = The turn at its start — { $verdict }

## Keys

edit-as-keys = Edit as keys
edit-points = Edit its keys
keys-fitted = It is now { $count } keys, within { $error } of the curve. Undo brings the curve back.
keys-cannot-follow = Keys cannot follow this curve closely: the most that it can have are { $error } off. The curve stays as it is.
in-keyframe = Key { $number }: { $cause }
point = Key { $number } at time { $time }, value { $value }. Arrow keys move it, and Delete removes it.
point-with-kink = Key { $number } at time { $time }, value { $value }, where it jerks. Arrow keys move it, and Delete removes it.
in-tangent = In tangent of key { $number }. Arrow keys move it.
out-tangent = Out tangent of key { $number }. Arrow keys move it.
keys-fitted-to-one-axis = Its x axis is now { $count } keys, within { $error }. Keys have no y and no roll. Undo brings the shake back.
point-of = Key { $number } of { $count }
previous-point = Previous key
next-point = Next key
add-point = Add a key
remove-point = Remove the key
points-hint =
    { $pointer ->
        [touch] Drag a key, or double-tap the graph to add one. A diamond marks a key where the motion jerks.
       *[mouse] Drag a key, or double-click the graph to add one. A diamond marks a key where the motion jerks.
    }
field-time = time
field-value = value
field-in-slope = in slope
field-out-slope = out slope
field-in-weight = in weight
field-out-weight = out weight
make-smooth = Smooth
make-flat = Flat
make-linear = Linear
make-hold = Hold
break-tangents = Break tangents
drag-weights = Drag weights
error-key-malformed = Key { $number } must be time, value, in slope and out slope, then two weights or none, not { $given }.
error-key-out-of-range = Key { $number }'s { $field } must be a number from { $min } to { $max }, not { $given }.
error-key-out-of-order = Key { $number } is at time { $time }, but must be later than the key before it, at { $previous }.
error-key-not-at-end = Key { $number } must be at time { $wanted }, not { $time }: times run from 0 to 1.
error-too-few-keys = Key { $number } is missing: a curve needs at least 2 keys.
error-too-many-keys = Key { $number } is one too many: a curve has at most { $max } keys.
error-key-unknown = The curve has no key { $number }.
error-end-key-stays = Key { $number } is an end of the curve, and cannot be removed.

## Follow

view-follow = Follow
follow-purpose = For a camera or a cursor, whose target keeps moving. It moves the same at any frame rate.
follow-hint = Point or touch, and it follows you.
follow-hint-units = Point or touch, and it follows you. The stage is { $width } units wide.
turn-hint = Point or touch, and it turns to face you. Each lane is one whole turn.
follows = Follows
follows-help = An angle goes the shortest way round: from 359° to 1° is 2°.
follows-position = A position
follows-degrees = An angle in degrees
follows-radians = An angle in radians
follows-other = Another value that wraps
top-speed = Top speed
top-speed-help = The fastest that it goes, in units a second: degrees, for an angle in degrees. Clear the field for no limit.
facts-up-to = These hold for jumps of up to { $jump }. Its top speed slows a longer one.
follower-damp = Damp
follower-spring = Spring
follower-lanes = This follower
lerp-lanes = lerp(a, b, { $share }) in each frame
lag = Lag
convert-lerp = Convert your lerp
lerp-share = Share a frame
lerp-speed = Or speed × dt
tuned-at = Tuned at
built-in = Built in
call-is-same = The same motion.
call-fails-when-paused = The same motion. Before Unity 2022.3.70, and in Unity 6 before 6000.3.1, a dt of 0 while it is on the target makes its velocity NaN.
call-depends-on-frame-rate = It closes speed × dt of the gap, so it is quicker at lower frame rates.
call-is-approximate = It approximates the spring, and drifts from it in long frames.
call-stops-at-target = It approximates the spring, and stops at the target instead of passing it.

## Reading pasted text and files

read-as = Read as { $dialect }.
read-as-with = Read as { $dialect }: { $settings }.
read-scaled = Times { $start } to { $end } and values { $from } to { $to } became 0 to 1.
read-default = Its default applies: { $setting }.
read-assumed = Assumed: { $setting }.
read-variable = { $name } is { $given }, a variable, so it was not taken.
read-ignored = The library ignores { $setting } here.
read-left-out = Left out: { $setting }.
read-recognised = This is { $curve }.
read-recognised-with = This is { $curve }, with { $settings }.
read-misnamed = It is called { $curve }, but is up to { $gap } away from that curve.
read-integer-division = { $given } divides whole numbers, so this language drops its fraction.
flaw-start = It starts at { $value }, not at 0.
flaw-end = It ends at { $value }, not at 1.
flaw-jump = It jumps by { $size } at t = { $at }.
flaw-jumps = It jumps { $count } times, by up to { $size }.
read-approximate = It is within { $gap } of the original.
read-refused = Another motion in the text was not read: { $cause }
read-more-refused = { $count ->
    [one] One more was not read.
   *[other] { $count } more were not read.
}
read-cut-short = The list is cut short. Paste a smaller part to see the rest.
read-in-part = Some of the text was not read.
other-readings-in-search =
    { $count ->
        [one] Paste it into the search field to see another reading.
       *[other] Paste it into the search field to see { $count } more readings.
    }
follower-is-no-curve = That follows a moving target, and is not a curve. Paste it into the search field to open it in Follow.
open-file = Open…
open-file-help = Open files of curves: source code, tables, Unity, Godot, Lottie, SVG or tokens. You can also drop them on the page.
too-many-files = Up to { $max } files can be opened at once.
close-file = Close the file
table-needs-other-mark = With that decimal mark, the text is no table of numbers.
table-confirm = Read it this way
table-column = Column { $number }
unit-milliseconds = milliseconds
table-no-unit = no unit
table-every-column = All the others
table-even-times = None: even steps
table-decimal-mark = Decimal mark
table-unit = Time is in
table-value = Value column
table-time = Time column
table = Table
in-file = In { $name }: { $cause }
file-cut-short = Only its first { $max } curves are listed.
file-too-large = { $name } is too large: a file can be up to { $max } MB.
file-unreadable = The browser could not read { $name }.
same-in = Just the same in { $engines }
spring-needs-distance = “distance” is the target less the start.
spring-no-overdamping = It has no overdamped springs, so this is up to { $gap } off.
spring-may-not-overdamp = It may play this spring as critically damped.
spring-no-backward-start = It drops a first speed away from the target.
spring-stepped = It works in steps of 1 ms, so this is up to { $gap } off.
call-lacks-delay = Its call cannot hold this delay.
call-lacks-loop = Its call cannot hold this loop.
call-lacks-count = Its call cannot hold this count of rounds.
example-holds-it = The example plays all of it.
spring-own-rounds = A round ends when the library deems the spring at rest.

## Recipes

view-recipes = Recipes
recipes-heading = What are you animating?
recipes-purpose = Each has curves and times that work, a few sliders, and the whole code.
group-interface = Menus and screens
group-rewards = Hits and rewards
group-cards = Cards
group-movement = Characters and cameras
recipe-hint =
    { $pointer ->
        [touch] Tap the scene.
       *[mouse] Click the scene, or press Space on it.
    }
drag-hint =
    { $pointer ->
        [touch] Drag the card, and throw it.
       *[mouse] Drag the card and throw it, or press Space on the scene.
    }
show-linear = Without easing
reset-recipe = Reset the recipe
used-in = Used in
form-component = Unity component
not-in-this-format = This motion cannot be written in that format. Pick another above.
unsupported-delay = This format cannot hold a delay.
unsupported-loop = This format cannot hold that kind of loop.
unsupported-count = This format cannot hold a count of rounds.
unsupported-ends = This format holds only a curve from 0 to 1.
recipe-as-sequence = This is the recipe’s plain run, as Edit in Timeline shows it. Plain code has all its commands and values.
only-first-sequence = This plays { $name } alone.
unsupported-sequences = CSS can switch between sequences only if each has one plain clip on every track.
unsupported-tolerance = At its largest, this format is { $error } off, which is more than the tolerance.
set-samples = Set a number of samples to have it all the same.
function-holds-it = The function, in any language, plays all of it.
function-or-css-holds-it = CSS plays all of it, and so does the function in any language.
form-declined = “{ $form }” is not offered here. { $cause } The code above plays all of it.
rows-without-bezier = Other tools will find no easing token for { $names }, as no Bézier is within 2 %. Kankyu reads them back whole.
track-has-own-time = This track’s time follows from the recipe’s sliders. Leave the duration out, and set those.
track-has-own-amounts = This track’s amounts are the recipe’s sliders. Give it the curve alone, and set those.
recipe-dialog-pop = Dialog pop
why-dialog-pop = A small overshoot makes it land like an object, and it can be read well before its 0.3 s are over. It leaves in half the time, as nobody wants to wait for what they have closed.
recipe-button-punch = Button punch
why-button-punch = It dips in the very first frames, so the press is answered at once. The punch then dies away within 0.4 s and ends where it began, so it never gets in the way of the next press.
recipe-toast = Toast
why-toast = It comes in fast to catch the eye, and spends most of its 0.4 s slowing down, when it can already be read. It speeds up as it leaves, which takes half as long.
recipe-staggered-list = Staggered list
why-staggered-list = A gap of about 60 ms leads the eye down the list, and the items still move as one. Each slows into its place, and the whole is over in little more than half a second.
recipe-coin-to-score = Coin to the score
why-coin-to-score = The coin lingers where it was picked up, then speeds up as if the score pulled it in. The flight is long enough for the eye to follow, and the bump shows that the two belong together.
recipe-screen-shake = Screen shake
why-screen-shake = Smooth noise that is strongest at first reads as one blow, where random jumps read as a fault. It is over in under half a second, before it can spoil the player’s aim.
recipe-camera-follow = Camera follow
why-camera-follow = The target keeps moving, so the camera closes half of the gap every 0.16 s, at any frame rate. It ignores moves within its dead zone, the box, and looks ahead of big ones, so the view is calm and shows what is coming.
recipe-jump = Jump with squash
why-jump = The arc is how thrown things really move, and about half a second in the air feels light but not floaty. A short crouch announces it, and the squash on landing gives the body weight.
recipe-health-bar = Health bar
why-health-bar = The bar drops almost at once, so it never lies about the player’s health. The chunk waits long enough to show how much was lost, then drains and slows to a stop.
recipe-damage-number = Damage number
why-damage-number = It pops past its size to mark the hit, and slows as it rises so that it can be read. It holds for half a second, then fades before the next ones crowd it.
recipe-idle-bob = Idle bob
why-idle-bob = A sine turns round with no jerk at either end, so it can loop for ever without drawing the eye. At nearly two seconds a round it has the pace of calm breathing.
recipe-click-to-move = Click to move
why-click-to-move = It sets off at full speed, so the click is answered at once, and slows to arrive exactly. A far move takes longer, but never so long that the player waits.
recipe-turn-to-face = Turn to face
why-turn-to-face = It turns the shortest way, so from 359° to 1° is a nudge and not a spin. A top speed gives a big turn some weight, and it slows onto its target at any frame rate.
recipe-drag-and-throw = Drag and throw
why-drag-and-throw = The card keeps the speed of the hand that let it go, and lands in the slot that this speed would reach. It leans as it is dragged and resists past an edge, so it feels like a thing and not a cursor.
recipe-hit-reaction = Hit reaction
why-hit-reaction = The game stands still for about five frames while the target flashes, so the eye has time to see the blow. The knockback then starts at full speed, and shows where the blow came from.
recipe-count-up = Count up
why-count-up = It runs through whole numbers, fast at first, and slows so that the last few can be read. A new target carries on from the number that shows, and a bump marks the exact total.
recipe-card-flip = Card flip
why-card-flip = The card turns fastest edge-on, which is when its face is swapped, so the swap is never seen. A small rise lifts it off the table, and a flip that is taken back turns round from where it is.
recipe-deal-cards = Deal cards
why-deal-cards = Each card leaves the deck fast and slides to a stop, as a thrown card does. A tenth of a second between them is enough to count them by, and each landing is a moment for a sound.
recipe-screen-transition = Screen transition
why-screen-transition = The cover speeds up as it closes, and stays for as long as the next scene takes to load. It opens fast and slows down, so the player sees the new place early.
recipe-drawer = Drawer
why-drawer = It covers most of its way at once and then glides, so it follows the tap closely and never slams. The scrim dims what is behind it, and it leaves in about half the time.

## Searching by purpose. Each is a list of what people type, with commas between.

section-by-feel = Curves with that feel
suggest-recipes = See the recipes
suggest-match = Draw the motion, and find its curve
words-filler = formula, code, function, equation, easing, curve, animation, animate, effect, snippet, example, for, a, an, the, my, how, to, make, formulas, functions, curves, animations, animated, effects, examples, motion, in, out, of, on, at, by, with, and, or, this, that, it, is, i, want, need, when, feel, look, good, nice, better, game, recipe
words-dialog-pop = dialog, dialogue, modal, menu, popup, pop up, pop, window, panel, tooltip, alert, overlay, open, close, scale in, zoom in, ui
words-button-punch = button, press, click, tap, punch, feedback, juice, juicy, bump, icon, ui
words-toast = toast, notification, snackbar, banner, message, achievement, slide in, slide up, slide, hud, ui
words-staggered-list = list, stagger, staggered, cascade, menu, inventory, item, row, card, sequence, one by one, leaderboard, ui
words-coin-to-score = coin, score, collect, collectible, pickup, pick up, loot, reward, gem, money, currency, counter, magnet, fly to
words-screen-shake = shake, screen shake, screenshake, camera shake, explosion, impact, hit, rumble, earthquake, recoil, trauma, vibrate, juice
words-camera-follow = camera, cam, follow, chase, track, scroll, scrolling, dead zone, look ahead, pan, target
words-jump = jump, hop, leap, squash, stretch, land, landing, platformer, gravity, parabola
words-health-bar = health, health bar, hp, life, bar, gauge, meter, progress, mana, stamina, xp, damage, hud
words-damage-number = damage, damage number, floating text, combat text, number, crit, critical, hit, points, popup text
words-idle-bob = idle, bob, bobbing, float, floating, hover, breathe, breathing, sway, wave, loop, ping pong, yoyo
words-click-to-move = move, move to, click to move, walk, dash, go to, point and click, unit, tile, cursor, character
words-turn-to-face = turn, rotate, rotation, angle, spin, face, look at, aim, turret, heading, steer, shortest way, yaw, compass, swivel, target
words-drag-and-throw = drag, throw, fling, flick, swipe, drag and drop, toss, inertia, momentum, snap to grid, rubber band, overscroll, kinetic, slot, card, tilt
words-hit-reaction = hit, hitstop, hit stop, knockback, knock back, flash, blink, hurt, hit pause, hitlag, freeze frame, time scale, stun, flinch, impact, attack, damage, juice
words-count-up = count, counter, score, count down, countdown, tally, odometer, ticker, rolling number, number, total, points, money
words-card-flip = flip, card, turn over, reveal, face up, face down, memory game, tile, gacha, page turn
words-deal-cards = deal, dealt, card, hand, deck, draw a card, fan, poker, solitaire, shuffle
words-screen-transition = transition, scene, scene change, change scene, wipe, iris, curtain, fade to black, level, loading, room, screen
words-drawer = bottom sheet, sheet, sidebar, side panel, side menu, tray, slide up, slide in, slide out, slide, panel, menu, scrim, ui
words-snappy = snappy, snap, quick, fast, crisp, sharp, responsive, punchy, tight
words-gentle = gentle, soft, smooth, calm, slow, subtle, natural, relaxed
words-overshoot = overshoot, over shoot, pop, playful, lively, cartoon, juicy
words-springy = springy, bouncy, wobble, wobbly, jelly, jiggle, rubber, boing
words-wind-up = wind up, windup, anticipation, anticipate, pull back, charge
words-enter = enter, entrance, appear, arrive, decelerate, slow down, brake
words-leave = exit, leave, disappear, dismiss, accelerate, speed up, launch
words-heavy = heavy, fall, drop, gravity, slam, weight, ball
words-travel = travel, transition, pan, page, carousel, cinematic
words-stepped = stepped, choppy, retro, pixel, typewriter, tick, robot, mechanical, constant, spinner, loading spinner
words-fade = fade, opacity, alpha, colour, color, dissolve, crossfade
words-follow = follow, hover, follower, camera, cursor, lerp, damp, smoothdamp, smooth damp, chase, interpto, finterpto, smoothdampangle, lerpangle, max speed, top speed, deltatime, frame rate, card hover, button hover, hover lift, lerp angle
words-timeline = timeline, tracks, chain, sequence, join, jerk, jerky, stutter, seam

## My set

view-set = My set
keep-in-set = Keep in my set
set-name = Name of the set
motion-name = Name of the motion
sets = Sets
numbered-set = Set { $number }
set-from-link = From the link
named-set-from-link = { $name }, from the link
new-set = New set
import-set = Import…
remove-set = Remove the set
set-removed = The set is removed. Undo brings it back.
set-imported =
    { $count ->
        [one] Imported one motion, as a new set.
       *[other] Imported { $count } motions, as a new set.
    }
set-is-empty = No motions yet. The star beside a curve, a recipe, a timeline or a follower keeps it here, with its tuning.
set-is-full = A set holds up to { $max } motions, and this one is full. Start a new one in My set, or download this one.
set-not-saved = The browser’s storage is blocked or full, so your set is not being saved. Download it, from My set.
some-motions-unreadable = Some stored motions cannot be read by this version of the page. They are left as they are.
link-too-long = This set’s link is too long to share safely. Share the file instead.
download-set = Download the file
guest-set = This set came from a link. Your own sets are untouched.
save-as-new-set = Save as a new set
editing-row = Your changes go to “{ $name }” in your set.
editing-guest-row = Your changes go to “{ $name }” in the link’s set, which is not saved.
row-is-gone = That motion is no longer in a set, so changes here are not saved. The star keeps it again.
row-removed = “{ $name }” is removed from your set. Undo brings it back.
unnamed-set = An unnamed set
removed-set =
    { $count ->
        [one] Removed: { $name }, with one motion.
       *[other] Removed: { $name }, with { $count } motions.
    }
bring-back = Bring it back
delete-for-good = Delete for good
storage-may-be-cleared = Your sets are stored in this browser, which may clear them if it runs short of room or you stay away for long.
download-backup = Download a backup
done = Done
target-tokens = Design tokens
in-motion = Motion { $number }: { $cause }
error-not-a-row = A motion is written as NAME~CURVE~SECONDS, not { $given }.
error-name-too-long = The name { $given } has more than { $max } characters.
error-too-many-rows = A set holds up to { $max } motions.
error-no-tokens = The file has no cubicBezier or transition tokens.
error-damaged-comment = The comment that holds the set has been changed: some of its “kankyu:” lines are missing or doubled.
error-not-held = There is no room here for the motion’s { $setting }. Leave that out, and try again.
error-file-version = The file is of version { $given }, which this release cannot read.
error-bad-token = The token { $given } cannot be read: { $cause }
error-token-form = its value does not suit its type.
error-broken-reference = The reference { $given } leads to no value.

## Refusals

in-link = In the link’s { $key }: { $cause }
link-version = This link has format version { $given }, and this page reads version { $known }. Reload for a newer page.
error-not-a-number = { $what } must be a finite number, not { $given }.
error-out-of-range = { $what } must be a number from { $min } to { $max }, not { $given }.
error-not-whole = { $what } must be a whole number from { $min } to { $max }, not { $given }.
error-not-one-of = { $what } must be one of { $words }, not { $given }.
error-text-too-long = That text is too long: the limit is { $max } bytes.
error-unclosed = { $given } must end with a closing parenthesis.
error-unknown-curve = No curve is called { $given }. Try a name such as back-out, spring or cubic-bezier(0.2, 0, 0, 1).
error-needs-direction = { $family } needs a direction: { $family }-in, { $family }-out, { $family }-in-out or { $family }-out-in.
error-unknown-engine-curve = { $engine } has no curve called { $given } here. Its names look like { $example }.
error-unknown-parameter =
    { $count ->
        [0] { $family } has no parameter { $given }. It takes none.
       *[other] { $family } has no parameter { $given }. It takes { $known }.
    }
error-not-name-and-value = Write parameters as name=value, not as { $given }.
error-given-twice = { $given } is given twice.
error-too-many-parameters = No curve has more than { $max } parameters.
error-peak-and-its-parameter = Give peak or { $parameter }, not both: peak sets { $parameter }.
error-peak-out-of-reach = peak must be from { $min } % to { $max } % on this curve, not { $given } %.
error-mixed-spring = A spring takes { $physical }, or duration and bounce, but not both.
error-swings-on = This spring never settles, or not within { $max } s. Give it more damping or less bounce.
error-creeps-on = This spring never settles, or not within { $max } s. Give it less damping or more stiffness.
error-too-few-steps = steps must be at least 2 with jump-none.
error-ease-near-zero = curve must be 0, or at least 0.01, or at most -0.05.
error-bezier-numbers = A cubic-bezier takes 4 numbers (x1, y1, x2, y2), not { $given }.
error-stop-count = linear() takes from 2 to { $max } stops.
error-bad-stop = A stop of linear() is one number and up to two percentages, not { $given }.
error-stop-percentage = A stop's percentage must be a number from -{ $max } to { $max }, not { $given }.
error-stop-value = A stop's value must be a number from -{ $max } to { $max }, not { $given }.
error-bad-segment = A segment is curve~distance~seconds, and ~background if that moves, not { $given }.
error-bad-part =
    { $part ->
        [object] The object { $name } cannot be used: { $cause }
        [marker] The marker { $name } cannot be used: { $cause }
        [sequence] The sequence { $name } cannot be used: { $cause }
       *[clip] The clip { $name } cannot be used: { $cause }
    }
error-too-many-parts =
    { $part ->
        [object] A timeline holds up to { $max } objects.
        [marker] A timeline holds up to { $max } markers.
        [sequence] A timeline holds up to { $max } sequences.
       *[clip] A timeline holds up to { $max } clips.
    }
error-not-written-as = Write it as { $form }, not as { $given }.
error-endless-clip = A clip that loops needs a count, such as times=3.
error-no-name = It needs a name.
error-segment-count = A chain has from 1 to { $max } segments.
error-no-such-segment = The chain has no segment { $number }.
error-cannot-smooth = Join { $join } cannot be smoothed: its speeds are too far apart.
error-stroke-too-short = That stroke is too short. Draw across the graph, from left to right.
error-stroke-goes-back = That stroke goes back in time too far. Time runs to the right, so keep moving that way.
error-stroke-ends-level = That stroke is too flat. End it higher, at the target, or swing out and come back.
error-malformed-name = name must be up to { $max } letters and digits from A to Z, starting with a letter, not { $given }.
error-not-an-identifier = A class or a namespace must be one word of up to { $max } letters, digits and underscores, starting with a letter, not { $given }.
error-name-in-examples = name cannot be { $word }: the usage examples need that word.
error-reserved-name = name cannot be { $word }: { $language } reserves that word.
error-no-motion = No motion was found in that text. Paste a curve's name, a formula, some CSS, or a tween's line of code.
error-unexpected = The formula cannot have { $given } there.
error-formula-cut-short = The formula ends too soon.
error-unknown-name = The formula uses { $given }, which has no value here. Define it, or put a number in its place.
error-name-taken = { $given } cannot be defined here. Choose another name.
error-argument-count = { $given } is called with the wrong number of arguments.
error-formula-loops = A formula cannot have a loop, and this one has { $given }.
error-recursion = A formula cannot have recursion, and { $given } uses itself.
error-ambiguous-division = { $given } drops its fraction in some languages and not in others. Write a decimal point in one of its numbers.
error-not-finite = The formula is not finite at t = { $at }, or is beyond ±{ $max } there.
error-formula-too-large = The formula is too large. With its calls written out, it may have { $terms } terms and { $names } named parts.
error-too-many-breaks = The formula has more than { $max } corners and jumps.
error-swings-too-fast = The formula swings too fast to be followed. Lower its frequency.
error-in-function = { $given }: { $cause }
error-variable = { $setting } is { $given }, a variable or an expression. Put its value in its place.
error-unknown-word = { $given } is not known in { $dialect }.
error-not-read = { $given } shapes the motion, but is not read.
error-missing-setting = { $dialect } needs { $setting }, which is not in that text.
error-ambiguous-number = { $what } is ambiguous as { $given }. Write { $decimal } or { $grouped }.
error-ambiguous-comma = The comma in { $given } may mark decimals, or part two columns. Choose the decimal mark.
error-ambiguous-time = It is not clear which column is the time. Choose one, or title it “time”.
error-no-values = The table has times, but no column of numbers beside them.
error-long-row = Sample { $row } has more cells than there are titles. A decimal comma may have split a number.
error-bad-cell = Sample { $row } of column { $column } is { $given }, which is no number.
error-blank-cell = Sample { $row } of column { $column } is blank.
error-too-deep = That text is nested too deeply: the limit is { $max } levels.
error-malformed = That is not valid { $format }: { $detail }
error-speed-without-travel = { $setting } { $given } is in the units of what moves, and the text does not say how far that goes.
