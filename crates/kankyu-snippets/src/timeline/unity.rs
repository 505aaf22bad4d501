//! A timeline as a Unity component.

use kankyu::timeline::{Property, Timeline};

use super::code::names::{self, Members};
use super::code::outline::{Kind, Marker, Outline, Sequence, Track};
use crate::class::{CSHARP, Extras};
use crate::options::Options;
use crate::snippet::Snippet;
use crate::text::case::Case;
use crate::text::lines::lines;

const FADE: &str = "// Fades a CanvasGroup, or else a sprite, an image or a text.
private static void Fade(Transform target, float opacity)
{
    if (target.TryGetComponent(out CanvasGroup group))
    {
        group.alpha = opacity;
        return;
    }
    Color colour = ColourOf(target);
    colour.a = opacity;
    Paint(target, colour);
}";

const TINT: &str = "private static void Tint(Transform target, Color colour)
{
    colour.a = ColourOf(target).a;
    Paint(target, colour);
}";

const PAINT: &str = "private static Color ColourOf(Transform target)
{
    if (target.TryGetComponent(out SpriteRenderer sprite))
        return sprite.color;
    if (target.TryGetComponent(out Graphic graphic))
        return graphic.color;
    return Color.white;
}

private static void Paint(Transform target, Color colour)
{
    if (target.TryGetComponent(out SpriteRenderer sprite))
        sprite.color = colour;
    else if (target.TryGetComponent(out Graphic graphic))
        graphic.color = colour;
}";

/// What one object adds to the component. Any part can be empty.
#[derive(Default)]
struct Rig {
    field: String,
    home: String,
    start: String,
    apply: String,
}

/// One C# file with a `MonoBehaviour`, such as `CardTimelineBehaviour`, and the [`code`](super::code())
/// that it plays. It has a `Transform` for each object, and a `UnityEvent` for each marker.
///
/// Of the options, it reads `name`, `namespace` and `class`.
pub fn unity_component(timeline: &Timeline, options: &Options) -> Snippet {
    let options = options.for_unity();
    let base_name = names::of_type(timeline, &options);
    let outline = Outline::of(timeline, &base_name, &options);
    let has = |property| timeline.tracks().iter().any(|it| it.property == property);
    let (fades, tints) = (has(Property::Opacity), has(Property::Colour));
    let mut imports = String::from("using UnityEngine;");
    if !outline.markers.is_empty() {
        imports += "\nusing UnityEngine.Events;";
    }
    if fades || tints {
        imports += "\nusing UnityEngine.UI;";
    }

    let name = Case::Pascal.apply(&base_name);
    let mut members = Members::default();
    let (events, reports): (Vec<_>, Vec<_>) = outline
        .markers
        .iter()
        .map(|it| event(it, &mut members))
        .unzip();
    let objects = 0..timeline.objects().len();
    let rigs = Vec::from_iter(objects.map(|it| rig(timeline, &outline, it, &mut members)));
    let all = |part: fn(&Rig) -> &String| {
        let parts = rigs.iter().map(part).filter(|it| !it.is_empty());
        Vec::from_iter(parts.map(String::as_str)).join("\n")
    };
    let (fields, homes) = (all(|it| &it.field), all(|it| &it.home));
    let (starts, applies) = (all(|it| &it.start), all(|it| &it.apply));
    let (events, reports) = (events.join("\n"), reports.join("\n"));
    let commands = Vec::from_iter(outline.sequences.iter().map(forwarded)).join("\n\n");
    let component = lines![
        "// Save this file as {name}Behaviour.cs.",
        "",
        "/// <summary>Put it anywhere, and give it the objects to move.</summary>",
        "public class {name}Behaviour : MonoBehaviour",
        "{{",
        "    /// <summary>The timeline, from which any value can be read.</summary>",
        "    public readonly {name} motion = new {name}();",
        "    /// <summary>Whether it starts by itself.</summary>",
        "    public bool playOnStart = true;",
        "    /// <summary>Whether it plays on while the game is paused.</summary>",
        "    public bool ignoreTimeScale;",
        [
            "    /// <summary>How many of its pixels make a unit. On a canvas, use 1.</summary>",
            "    public float pixelsPerUnit = 32f;",
        ] if !homes.is_empty(),
        "    {fields}",
        "    {events}",
        "    {homes}",
        "",
        "    {commands}",
        "",
        "    private void Start()",
        "    {{",
        "        {starts}",
        "        if (playOnStart && motion.IsResting) motion.Play();",
        "    }}",
        "",
        "    private void Update()",
        "    {{",
        "        motion.Update(ignoreTimeScale",
        "            ? Time.unscaledDeltaTime",
        "            : Time.deltaTime);",
        "        {applies}",
        "        {reports}",
        "    }}",
        ["", "    {FADE}"] if fades,
        ["", "    {TINT}"] if tints,
        ["", "    {PAINT}"] if fades || tints,
        "}}",
    ];
    let extras = Extras {
        imports: Some(&imports),
        component: &component,
    };
    let mut snippet =
        super::code::file(outline, &base_name, &options, extras).expect("C# has types");
    snippet.entry += "Behaviour";
    snippet
}

