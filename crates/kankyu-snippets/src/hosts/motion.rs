use super::sequence::Sequence;
use super::{Host, PLAIN};
use crate::languages::Language;
use crate::options::Property;

/// Its examples animate motion values. On an element's opacity or `transform` the browser plays the
/// animation, and three of the names are then other curves.
pub(super) const MOTION: Host = Host {
    key: "motion",
    title: "Motion",
    language: Language::TypeScript,
    engine: "motion",
    imports: "import * as motion from \"motion\";",
    call: |builtin| match builtin.list() {
        list if list.is_empty() => format!("ease: \"{}\"", builtin.name).into(),
        list => format!("ease: [{list}]").into(),
    },
    line: "animate(element, { x: goal }, { duration: {seconds}, {inline_timing}{call} })",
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
}",
    timing: "delay: {delay},{?delay}\nrepeat: Infinity,{?loop}\nrepeatType: \"reverse\",{?yoyo}",
    // An animation sets its goal on the last frame.
    fallback_for: &["open"],
    fallback: "{values}
let playing: motion.AnimationPlaybackControls | undefined;

// Sets off from where it is, even in mid-flight.
export function moveTo(goal: number): void {
  playing?.stop();
  const start = {value}.get();
  playing = motion.animate(0, 1, {
    {clockwork}
    onUpdate: (progress) => {value}.set(start + (goal - start) * {ease}(progress)),
  });
}",
    offset: "const {Strength} = {strength};
const {Roll} = {degrees};{?roll}

// Bind it with styleEffect(element, { {along} }), or in React as a style.{!shake}
export const {along} = motion.motionValue({rest});{!shake}
// Bind them with styleEffect(element, { x, y }), or in React as styles.{?shake}
export const x = motion.motionValue(0);{?shake}
export const y = motion.motionValue(0);{?shake}
export const rotate = motion.motionValue(0);{?roll}
let playing: motion.AnimationPlaybackControls | undefined;

function show(progress: number): void {
  {along}.set({offset});{!shake}{!scale}{!fade}
  {along}.set(1 + {offset});{!move}{!rotate}
  x.set({x});{?shake}
  y.set({y});{?shake}
  rotate.set({roll});{?roll}
}

// Starts over, even in mid-flight, and ends where it began.
export function play(): void {
  playing?.stop();
  show(0);
  playing = motion.animate(0, 1, {
    {clockwork}
    onUpdate: show,
  });
}",
    parts: &[
        (
            "values",
            "// Bind it with styleEffect(element, { {value} }), or in React as a style.
export const {value} = motion.motionValue({rest});",
        ),
        (
            "clockwork",
            "duration: {seconds},\n{timing}\nease: \"linear\",",
        ),
    ],
    property: |property| match property {
        Property::Move => &[("value", "x"), ("along", "{axis}"), ("rest", "0")],
        Property::Scale => &[("value", "scale"), ("along", "scale"), ("rest", "1")],
        Property::Rotate => &[("value", "rotate"), ("along", "rotate"), ("rest", "0")],
        Property::Fade => &[("value", "opacity"), ("along", "opacity"), ("rest", "1")],
    },
    sequence: Some(Sequence {
        whole: "type Position = motion.MotionValue<number>;

export function playChain(sprite: Position, background: Position) {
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

export function playChain(sprite: Position, background: Position) {
  const spriteStart = sprite.get();{?sprite}
  const backgroundStart = background.get();{?background}
  return motion.animate(0, {seconds}, {
    {clockwork}
    onUpdate: (seconds) => {
      sprite.set(spriteStart + {sprite}(seconds));{?sprite}
      background.set(backgroundStart + {background}(seconds));{?background}
    },
  });
}",
        fallback_for: &["loop"],
    }),
    ..PLAIN
};
