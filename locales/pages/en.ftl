### The English of the static pages, which the app never downloads. Each id is a variant of `Line` in
### the Rust source, except those that start with `use-`. Names of curves, such as easeOutBack, and
### anything that is code stay as they are in every language.

## Every page

footer = Kankyu is a free easing cheat sheet. The code that you copy is the code that drew the graph.
code-in = { $name } in { $language }
licence = Free to use in any project, under the MIT licence. Ship Kankyu’s notice with it, once.
neighbours = Related curves

## The list of pages

directory = A page for every curve, recipe and engine
contents-heading = Easing functions cheat sheet
contents-description = See every easing curve move, tune one, and copy code that moves exactly as shown.
open-the-app = Open the app
contents-classic = Classic curves
contents-other-curves = Springs, offsets, CSS and more
contents-recipes = Recipes
contents-engines = Engines
contents-questions = Questions

## A curve

curve-title = { $name } easing function in C#, C++, Rust and more | Kankyu
# $feel is a whole sentence, with its full stop.
curve-description = { $name }: { $feel } See it move, and copy its code in C#, C++, Rust, TypeScript, GDScript, Lua or a shader.
name-in-family = { $family }: { $name }
tune-it = Tune it
when-to-use = When to use it
formula = Formula
formula-of-easing = t is the share of the duration that has passed, from 0 to 1. The position is start + (end − start) × f(t).
formula-misses-ends = t is the share of the duration that has passed, from 0 to 1. The position is start + (end − start) × f(t). The formula only comes near to rest, so the code returns exactly 0 at the start and 1 at the end.
formula-of-steps = t is the share of the duration that has passed, and ⌊ ⌋ rounds down. At t = 1 the value is 1.
formula-of-offset = t is the share of the duration that has passed, from 0 to 1. Add strength × f(t) to the resting value.
formula-of-bezier = t is the share of the duration that has passed. Solve the first line for u between 0 and 1, then put u into the second.
in-engines = In each engine
defaults-differ = At its defaults, { $name } differs by { $gap }.
not-built-in = These have no named curve that matches it, but you can plug in the function above.

## A recipe

recipe-title = { $name }: easing, timing and code for Unity, Godot and more | Kankyu
# $why is two whole sentences.
recipe-description = { $name }, with code in C#, C++, Rust, TypeScript and GDScript. { $why }
recipe-settings = What you can tune
other-recipes = Other recipes

## An engine

engine-title = { $engine } easing curves: every name, with graphs | Kankyu
engine-heading = { $engine } easing curves
engine-description = The { $count } easing curves of { $engine }, under its own names, and where they differ from the classic Penner curves.
engine-version = Version:
see-them-move = See them move
engine-differences = Where it differs from the classic curves
engine-agrees = Nowhere: each built-in that has the name of a classic curve is that curve.
engine-gaps = The figure is the largest gap, as a share of the travel. The solid line is the classic curve, and the dotted one is the engine’s.
for-the-classic = For the classic curve:
engine-curves = Its curves
engine-lacks = Classic curves that it lacks
engine-own-curve = Plug in a curve of your own
engine-own-curve-text = Any function from progress to position will do. The app writes this example for every curve.
other-engines = Other engines

## Both questions

the-cause = The cause
the-fix = The fix

## Why chained motions jerk

joins-title = Why chained tweens jerk, and how to join them smoothly | Kankyu
joins-heading = Why do chained motions jerk?
joins-description = The positions meet, but the speeds do not. A join is smooth only when one motion leaves at the speed at which the other arrives.
joins-action = Check your own chain
joins-jerky = linear, then easeOutCubic
joins-smooth = linear, then a Hermite curve
joins-cause = An easing curve sets a motion’s shape, and not its speed. Over a distance D and a duration T, the speed v is the curve’s slope times D / T.
joins-example = Above, both parts go 10 units in 1 s. The first arrives at { $before } units a second. But easeOutCubic starts with a slope of { $ratio }, so the second leaves at { $after }, and the eye sees a kick.
joins-infinite = Some curves start at infinite speed, such as easeOutCirc and cocos2d-x’s EaseOut. With the latter at rate 3 and 60 fps, one frame moves { $usual } units and the next { $first }. No duration or distance cures that: the curve must change.
joins-fix-curve = Change the curve. A Hermite curve takes its two slopes as parameters, so it can start at any speed while the distance and the duration stay. That is the smooth chain above, and the code below.
joins-fix-duration = Change the duration or the distance. Made { $ratio } times as long, the same easeOutCubic leaves at { $before } units a second.
joins-fix-rest = Meet at rest. A curve that ends with a slope of 0 joins any that starts with one, such as easeOutQuad before easeInQuad, though the motion stops for an instant.
joins-loops = If the speeds match and one frame still hitches, look at the clock. When a part ends in the middle of a frame, the next must get the rest of that frame’s time.
joins-code = The smooth chain

