use super::call::{Builtin, Code};
use super::sequence::Sequence;
use super::{Host, PLAIN};
use crate::languages::Language;
use crate::options::Property;

/// Follows each use of `set_custom_interpolator`.
const NEEDS_4_3: &str = "  # Godot 4.3 or later";

pub(super) const GODOT: Host = Host {
    key: "godot",
    title: "Godot 4",
    language: Language::GdScript,
    engine: "godot",
    imports: "extends Node2D",
    declarations: "const DURATION := {seconds}
const {Strength} := {strength}{?offset}
const {Roll} := {degrees}{?roll}

var _tween: Tween
var _show_at: Callable{?driven}",
    custom: ".set_custom_interpolator({function})",
    custom_note: NEEDS_4_3,
    call,
    example: "## Sets off from where it is, even in mid-flight.
func move_to(goal: {type}) -> void:
\tif _tween:
\t\t_tween.kill()
\t_tween = create_tween()
\tvar step := _tween.tween_property(self, \"{path}\", goal, DURATION)
\tstep{timing}{ease}{note}",
    timing: ".set_delay({delay}){?delay}",
    // A tween repeats its delay, cannot play backwards, and sets its goal on the last frame.
    fallback_for: &["loop", "open"],
    fallback: "## Sets off from where it is, even in mid-flight.
func move_to(goal: {type}) -> void:
\t_show_at = _show.bind({value}, goal)
\t{runner}


{run}


func _show(progress: float, start: {type}, goal: {type}) -> void:
\t{value} = start + (goal - start) * {ease}(progress)",
    offset: "## Starts over, even in mid-flight, and ends where it began.
func play() -> void:
\tif _tween and _tween.is_running():
\t\t_show_at.call(0.0)
\t_show_at = _show.bind({value}){!roll}
\t_show_at = _show.bind({value}, rotation){?roll}
\t{runner}


{run}


func _show(progress: float, start: {type}) -> void:{!roll}
func _show(progress: float, start: {type}, angle: float) -> void:{?roll}
\t{value} = start + {shift}
\trotation = angle + deg_to_rad({roll}){?roll}",
    parts: &[
        (
            "runner",
            "if _tween:
\t_tween.kill()
_run(){!delay}
_tween = create_tween(){?delay}
_tween.tween_callback(_run).set_delay({delay}){?delay}",
        ),
        (
            "run",
            "func _run() -> void:
\t_tween = create_tween()
\t_tween.set_loops(){?loop}
\t_tween.tween_method(_show_at, 0.0, 1.0, DURATION)
\t_tween.tween_method(_show_at, 1.0, 0.0, DURATION){?yoyo}",
        ),
    ],
    property: |property| match property {
        Property::Move => &[
            ("type", "Vector2"),
            ("path", "position"),
            ("value", "position"),
            ("shift", "Vector2(\n\t{x},\n\t{y}\n)"),
        ],
        Property::Scale => &[
            ("type", "Vector2"),
            ("path", "scale"),
            ("value", "scale"),
            ("shift", "Vector2.ONE * {offset}"),
        ],
        Property::Rotate => &[
            ("type", "float"),
            ("path", "rotation"),
            ("value", "rotation"),
            ("shift", "deg_to_rad({offset})"),
        ],
        Property::Fade => &[
            ("type", "float"),
            ("path", "modulate:a"),
            ("value", "modulate.a"),
            ("shift", "{offset}"),
        ],
    },
    sequence: Some(Sequence {
        whole: "func play_chain(sprite: Node2D, background: Node2D) -> void:
\tvar tween := create_tween()
\tvar step: PropertyTweener
\ttween.tween_interval({delay}){?delay}
\t{steps}",
        step: "# {about}
step = tween.tween_property({mover}, \"position:{axis}\", {distance}, {seconds})
step.as_relative(){ease}{note}",
        pause: "tween.tween_interval({seconds})",
        fallback: "func play_chain(sprite: Node2D, background: Node2D) -> void:
\t_show_at = _show.bind(sprite, sprite.position, background, background.position)
\t{runner}


{run}


func _show(
\tprogress: float, sprite: Node2D, start: Vector2, background: Node2D, back: Vector2
) -> void:
\tvar seconds := progress * DURATION
\tsprite.position.{axis} = start.{axis} + {sprite}(seconds){?sprite}
\tbackground.position.{axis} = back.{axis} + {background}(seconds){?background}",
        ..Sequence::NONE
    }),
    ..PLAIN
};

fn call(builtin: &Builtin) -> Code {
    if let Some((trans, ease)) = builtin.name.split_once('/') {
        return format!(".set_trans(Tween.{trans}).set_ease(Tween.{ease})").into();
    }
    let list = builtin.list();
    Code {
        note: NEEDS_4_3.into(),
        ..format!(".set_custom_interpolator(func(t): return ease(t, {list}))").into()
    }
}
