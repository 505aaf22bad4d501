use super::call::{Builtin, Code};
use super::sequence::Sequence;
use super::{Host, PLAIN};
use crate::languages::Language;
use crate::options::Property;

pub(super) const UNREAL: Host = Host {
    key: "unreal",
    title: "Unreal",
    language: Language::Cpp,
    engine: "unreal",
    imports: "#include \"CoreMinimal.h\"",
    declarations: "#include \"GameFramework/Actor.h\"{!fade}
#include \"Components/Widget.h\"{?fade}
#include \"Kismet/KismetMathLibrary.h\"{!custom}",
    call,
    line: "UKismetMathLibrary::Ease(Start, Goal, Alpha, {call})",
    builtin: "UKismetMathLibrary::Ease(0.0f, 1.0f, Alpha,\n    {call})",
    custom: "{function}(Alpha)",
    example: "// Keep it beside what it moves, and call Tick each frame.
class FMover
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

    void Tick({Target}& Target, float DeltaSeconds)
    {
        if (!bMoving) return;
        Elapsed += DeltaSeconds;
        bMoving = {clock} < Duration;{!loop}
        const float Alpha = FMath::Min({clock} / Duration, 1.0f);
        const float Eased = {ease};{note}
        Target.{set}({lerp}(Start, Goal, Eased));
    }

private:
    static constexpr float Duration = {seconds};

    {stored} Start{}, Goal{};
    float Elapsed = 0.0f;
    bool bMoving = false;
};",
    offset: "// Keep it beside what it moves, and call Tick each frame.
class FMover
{
public:
    // Starts over, even in mid-flight, and ends where it began.
    void Play({Target}& Target)
    {
        if (bPlaying) Show(Target, 0.0f);
        Start = Target.Get{Value}();
        StartRotation = Target.GetActorQuat();{?roll}
        Elapsed = 0.0f;
        bPlaying = true;
    }

    void Tick({Target}& Target, float DeltaSeconds)
    {
        if (!bPlaying) return;
        Elapsed += DeltaSeconds;
        bPlaying = {clock} < Duration;{!loop}
        Show(Target, {clock} / Duration);
    }

private:
    void Show({Target}& Target, float progress) const
    {
        constexpr float {Strength} = {strength};
        constexpr float {Roll} = {degrees};{?roll}
        Target.{set}(Start {shift});
        const FRotator Turn(0.0f, {roll}, 0.0f);{?roll}
        Target.SetActorRotation(StartRotation * Turn.Quaternion());{?roll}
    }

    static constexpr float Duration = {seconds};

    {stored} Start{};
    FQuat StartRotation{};{?roll}
    float Elapsed = 0.0f;
    bool bPlaying = false;
};",
    times: ["Elapsed", "Duration"],
    parts: &[
        ("Target", "AActor{!fade}\nUWidget{?fade}"),
        ("type", "const {stored}&{!fade}\nfloat{?fade}"),
        ("lerp", "FMath::Lerp{!rotate}\nFQuat::Slerp{?rotate}"),
    ],
    property: |property| match property {
        Property::Move => &[
            ("stored", "FVector"),
            ("Value", "ActorLocation"),
            ("set", "SetActorLocation"),
            ("shift", "+ FVector(\n    {x},\n    {y}, 0.0f)"),
        ],
        Property::Scale => &[
            ("stored", "FVector"),
            ("Value", "ActorScale3D"),
            ("set", "SetActorScale3D"),
            ("shift", "+ FVector({offset})"),
        ],
        Property::Rotate => &[
            ("stored", "FQuat"),
            ("Value", "ActorQuat"),
            ("set", "SetActorRotation"),
            (
                "shift",
                "*\n    FRotator(0.0f, {offset}, 0.0f).Quaternion()",
            ),
        ],
        Property::Fade => &[
            ("stored", "float"),
            ("Value", "RenderOpacity"),
            ("set", "SetRenderOpacity"),
            ("shift", "+ {offset}"),
        ],
    },
    sequence: Some(Sequence {
        fallback: "// Keep it beside the actors, and call Tick each frame.
class FChainPlayer
{
public:
    void Play(const AActor& Sprite, const AActor& Background)
    {
        SpriteStart = Sprite.GetActorLocation();
        BackgroundStart = Background.GetActorLocation();
        Elapsed = 0.0f;
        bPlaying = true;
    }

    void Tick(AActor& Sprite, AActor& Background, float DeltaSeconds)
    {
        if (!bPlaying) return;
        Elapsed += DeltaSeconds;
        const float Played = FMath::Max(Elapsed - {delay}, 0.0f);{?delay}
        const float Played = Elapsed;{!delay}{?loop}
        const float Seconds = Elapsed;{!timed}
        const float Seconds = Played;{?delay}{!loop}
        const float Seconds = FMath::Fmod(Played, Duration);{?repeat}
        const float Round = FMath::Fmod(Played, 2.0f * Duration);{?yoyo}
        const float Seconds = Duration - FMath::Abs(Round - Duration);{?yoyo}
        bPlaying = Seconds < Duration;{!loop}
        const FVector Along = FVector::{AXIS}AxisVector;
        Sprite.SetActorLocation(SpriteStart + Along * {sprite}(Seconds));{?sprite}
        Background.SetActorLocation(BackgroundStart + Along * {background}(Seconds));{?background}
    }

private:
    static constexpr float Duration = {seconds};

    FVector SpriteStart{}, BackgroundStart{};
    float Elapsed = 0.0f;
    bool bPlaying = false;
};",
        fallback_for: &["always"],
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
