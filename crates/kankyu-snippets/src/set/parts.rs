//! A set as easings and times: what CSS and design tokens can hold of it.

use kankyu::follow::Follower;
use kankyu::input::rounded;
use kankyu::{Curve, Timing};

use super::names::{Taken, Wish, kind_words, slug};
use super::{Animation, Row, Set, tracks};
use crate::exports::Trajectory;

/// How many straight lines draw a follower's answer to a jump.
const STEPS: u32 = 200;

/// One easing of a row.
pub(super) struct Part {
    /// Empty for the row itself. Otherwise a recipe's track, or a shake's other axis.
    pub name: String,
    pub motion: Trajectory,
    pub timing: Timing,
    /// What a reader must know of it, as a sentence or none.
    pub note: String,
}

/// How a follower at rest gets to a target that has jumped, and the seconds that it takes.
fn answer_to_a_jump(follower: &Follower) -> (Curve, f64) {
    let seconds = follower.facts().settle_seconds;
    let (mut position, mut velocity, mut stops) = (0.0, 0.0, String::from("linear("));
    for _ in 0..STEPS {
        stops += &format!("{position:.6}, ");
        follower.step(
            &mut position,
            &mut velocity,
            1.0,
            seconds / f64::from(STEPS),
        );
    }
    match follower.spring() {
        Some(spring) => (spring.clone(), seconds),
        None => (
            (stops + "1)").parse().unwrap_or_default(),
            rounded(seconds, 3),
        ),
    }
}

fn parts(motion: &Animation, name: &str) -> Vec<Part> {
    let of_curve = |curve: &Curve, seconds, timing, note: &str| Part {
        name: name.into(),
        motion: Trajectory::of_curve(curve, seconds),
        timing,
        note: note.into(),
    };
    match motion {
        Animation::Motion(motion) => {
            let (curve, seconds, timing) = (&motion.curve, &motion.seconds(), &motion.timing);
            let note = "An offset: it ends where it starts.";
            let note = if curve.is_offset() { note } else { "" };
            let mut parts = vec![of_curve(curve, *seconds, *timing, note)];
            parts.extend(curve.axes().map(|axes| Part {
                name: slug(&format!("{name} y")),
                ..of_curve(&axes[1], *seconds, *timing, "The same shake's other axis.")
            }));
            parts
        }
        Animation::Chain { chain, timing } => {
            let motion = Trajectory::of_chain(chain);
            vec![Part {
                name: name.into(),
                note: format!("Progress 1 is {} units.", rounded(motion.travel, 9)),
                motion,
                timing: *timing,
            }]
        }
        Animation::Follower(follower) => {
            let (curve, seconds) = answer_to_a_jump(follower);
            let note = format!("How {follower} follows one jump of its target.");
            vec![of_curve(&curve, seconds, Timing::default(), &note)]
        }
        Animation::Recipe(recipe) => {
            let tracks = tracks(recipe);
            (tracks
                .iter()
                .flat_map(|track| parts(&track.animation, &slug(&track.name))))
            .collect()
        }
    }
}

/// `slug` and then the part's name, with a hyphen between if it has one.
pub(super) fn joined(slug: &str, part: &Part) -> String {
    format!("{slug}-{}", part.name).trim_end_matches('-').into()
}

/// For each row, a name of words and hyphens that no other row or part has, and its parts.
pub(super) fn of(set: &Set) -> Vec<(String, Vec<Part>)> {
    let all: Vec<Vec<Part>> = (set.rows.iter().map(|row| parts(&row.animation, ""))).collect();
    let wish = |row: &Row| {
        let (words, kind) = (slug(&row.name), slug(&kind_words(&row.animation)));
        Wish {
            is_own: !words.is_empty(),
            stem: match words.as_str() {
                "" => kind,
                // Token tools are written in JavaScript, whose objects have these already.
                "constructor" | "prototype" => words + "-motion",
                _ => words,
            },
        }
    };
    // Token tools respell names in camel case, so these must differ without their hyphens.
    let needs = |index: usize, stem: &str| {
        let names = all[index].iter().map(|part| joined(stem, part));
        (names.chain([stem.into()]).map(|name| name.replace('-', ""))).collect()
    };
    let slugs = Taken::default().stems(&set.rows, &wish, "-", &needs);
    slugs.into_iter().zip(all).collect()
}
