//! Unity, and the components that its tweening libraries share with it.

use kankyu::{Axis, Property};

use super::backend::{Backend, Calls};
use super::builtin::Easing;
use super::example::{Example, Offset};
use super::writer::{Angles, Conventions, Listing, Writer};
use crate::options::CSharpMaths;
use crate::text::lines::lines;

pub(super) const IMPORTS: &str = "using UnityEngine;";

pub(super) struct Unity;

impl Calls for Unity {}

impl Backend for Unity {
    fn conventions(&self) -> Conventions {
        conventions()
    }

    fn mover(&self, example: &Example, easing: &Easing) -> Listing {
        let body = driven(example, &player(&example.writer), easing.text());
        Listing::new(IMPORTS, body)
    }

    fn offset(&self, example: &Example, offset: &Offset) -> Listing {
        let body = self::offset(example, &player(&example.writer), offset);
        Listing::new(IMPORTS, body)
    }
}

/// What a tweening library puts into Unity's components.
pub(super) trait TweenLibrary: Calls {
    const IMPORTS: &str;

    /// Whether its tween lacks the motion's ease or timing.
    fn lacks(example: &Example) -> bool;

    /// The statements that start a tween to `goal`.
    fn tween(example: &Example, easing: &Easing) -> String;

    fn player(writer: &Writer) -> Player;
}

impl<Library: TweenLibrary> Backend for Library {
    fn conventions(&self) -> Conventions {
        conventions()
    }

    fn needs_driving(&self, example: &Example) -> bool {
        Self::lacks(example) || example.spins || example.is_beyond_tweens()
    }

    fn mover(&self, example: &Example, easing: &Easing) -> Listing {
        let (player, tween) = (Self::player(&example.writer), Self::tween(example, easing));
        Listing::new(Self::IMPORTS, tweened(example, &player, &tween))
    }

    fn driven(&self, example: &Example, ease: &str) -> Listing {
        let body = driven(example, &Self::player(&example.writer), ease);
        Listing::new(Self::IMPORTS, body)
    }

    fn offset(&self, example: &Example, offset: &Offset) -> Listing {
        let body = self::offset(example, &Self::player(&example.writer), offset);
        Listing::new(Self::IMPORTS, body)
    }
}

pub(super) fn conventions() -> Conventions {
    Conventions {
        maths: CSharpMaths::Unity,
        is_anticlockwise: true,
        angles: Angles::Rotations,
        distance: Some(0.25),
        clamp: ["Mathf.Clamp01(", ")"],
        ..Conventions::default()
    }
}

/// The parts of a component that run its clock. Each tweening library has its own.
#[derive(Default)]
pub(super) struct Player {
    pub constants: String,
    pub state: &'static str,
    /// Whether the clock is running.
    pub playing: &'static str,
    /// Starts the clock, which calls `Show` each frame.
    pub run: String,
    /// Further methods, each after a blank line.
    pub more: String,
}

fn player(writer: &Writer) -> Player {
    let delay = &writer.delay;
    let clock = writer.clock;
    let progress = writer.progress("elapsed", "Delay", "Duration");
    let more = lines![
        "",
        "",
        "private void Update()",
        "{{",
        "    if (!playing) return;",
        "    elapsed += Time.deltaTime;",
        "    float progress = {progress};",
        "    playing = progress < 1f;" if !clock.is_endless(),
        "    Show(progress);",
        "}}",
    ];
    Player {
        constants: lines!["private const float Delay = {delay};" if clock.waits],
        state: "private float elapsed;\nprivate bool playing;",
        playing: "playing",
        run: "elapsed = 0f;\nplaying = true;".into(),
        more,
    }
}

/// A component that calls the function `ease` itself.
fn driven(example: &Example, player: &Player, ease: &str) -> String {
    let Writer {
        name,
        seconds,
        clamp,
        end_clamp,
        ..
    } = &example.writer;
    let Player {
        constants,
        state,
        run,
        more,
        ..
    } = player;
    let Target {
        field,
        kind,
        value,
        lerp,
    } = target(example);
    let first = at(example, &example.from);
    let last = at(example, &example.to);
    lines![
        "public class {name}Mover : MonoBehaviour",
        "{{",
        "    private const float Duration = {seconds};",
        "    {constants}",
        "",
        "    {field}",
        "    private {kind} start, goal;",
        "    {state}",
        "",
        "    // Sets off from where it is, even in mid-flight.",
        "    public void MoveTo({kind} goal)",
        "    {{",
        "        start = {value};" if !example.spins,
        "        start = goal + Mathf.DeltaAngle(goal, transform.eulerAngles.z);" if example.spins,
        "        this.goal = goal;",
        "        {run}",
        "        Show(0f);" if example.is_lifted,
        "    }}",
        "",
        [
            "    // Starts over, from its first value to its last.",
            "    public void Play()",
            "    {{",
            "        MoveTo({last});",
            "        start = {first};",
            "        Show(0f);",
            "    }}",
            "",
        ] if example.has_range,
        "    private void Show(float progress)",
        "    {{",
        "        float eased = {ease}(progress);",
        "        // A plain Lerp would cut off overshoot.",
        "        {value} = {clamp}{lerp}(start, goal, eased){end_clamp};" if !example.spins,
        [
            "        float angle = Mathf.LerpUnclamped(start, goal, eased);",
            "        {value} = Quaternion.Euler(0f, 0f, angle);",
        ] if example.spins,
        "    }}{more}",
        "}}",
    ]
}

