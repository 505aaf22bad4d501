//! Which of a function's parameters is progress, and which are Penner's start, change and duration.

use super::maths::plain;

/// Names for progress, the likeliest first.
const PROGRESS: &str = "t time progress elapsed timer x value p k n u v \
    percent pct ratio alpha amount fraction factor pos position input self";

const STARTS: [&str; 5] = ["start", "begin", "from", "initial", "origin"];
const CHANGES: [&str; 7] = [
    "change", "end", "final", "target", "delta", "distance", "dest",
];
const DURATIONS: [&str; 3] = ["dur", "total", "lerptime"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Progress,
    /// A start of 0, or a change, an end or a duration of 1.
    Fixed(f64),
    /// It takes its default, or has no value.
    Free,
}

/// How likely a name is to be that of progress: 0 is the likeliest.
pub(super) fn rank(name: &str) -> Option<usize> {
    let name = plain(name);
    let is_clock = ["elapsed", "current"]
        .iter()
        .any(|stem| name.starts_with(stem))
        && name.ends_with("time");
    let name = if is_clock { "elapsed" } else { &name };
    PROGRESS.split_whitespace().position(|known| known == name)
}

/// The role of each name, which comes with whether it has a default.
pub(super) fn by_name(parameters: &[(&str, bool)]) -> Vec<Role> {
    let names = Vec::from_iter(parameters.iter().map(|parameter| plain(parameter.0)));
    let find = |short: &[&str], stems: &[&str]| {
        let is_it = |name: &String| {
            short.contains(&name.as_str()) || stems.iter().any(|stem| name.starts_with(stem))
        };
        names.iter().position(is_it)
    };
    let mut roles = vec![Role::Free; names.len()];
    let mut duration = find(&[], &DURATIONS);
    // Alone, `b` or `d` may as well be a bias or a damping.
    if let (Some(start), Some(change)) = (find(&["b"], &STARTS), find(&["c", "to"], &CHANGES)) {
        duration = duration.or(find(&["d"], &[]));
        // With defaults, they may as well be the speeds at the ends.
        if duration.is_some() || !parameters[start].1 {
            (roles[start], roles[change]) = (Role::Fixed(0.0), Role::Fixed(1.0));
        }
    }
    duration
        .into_iter()
        .for_each(|at| roles[at] = Role::Fixed(1.0));
    let likelihood = |at: &usize| {
        let (name, has_default) = parameters[*at];
        (has_default && name != "t", rank(name).unwrap_or(usize::MAX))
    };
    // A frame's time is a follower's, however much its formula looks like an easing.
    let is_frame = |name: &str| name == "dt" || name.starts_with("delta");
    // Seconds are progress only beside a duration.
    let is_clock =
        |name: &str| duration.is_none() && (name.starts_with("elapsed") || name == "seconds");
    let free = (0..roles.len())
        .filter(|at| roles[*at] == Role::Free && !is_frame(&names[*at]) && !is_clock(&names[*at]));
    if let Some(progress) = free.min_by_key(likelihood) {
        roles[progress] = Role::Progress;
    }
    roles
}

/// The roles that so many parameters usually have. They count only if they give an easing.
pub(super) fn by_place(count: usize) -> &'static [&'static [Role]] {
    use Role::{Fixed, Progress};
    match count {
        2 => &[&[Progress, Fixed(1.0)]],
        3 => &[
            &[Fixed(0.0), Fixed(1.0), Progress],
            &[Progress, Fixed(0.0), Fixed(1.0)],
        ],
        4 => &[&[Progress, Fixed(0.0), Fixed(1.0), Fixed(1.0)]],
        _ => &[],
    }
}
