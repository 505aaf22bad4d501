//! Formulas as a textbook has them, for the curves where that is a line or two. They are written in
//! LaTeX, and `tests/pages.spec.js` evaluates the MathML of each against the curve's code.

use std::f64::consts::PI;

use kankyu::input::rounded;
use kankyu::{Curve, Direction, blueprint};
use leptos::prelude::*;
use pulldown_latex::config::DisplayMode;
use pulldown_latex::{Parser, RenderConfig, Storage, push_mathml};

use super::edition::Line;

/// In, Out, InOut and OutIn. A `;` parts the first half of the time from the second.
type Directions = [&'static str; 4];

const POWER: Directions = [
    "t^n",
    "1-(1-t)^n",
    r"\frac{(2t)^n}{2}; 1-\frac{(2-2t)^n}{2}",
    r"\frac{1-(1-2t)^n}{2}; \frac{1+(2t-1)^n}{2}",
];
const RATE: Directions = [
    "t^n",
    "t^{1/n}",
    POWER[2],
    r"\frac{(2t)^{1/n}}{2}; \frac{1+(2t-1)^n}{2}",
];
const SINE: Directions = [
    r"1-\cos(\pi t/2)",
    r"\sin(\pi t/2)",
    r"\frac{1-\cos(\pi t)}{2}",
    r"\frac{\sin(\pi t)}{2}; 1-\frac{\sin(\pi t)}{2}",
];
const EXPO: Directions = [
    "2^{10t-10}",
    "1-2^{-10t}",
    r"\frac{2^{20t-10}}{2}; 1-\frac{2^{10-20t}}{2}",
    r"\frac{1-2^{-20t}}{2}; \frac{1+2^{20t-20}}{2}",
];
const CIRC: Directions = [
    r"1-\sqrt{1-t^2}",
    r"\sqrt{1-(1-t)^2}",
    r"\frac{1-\sqrt{1-(2t)^2}}{2}; \frac{1+\sqrt{1-(2-2t)^2}}{2}",
    r"\frac{\sqrt{1-(1-2t)^2}}{2}; 1-\frac{\sqrt{1-(2t-1)^2}}{2}",
];
const BACK: Directions = [
    "(s+1)t^3-st^2",
    "1+(s+1)(t-1)^3+s(t-1)^2",
    r"\frac{(s+1)(2t)^3-s(2t)^2}{2}; 1+\frac{(s+1)(2t-2)^3+s(2t-2)^2}{2}",
    r"\frac{1+(s+1)(2t-1)^3+s(2t-1)^2}{2}; \frac{1+(s+1)(2t-1)^3-s(2t-1)^2}{2}",
];
/// At the classic amplitude and decay.
const ELASTIC: Directions = [
    r"2^{10t-10}\cos(2\pi(1-t)/p)",
    r"1-2^{-10t}\cos(2\pi t/p)",
    r"\frac{2^{20t-10}\cos(2\pi(1-2t)/p)}{2}; 1-\frac{2^{10-20t}\cos(2\pi(2t-1)/p)}{2}",
    r"\frac{1-2^{-20t}\cos(4\pi t/p)}{2}; \frac{1+2^{20t-20}\cos(4\pi(1-t)/p)}{2}",
];
/// In the order of the words of `position`.
const STEPS: [&str; 4] = [
    r"\frac{\lfloor nt\rfloor}{n}",
    r"\frac{\lfloor nt\rfloor+1}{n}",
    r"\frac{\lfloor nt\rfloor}{n-1}",
    r"\frac{\lfloor nt\rfloor+1}{n+1}",
];

type Constants = Vec<(&'static str, f64)>;

/// All in MathML.
#[derive(Clone)]
pub struct Equations {
    /// Each equation, and when it holds.
    rows: Vec<(String, Option<String>)>,
    constants: Vec<String>,
    note: Line,
}

pub fn mathml(latex: &str) -> String {
    let (storage, mut text) = (Storage::new(), String::new());
    let config = RenderConfig {
        display_mode: DisplayMode::Block,
        ..RenderConfig::default()
    };
    push_mathml(&mut text, Parser::new(latex, &storage), config).expect("a string takes any text");
    // The library leaves this one sign unescaped.
    text.replace("<mo><<", "<mo>&lt;<")
}

/// A spring's rates, per whole duration.
fn spring(curve: &Curve) -> Option<(&'static str, Constants)> {
    let [stiffness, damping, mass, velocity, seconds] = blueprint::physical_spring(curve)?;
    let decay = damping / (2.0 * mass);
    let (square, lag) = (stiffness / mass - decay * decay, decay - velocity);
    let rate = square.abs().sqrt();
    let (d, omega) = (("d", decay * seconds), (r"\omega", rate * seconds));
    Some(match square {
        0.0 => ("1-(1+at)e^{-dt}", vec![d, ("a", lag * seconds)]),
        0.0.. => (
            r"1-e^{-dt}(\cos(\omega t)+a\sin(\omega t))",
            vec![d, omega, ("a", lag / rate)],
        ),
        _ => (
            r"1-e^{-dt}(\cosh(\omega t)+a\sinh(\omega t))",
            vec![d, omega, ("a", lag / rate)],
        ),
    })
}

fn punch(curve: &Curve) -> Option<(&'static str, Constants)> {
    let (swings, decay) = (curve.get("swings")?, curve.get("decay")?);
    let crest = 0.5 / swings;
    let gain = curve.value(crest) / ((-decay * crest).exp() * (swings * PI * crest).sin());
    Some((
        r"a\,e^{-dt}\sin(n\pi t)",
        vec![("a", gain), ("d", decay), ("n", swings)],
    ))
}

/// The right side of `f(t) =`, for a curve of the catalogue.
fn explicit(curve: &Curve) -> Option<(String, Constants)> {
    let towards = |all: Directions| {
        let index = Direction::ALL
            .iter()
            .position(|it| Some(*it) == curve.direction());
        Some(all[index?])
    };
    let degree = ["quad", "cubic", "quart", "quint"]
        .iter()
        .position(|it| *it == curve.family());
    if let Some(degree) = degree {
        return Some((
            towards(POWER)?.replace("^n", &format!("^{}", degree + 2)),
            vec![],
        ));
    }
    // Penner's InOut pulls harder, as each half is half the size.
    let pull = if curve.direction() == Some(Direction::InOut) {
        1.525
    } else {
        1.0
    };
    let (latex, constants) = match curve.family() {
        "power" => (towards(POWER)?, vec![("n", curve.get("exponent")?)]),
        "rate" => (towards(RATE)?, vec![("n", curve.get("rate")?)]),
        "sine" => (towards(SINE)?, vec![]),
        "expo" => (towards(EXPO)?, vec![]),
        "circ" => (towards(CIRC)?, vec![]),
        "back" => (towards(BACK)?, vec![("s", pull * curve.get("overshoot")?)]),
        "elastic" => (towards(ELASTIC)?, vec![("p", curve.get("period")?)]),
        "linear" if curve.breaks().is_empty() => ("t", vec![]),
        "smoothstep" => ("3t^2-2t^3", vec![]),
        "smootherstep" => ("6t^5-15t^4+10t^3", vec![]),
        "hermite" => (
            "(a+b-2)t^3+(3-2a-b)t^2+at",
            vec![("a", curve.get("start")?), ("b", curve.get("end")?)],
        ),
        "arc" => ("4t(1-t)", vec![]),
        "pulse" => (r"\frac{1-\cos(2\pi t)}{2}", vec![]),
        "steps" => (
            STEPS[curve.get("position")? as usize],
            vec![("n", curve.get("steps")?)],
        ),
        "punch" => punch(curve)?,
        _ => spring(curve)?,
    };
    Some((latex.into(), constants))
}

fn constant((symbol, value): (&str, f64)) -> String {
    mathml(&format!("{symbol}={}", rounded(value, 6)))
}

fn bezier(curve: &Curve) -> Option<Equations> {
    let handles = [("x_1", "x1"), ("y_1", "y1"), ("x_2", "x2"), ("y_2", "y2")];
    let constants = handles.map(|(symbol, name)| Some(constant((symbol, curve.get(name)?))));
    let row = |(left, x)| {
        (
            mathml(&format!("{left}=3(1-u)^2u{x}_1+3(1-u)u^2{x}_2+u^3")),
            None,
        )
    };
    Some(Equations {
        rows: [("t", r"\,x"), ("f(t)", r"\,y")].map(row).into(),
        constants: constants.into_iter().collect::<Option<_>>()?,
        note: Line::FormulaOfBezier,
    })
}

pub fn of(curve: &Curve) -> Option<Equations> {
    let Some((latex, constants)) = explicit(curve) else {
        return bezier(curve);
    };
    let row =
        |right: &str, when: Option<&str>| (mathml(&format!("f(t)={right}")), when.map(mathml));
    Some(Equations {
        rows: match latex.split_once(';') {
            Some((first, second)) => vec![
                row(first, Some(r"t\lt 0.5")),
                row(second, Some(r"t\ge 0.5")),
            ],
            None => vec![row(&latex, None)],
        },
        constants: constants.into_iter().map(constant).collect(),
        note: match curve.family() {
            "expo" | "elastic" | "spring" => Line::FormulaMissesEnds,
            "steps" => Line::FormulaOfSteps,
            _ if curve.is_offset() => Line::FormulaOfOffset,
            _ => Line::FormulaOfEasing,
        },
    })
}

/// It scrolls if it is wider than the screen, so the keyboard can reach it.
#[component]
pub fn Maths(children: Children) -> impl IntoView {
    view! {
        <div class="box maths" tabindex="0">
            {children()}
        </div>
    }
}

#[component]
pub fn Formula(formula: Equations) -> impl IntoView {
    let Equations {
        rows,
        constants,
        note,
    } = formula;
    let row = |(equation, when): (String, Option<String>)| {
        view! { <div class="equation" inner_html=equation + when.unwrap_or_default().as_str()></div> }
    };
    let constants = (!constants.is_empty())
        .then(|| view! { <div class="constants" inner_html=constants.concat()></div> });
    view! {
        <Maths>{rows.into_iter().map(row).collect_view()} {constants}</Maths>
        <p class="hint">{note.say()}</p>
    }
}