## Why a lerp in each frame depends on the frame rate

lerp-title = Frame-rate independent lerp: why smoothing changes with fps | Kankyu
lerp-heading = Why does a lerp in each frame depend on the frame rate?
lerp-description = It closes a share of the gap per frame, so more frames close it sooner. Damping by a half-life moves the same at any frame rate.
lerp-action = Convert your lerp
lerp-rate = { $rate } fps
lerp-damped = Damping, with a half-life of { $half-life } s
lerp-cause = a = lerp(a, b, { $share }) leaves the same share of the gap after every frame, however long that frame was. Twice the frame rate is twice the steps in a second, so the motion takes half the time.
lerp-delta = Multiplying by the frame’s time, as in lerp(a, b, { $speed } * dt), comes much closer, but is right only for short frames. In a frame longer than 1/{ $speed } s the factor passes 1, and the value overshoots or, if the lerp clamps, snaps to the target.
lerp-table = How much of the gap is closed after 0.5 s
lerp-fix = Say how long it takes to close half of the gap: the half-life h. Two short frames then do exactly what one long frame does, and no frame can overshoot.
lerp-convert = To keep the feel of a share s that you tuned at r frames a second, use this half-life. For { $share } at { $rate } fps it is { $half-life } s.
lerp-spring = Damping keeps no velocity, so it turns at once when the target jumps. For a camera that should also start softly, use a critically damped spring.

## When to use a curve. Its page has the text for its address, or else for its direction, and then the text for its family.

use-direction-in = For things that leave or fall: a panel that slides off screen, a dropped object. It is fastest at the end, so let it end out of sight or in an impact. Its slow start makes it feel late as the answer to a click.
use-direction-out = For things that arrive or answer the user: menus, tooltips, a counter that rolls up. It moves at once, so it feels responsive, and slows down as it lands.
use-direction-in-out = For things that are in view at both ends: a camera pan, a moving platform, an item that changes place. It is slow at both ends, so it also suits a loop that goes there and back.
use-direction-out-in = For something that passes through: a banner that flies in, lingers in the middle to be read, and flies out. It is at full speed at both ends, so keep those out of sight.

use-ease-in-back = For things that leave with intent: a dialog that swells before it shrinks away, a character who leans back before a dash. The wind-up tells the eye that a move is coming.
use-ease-out-back = For things that pop into place: dialogs, buttons, badges, picked-up items. One small overshoot gives them life without making anyone wait. Try it on scale, over 0.2 to 0.4 s.
use-ease-in-out-back = For playful moves between two places in view, such as a toggle or two tiles that swap. It winds up and overshoots, so leave room beyond both ends.
use-ease-out-in-back = For something that flies in, rocks once in the middle, and flies out. It is at full speed at both ends, so keep those out of sight.
use-ease-in-elastic = For something that charges up and then lets go, such as a trembling chest before it bursts. It barely moves in the first half, so never use it to answer a click.
use-ease-out-elastic = For rewards, hits and jelly: things that must catch the eye. Give it 0.6 s or more so that the swings can be seen, and keep it away from text and from anything that happens often.
use-ease-in-out-elastic = For a cartoon snap from one state to another: it trembles, shoots across, and wobbles to rest. Nearly all of the travel is in the middle, so it needs about a second.
use-ease-out-in-elastic = For something that shoots in, wobbles to rest in the middle, then trembles and shoots out, such as a “Level up” banner.
use-ease-in-bounce = A bounce played backwards: hops that grow until it takes off. Nothing falls like that, so use it for comic exits, or to undo an easeOutBounce.
use-ease-out-bounce = For things that drop onto something hard: loot, a falling sign, a shutter. It never passes the target, so nothing sinks into the floor. Use it on height alone, and move sideways with another curve.
use-ease-in-out-bounce = For comic moves that rattle loose from one end and bounce against the other. It is busy, so give it a second or more. For a real fall, use easeOutBounce.
use-ease-out-in-bounce = For something that drops in, bounces to rest halfway, and then hops away. Both halves bounce, so give it a second or more.

