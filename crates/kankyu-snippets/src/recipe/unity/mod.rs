//! A recipe as a Unity component.

mod rigs;

use kankyu::recipes::Recipe;

use super::{file, type_name};
use crate::case::Case;
use crate::languages::Language;
use crate::options::{CSharpMaths, Options, Precision};
use crate::snippet::Snippet;
use crate::template::{fill, select};
use rigs::{RIGS, Rig, Space};

const COMPONENT: &str = "// Save this file as {name}Behaviour.cs.
// {setup}
[RequireComponent(typeof(CanvasGroup))]{?fades}
public class {name}Behaviour : MonoBehaviour
{
    public {name} motion = new {name}();
    public float pixelsPerUnit = 32f;{?world}
    {fields}
    private CanvasGroup group;{?fades}

    {commands}{?commands}
{?commands}
    private void Awake(){?awake}
    {{?awake}
        group = GetComponent<CanvasGroup>();{?fades}
        {awake}
    }{?awake}
{?awake}
    private void {frame}()
    {
        {before}
        motion.Update(Time.{delta});
        {apply}
        group.alpha = motion.Opacity;{?fades}
    }
}

{type}";

/// One C# file with a `MonoBehaviour`, such as `DialogPopBehaviour`, and the [`code`](super::code)
/// that it plays. The sliders show in Unity's Inspector.
///
/// Of the options, it reads `name`, `namespace` and `class`.
pub fn unity_component(recipe: &Recipe, options: &Options) -> Snippet {
    let options = Options {
        language: Language::CSharp,
        precision: Precision::Single,
        maths: Some(CSharpMaths::Unity),
        ..options.clone()
    };
    let rig = RIGS.iter().find(|rig| rig.key == recipe.key());
    let rig = rig.expect("every recipe has a rig");
    let commands = rig.commands.map_or_else(|| forwarded(recipe), String::from);
    let (name, chosen) = (type_name(recipe, &options), words(rig, &commands));
    let blanks = [
        ("name", &name[..]),
        ("setup", rig.setup),
        ("fields", rig.fields),
        ("commands", &commands),
        ("awake", rig.awake),
        ("frame", rig.frame),
        ("before", rig.before),
        ("apply", rig.apply),
        (
            "delta",
            match rig.space {
                Space::Menu => "unscaledDeltaTime",
                Space::Hud | Space::World => "deltaTime",
            },
        ),
    ];
    let around = fill(&select(COMPONENT, &chosen), &blanks);
    let imports = match rig.fields.contains("Image") {
        true => "using UnityEngine;\nusing UnityEngine.UI;",
        false => "using UnityEngine;",
    };
    let code = file(recipe, &options, imports, &around);
    Snippet::exact(code.unwrap_or_default(), String::new())
}

/// The conditions of the template that hold.
fn words(rig: &Rig, commands: &str) -> Vec<&'static str> {
    let conditions = [
        ("fades", rig.fades),
        ("world", rig.space == Space::World),
        ("commands", !commands.is_empty()),
        ("awake", rig.fades || !rig.awake.is_empty()),
    ];
    let held = conditions.iter().filter(|condition| condition.1);
    held.map(|condition| condition.0).collect()
}

/// A method for each command, so that a button's event can call it.
fn forwarded(recipe: &Recipe) -> String {
    let mut lines = Vec::new();
    for command in recipe.script().commands {
        let name = Case::Pascal.apply(command.name);
        // Unity calls a method named Start by itself.
        let own = if name == "Start" { "Play" } else { &name };
        let list = |kind: &str| {
            let each = command.parameters.iter();
            let each: Vec<String> = each
                .map(|it| [kind, &Case::Camel.apply(it)].concat())
                .collect();
            each.join(", ")
        };
        let (parameters, arguments) = (list("float "), list(""));
        lines.push(format!(
            "public void {own}({parameters}) => motion.{name}({arguments});"
        ));
    }
    lines.join("\n")
}
