//! A timeline as DOTween's or PrimeTween's `Sequence`.

use kankyu::Loop;

use super::script::{Dialect, Place, Script, Spelling, Step};
use crate::hosts::builtin::Easing;
use crate::hosts::dotween;
use crate::hosts::writer::Listing;
use crate::text::case::Case;
use crate::text::lines::{joined, lines};
use crate::tweens::{Abilities, Actor, Aspect, Part, oklab_lines};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Library {
    DoTween,
    PrimeTween,
}

impl Dialect for Library {
    fn abilities(&self) -> Abilities {
        Abilities {
            rewinds: true,
            // The name of PrimeTween's mode for that differs between its versions.
            plays_backwards: *self == Self::DoTween,
            waits_before_a_loop: *self == Self::DoTween,
            ..Abilities::default()
        }
    }

    // A transform forgets the whole turns of its angle. PrimeTween's ease is never a function.
    fn tweens(&self, aspect: &Aspect, is_built_in: bool) -> bool {
        *aspect != Aspect::Rotation && (is_built_in || *self == Self::DoTween)
    }

    fn spelling(&self) -> Spelling {
        Spelling {
            case: Case::Camel,
            this: "",
            node: "transform",
            show: "Show();",
            end: ";",
            has_home: true,
        }
    }

    fn get(&self, Place { node, .. }: &Place, aspect: &Aspect) -> String {
        match aspect {
            Aspect::X => format!("{node}.localPosition.x"),
            Aspect::Y => format!("{node}.localPosition.y"),
            Aspect::Scale | Aspect::ScaleX => format!("{node}.localScale.x"),
            Aspect::ScaleY => format!("{node}.localScale.y"),
            _ => format!("{}.alpha", group(node)),
        }
    }

    fn set(&self, Place { node, .. }: &Place, aspect: &Aspect, value: &str) -> String {
        let part =
            |vector, axis| format!("{node}.{vector} = With{axis}({node}.{vector}, {value});");
        match aspect {
            Aspect::X => part("localPosition", "X"),
            Aspect::Y => part("localPosition", "Y"),
            Aspect::ScaleX => part("localScale", "X"),
            Aspect::ScaleY => part("localScale", "Y"),
            Aspect::Scale if value.contains(' ') => {
                format!("{node}.localScale = Vector3.one * ({value});")
            }
            Aspect::Scale => format!("{node}.localScale = Vector3.one * {value};"),
            Aspect::Rotation => {
                format!("{node}.localRotation = Quaternion.Euler(0f, 0f, {value});")
            }
            Aspect::Colour => lines![
                "{node}.GetComponent<UnityEngine.UI.Graphic>().color = FromOklab(",
                "    {value});",
            ],
            _ if value.ends_with('f') => format!("{}.alpha = {value};", group(node)),
            _ => format!("{}.alpha = Mathf.Clamp01({value});", group(node)),
        }
    }

    fn each(&self, copies: &str, count: u32, body: &str) -> String {
        lines![
            "for (int i = 0; i < {count}; i++)",
            "{{",
            "    var it = {copies}[i];",
            "    {body}",
            "}}",
        ]
    }

    fn steps(&self, place: &Place, steps: &[Step]) -> String {
        joined(steps, "\n", |step| {
            let start = step.start.as_deref().unwrap_or("0f");
            let tween = match self {
                Self::DoTween => dotween_tween(place, step),
                Self::PrimeTween => primetween_tween(place, step),
            };
            format!("sequence.Insert({start}, {tween});{}", step.easing.note())
        })
    }

