use kankyu::{Axis, Property};

use super::backend::{Backend, Calls};
use super::builtin::{Builtin, BuiltinCall, Easing};
use super::example::{Example, Offset};
use super::sequence::{Sequence, Step};
use super::writer::{Angles, Conventions, Listing, Writer};
use crate::snippet::Snippet;
use crate::text::lines::lines;
use crate::unsupported::Unsupported;

/// Follows each use of `set_custom_interpolator`.
const NEEDS_4_3: &str = "  # Godot 4.3 or later";

const EXTENDS: &str = "extends Node2D";

pub(super) struct Godot;

impl Calls for Godot {
    fn builtin(&self, builtin: &Builtin) -> BuiltinCall {
        if let Some((trans, ease)) = builtin.name.split_once('/') {
            return format!(".set_trans(Tween.{trans}).set_ease(Tween.{ease})").into();
        }
        let list = builtin.list();
        BuiltinCall {
            note: NEEDS_4_3.into(),
            ..format!(".set_custom_interpolator(func(t): return ease(t, {list}))").into()
        }
    }

    fn call(&self, writer: &Writer, call: &str) -> Result<String, Unsupported> {
        match writer.clock.loops() {
            true => Err(Unsupported::Loop),
            false => Ok(format!("{call}{}", timing(writer))),
        }
    }
}

impl Backend for Godot {
    fn conventions(&self) -> Conventions {
        Conventions {
            is_y_down: true,
            angles: Angles::Radians,
            clamp: ["clampf(", ", 0.0, 1.0)"],
            ..Conventions::default()
        }
    }

    // A tween repeats its delay, cannot play backwards, and sets its goal on the last frame.
    fn needs_driving(&self, example: &Example) -> bool {
        example.writer.clock.loops() || example.is_open || example.is_beyond_tweens()
    }

    fn mover(&self, example: &Example, easing: &Easing) -> Listing {
        let Target { kind, path, value } = target(example.writer.property);
        let first = at(example, &example.from);
        let last = at(example, &example.to);
        let timing = timing(&example.writer);
        let (ease, note) = ease(easing);
        let body = lines![
            "## Sets off from where it is, even in mid-flight.",
            "func move_to(goal: {kind}) -> void:",
            "\tif _tween:",
            "\t\t_tween.kill()",
            "\t_tween = create_tween()",
            "\tvar step := _tween.tween_property(self, \"{path}\", goal, DURATION)",
            "\tstep{timing}{ease}{note}",
            [
                "",
                "",
                "## Starts over, from its first value to its last.",
                "func play() -> void:",
                "\t{value} = {first}",
                "\tmove_to({last})",
            ] if example.has_range,
        ];
        Listing::new(head(&example.writer, "", ""), body)
    }

    fn driven(&self, example: &Example, ease: &str) -> Listing {
        let (clamp, end_clamp) = (&example.writer.clamp, &example.writer.end_clamp);
        let Target { kind, value, .. } = target(example.writer.property);
        let first = at(example, &example.from);
        let last = at(example, &example.to);
        let runner = runner(&example.writer, "create_tween()");
        let body = lines![
            "## Sets off from where it is, even in mid-flight.",
            "func move_to(goal: {kind}) -> void:",
            "\t_show_at = _show.bind({value}, goal)",
            "\t_restart()",
            "",
            "",
            [
                "## Starts over, from its first value to its last.",
                "func play() -> void:",
                "\t_show_at = _show.bind({first}, {last})",
                "\t_restart()",
                "",
                "",
            ] if example.has_range,
            "{runner}",
            "",
            "",
            "func _show(progress: float, start: {kind}, goal: {kind}) -> void:",
            "\tvar eased := {ease}(progress)",
            "\t{value} = {clamp}start + (goal - start) * eased{end_clamp}",
        ];
        Listing::new(head(&example.writer, "", ""), body)
    }

    fn offset(&self, example: &Example, offset: &Offset) -> Listing {
        let (clamp, end_clamp) = (&example.writer.clamp, &example.writer.end_clamp);
        let Offset {
            amount,
            x,
            y,
            roll,
            strength,
            degrees,
            strength_name,
            roll_name,
            ..
        } = offset;
        let Target { kind, value, .. } = target(example.writer.property);
        let first = at(example, &example.from);
        let runner = runner(&example.writer, "create_tween()");
        let rest = if example.has_rest { &first } else { value };
        let shift = match example.writer.property {
            Property::Move => format!("Vector2(\n\t{x},\n\t{y}\n)"),
            _ => at(example, amount),
        };
        let constants = lines![
            "const {strength_name} := {strength}",
            "const {roll_name} := {degrees}" if example.rolls,
        ];
        let body = lines![
            "## Starts over, even in mid-flight, and ends where it began.",
            "func play() -> void:",
            "\tif _tween and _tween.is_running():",
            "\t\t_show_at.call(0.0)",
            "\t_show_at = _show.bind({rest})" if !example.rolls,
            "\t_show_at = _show.bind({rest}, rotation)" if example.rolls,
            "\t_restart()",
            "",
            "",
            "{runner}",
            "",
            "",
            "func _show(progress: float, start: {kind}) -> void:" if !example.rolls,
            "func _show(progress: float, start: {kind}, angle: float) -> void:" if example.rolls,
            "\t{value} = {clamp}start + {shift}{end_clamp}",
            "\trotation = angle + deg_to_rad({roll})" if example.rolls,
        ];
        Listing::new(head(&example.writer, &constants, ""), body)
    }
}

