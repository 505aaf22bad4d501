use super::sequence::Sequence;
use super::{Templates, WEB};
use crate::options::Property;

/// Its examples animate motion values. On an element's opacity or `transform` the browser plays the
/// animation, and three of the names are then other curves.
pub(super) const MOTION: Templates = Templates {
    key: "motion",
    engine: "motion",
    imports: "import * as motion from \"motion\";",
    call: |builtin| match builtin.list() {
        list if list.is_empty() => format!("ease: \"{}\"", builtin.name).into(),
        list => format!("ease: [{list}]").into(),
    },
    line: "animate(element, { {value}: goal }, { duration: {seconds}, {inline_timing}{call} })",
    custom: "ease: {function}",
    passes_functions: true,
    example: "{values}

// Sets off from where it is, even in mid-flight.
export function moveTo(goal: number) {
  return motion.animate({value}, goal, {
    duration: {seconds},
    {timing}
    {ease},
  });
}
{if range}

// Starts over, from its first value to its last.
export function play() {
  {value}.jump({from});
  return moveTo({to});
}
{end}",
    timing: "delay: {delay},{?delay}
repeat: Infinity,{?endless}
repeat: {repeats},{?count}
repeatType: \"reverse\",{?yoyo}
repeatType: \"mirror\",{?mirror}",
    // An animation sets its goal on the last frame.
    fallback_for: &["open"],
    fallback: "{values}

{runner}

// Sets off from where it is, even in mid-flight.
export function moveTo(goal: number, start = {value}.get()): void {
  run((progress) => {
    const eased = {ease}(progress);
    {value}.set({clamp}start + (goal - start) * eased{/clamp});
  });
}
{if range}

// Starts over, from its first value to its last.
export function play(): void {
  moveTo({to}, {from});
}
{end}",
    offset: "const {Strength} = {strength};
const {Roll} = {degrees};{?roll}

{values}
export const y = motion.motionValue(0);{?shake}
export const rotate = motion.motionValue(0);{?roll}

{runner}

// Starts over, even in mid-flight, and ends where it began.
export function play(): void {
  run((progress) => {
    {value}.set({offset});{!rests}{!scale}{!fade}
    {value}.set({clamp}1 + {offset}{/clamp});{!rests}{!move}{!rotate}
    {value}.set({clamp}{from} + {offset}{/clamp});{?rests}
    y.set({y});{?shake}
    rotate.set({roll});{?roll}
  });
}",
    parts: &[
        (
            "values",
            "// Bind it with styleEffect(element, { {value} }), or in React as a style.{!shake}
// Bind them with styleEffect(element, { x, y }), or in React as styles.{?shake}
export const {value} = motion.motionValue({initial});",
        ),
        (
            "runner",
            "let playing: motion.AnimationPlaybackControls | undefined;
const stop = () => playing?.stop();

function run(show: (progress: number) => void): void {
  stop();
  {value}.on(\"destroy\", stop);
  show(0);
  playing = motion.animate(0, 1, {
    {clockwork}
    onUpdate: show,
  });
}",
        ),
        (
            "clockwork",
            "duration: {rounds *}{seconds},\n{timing}\nease: \"linear\",",
        ),
    ],
    property: |property| match property {
        Property::Move => &[("value", "{axis}")],
        Property::Scale => &[("value", "scale")],
        Property::Rotate => &[("value", "rotate")],
        Property::Fade => &[("value", "opacity")],
    },
    sequence: Some(Sequence {
        parameter: "{mover}: Position",
        whole: "type Position = motion.MotionValue<number>;

export function playChain({parameters}) {
  const spriteStart = sprite.get();{?sprite}
  const backgroundStart = background.get();{?background}
  return motion.animate([
    [motion.motionValue(0), 1, { duration: {delay} }],{?delay}
    {steps}
  ]);
}",
        step: "// {about}
[{mover}, [{from}, {to}], { duration: {seconds}, {ease} }],",
        pause: "[motion.motionValue(0), 1, { duration: {seconds} }],",
        fallback: "type Position = motion.MotionValue<number>;

export function playChain({parameters}) {
  const spriteStart = sprite.get();{?sprite}
  const backgroundStart = background.get();{?background}
  const playing = motion.animate(0, {rounds *}{seconds}, {
    {clockwork}
    onUpdate: (seconds) => {
      sprite.set(spriteStart {sign} {sprite}(seconds));{?sprite}
      background.set(backgroundStart {sign} {background}(seconds));{?background}
    },
  });
  {owner}.on(\"destroy\", () => playing.stop());
  return playing;
}",
        fallback_for: &["loop"],
    }),
    ..WEB
};