    fn listing(&self, script: &Script) -> Listing {
        let (name, actors) = (&script.writer.name, &script.plan.actors);
        let about = script.about("//");
        let needs = joined(actors, "\n", |actor| {
            let name = script.variable(&actor.name);
            lines![
                "// {name} needs a CanvasGroup." if actor.has(&Aspect::Opacity),
                "// {name} needs an Image, a text or another Graphic." if actor.has(&Aspect::Colour),
            ]
        });
        let events = joined(&script.plan.markers, "\n", |marker| {
            format!("public event System.Action {};", Case::Pascal.apply(marker))
        });
        let brackets = |actor: &Actor| if actor.count == 1 { "" } else { "[]" };
        let members = joined(actors, "\n", |actor| {
            let kind = script.class(actor).unwrap_or("Transform".into());
            let name = script.variable(&actor.name);
            format!("public readonly {kind}{} {name};", brackets(actor))
        });
        let parameters = joined(actors, ", ", |actor| {
            format!(
                "Transform{} {}",
                brackets(actor),
                script.variable(&actor.name)
            )
        });
        let assignments = joined(actors, "\n", |actor| {
            let name = script.variable(&actor.name);
            match (script.class(actor), actor.count) {
                (None, _) => format!("this.{name} = {name};"),
                (Some(class), 1) => format!("this.{name} = new {class}({name});"),
                (Some(class), _) => {
                    format!("this.{name} = System.Array.ConvertAll({name}, it => new {class}(it));")
                }
            }
        });
        let first_frame = script.first_frame();
        let methods = joined(&script.plan.parts, "\n\n", |part| self.method(script, part));
        let classes = joined(actors, "\n\n", |actor| class(script, actor));
        let code = [&first_frame[..], &methods, &classes].concat();
        let oklab = oklab_lines("float ", ";", &|value| script.number(value));
        let body = lines![
            "{about}",
            "{needs}",
            "public class {name}Motion",
            "{{",
            "    {events}",
            "    {members}",
            "    private Sequence sequence;",
            "",
            "    public {name}Motion({parameters})",
            "    {{",
            "        {assignments}",
            "        ShowFirstFrame();" if !first_frame.is_empty(),
            "    }}",
            "",
            "    {methods}",
            [
                "",
                "    private void ShowFirstFrame()",
                "    {{",
                "        {first_frame}",
                "    }}",
            ] if !first_frame.is_empty(),
            [
                "",
                "    private static Vector3 WithX(Vector3 v, float x) => new Vector3(x, v.y, v.z);",
            ] if code.contains("= WithX("),
            [
                "",
                "    private static Vector3 WithY(Vector3 v, float y) => new Vector3(v.x, y, v.z);",
            ] if code.contains("= WithY("),
            [
                "",
                "    private static Tween Eased(Transform target, float from, float to, float seconds,",
                "        System.Action<float> set, System.Func<float, float> ease) =>",
                "        Tween.Custom(target, 0f, 1f, seconds,",
                "            (_, t) => set(Mathf.LerpUnclamped(from, to, ease(t))), Ease.Linear);",
            ] if *self == Self::PrimeTween && script.eases.has_customs(),
            [
                "",
                "    // Colours blend in Oklab, where equal steps look equal.",
                "    private static Color FromOklab(float lightness, float a, float b)",
                "    {{",
                "        {oklab}",
                "        return new Color(Mathf.Clamp01(red), Mathf.Clamp01(green), Mathf.Clamp01(blue)).gamma;",
                "    }}",
            ] if code.contains("= FromOklab("),
            ["", "    {classes}"] if !classes.is_empty(),
            "}}",
        ];
        let library = match self {
            Self::DoTween => "DG.Tweening",
            Self::PrimeTween => "PrimeTween",
        };
        Listing::new(format!("using {library};\nusing UnityEngine;"), body)
    }
}

impl Library {
    fn method(self, script: &Script, part: &Part) -> String {
        let (name, owner) = (Case::Pascal.apply(&part.method), script.owner());
        let (at_rest, tweens) = (script.at_rest(part), script.tweens(part));
        let is_first_frame = !at_rest.is_empty() && at_rest == script.first_frame();
        let markers = script.markers(part, |marker, seconds| {
            let event = Case::Pascal.apply(marker);
            format!("sequence.InsertCallback({seconds}, () => {event}?.Invoke());")
        });
        let (delay, tail) = (script.number(part.delay), script.number(part.tail));
        let (is_dotween, loops) = (self == Self::DoTween, part.loops());
        let is_playing = if is_dotween {
            "sequence.IsActive()"
        } else {
            "sequence.isAlive"
        };
        lines![
            "public Sequence {name}()",
            "{{",
            "    if ({is_playing}) return sequence;" if loops,
            "    if (!{is_playing}) ShowFirstFrame();" if is_first_frame,
            [
                "    if (!{is_playing})",
                "    {{",
                "        {at_rest}",
                "    }}",
            ] if !at_rest.is_empty() && !is_first_frame,
            [
                "    sequence?.Kill();" if !loops,
                "    sequence = DOTween.Sequence().SetLink({owner}.gameObject);",
            ] if is_dotween,
            [
                "    sequence.Stop();" if !loops,
                "    sequence = Sequence.Create();" if !loops,
                "    sequence = Sequence.Create(cycles: -1);" if loops,
            ] if !is_dotween,
            "    {tweens}",
            "    {markers}",
            [
                "    sequence.AppendInterval({tail});" if is_dotween,
                "    sequence.ChainDelay({tail});" if !is_dotween,
            ] if part.tail > 0.0,
            "    sequence.SetDelay({delay}, asPrependedIntervalIfSequence: false);" if part.delay > 0.0,
            [
                "    sequence.SetLoops(-1, LoopType.Restart);" if part.looping == Loop::Repeat,
                "    sequence.SetLoops(-1, LoopType.Yoyo);" if part.looping == Loop::Yoyo,
            ] if is_dotween,
            "    return sequence;",
            "}}",
        ]
    }
}