use-family-sine = Sine is the gentlest classic family, and the nearest to linear. It suits fades, and slow idle motion such as hovering and breathing.
use-family-quad = Quad is constant acceleration, as under gravity or steady braking. It is mild, and looks natural on physical things.
use-family-cubic = Cubic is clearly eased without being dramatic, which makes it a safe first choice for an interface. It is stronger than Quad, and softer than Quart.
use-family-quart = Quart is crisp: most of the travel takes a small part of the time. It feels quicker than Cubic over the same duration, and suits panels and other long moves.
use-family-quint = Quint is very sharp, and nearly still for much of its time. Give it a longer duration than you would Cubic. Unlike Expo, it reaches rest exactly.
use-family-expo = Expo is the most dramatic of the smooth families: its speed doubles or halves at a steady rate. The classic formula misses rest by up to 0.1 % of the travel, which shows as a hop on very long moves. The exact-ends option removes it.
use-family-circ = Circ follows the arc of a circle, so at its steepest point its speed is infinite. That feels like a mechanical snap, and no other motion can join it smoothly at that point.
use-family-back = Back turns round on its way, and the overshoot parameter sets by how much. Where it goes outside 0 to 1, use a lerp that does not clamp, such as Unity’s LerpUnclamped, and keep it off opacity and colour.
use-family-elastic = Elastic is a wave that dies away. A longer period gives fewer swings. Its defaults differ widely between engines, so check the list below before you port it.
use-family-bounce = Bounce is a row of parabolas, each a quarter as high as the one before. You can tune how many there are, and how much speed each keeps.
use-family-power = Power takes any exponent: 2 is Quad, 3 is Cubic, and so on. Use it when one classic family is too soft and the next too sharp.
use-family-rate = Rate is cocos2d-x’s EaseIn, EaseOut and EaseInOut. Its Out is a root and not a mirrored power, so it starts at infinite speed and is still moving at the end. Use it to match that engine, and otherwise prefer Power.

use-linear = For whatever should keep one speed: spinners, conveyor belts, scrolling backgrounds, and progress bars that show real time. On things that start and stop in view, it looks mechanical.
use-smoothstep = For blends and fades, above all in shaders, where it is built in. It starts and ends at rest, costs three multiplications, and looks much like easeInOutSine.
use-smootherstep = For cameras and noise, where even a sudden change of acceleration shows. Both its speed and its acceleration are zero at the ends, so it lingers there longer than Smoothstep.
use-hermite-rest-to-cruise = For getting up to speed before a linear motion: a train that pulls out, a level that begins to scroll. It ends at exactly its own average speed.
use-hermite = For coming to a stop after a linear motion. It starts at exactly its own average speed, runs a little faster to make up time, and ends at rest.
use-hermite-hesitate = For something that slows in the middle without stopping, such as a title that sweeps past and must be read on the way.
use-family-hermite = A Hermite curve takes its speed at each end as a parameter, so it can join any motion of finite speed without a jerk.

use-spring = For things that should feel physical as they arrive: cards, toggles, whatever the user lets go of. It starts from rest, overshoots, and settles.
use-spring-no-wobble = For cameras, sheets and anything else that must not overshoot. It is critically damped: with any less damping, it would pass the target.
use-spring-wobbly = For jelly, antennae and toy-like buttons. It swings many times before it rests, so keep it away from text.
use-spring-heavy = For weight and drag: a vault door, a needle in oil. It is overdamped, so it never overshoots, and creeps through the last part.
use-spring-thrown = For the end of a swipe or a throw. It starts with a velocity: set that from the speed of the finger, and the release has no jerk.
use-spring-by-duration = For a spring that is specified as in SwiftUI, by duration and bounce. A bounce of 0 has no overshoot, and 0.3 is lively. The duration sets its pace; it takes longer to settle fully.
use-family-spring = A spring has a duration of its own: the time that it takes to settle. Played over another, it keeps its shape but not its physics.

