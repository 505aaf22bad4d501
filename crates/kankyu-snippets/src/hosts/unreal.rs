use kankyu::{Axis, Property};

use super::backend::{Backend, Calls};
use super::builtin::{Builtin, BuiltinCall, Easing};
use super::example::{Example, Offset};
use super::sequence::Sequence;
use super::writer::{Angles, Conventions, Listing, Writer};
use crate::snippet::Snippet;
use crate::text::lines::lines;
use crate::unsupported::Unsupported;

pub(super) struct Unreal;

impl Calls for Unreal {
    /// The arguments of `Ease` after the progress. The count of steps comes after the exponent.
    fn builtin(&self, builtin: &Builtin) -> BuiltinCall {
        match &builtin.name[..] {
            "Step" => format!("EEasingFunc::Step, 2.0f{}", builtin.rest()).into(),
            name => builtin.labelled(format!("EEasingFunc::{name}{}", builtin.rest())),
        }
    }

    fn call(&self, writer: &Writer, call: &str) -> Result<String, Unsupported> {
        writer.clock.check_untimed()?;
        Ok(format!(
            "UKismetMathLibrary::Ease(Start, Goal, Alpha, {call})"
        ))
    }
}

impl Backend for Unreal {
    fn conventions(&self) -> Conventions {
        Conventions {
            // It is seen from the side, as in Paper 2D: X is to the right, Z is up, and a turn is a pitch.
            is_anticlockwise: true,
            angles: Angles::Rotations,
            clamp: ["FMath::Clamp(", ", 0.0f, 1.0f)"],
            ..Conventions::default()
        }
    }

    fn mover(&self, example: &Example, easing: &Easing) -> Listing {
        let Writer {
            name,
            seconds,
            delay,
            clamp,
            end_clamp,
            ..
        } = &example.writer;
        let Target {
            target_type,
            stored,
            member,
            set,
            lerp,
        } = target(example);
        let clock = example.writer.clock;
        let first = at(example, &example.from);
        let last = at(example, &example.to);
        let note = easing.note();
        let progress = example.writer.progress("Elapsed", "Delay", "Duration");
        let ease = match easing {
            Easing::Builtin { call, .. } => format!(
                "UKismetMathLibrary::Ease(0.0f, 1.0f, Alpha,\n    {})",
                call.text
            ),
            Easing::Custom(function) => format!("{function}(Progress)"),
        };
        let kind = match example.writer.property {
            Property::Fade => stored.into(),
            _ => format!("const {stored}&"),
        };
        let body = lines![
            "// Keep it beside what it moves, and call Tick each frame.",
            "class F{name}Mover",
            "{{",
            "public:",
            "    // Sets off from where it is, even in mid-flight.",
            "    void MoveTo(const {target_type}& Target, {kind} NewGoal)",
            "    {{",
            "        Start = Target.Get{member}();",
            "        Goal = NewGoal;",
            "        Elapsed = 0.0f;",
            "        bMoving = true;",
            "    }}",
            "",
            [
                "    // Starts over, from its first value to its last.",
                "    void Play(const {target_type}& Target)",
                "    {{",
                "        MoveTo(Target, {last});",
                "        Start = {first};",
                "    }}",
                "",
            ] if example.has_range,
            "    void Tick({target_type}& Target, float DeltaSeconds)",
            "    {{",
            "        if (!bMoving) return;",
            "        Elapsed += DeltaSeconds;",
            "        const float Progress = {progress};",
            "        bMoving = Progress < 1.0f;" if !clock.is_endless(),
            "        const float Alpha = FMath::Clamp(Progress, 0.0f, 1.0f);" if !example.is_custom,
            "        const float Eased = {ease};{note}",
            "        Target.{set}({clamp}{lerp}(Start, Goal, Eased){end_clamp});" if !example.spins,
            [
                "        // A Lerp of rotators would take the short way round.",
                "        Target.{set}(Start + (Goal - Start) * Eased);",
            ] if example.spins,
            "    }}",
            "",
            "private:",
            "    static constexpr float Duration = {seconds};",
            "    static constexpr float Delay = {delay};" if clock.waits,
            "",
            "    {stored} Start{{}}, Goal{{}};",
            "    float Elapsed = 0.0f;",
            "    bool bMoving = false;",
            "}};",
        ];
        Listing::new(head(&example.writer, !example.is_custom), body)
    }

