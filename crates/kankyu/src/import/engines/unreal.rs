//! `UKismetMathLibrary::Ease(A, B, Alpha, EEasingFunc::EaseOut, 3)` and `FMath::InterpEaseOut`.

use super::calls::*;
use crate::curve::engines::unreal::ENGINE;
use crate::import::Subject;
use crate::import::tree::{Link, Node};
use crate::motion::follow::Follower;

/// `FInterpTo` moves differently at each frame rate, and the text does not tell which.
const FRAMES_PER_SECOND: f64 = 60.0;

pub(super) fn read(code: &Code, found: &mut Found) {
    let sole = code.duration();
    let lasting = |reading: Reading| reading.lasting("Duration", sole, Unit::Seconds);
    for place in &code.places {
        let (value, links) = (place.value, place.value.links());
        let outcome: &dyn Fn() -> Outcome = match links {
            [class, .., name] if class.name == "EEasingFunc" && name.name != "Type" => &|| {
                let rest = place
                    .call
                    .map_or(&[][..], |_| &place.group.0[place.index + 1..]);
                by_enum(name.name, rest, code).map(lasting)
            },
            [class, call]
                if class.name == "UKismetMathLibrary"
                    && is_among(call.name, "Ease VEase REase TEase")
                    && !value.text.contains("EEasingFunc") =>
            {
                &|| {
                    let function = call.items().get(if call.name == "REase" { 4 } else { 3 });
                    Err(variable(
                        "EasingFunc",
                        function.map_or(value.text, |function| function.text),
                    ))
                }
            }
            [.., call]
                if call.items().len() == 4
                    && is_among(
                        call.name,
                        "FInterpTo VInterpTo RInterpTo QInterpTo CInterpTo Vector2DInterpTo",
                    ) =>
            {
                &|| follower(call)
            }
            [class, call]
                if class.name == "FMath"
                    && call.name.starts_with("Interp")
                    && !call.name.starts_with("InterpConstant") =>
            {
                &|| by_function(call, code).map(lasting)
            }
            _ => continue,
        };
        found.claim(value.span(), Evidence::Certain, outcome);
    }
}

/// `rest` is the arguments after the name: the exponent, and then the count of steps.
fn by_enum(name: &str, rest: &[Node], code: &Code) -> Outcome {
    let reading = ENGINE.reading("EasingFunc", name)?;
    reading
        .tuned("exponent", "BlendExp", rest.first(), code)?
        .tuned("steps", "Steps", rest.get(1), code)
}

fn by_function(call: &Link, code: &Code) -> Outcome {
    let name = call
        .name
        .replacen("Interp", "", 1)
        .replacen("Sin", "Sinusoidal", 1);
    let curve = ENGINE
        .called(&name)
        .ok_or_else(|| unknown(ENGINE.title, call.name))?;
    let rest = call.items().get(3..).unwrap_or_default();
    if let Some((parameter, _)) = curve.parameters().next()
        && rest.is_empty()
    {
        return Err(missing(
            ENGINE.title,
            if parameter.name == "steps" {
                "Steps"
            } else {
                "Exp"
            },
        ));
    }
    ENGINE
        .plain(curve)
        .with("function", &call.name)
        .tuned_in_order(rest, code)
}

fn follower(call: &Link) -> Outcome {
    let speed = call.items()[3].number("InterpSpeed")?;
    let wrap = is_among(call.name, "RInterpTo QInterpTo").then_some(360.0);
    let follower = Follower::from_speed(speed, Some(FRAMES_PER_SECOND))?.with_wrap(wrap)?;
    Ok(Reading::of(ENGINE.title, Subject::Follower(follower))
        .with("InterpSpeed", &speed)
        .noting(Note::Assumed, "fps", &FRAMES_PER_SECOND))
}
