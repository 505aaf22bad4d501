use super::call::{Builtin, Code};
use super::sequence::Sequence;
use super::{PLAIN, Templates};
use crate::languages::Language;
use crate::options::Property;

pub(super) const UNREAL: Templates = Templates {
    key: "unreal",
    language: Language::Cpp,
    engine: "unreal",
    // It is seen from the side, as in Paper 2D: X is to the right, Z is up, and a turn is a pitch.
    is_anticlockwise: true,
    imports: "#include \"CoreMinimal.h\"",
    declarations: "#include \"GameFramework/Actor.h\"{!fade}
#include \"Components/Widget.h\"{?fade}
#include \"Kismet/KismetMathLibrary.h\"{!custom}{!chain}",
    call,
    line: "UKismetMathLibrary::Ease(Start, Goal, Alpha, {call})",
    builtin: "UKismetMathLibrary::Ease(0.0f, 1.0f, Alpha,\n    {call})",
    custom: "{function}(Progress)",
    example: "// Keep it beside what it moves, and call Tick each frame.
class F{Stem}Mover
{
public:
    // Sets off from where it is, even in mid-flight.
    void MoveTo(const {Target}& Target, {type} NewGoal)
    {
        Start = Target.Get{Value}();
        Goal = NewGoal;
        Elapsed = 0.0f;
        bMoving = true;
    }

{if range}
    // Starts over, from its first value to its last.
    void Play(const {Target}& Target)
    {
        MoveTo(Target, {To});
        Start = {From};
    }

{end}
    void Tick({Target}& Target, float DeltaSeconds)
    {
        if (!bMoving) return;
        Elapsed += DeltaSeconds;
        const float Progress = {progress};
        bMoving = Progress < 1.0f;{!endless}
        const float Alpha = FMath::Clamp(Progress, 0.0f, 1.0f);{!custom}
        const float Eased = {ease};{note}
        Target.{set}({clamp}{lerp}(Start, Goal, Eased){/clamp});{!spin}
        // A Lerp of rotators would take the short way round.{?spin}
        Target.{set}(Start + (Goal - Start) * Eased);{?spin}
    }

private:
    static constexpr float Duration = {seconds};
    static constexpr float Delay = {delay};{?delay}

    {stored} Start{}, Goal{};
    float Elapsed = 0.0f;
    bool bMoving = false;
};",
    fallback_for: &["loop"],
    offset: "// Keep it beside what it moves, and call Tick each frame.
class F{Stem}Mover
{
public:
    // Starts over, even in mid-flight, and ends where it began.
    void Play({Target}& Target)
    {
        if (bPlaying) Show(Target, 0.0f);
        Start = Target.Get{Value}();{!rests}
        Start = {From};{?rests}
        StartRotation = Target.GetActorQuat();{?roll}
        Elapsed = 0.0f;
        bPlaying = true;
    }

    void Tick({Target}& Target, float DeltaSeconds)
    {
        if (!bPlaying) return;
        Elapsed += DeltaSeconds;
        const float Progress = {progress};
        bPlaying = Progress < 1.0f;{!endless}
        Show(Target, Progress);
    }

private:
    void Show({Target}& Target, float progress) const
    {
        constexpr float {Strength} = {strength};
        constexpr float {Roll} = {degrees};{?roll}
        Target.{set}({clamp}Start {shift}{/clamp});
        const FRotator Turn({roll}, 0.0f, 0.0f);{?roll}
        Target.SetActorRotation(StartRotation * Turn.Quaternion());{?roll}
    }

    static constexpr float Duration = {seconds};
    static constexpr float Delay = {delay};{?delay}

    {stored} Start{};
    FQuat StartRotation{};{?roll}
    float Elapsed = 0.0f;
    bool bPlaying = false;
};",
    clamp: ["FMath::Clamp(", ", 0.0f, 1.0f)"],
    parts: &[
        (
            "progress",
            "{played} / Duration{!long}\n{played} / ({rounds *}Duration){?long}",
        ),
        ("played", "Elapsed{!delay}\n(Elapsed - Delay){?delay}"),
        ("Target", "AActor{!fade}\nUWidget{?fade}"),
        ("type", "const {stored}&{!fade}\nfloat{?fade}"),
        ("lerp", "FMath::Lerp{!rotate}\nFQuat::Slerp{?rotate}"),
    ],
    property: |property| match property {
        Property::Move => &[
            ("stored", "FVector"),
            ("Value", "ActorLocation"),
            ("set", "SetActorLocation"),
            ("shift", "+ FVector(\n    {x}, 0.0f,\n    {y})"),
            (
                "at",
                "FVector({amount}, Target.GetActorLocation().Y, Target.GetActorLocation().Z){?x}
FVector(Target.GetActorLocation().X, Target.GetActorLocation().Y, {amount}){?y}",
            ),
        ],
        Property::Scale => &[
            ("stored", "FVector"),
            ("Value", "ActorScale3D"),
            ("set", "SetActorScale3D"),
            ("shift", "+ FVector({offset})"),
            ("at", "FVector({amount})"),
        ],
        Property::Rotate => &[
            ("stored", "FQuat{!spin}\nFRotator{?spin}"),
            ("Value", "ActorQuat{!spin}\nActorRotation{?spin}"),
            (
                "at",
                "FRotator({amount}, 0.0f, 0.0f).Quaternion(){!spin}\nFRotator({amount}, 0.0f, 0.0f){?spin}",
            ),
            ("set", "SetActorRotation"),
            (
                "shift",
                "*\n    FRotator({offset}, 0.0f, 0.0f).Quaternion()",
            ),
        ],
        Property::Fade => &[
            ("stored", "float"),
            ("Value", "RenderOpacity"),
            ("set", "SetRenderOpacity"),
            ("shift", "+ {offset}"),
            ("at", "{amount}"),
        ],
    },
    sequence: Some(Sequence {
        fallback: "// Keep it beside the actors, and call Tick each frame.
class F{Stem}Player
{
public:
    void Play(const AActor& Sprite, const AActor& Background){?both}
    void Play(const AActor& Sprite){!background}
    void Play(const AActor& Background){!sprite}
    {
        SpriteStart = Sprite.GetActorLocation();{?sprite}
        BackgroundStart = Background.GetActorLocation();{?background}
        Elapsed = 0.0f;
        bPlaying = true;
    }

    void Tick(AActor& Sprite, AActor& Background, float DeltaSeconds){?both}
    void Tick(AActor& Sprite, float DeltaSeconds){!background}
    void Tick(AActor& Background, float DeltaSeconds){!sprite}
    {
        if (!bPlaying) return;
        Elapsed += DeltaSeconds;
        float Seconds = Elapsed;{!delay}
        float Seconds = FMath::Max(Elapsed - Delay, 0.0f);{?delay}
        Seconds = FMath::Fmod(Seconds, {rounds *}Duration);{?endless}
        bPlaying = Seconds <= {rounds *}Duration;{!endless}
        const FVector Along = FVector::XAxisVector;{?x}
        const FVector Along = FVector::ZAxisVector;{?y}
        Sprite.SetActorLocation(SpriteStart + Along * {sprite}(Seconds));{?sprite}
        Background.SetActorLocation(BackgroundStart + Along * {background}(Seconds));{?background}
    }

private:
    static constexpr float Duration = {seconds};
    static constexpr float Delay = {delay};{?delay}

    FVector SpriteStart{};{?sprite}
    FVector BackgroundStart{};{?background}
    float Elapsed = 0.0f;
    bool bPlaying = false;
};",
        fallback_for: &["chain"],
        ..Sequence::NONE
    }),
    ..PLAIN
};

/// The arguments of `Ease` after the progress. The count of steps comes after the exponent.
fn call(builtin: &Builtin) -> Code {
    match &builtin.name[..] {
        "Step" => format!("EEasingFunc::Step, 2.0f{}", builtin.rest()).into(),
        name => builtin.labelled(format!("EEasingFunc::{name}{}", builtin.rest())),
    }
}