/// A method that a button's event can call.
fn forwarded(sequence: &Sequence) -> String {
    let (about, method) = (
        CSHARP.summary(&sequence.about),
        Case::Pascal.apply(&sequence.method),
    );
    format!("{about}\npublic void {method}() => motion.{method}();")
}

/// A marker's `UnityEvent`, and the line that invokes it.
fn event(marker: &Marker, members: &mut Members) -> (String, String) {
    let name = Case::Camel.apply(&members.one(&marker.method));
    let about = CSHARP.summary(&marker.about.replacen("True after", "Invoked in", 1));
    (
        format!("{about}\npublic UnityEvent {name} = new UnityEvent();"),
        format!(
            "if (motion.{}) {name}.Invoke();",
            Case::Pascal.apply(&marker.method)
        ),
    )
}

fn rig(timeline: &Timeline, outline: &Outline, index: usize, members: &mut Members) -> Rig {
    let object = &timeline.objects()[index];
    let (count, has_copies) = (object.count, object.count > 1);
    let endings = match has_copies {
        true => ["transforms", "homes"],
        false => ["transform", "home"],
    };
    let names = |name: &str| endings.map(|ending| format!("{name}_{ending}"));
    let name = members.family(&names::words(&object.name, "object", index), |it| {
        names(it).into()
    });
    let [field, homes] = names(&name).map(|it| Case::Camel.apply(&it));
    let [target, home] =
        [&field, &homes].map(|it| it.clone() + if has_copies { "[i]" } else { "" });
    let tracks = timeline.tracks().iter().zip(&outline.tracks);
    let tracks = tracks.filter(|(track, _)| track.object == index);
    let tracks = Vec::from_iter(tracks.map(|(track, own)| (&track.property, own)));
    let apply = statements(&tracks, &target, &home);
    if apply.is_empty() {
        return Rig::default();
    }
    let each = |body: String| {
        lines![
            "for (int i = 0; i < Mathf.Min({field}.Length, {count}); i++)" if has_copies,
            "if ({field} != null)" if !has_copies,
            "{{",
            "    {body}",
            "}}",
        ]
    };
    let quoted = names::quoted(&object.name);
    let (about, declaration, home_field) = match has_copies {
        true => (
            format!("The {count} that stand for {quoted}, in order."),
            format!("public Transform[] {field} = new Transform[0];"),
            format!("private readonly Vector3[] {homes} = new Vector3[{count}];"),
        ),
        false => (
            format!("What stands for {quoted}."),
            format!("public Transform {field};"),
            format!("private Vector3 {homes};"),
        ),
    };
    let mut rig = Rig {
        field: format!("{}\n{declaration}", CSHARP.summary(&about)),
        apply: each(apply),
        ..Rig::default()
    };
    if tracks.iter().any(|(property, _)| property.axis().is_some()) {
        (rig.home, rig.start) = (
            home_field,
            each(format!("{home} = {target}.localPosition;")),
        );
    }
    rig
}

/// The lines that show an object's `tracks` on a `target` that was placed at `home`.
fn statements(tracks: &[(&Property, &Track)], target: &str, home: &str) -> String {
    let find = |wanted: &Property| tracks.iter().find(|it| it.0 == wanted).map(|it| it.1);
    let call = |track: &Track, name: &str| {
        let index = if track.copies > 1 { "(i)" } else { "" };
        format!("motion.{}{index}", Case::Pascal.apply(name))
    };
    let read = |property| find(&property).map(|track| call(track, &track.name));
    let pair = |[x, y]: [Option<String>; 2], rest: &str| {
        let has_any = x.is_some() || y.is_some();
        let [x, y] = [x, y].map(|it| it.unwrap_or(rest.into()));
        has_any.then(|| format!("{x}, {y}"))
    };
    let mut lines = Vec::new();
    if let Some(pixels) = pair([Property::X, Property::Y].map(read), "0f") {
        lines.push(format!("var pixels = new Vector3({pixels});"));
        lines.push(format!(
            "{target}.localPosition =\n    {home} + pixels / pixelsPerUnit;"
        ));
    }
    let size = match (
        pair([Property::ScaleX, Property::ScaleY].map(read), "1f"),
        read(Property::Scale),
    ) {
        (Some(sides), Some(scale)) => Some(format!("new Vector3({sides}, 1f) * {scale}")),
        (Some(sides), None) => Some(format!("new Vector3({sides}, 1f)")),
        (None, scale) => scale.map(|it| format!("Vector3.one * {it}")),
    };
    lines.extend(size.map(|it| format!("{target}.localScale =\n    {it};")));
    // Unity's angles run anticlockwise.
    let turn = |it| format!("{target}.localRotation =\n    Quaternion.Euler(0f, 0f, -{it});");
    lines.extend(read(Property::Rotation).map(turn));
    if let Some(track) = find(&Property::Colour)
        && let Kind::Colour(primaries) = &track.kind
    {
        let primaries = primaries.each_ref().map(|it| call(track, it)).join(", ");
        lines.push(format!("Tint({target}, new Color(\n    {primaries}));"));
    }
    lines.extend(read(Property::Opacity).map(|it| format!("Fade({target}, {it});")));
    lines.join("\n")
}
