//! A timeline as a Godot 4 `Tween`.

use super::script::{Dialect, Place, Script, Spelling, Step};
use crate::hosts::builtin::Easing;
use crate::hosts::writer::Listing;
use crate::text::case::Case;
use crate::text::lines::{joined, lines};
use crate::tweens::{Abilities, Actor, Aspect, Part, oklab_lines};

pub(super) struct Godot;

fn path(aspect: &Aspect) -> &'static str {
    match aspect {
        Aspect::X => "position.x",
        Aspect::Y => "position.y",
        Aspect::Scale => "scale",
        Aspect::ScaleX => "scale.x",
        Aspect::ScaleY => "scale.y",
        Aspect::Rotation => "rotation_degrees",
        _ => "modulate.a",
    }
}

/// The property's value for an expression of one number.
fn typed(aspect: &Aspect, value: &str) -> String {
    match aspect {
        Aspect::Scale if value.contains(' ') => format!("Vector2.ONE * ({value})"),
        Aspect::Scale => format!("Vector2.ONE * {value}"),
        _ => value.into(),
    }
}

impl Dialect for Godot {
    fn abilities(&self) -> Abilities {
        Abilities::default()
    }

    // Versions differ in whether a custom interpolator is asked for the last frame.
    fn tweens(&self, _: &Aspect, is_built_in: bool) -> bool {
        is_built_in
    }

    // The others are custom interpolators.
    fn takes(&self, builtin: &str) -> bool {
        builtin.contains('/')
    }

    fn spelling(&self) -> Spelling {
        Spelling {
            case: Case::Snake,
            this: "",
            node: "node",
            show: "show()",
            end: "",
            has_home: true,
        }
    }

    fn get(&self, Place { node, .. }: &Place, aspect: &Aspect) -> String {
        match aspect {
            Aspect::Scale => format!("{node}.scale.x"),
            _ => format!("{node}.{}", path(aspect)),
        }
    }

    fn set(&self, Place { node, .. }: &Place, aspect: &Aspect, value: &str) -> String {
        match aspect {
            Aspect::Colour => lines!["paint(", "\t{value}", ")"],
            Aspect::Opacity if value.parse::<f64>().is_err() => {
                format!("{node}.modulate.a = clampf({value}, 0.0, 1.0)")
            }
            _ => format!("{node}.{} = {}", path(aspect), typed(aspect, value)),
        }
    }

    fn each(&self, copies: &str, count: u32, body: &str) -> String {
        lines!["for i in {count}:", "\tvar it = {copies}[i]", "\t{body}"]
    }

    fn steps(&self, Place { actor, node }: &Place, steps: &[Step]) -> String {
        joined(steps, "\n", |step| {
            let Step {
                field,
                seconds,
                from,
                to,
                ..
            } = step;
            let delay = (step.start.as_ref()).map(|start| format!(".set_delay({start})"));
            let mut settings = delay.unwrap_or_default();
            if let Easing::Builtin { call, .. } = &step.easing {
                settings += &call.text;
            }
            let call = match (step.aspect, &step.easing) {
                (Some(aspect), _) => {
                    if step.start.is_some() || !step.follows {
                        settings.insert_str(0, &format!(".from({})", typed(aspect, from)));
                    }
                    let (path, to) = (path(aspect).replace('.', ":"), typed(aspect, to));
                    format!("tween_property({node}, \"{path}\", {to}, {seconds})")
                }
                (None, Easing::Builtin { .. }) => {
                    format!("tween_method({actor}put.bind(\"{field}\"), {from}, {to}, {seconds})")
                }
                (None, Easing::Custom(ease)) => lines![
                    "tween_method(",
                    "\t{actor}blend.bind(\"{field}\", {from}, {to}, {ease}), 0.0, 1.0, {seconds}",
                    ")",
                ],
            };
            lines![
                "_tween.{call}" if settings.is_empty(),
                ["step = _tween.{call}", "step{settings}"] if !settings.is_empty(),
            ]
        })
    }

