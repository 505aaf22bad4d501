//! A recipe as a Unity component.

mod rigs;

use kankyu::recipes::Recipe;

use super::{class, file, type_name};
use crate::class::{CSHARP, Extras};
use crate::options::Options;
use crate::snippet::Snippet;
use crate::text::case::Case;
use crate::text::lines::lines;
use rigs::{RIGS, Rig, Space};

/// One C# file with a `MonoBehaviour`, such as `DialogPopBehaviour`, and the [`code`](super::code)
/// that it plays. The sliders show in Unity's Inspector.
///
/// Of the options, it reads `name`, `namespace` and `class`.
pub fn unity_component(recipe: &Recipe, options: &Options) -> Snippet {
    let options = options.for_unity();
    let rig = RIGS.iter().find(|rig| rig.key == recipe.key());
    let rig = rig.expect("every recipe has a rig");
    let commands = rig
        .commands
        .map_or_else(|| forwarded(recipe, &options), String::from);
    let name = type_name(recipe, &options);
    let event = |name| {
        let report = format!(
            "if (motion.Just{}) {name}.Invoke();",
            Case::Pascal.apply(name)
        );
        let field = lines![
            "/// <summary>Invoked in the frame in which it has {name}.</summary>",
            "public UnityEvent {name} = new UnityEvent();",
        ];
        (field, report)
    };
    let (events, reports): (Vec<_>, Vec<_>) = recipe.events().map(event).unzip();
    let (events, reports) = (events.join("\n"), reports.join("\n"));
    let Rig {
        setup,
        fields,
        start,
        frame,
        before,
        apply,
        ..
    } = rig;
    let delta = match rig.space {
        Space::Menu => "unscaledDeltaTime",
        Space::Hud | Space::World => "deltaTime",
    };
    let (has_commands, has_start) = (!commands.is_empty(), rig.fades || !start.is_empty());
    let component = lines![
        "// Save this file as {name}Behaviour.cs.",
        "",
        "/// <summary>{setup}</summary>",
        "[RequireComponent(typeof(CanvasGroup))]" if rig.fades,
        "public class {name}Behaviour : MonoBehaviour",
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
        "        motion.Update(Time.{delta});",
        "        {apply}",
        "        group.alpha = motion.Opacity;" if rig.fades,
        "        {reports}",
        "    }}",
        "}}",
    ];
    let mut imports = String::from("using UnityEngine;");
    if !events.is_empty() {
        imports += "\nusing UnityEngine.Events;";
    }
    if rig.fields.contains("Image") {
        imports += "\nusing UnityEngine.UI;";
    }
    let extras = Extras {
        imports: Some(&imports),
        component: &component,
    };
    file(recipe, &options, extras).expect("C# has types")
}

/// A method for each command, so that a button's event can call it. An event cannot fill in a
/// default argument, so such a command has two.
fn forwarded(recipe: &Recipe, options: &Options) -> String {
    let (class, mut methods) = (class(recipe, options), Vec::new());
    for command in recipe.behaviour().commands() {
        let method = class.methods.iter().find(|it| it.name == command.name);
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
                CSHARP.summary(method.map_or("", |it| &it.about)),
                list("float "),
                list("")
            ));
        }
    }
    methods.join("\n\n")
}