use-punch = For feedback that leaves a thing where it was: a pressed button, a score that ticks up, an enemy that is hit. The first swing is the largest, and the rest die away.
use-punch-recoil = For a gun’s kick or a knock: one sharp push, a small swing the other way, and rest. Keep it short, at about 0.1 to 0.25 s.
use-shake = For explosions and impacts, on the camera or on what was hit. It is irregular and dies away. Give each axis its own seed, and let players turn camera shake off.
use-shake-rumble = For a tremor that lasts: an engine, an earthquake, a machine about to burst. It does not die away, so keep its strength small.
use-arc = For the height of a jump or a throw. It is the parabola of free fall: add it to a linear motion along the ground. It leaves and lands at full speed.
use-pulse = For a glow, a heartbeat, or a hint that asks for attention. It leaves and returns at rest, so it repeats without a seam.

use-ease-in = For elements that leave the screen. It starts slowly and ends at speed, much like easeInSine, so it feels late as the answer to a click.
use-ease-out = For elements that appear or answer a click. It is mild, much like easeOutSine. For a crisper arrival, try easeOutCubic or easeOutQuart.
use-ease-in-out = For elements that move from one place in view to another, and for animations that alternate. It is symmetric, and close to easeInOutSine and easeInOutQuad.
use-ease = The default of CSS transitions and animations. It gets up to speed quickly and lands slowly, which suits most small changes, such as hover states. Use its code to match a web page elsewhere.
use-css-cubic-bezier = For carrying a curve between CSS, design tools and code, as nearly all of them take these four numbers. Heights outside 0 to 1 give a wind-up and an overshoot, as here. One Bézier cannot bounce or wobble.
use-css-linear = For a CSS easing that no Bézier can give, such as a bounce or a spring. It joins its stops with straight lines, so a smooth curve needs many of them. The app writes them for any curve.

use-material-standard-accelerate = Material 3’s curve for small, plain elements that leave the screen. It starts at rest and ends at speed.
use-material-standard-decelerate = Material 3’s curve for small, plain elements that enter the screen. It starts at full speed and lands very softly.
use-material-standard = Material 3’s curve for changes that begin and end on screen. It speeds up briefly, and spends most of its time slowing down.
use-material-emphasized-accelerate = Material 3’s curve for prominent elements, such as dialogs and sheets, that leave the screen. It ends very fast, so keep it short, at about 0.2 s.
use-material-emphasized-decelerate = Material 3’s curve for prominent elements, such as dialogs and sheets, that enter the screen. Most of the travel is over at once, so it can last 0.4 s without feeling slow.
use-material-linear = Material 3’s token for no easing, as in a spinner that turns steadily. It is a straight line written as a Bézier, so in code, plain linear does the same.
use-material-legacy-accelerate = Material 2’s curve for elements that leave the screen, which Android calls FastOutLinearIn. Use it to match an older app.
use-material-legacy-decelerate = Material 2’s curve for elements that enter the screen, which Android calls LinearOutSlowIn. Use it to match an older app.
use-material-legacy = Material 2’s standard curve, which Android calls FastOutSlowIn. It is a good all-round curve for changes that begin and end on screen.

use-steps-jump-start = For steps that must answer at once, such as a meter whose first segment lights on the click. The starting value is never shown, and the final one is held for the last step.
use-steps-jump-end = For sprite sheets, typewriter text and ticking clocks. It holds the starting value first, and reaches the final one only as it ends, so a loop shows each frame once. It is what steps() does by default.
use-steps-jump-both = For steps that show only the values in between: it jumps as it starts and again as it ends, so four holds take five jumps.
use-steps-jump-none = For steps that hold the first and the last value as long as the others, such as frames that play once. Four holds take three jumps.
use-step-start = For a value that should switch as soon as an animation starts, such as visibility at the beginning of a fade in.
use-step-end = For a value that should switch only when an animation ends, such as visibility after a fade out, or for a cursor that blinks between keyframes.