fn group(node: &str) -> String {
    format!("{node}.GetComponent<CanvasGroup>()")
}

fn class(script: &Script, actor: &Actor) -> String {
    let Some(name) = script.class(actor) else {
        return String::new();
    };
    let fields = script.fields(actor, |name, first| {
        format!("public float {name} = {first};")
    });
    let (show, has_home) = (script.show(actor), script.has_home(actor));
    lines![
        "public class {name}",
        "{{",
        "    public readonly Transform transform;",
        "    public Vector3 home;" if has_home,
        "    {fields}",
        "",
        "    public {name}(Transform target)",
        "    {{",
        "        transform = target;",
        "        home = target.localPosition;" if has_home,
        "    }}",
        [
            "",
            "    public void Show()",
            "    {{",
            "        {show}",
            "    }}",
        ] if !show.is_empty(),
        "}}",
    ]
}

/// The body of a lambda that sets a field to `value`.
fn setter(place: &Place, step: &Step, value: &str) -> String {
    let (actor, field) = (&place.actor, &step.field);
    match step.shows {
        true => format!("{{ {actor}{field} = {value}; {actor}Show(); }}"),
        false => format!("{actor}{field} = {value}"),
    }
}

fn dotween_tween(place: &Place, step: &Step) -> String {
    let Place { actor, node } = place;
    let Step {
        field,
        seconds,
        from,
        to,
        ..
    } = step;
    let call = match step.aspect {
        Some(Aspect::X) => format!("{node}.DOLocalMoveX("),
        Some(Aspect::Y) => format!("{node}.DOLocalMoveY("),
        Some(Aspect::Scale) => format!("{node}.DOScale("),
        Some(Aspect::ScaleX) => format!("{node}.DOScaleX("),
        Some(Aspect::ScaleY) => format!("{node}.DOScaleY("),
        Some(_) => format!("{}.DOFade(", group(node)),
        None => format!(
            "DOTween.To(() => {actor}{field},\n    v => {}, ",
            setter(place, step, "v")
        ),
    };
    let ease = dotween::ease(&step.easing);
    lines![
        "{call}{to}, {seconds})",
        "    .From({from}, setImmediately: false)" if !step.follows,
        "    {ease}",
    ]
}

fn primetween_tween(place: &Place, step: &Step) -> String {
    let Step {
        seconds, from, to, ..
    } = step;
    let (node, ease) = (&place.node, step.easing.text());
    let call = match (step.aspect, &step.easing) {
        (Some(Aspect::X), _) => format!("LocalPositionX({node}"),
        (Some(Aspect::Y), _) => format!("LocalPositionY({node}"),
        (Some(Aspect::Scale), _) => format!("Scale({node}"),
        (Some(Aspect::ScaleX), _) => format!("ScaleX({node}"),
        (Some(Aspect::ScaleY), _) => format!("ScaleY({node}"),
        (Some(_), _) => format!("Alpha({}", group(node)),
        (None, Easing::Builtin { .. }) => {
            let setter = setter(place, step, "v");
            return lines![
                "Tween.Custom({node}, {from}, {to}, {seconds},",
                "    (_, v) => {setter}, {ease})",
            ];
        }
        (None, Easing::Custom(_)) => {
            let setter = setter(place, step, "v");
            return lines![
                "Eased({node}, {from}, {to}, {seconds},",
                "    v => {setter}, {ease})",
            ];
        }
    };
    lines!["Tween.{call},", "    {from}, {to}, {seconds}, {ease})"]
}
