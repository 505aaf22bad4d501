use super::call::{Builtin, Code};
use super::sequence::Sequence;
use super::{PLAIN, Templates};
use crate::languages::Language;
use crate::options::Property;

/// Follows each use of `set_custom_interpolator`.
const NEEDS_4_3: &str = "  # Godot 4.3 or later";

pub(super) const GODOT: Templates = Templates {
    key: "godot",
    language: Language::GdScript,
    engine: "godot",
    is_y_down: true,
    imports: "extends Node2D",
    declarations: "const DURATION := {seconds}{!chain}
const DURATION := {seconds}{?chain}{?driven}
const {Strength} := {strength}{?offset}
const {Roll} := {degrees}{?roll}

var _tween: Tween{!chain}
{if driven}
var _tween: Tween{?chain}
var _show_at: Callable
var _sprite: Node2D{?sprite}
var _background: Node2D{?background}
{end}",
    custom: ".set_custom_interpolator({function})",
    custom_note: NEEDS_4_3,
    call,
    example: "## Sets off from where it is, even in mid-flight.
func move_to(goal: {type}) -> void:
\tif _tween:
\t\t_tween.kill()
\t_tween = create_tween()
\tvar step := _tween.tween_property(self, \"{path}\", goal, DURATION)
\tstep{timing}{ease}{note}
{if range}


## Starts over, from its first value to its last.
func play() -> void:
\t{value} = {From}
\tmove_to({To})
{end}",
    timing: ".set_delay({delay}){?delay}",
    // A tween repeats its delay, cannot play backwards, and sets its goal on the last frame.
    fallback_for: &["loop", "open"],
    fallback: "## Sets off from where it is, even in mid-flight.
func move_to(goal: {type}) -> void:
\t_show_at = _show.bind({value}, goal)
\t_restart()


{if range}
## Starts over, from its first value to its last.
func play() -> void:
\t_show_at = _show.bind({From}, {To})
\t_restart()


{end}
{runner}


func _show(progress: float, start: {type}, goal: {type}) -> void:
\tvar eased := {ease}(progress)
\t{value} = {clamp}start + (goal - start) * eased{/clamp}",
    offset: "## Starts over, even in mid-flight, and ends where it began.
func play() -> void:
\tif _tween and _tween.is_running():
\t\t_show_at.call(0.0)
\t_show_at = _show.bind({rest}){!roll}
\t_show_at = _show.bind({rest}, rotation){?roll}
\t_restart()


{runner}


func _show(progress: float, start: {type}) -> void:{!roll}
func _show(progress: float, start: {type}, angle: float) -> void:{?roll}
\t{value} = {clamp}start + {shift}{/clamp}
\trotation = angle + deg_to_rad({roll}){?roll}",
    clamp: ["clampf(", ", 0.0, 1.0)"],
    parts: &[
        (
            "runner",
            "func _restart() -> void:
\tif _tween:
\t\t_tween.kill()
\t_show_at.call(0.0)
\t_tween = {create}
{if late}
\t_tween.tween_callback(_loop).set_delay({delay})


func _loop() -> void:
\t_tween = {create}
{end}
\t_tween.tween_interval({delay}){?delay}{!loop}
\t_tween.set_loops(){?loop}
\t_tween.tween_method(_show_at, 0.0, 1.0, {rounds *}DURATION)",
        ),
        // A tween is bound to the node that makes it.
        (
            "create",
            "create_tween(){!chain}\n_{owner}.create_tween(){?chain}",
        ),
        ("rest", "{value}{!rests}\n{From}{?rests}"),
    ],
    property: |property| match property {
        Property::Move => &[
            ("type", "Vector2"),
            ("path", "position"),
            (
                "at",
                "Vector2({amount}, position.y){?x}\nVector2(position.x, {amount}){?y}",
            ),
            ("value", "position"),
            ("shift", "Vector2(\n\t{x},\n\t{y}\n)"),
        ],
        Property::Scale => &[
            ("type", "Vector2"),
            ("path", "scale"),
            ("at", "Vector2.ONE * {amount}"),
            ("value", "scale"),
            ("shift", "Vector2.ONE * {offset}"),
        ],
        Property::Rotate => &[
            ("type", "float"),
            ("path", "rotation"),
            ("at", "deg_to_rad({amount})"),
            ("value", "rotation"),
            ("shift", "deg_to_rad({offset})"),
        ],
        Property::Fade => &[
            ("type", "float"),
            ("path", "modulate:a"),
            ("at", "{amount}"),
            ("value", "modulate.a"),
            ("shift", "{offset}"),
        ],
    },
    sequence: Some(Sequence {
        parameter: "{mover}: Node2D",
        whole: "func play_chain({parameters}) -> void:
\tvar tween := {owner}.create_tween()
\tvar step: PropertyTweener
\ttween.tween_interval({delay}){?delay}
\t{steps}",
        step: "# {about}
step = tween.tween_property({mover}, \"position:{axis}\", {distance}, {seconds})
step.as_relative(){ease}{note}",
        pause: "tween.tween_interval({seconds})",
        fallback: "func play_chain({parameters}) -> void:
\t_sprite = sprite{?sprite}
\t_background = background{?background}
\t_show_at = _show.bind({owner}.position){!both}
\t_show_at = _show.bind(sprite.position, background.position){?both}
\t_restart()


{runner}


func _show(progress: float, {owner}_start: Vector2) -> void:{!both}
func _show(progress: float, sprite_start: Vector2, background_start: Vector2) -> void:{?both}
\tvar seconds := progress * {rounds *}DURATION
\t_sprite.position.{axis} = sprite_start.{axis} {sign} {sprite}(seconds){?sprite}
{if background}
\tif is_instance_valid(_background):
\t\t_background.position.{axis} = background_start.{axis} {sign} {background}(seconds)
{end}",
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