pub(super) fn sequence(chain: Sequence) -> Snippet {
    chain.tweened_or_driven(step, tweened_chain, driven_chain)
}

fn step(chain: &Sequence, step: &Step, easing: Option<&Easing>) -> String {
    let Step {
        about,
        mover,
        seconds,
        distance,
        ..
    } = step;
    let axis = chain.writer.axis.key();
    let Some((ease, note)) = easing.map(ease) else {
        return format!("tween.tween_interval({seconds})");
    };
    lines![
        "# {about}",
        "step = tween.tween_property({mover}, \"position:{axis}\", {distance}, {seconds})",
        "step.as_relative(){ease}{note}",
    ]
}

fn tweened_chain(chain: &Sequence, steps: &str) -> Listing {
    let delay = &chain.writer.delay;
    let clock = chain.writer.clock;
    let owner = chain.owner();
    let parameters = chain.parameters(|mover| format!("{mover}: Node2D"));
    let body = lines![
        "func play_chain({parameters}) -> void:",
        "\tvar tween := {owner}.create_tween()",
        "\tvar step: PropertyTweener",
        "\ttween.tween_interval({delay})" if clock.waits,
        "\t{steps}",
    ];
    Listing::new(EXTENDS, body)
}

fn driven_chain(chain: &Sequence, sprite_at: &str, background_at: &str) -> Listing {
    let axis = chain.writer.axis.key();
    let factor = chain.writer.factor();
    let owner = chain.owner();
    let parameters = chain.parameters(|mover| format!("{mover}: Node2D"));
    let sign = chain.sign();
    // A tween is bound to the node that makes it.
    let runner = runner(&chain.writer, &format!("_{owner}.create_tween()"));
    let variables = lines![
        "var _sprite: Node2D" if chain.moves_sprite,
        "var _background: Node2D" if chain.moves_background,
    ];
    let body = lines![
        "func play_chain({parameters}) -> void:",
        "\t_sprite = sprite" if chain.moves_sprite,
        "\t_background = background" if chain.moves_background,
        "\t_show_at = _show.bind({owner}.position)" if !chain.moves_both(),
        "\t_show_at = _show.bind(sprite.position, background.position)" if chain.moves_both(),
        "\t_restart()",
        "",
        "",
        "{runner}",
        "",
        "",
        "func _show(progress: float, {owner}_start: Vector2) -> void:" if !chain.moves_both(),
        "func _show(progress: float, sprite_start: Vector2, background_start: Vector2) -> void:"
            if chain.moves_both(),
        "\tvar seconds := progress * {factor}DURATION",
        "\t_sprite.position.{axis} = sprite_start.{axis} {sign} {sprite_at}(seconds)"
            if chain.moves_sprite,
        [
            "\tif is_instance_valid(_background):",
            "\t\t_background.position.{axis} = background_start.{axis} {sign} {background_at}(seconds)",
        ] if chain.moves_background,
    ];
    Listing::new(head(&chain.writer, "", &variables), body)
}

/// All that must come before any function.
fn head(writer: &Writer, constants: &str, variables: &str) -> String {
    let seconds = &writer.seconds;
    lines![
        "{EXTENDS}",
        "",
        "const DURATION := {seconds}",
        "{constants}",
        "",
        "var _tween: Tween",
        "var _show_at: Callable" if writer.clock.is_driven,
        "{variables}",
    ]
}

/// The call that eases a tweener, and the comment after it.
fn ease(easing: &Easing) -> (String, &str) {
    match easing {
        Easing::Builtin { call, .. } => (call.text.clone(), &call.note),
        Easing::Custom(function) => (format!(".set_custom_interpolator({function})"), NEEDS_4_3),
    }
}

fn timing(writer: &Writer) -> String {
    let delay = &writer.delay;
    lines![".set_delay({delay})" if writer.clock.waits]
}

fn runner(writer: &Writer, create: &str) -> String {
    let delay = &writer.delay;
    let clock = writer.clock;
    let factor = writer.factor();
    lines![
        "func _restart() -> void:",
        "\tif _tween:",
        "\t\t_tween.kill()",
        "\t_show_at.call(0.0)",
        "\t_tween = {create}",
        [
            "\t_tween.tween_callback(_loop).set_delay({delay})",
            "",
            "",
            "func _loop() -> void:",
            "\t_tween = {create}",
        ] if clock.is_late(),
        "\t_tween.tween_interval({delay})" if clock.waits && !clock.loops(),
        "\t_tween.set_loops()" if clock.loops(),
        "\t_tween.tween_method(_show_at, 0.0, 1.0, {factor}DURATION)",
    ]
}

struct Target {
    kind: &'static str,
    path: &'static str,
    value: &'static str,
}

fn target(property: Property) -> Target {
    let (kind, path, value) = match property {
        Property::Move => ("Vector2", "position", "position"),
        Property::Scale => ("Vector2", "scale", "scale"),
        Property::Rotate => ("float", "rotation", "rotation"),
        Property::Fade => ("float", "modulate:a", "modulate.a"),
    };
    Target { kind, path, value }
}

/// The property's value with this `amount` along the axis.
fn at(example: &Example, amount: &str) -> String {
    match (example.writer.property, example.writer.axis) {
        (Property::Move, Axis::X) => format!("Vector2({amount}, position.y)"),
        (Property::Move, Axis::Y) => format!("Vector2(position.x, {amount})"),
        (Property::Scale, _) => format!("Vector2.ONE * {amount}"),
        (Property::Rotate, _) => format!("deg_to_rad({amount})"),
        (Property::Fade, _) => amount.into(),
    }
}