    fn listing(&self, script: &Script) -> Listing {
        let (name, actors) = (&script.writer.name, &script.plan.actors);
        let (about, first_frame) = (script.about("##"), script.first_frame());
        let signals = joined(&script.plan.markers, "\n", |it| format!("signal {it}"));
        let kind = |actor: &Actor, one: Option<String>| match actor.count {
            1 => one.unwrap_or("CanvasItem".into()),
            _ => "Array".into(),
        };
        let members = joined(actors, "\n", |actor| {
            format!("var {}: {}", actor.name, kind(actor, script.class(actor)))
        });
        let parameters = joined(actors, ", ", |actor| {
            format!("{}_node: {}", actor.name, kind(actor, None))
        });
        let assignments = joined(actors, "\n", |actor| {
            let name = &actor.name;
            match (script.class(actor), actor.count) {
                (None, _) => format!("{name} = {name}_node"),
                (Some(class), 1) => format!("{name} = {class}.new({name}_node)"),
                (Some(class), _) => {
                    lines![
                        "for node in {name}_node:",
                        "\t{name}.append({class}.new(node))"
                    ]
                }
            }
        });
        let methods = joined(&script.plan.parts, "\n\n\n", |part| method(script, part));
        let classes = joined(actors, "\n\n\n", |actor| class(script, actor));
        let head = lines![
            "class_name {name}Motion",
            "extends RefCounted",
            "{about}",
            "## Each object is a Node2D or a Control.",
            "",
            ["{signals}", ""] if !signals.is_empty(),
            "{members}",
            "var _tween: Tween",
        ];
        let body = lines![
            "func _init({parameters}) -> void:",
            "\t{assignments}",
            "\t{first_frame}",
            "",
            "",
            "{methods}",
            ["", "", "{classes}"] if !classes.is_empty(),
        ];
        Listing::new(head, body)
    }
}

fn method(script: &Script, part: &Part) -> String {
    let (name, owner) = (&part.method, script.owner());
    let (at_rest, tweens) = (script.at_rest(part), script.tweens(part));
    let markers = script.markers(part, |marker, seconds| {
        format!("_tween.tween_callback({marker}.emit).set_delay({seconds})")
    });
    let seconds = script.number(part.seconds);
    lines![
        "func {name}() -> Tween:",
        "\tif _tween and _tween.is_running():",
        "\t\treturn _tween" if part.loops(),
        "\t\t_tween.kill()" if !part.loops(),
        ["\telse:", "\t\t{at_rest}"] if !at_rest.is_empty(),
        "\t_tween = {owner}.create_tween().set_parallel()",
        "\t_tween.set_loops()" if part.loops(),
        "\tvar step" if tweens.contains("step = "),
        "\t{tweens}",
        "\t{markers}",
        "\t_tween.tween_interval({seconds})"
            if part.tail > 0.0 || tweens.is_empty() && markers.is_empty(),
        "\treturn _tween",
    ]
}

fn class(script: &Script, actor: &Actor) -> String {
    let Some(name) = script.class(actor) else {
        return String::new();
    };
    let fields = script.fields(actor, |name, first| format!("var {name} := {first}"));
    let (show, has_home) = (script.show(actor), script.has_home(actor));
    let oklab = oklab_lines("var ", "", &|value| script.number(value)).replace(" = ", " := ");
    lines![
        "class {name}:",
        "\tvar node: CanvasItem",
        "\tvar home: Vector2" if has_home,
        "\t{fields}",
        "",
        "\tfunc _init(target: CanvasItem) -> void:",
        "\t\tnode = target",
        "\t\thome = target.position" if has_home,
        [
            "",
            "\tfunc put(value: float, field: String) -> void:",
            "\t\tset(field, value)",
            "\t\tshow()" if !show.is_empty(),
            [
                "",
                "\tfunc blend(t: float, field: String, from: float, to: float, curve: Callable) -> void:",
                "\t\tput(lerpf(from, to, curve.call(t)), field)",
            ] if script.eases.has_customs(),
        ] if !fields.is_empty(),
        [
            "",
            "\tfunc show() -> void:",
            "\t\tif not is_instance_valid(node):",
            "\t\t\treturn",
            "\t\t{show}",
        ] if !show.is_empty(),
        [
            "",
            "\t# Colours blend in Oklab, where equal steps look equal.",
            "\tfunc paint(lightness: float, a: float, b: float) -> void:",
            "\t\t{oklab}",
            "\t\tnode.modulate = Color(red, green, blue, node.modulate.a).clamp().linear_to_srgb()",
        ] if actor.has(&Aspect::Colour),
    ]
}