    fn offset(&self, example: &Example, offset: &Offset) -> Listing {
        let Writer {
            name,
            seconds,
            delay,
            clamp,
            end_clamp,
            ..
        } = &example.writer;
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
            target_type,
            stored,
            member,
            set,
            ..
        } = target(example);
        let clock = example.writer.clock;
        let first = at(example, &example.from);
        let progress = example.writer.progress("Elapsed", "Delay", "Duration");
        let shift = match example.writer.property {
            Property::Move => format!("+ FVector(\n    {x}, 0.0f,\n    {y})"),
            Property::Rotate => format!("*\n    {}", at(example, amount)),
            Property::Scale | Property::Fade => format!("+ {}", at(example, amount)),
        };
        let body = lines![
            "// Keep it beside what it moves, and call Tick each frame.",
            "class F{name}Mover",
            "{{",
            "public:",
            "    // Starts over, even in mid-flight, and ends where it began.",
            "    void Play({target_type}& Target)",
            "    {{",
            "        if (bPlaying) Show(Target, 0.0f);",
            "        Start = Target.Get{member}();" if !example.has_rest,
            "        Start = {first};" if example.has_rest,
            "        StartRotation = Target.GetActorQuat();" if example.rolls,
            "        Elapsed = 0.0f;",
            "        bPlaying = true;",
            "    }}",
            "",
            "    void Tick({target_type}& Target, float DeltaSeconds)",
            "    {{",
            "        if (!bPlaying) return;",
            "        Elapsed += DeltaSeconds;",
            "        const float Progress = {progress};",
            "        bPlaying = Progress < 1.0f;" if !clock.is_endless(),
            "        Show(Target, Progress);",
            "    }}",
            "",
            "private:",
            "    void Show({target_type}& Target, float progress) const",
            "    {{",
            "        constexpr float {strength_name} = {strength};",
            "        constexpr float {roll_name} = {degrees};" if example.rolls,
            "        Target.{set}({clamp}Start {shift}{end_clamp});",
            [
                "        const FRotator Turn({roll}, 0.0f, 0.0f);",
                "        Target.SetActorRotation(StartRotation * Turn.Quaternion());",
            ] if example.rolls,
            "    }}",
            "",
            "    static constexpr float Duration = {seconds};",
            "    static constexpr float Delay = {delay};" if clock.waits,
            "",
            "    {stored} Start{{}};",
            "    FQuat StartRotation{{}};" if example.rolls,
            "    float Elapsed = 0.0f;",
            "    bool bPlaying = false;",
            "}};",
        ];
        Listing::new(head(&example.writer, false), body)
    }
}

/// It has no sequences of its own.
pub(super) fn sequence(chain: Sequence) -> Snippet {
    chain.driven(driven_chain)
}

