use super::sequence::Sequence;
use super::{Host, PLAIN};
use crate::languages::Language;
use crate::options::Property;

pub(super) const GODOT: Host = Host {
    key: "godot",
    title: "Godot 4",
    language: Language::GdScript,
    engine: "godot",
    imports: "extends Node2D",
    declarations: "const DURATION := {seconds}\n\nvar _tween: Tween",
    custom: ".set_custom_interpolator({function})",
    example: "## Sets off from where it is, even in mid-flight.
func move_to(goal: {type}) -> void:
\tif _tween:
\t\t_tween.kill()
\t_tween = create_tween()
\tvar step := _tween.tween_property(self, \"{path}\", goal, DURATION)
\tstep{ease}{note}",
    property: |property| match property {
        Property::Move => &[("type", "Vector2"), ("path", "position")],
        Property::Scale => &[("type", "Vector2"), ("path", "scale")],
        Property::Rotate => &[("type", "float"), ("path", "rotation")],
        Property::Fade => &[("type", "float"), ("path", "modulate:a")],
    },
    sequence: Some(Sequence {
        whole: "func play_chain(sprite: Node2D, background: Node2D) -> void:
\tvar tween := create_tween()
\tvar step: PropertyTweener
\t{steps}",
        step: "# {about}
step = tween.tween_property({mover}, \"position:{axis}\", {distance}, {seconds})
step.as_relative(){ease}{note}",
        pause: "tween.tween_interval({seconds})",
    }),
    ..PLAIN
};
