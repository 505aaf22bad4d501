//! A timeline as GSAP's own.

use kankyu::Loop;
use kankyu::timeline::Prop;

use super::script::{Dialect, Place, Script, Spelling, Step};
use crate::hosts::builtin::Easing;
use crate::hosts::gsap::IMPORTS;
use crate::hosts::writer::Listing;
use crate::text::case::Case;
use crate::text::lines::{joined, lines};
use crate::tweens::{Abilities, Actor, Aspect, Part};

pub(super) struct Gsap;

fn property(aspect: &Aspect) -> &'static str {
    match aspect {
        Aspect::X => "x",
        Aspect::Y => "y",
        Aspect::Scale => "scale",
        Aspect::ScaleX => "scaleX",
        Aspect::ScaleY => "scaleY",
        Aspect::Rotation => "rotation",
        _ => "opacity",
    }
}

impl Dialect for Gsap {
    fn abilities(&self) -> Abilities {
        Abilities {
            rewinds: true,
            plays_backwards: true,
            waits_before_a_loop: true,
            ..Abilities::default()
        }
    }

    fn tweens(&self, _: &Aspect, _: bool) -> bool {
        true
    }

    fn spelling(&self) -> Spelling {
        Spelling {
            case: Case::Camel,
            this: "this.",
            node: "element",
            show: "show();",
            end: ";",
            has_home: false,
        }
    }

    fn set(&self, Place { node, .. }: &Place, aspect: &Aspect, value: &str) -> String {
        match aspect {
            Aspect::Colour => lines!["this.paint(", "  {value},", ");"],
            _ => format!("gsap.set({node}, {{ {}: {value} }});", property(aspect)),
        }
    }

    fn each(&self, copies: &str, count: u32, body: &str) -> String {
        lines![
            "for (let i = 0; i < {count}; i++) {{",
            "  const it = {copies}[i];",
            "  {body}",
            "}}",
        ]
    }

    fn steps(&self, place: &Place, steps: &[Step]) -> String {
        joined(steps, "\n", |step| {
            let Step {
                seconds, from, to, ..
            } = step;
            let (target, key) = match step.aspect {
                Some(aspect) => (&place.node[..], property(aspect)),
                None => (place.actor.trim_end_matches('.'), &step.field[..]),
            };
            let ease = match &step.easing {
                Easing::Builtin { call, .. } => call.text.clone(),
                Easing::Custom(function) => format!("ease: {function}"),
            };
            let (start, settings) = (
                step.start.as_deref().unwrap_or("0"),
                format!("{key}: {to}, duration: {seconds}, {ease}"),
            );
            lines![
                "timeline.to({target}, {{ {settings} }}, {start});" if step.follows,
                [
                    "timeline.fromTo({target}, {{ {key}: {from} }},",
                    "  {{ {settings}, immediateRender: false }}, {start});",
                ] if !step.follows,
            ]
        })
    }

    fn listing(&self, script: &Script) -> Listing {
        let (name, actors) = (&script.writer.name, &script.plan.actors);
        let (about, first_frame) = (script.about("//"), script.first_frame());
        let callbacks = joined(&script.plan.markers, "\n", |marker| {
            format!("{}?: () => void;", script.variable(marker))
        });
        let brackets = |actor: &Actor| if actor.count == 1 { "" } else { "[]" };
        let members = joined(actors, "\n", |actor| {
            let kind = script.class(actor).unwrap_or("HTMLElement".into());
            let name = script.variable(&actor.name);
            format!("readonly {name}: {kind}{};", brackets(actor))
        });
        let parameters = joined(actors, ", ", |actor| {
            format!(
                "{}: HTMLElement{}",
                script.variable(&actor.name),
                brackets(actor)
            )
        });
        let assignments = joined(actors, "\n", |actor| {
            let name = script.variable(&actor.name);
            match (script.class(actor), actor.count) {
                (None, _) => format!("this.{name} = {name};"),
                (Some(class), 1) => format!("this.{name} = new {class}({name});"),
                (Some(class), _) => format!("this.{name} = {name}.map((it) => new {class}(it));"),
            }
        });
        let methods = joined(&script.plan.parts, "\n\n", |part| method(script, part));
        let classes = joined(actors, "\n\n", |actor| class(script, actor));
        let shows = shows(script);
        let body = lines![
            "{about}",
            "export class {name}Motion {{",
            "  {callbacks}",
            "  {members}",
            "  private timeline?: gsap.core.Timeline;",
            "",
            "  constructor({parameters}) {{",
            "    {assignments}",
            "    {first_frame}",
            "  }}",
            "",
            "  {methods}",
            ["", "  private show() {{", "    {shows}", "  }}"] if !shows.is_empty(),
            "}}",
            ["", "{classes}"] if !classes.is_empty(),
        ];
        Listing::new(IMPORTS, body)
    }
}

/// The statements that apply every actor's fields.
fn shows(script: &Script) -> String {
    let actors = script.plan.actors.iter();
    joined(actors.filter(|it| !it.outputs.is_empty()), "\n", |actor| {
        script.for_each(actor, |place| format!("{}show();", place.actor))
    })
}

fn method(script: &Script, part: &Part) -> String {
    let name = script.variable(&part.method);
    let (at_rest, tweens) = (script.at_rest(part), script.tweens(part));
    let markers = script.markers(part, |marker, seconds| {
        let callback = script.variable(marker);
        format!("timeline.call(() => this.{callback}?.(), [], {seconds});")
    });
    let (delay, seconds) = (script.number(part.delay), script.number(part.seconds));
    let settings = lines![
        "delay: {delay}," if part.delay > 0.0,
        "repeat: -1," if part.loops(),
        "yoyo: true," if part.looping == Loop::Yoyo,
        "onUpdate: () => this.show()," if !shows(script).is_empty(),
    ];
    lines![
        "{name}() {{",
        [
            "  if (!this.timeline || this.timeline.progress() === 1) {{",
            "    {at_rest}",
            "  }}",
        ] if !at_rest.is_empty(),
        "  if (this.timeline?.parent) return this.timeline;" if part.loops(),
        "  this.timeline?.kill();" if !part.loops(),
        "  const timeline = gsap.timeline();" if settings.is_empty(),
        ["  const timeline = gsap.timeline({{", "    {settings}", "  }});"] if !settings.is_empty(),
        "  {tweens}",
        "  {markers}",
        "  timeline.set({{}}, {{}}, {seconds});" if part.tail > 0.0,
        "  this.timeline = timeline;",
        "  return timeline;",
        "}}",
    ]
}

fn class(script: &Script, actor: &Actor) -> String {
    let Some(name) = script.class(actor) else {
        return String::new();
    };
    let fields = script.fields(actor, |name, first| format!("{name} = {first};"));
    let show = script.show(actor);
    let colour = match actor.prop {
        Prop::Text | Prop::Number => "color",
        _ => "backgroundColor",
    };
    lines![
        "class {name} {{",
        "  readonly element: HTMLElement;",
        "  {fields}",
        "",
        "  constructor(element: HTMLElement) {{",
        "    this.element = element;",
        "  }}",
        ["", "  show() {{", "    {show}", "  }}"] if !show.is_empty(),
        [
            "",
            "  private paint(lightness: number, a: number, b: number) {{",
            "    this.element.style.{colour} = `oklab(${{lightness}} ${{a}} ${{b}})`;",
            "  }}",
        ] if actor.has(&Aspect::Colour),
        "}}",
    ]
}