fn driven_chain(chain: &Sequence, sprite_at: &str, background_at: &str) -> Listing {
    let Writer {
        name,
        seconds,
        delay,
        ..
    } = &chain.writer;
    let clock = chain.writer.clock;
    let factor = chain.writer.factor();
    let body = lines![
        "// Keep it beside the actors, and call Tick each frame.",
        "class F{name}Player",
        "{{",
        "public:",
        "    void Play(const AActor& Sprite, const AActor& Background)" if chain.moves_both(),
        "    void Play(const AActor& Sprite)" if !chain.moves_background,
        "    void Play(const AActor& Background)" if !chain.moves_sprite,
        "    {{",
        "        SpriteStart = Sprite.GetActorLocation();" if chain.moves_sprite,
        "        BackgroundStart = Background.GetActorLocation();" if chain.moves_background,
        "        Elapsed = 0.0f;",
        "        bPlaying = true;",
        "    }}",
        "",
        "    void Tick(AActor& Sprite, AActor& Background, float DeltaSeconds)" if chain.moves_both(),
        "    void Tick(AActor& Sprite, float DeltaSeconds)" if !chain.moves_background,
        "    void Tick(AActor& Background, float DeltaSeconds)" if !chain.moves_sprite,
        "    {{",
        "        if (!bPlaying) return;",
        "        Elapsed += DeltaSeconds;",
        "        float Seconds = Elapsed;" if !clock.waits,
        "        float Seconds = FMath::Max(Elapsed - Delay, 0.0f);" if clock.waits,
        "        Seconds = FMath::Fmod(Seconds, {factor}Duration);" if clock.is_endless(),
        "        bPlaying = Seconds <= {factor}Duration;" if !clock.is_endless(),
        "        const FVector Along = FVector::XAxisVector;" if chain.writer.axis == Axis::X,
        "        const FVector Along = FVector::ZAxisVector;" if chain.writer.axis == Axis::Y,
        "        Sprite.SetActorLocation(SpriteStart + Along * {sprite_at}(Seconds));"
            if chain.moves_sprite,
        "        Background.SetActorLocation(BackgroundStart + Along * {background_at}(Seconds));"
            if chain.moves_background,
        "    }}",
        "",
        "private:",
        "    static constexpr float Duration = {seconds};",
        "    static constexpr float Delay = {delay};" if clock.waits,
        "",
        "    FVector SpriteStart{{}};" if chain.moves_sprite,
        "    FVector BackgroundStart{{}};" if chain.moves_background,
        "    float Elapsed = 0.0f;",
        "    bool bPlaying = false;",
        "}};",
    ];
    Listing::new(head(&chain.writer, false), body)
}

fn head(writer: &Writer, calls_builtin: bool) -> String {
    let fades = writer.property == Property::Fade;
    lines![
        "#include \"CoreMinimal.h\"",
        "",
        "#include \"GameFramework/Actor.h\"" if !fades,
        "#include \"Components/Widget.h\"" if fades,
        "#include \"Kismet/KismetMathLibrary.h\"" if calls_builtin,
    ]
}

struct Target {
    target_type: &'static str,
    stored: &'static str,
    /// What follows `Get` in the name of its getter.
    member: &'static str,
    set: &'static str,
    lerp: &'static str,
}

fn target(example: &Example) -> Target {
    let property = example.writer.property;
    let (stored, member, set) = match property {
        Property::Move => ("FVector", "ActorLocation", "SetActorLocation"),
        Property::Scale => ("FVector", "ActorScale3D", "SetActorScale3D"),
        Property::Rotate if example.spins => ("FRotator", "ActorRotation", "SetActorRotation"),
        Property::Rotate => ("FQuat", "ActorQuat", "SetActorRotation"),
        Property::Fade => ("float", "RenderOpacity", "SetRenderOpacity"),
    };
    let (target_type, lerp) = match property {
        Property::Move | Property::Scale => ("AActor", "FMath::Lerp"),
        Property::Rotate => ("AActor", "FQuat::Slerp"),
        Property::Fade => ("UWidget", "FMath::Lerp"),
    };
    Target {
        target_type,
        stored,
        member,
        set,
        lerp,
    }
}

/// The property's value with this `amount` along the axis.
fn at(example: &Example, amount: &str) -> String {
    let here = "Target.GetActorLocation()";
    match (example.writer.property, example.writer.axis) {
        (Property::Move, Axis::X) => format!("FVector({amount}, {here}.Y, {here}.Z)"),
        (Property::Move, Axis::Y) => format!("FVector({here}.X, {here}.Y, {amount})"),
        (Property::Scale, _) => format!("FVector({amount})"),
        (Property::Rotate, _) if example.spins => format!("FRotator({amount}, 0.0f, 0.0f)"),
        (Property::Rotate, _) => format!("FRotator({amount}, 0.0f, 0.0f).Quaternion()"),
        (Property::Fade, _) => amount.into(),
    }
}