/// A component in which a library's own `tween` moves the property.
fn tweened(example: &Example, player: &Player, tween: &str) -> String {
    let (name, seconds) = (&example.writer.name, &example.writer.seconds);
    let (state, more) = (&player.state, &player.more);
    let Target {
        field, kind, value, ..
    } = target(example);
    let first = at(example, &example.from);
    let last = at(example, &example.to);
    lines![
        "public class {name}Mover : MonoBehaviour",
        "{{",
        "    private const float Duration = {seconds};",
        "",
        "    {field}",
        "    {state}",
        "",
        "    // Sets off from where it is, even in mid-flight.",
        "    public void MoveTo({kind} goal)",
        "    {{",
        "        {tween}",
        [
            "    }}",
            "",
            "    // Starts over, from its first value to its last.",
            "    public void Play()",
            "    {{",
            "        {value} = {first};",
            "        MoveTo({last});",
        ] if example.has_range,
        "    }}{more}",
        "}}",
    ]
}

fn offset(example: &Example, player: &Player, offset: &Offset) -> String {
    let Writer {
        name,
        seconds,
        clamp,
        end_clamp,
        ..
    } = &example.writer;
    let Player {
        constants,
        state,
        playing,
        run,
        more,
    } = player;
    let Offset {
        amount,
        x,
        y,
        roll,
        strength,
        degrees,
        strength_name,
        roll_name,
        ..
    } = offset;
    let Target {
        field, kind, value, ..
    } = target(example);
    let first = at(example, &example.from);
    let shift = match example.writer.property {
        Property::Move => format!("+ new Vector3(\n    {x},\n    {y}, 0f)"),
        Property::Rotate => format!("* {}", at(example, amount)),
        Property::Scale | Property::Fade => format!("+ {}", at(example, amount)),
    };
    lines![
        "public class {name}Mover : MonoBehaviour",
        "{{",
        "    private const float Duration = {seconds};",
        "    {constants}",
        "    private const float {strength_name} = {strength};",
        "    private const float {roll_name} = {degrees};" if example.rolls,
        "",
        "    {field}",
        "    private {kind} start;",
        "    private Quaternion startRotation;" if example.rolls,
        "    {state}",
        "",
        "    // Starts over, even in mid-flight, and ends where it began.",
        "    public void Play()",
        "    {{",
        "        if ({playing}) Show(0f);",
        "        start = {value};" if !example.has_rest,
        "        start = {first};" if example.has_rest,
        "        startRotation = transform.rotation;" if example.rolls,
        "        {run}",
        "        Show(0f);" if example.has_rest,
        "    }}",
        "",
        "    private void Show(float progress)",
        "    {{",
        "        {value} = {clamp}start {shift}{end_clamp};",
        [
            "        float roll = {roll};",
            "        transform.rotation = startRotation * Quaternion.Euler(0f, 0f, roll);",
        ] if example.rolls,
        "    }}{more}",
        "}}",
    ]
}

struct Target {
    /// Declares what has the property, where that is not the transform.
    field: &'static str,
    kind: &'static str,
    value: &'static str,
    lerp: &'static str,
}

fn target(example: &Example) -> Target {
    let vector = |value| Target {
        field: "",
        kind: "Vector3",
        value,
        lerp: "Vector3.LerpUnclamped",
    };
    match example.writer.property {
        Property::Move => vector("transform.position"),
        Property::Scale => vector("transform.localScale"),
        Property::Rotate => Target {
            field: "",
            kind: if example.spins { "float" } else { "Quaternion" },
            value: "transform.rotation",
            lerp: "Quaternion.SlerpUnclamped",
        },
        Property::Fade => Target {
            field: "public CanvasGroup group;\n",
            kind: "float",
            value: "group.alpha",
            lerp: "Mathf.LerpUnclamped",
        },
    }
}

/// The property's value with this `amount` along the axis.
fn at(example: &Example, amount: &str) -> String {
    match (example.writer.property, example.writer.axis) {
        (Property::Move, Axis::X) => {
            format!("new Vector3({amount}, transform.position.y, transform.position.z)")
        }
        (Property::Move, Axis::Y) => {
            format!("new Vector3(transform.position.x, {amount}, transform.position.z)")
        }
        (Property::Scale, _) => format!("Vector3.one * {amount}"),
        (Property::Rotate, _) if !example.spins => format!("Quaternion.Euler(0f, 0f, {amount})"),
        _ => amount.into(),
    }
}
