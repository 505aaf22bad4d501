//! A recipe as a Unity component.

mod rigs;

use kankyu::recipes::Recipe;

use super::{class, file, type_name};
use crate::class::{CSHARP, Class, Extras};
use crate::options::Options;
use crate::snippet::Snippet;
use crate::text::case::Case;
use crate::text::lines::{joined, lines};
use rigs::{RIGS, Rig, Space};

/// The namespaces that a component may need, each with a type of its own that gives that away.
const IMPORTS: [(&str, &str); 5] = [
    ("TMPro", "TMP_Text"),
    ("UnityEngine", "MonoBehaviour"),
    ("UnityEngine.Events", "UnityEvent"),
    ("UnityEngine.EventSystems", "PointerEventData"),
    ("UnityEngine.UI", "Image"),
];

/// One C# file with a `MonoBehaviour`, such as `DialogPopBehaviour`, and the [`code`](super::code)
/// that it plays. The sliders show in Unity's Inspector.
///
/// Of the options, it reads `name`, `namespace` and `class`.
pub fn unity_component(recipe: &Recipe, options: &Options) -> Snippet {
    let options = options.for_unity();
    let rig = RIGS.iter().find(|rig| rig.key == recipe.key());
    let rig = rig.expect("every recipe has a rig");
    let (class, name) = (class(recipe, &options), type_name(recipe, &options));
    let commands = (rig.commands).map_or_else(|| forwarded(recipe, &class), String::from);
    let events = recipe.events().filter(|_| !rig.reports_events);
    let (events, reports): (Vec<_>, Vec<_>) = events.map(|it| event(it, &class)).unzip();
    let (events, reports) = (events.join("\n"), reports.join("\n"));
    let Rig {
        setup,
        interfaces,
        fields,
        start,
        frame,
        before,
        apply,
        ..
    } = rig;
    let delta = rig.delta.unwrap_or(match rig.space {
        Space::Menu => "Time.unscaledDeltaTime",
        Space::Hud | Space::World => "Time.deltaTime",
    });
    let bases = [&["MonoBehaviour"], *interfaces].concat().join(", ");
    let (has_commands, has_start) = (!commands.is_empty(), rig.fades || !start.is_empty());
    let component = lines![
        "// Save this file as {name}Behaviour.cs.",
        "",
        "/// <summary>{setup}</summary>",
        "[RequireComponent(typeof(CanvasGroup))]" if rig.fades,
        "public class {name}Behaviour : {bases}",
        "{{",
        "    /// <summary>The motion, with its settings.</summary>",
        "    public {name} motion = new {name}();",
        [
            "    /// <summary>How many of its pixels make a unit of the world.</summary>",
            "    public float pixelsPerUnit = 32f;",
        ] if rig.space == Space::World,
        "    {events}",
        "    {fields}",
        "    private CanvasGroup group;" if rig.fades,
        "",
        [
            "    {commands}",
            "",
        ] if has_commands,
        [
            "    private void Start()",
            "    {{",
        ] if has_start,
        "        group = GetComponent<CanvasGroup>();" if rig.fades,
        "        {start}",
        [
            "    }}",
            "",
        ] if has_start,
        "    private void {frame}()",
        "    {{",
        "        {before}",
        "        motion.Update({delta});",
        "        {apply}",
        "        group.alpha = motion.Opacity;" if rig.fades,
        "        {reports}",
        "    }}",
        "}}",
    ];
    let needed = IMPORTS.iter().filter(|it| component.contains(it.1));
    let imports = joined(needed, "\n", |it| format!("using {};", it.0));
    let extras = Extras {
        imports: Some(&imports),
        component: &component,
    };
    file(recipe, &options, extras).expect("C# has types")
}

/// What the type says of its method `name`.
fn about<'a>(name: &str, class: &'a Class) -> &'a str {
    let method = class.methods.iter().find(|it| it.name == name);
    method.map_or("", |it| &it.about)
}

/// The field of one of the recipe's events, and the statement that invokes it.
fn event(name: &str, class: &Class) -> (String, String) {
    let just = format!("just_{name}");
    let when = about(&just, class).replace("True after the update", "Invoked in the frame");
    let (summary, just) = (CSHARP.summary(&when), Case::Pascal.apply(&just));
    (
        format!("{summary}\npublic UnityEvent {name} = new UnityEvent();"),
        format!("if (motion.{just}) {name}.Invoke();"),
    )
}

/// A method for each command, so that a button's event can call it. An event cannot fill in a
/// default argument, so such a command has two.
fn forwarded(recipe: &Recipe, class: &Class) -> String {
    let mut methods = Vec::new();
    for command in recipe.behaviour().commands() {
        let name = Case::Pascal.apply(command.name);
        // Unity calls a method named Start by itself.
        let own = if name == "Start" { "Play" } else { &name };
        for (_, count) in recipe.commands().filter(|it| it.0 == command.name) {
            let list = |kind: &str| {
                let each = command.parameters[..count].iter();
                Vec::from_iter(each.map(|it| [kind, &Case::Camel.apply(it)].concat())).join(", ")
            };
            methods.push(format!(
                "{}\npublic void {own}({}) => motion.{name}({});",
                CSHARP.summary(about(command.name, class)),
                list("float "),
                list("")
            ));
        }
    }
    methods.join("\n\n")
}
