//! A recipe's scene as SVG. Its loop is played once, and each part's poses become CSS keyframes.

use std::fmt::Write;

use kankyu::recipes::Recipe;
use leptos::prelude::*;

use super::edition::add_motion;
use crate::draw::patch::Patch;
use crate::features::recipes::scenes::part::{Figure, Part};
use crate::features::recipes::scenes::{SIZE, ScenePlayer};

const FRAMES_A_SECOND: f64 = 60.0;

/// A part's x, y, degrees, scale along each axis, and opacity.
type Pose = [f64; 6];

/// How far each may be from the true pose, between two keyframes.
const TOLERANCE: Pose = [0.3, 0.3, 0.1, 0.004, 0.004, 0.015];

fn pose(part: &Part) -> Pose {
    let ((x, y), (wide, high)) = (part.place, part.scale);
    [x, y, part.degrees, wide, high, part.opacity]
}

fn declarations(pose: Pose) -> String {
    let [x, y, degrees] = [pose[0], pose[1], pose[2]].map(|value| (value * 10.0).round() / 10.0);
    let [wide, high, opacity] =
        [pose[3], pose[4], pose[5]].map(|value| (value * 1e3).round() / 1e3);
    format!(
        "transform:translate({x}px,{y}px)rotate({degrees}deg)scale({wide},{high});opacity:{opacity}"
    )
}

/// Whether going evenly from the first pose to the last passes all the others.
fn is_even(poses: &[Pose]) -> bool {
    let (first, last, steps) = (poses[0], poses[poses.len() - 1], poses.len() as f64 - 1.0);
    poses.iter().enumerate().all(|(step, pose)| {
        let even = |at: usize| first[at] + (last[at] - first[at]) * step as f64 / steps;
        (0..pose.len()).all(|at| (pose[at] - even(at)).abs() <= TOLERANCE[at])
    })
}

/// How far through `count` frames one of them is.
fn percent(frame: usize, count: usize) -> f64 {
    (1e4 * frame as f64 / (count - 1) as f64).round() / 100.0
}

fn keyframes(poses: &[Pose]) -> String {
    let (mut text, mut from, last) = (String::new(), 0, poses.len() - 1);
    for (frame, &pose) in poses.iter().enumerate() {
        if frame == 0 || frame == last || !is_even(&poses[from..=frame + 1]) {
            let percent = percent(frame, poses.len());
            let _ = write!(text, "{percent}%{{{}}}", declarations(pose));
            from = frame;
        }
    }
    text
}

fn drawn(figure: &Figure) -> String {
    let path = |patch: &Patch| {
        let (colour, opacity, data) = (patch.ink.name(), patch.opacity, patch.data());
        format!(r#"<path fill="var(--{colour})" opacity="{opacity}" d="{data}"/>"#)
    };
    match figure {
        Figure::Shape(patches) => patches.iter().map(path).collect(),
        Figure::Bird(ink) => format!(
            r##"<use class="{}" href="#bird" x="-15" y="-15" width="30" height="30"/>"##,
            ink.name()
        ),
        Figure::Number(number, ink) => {
            format!(r#"<text class="{}" y="7">{number}</text>"#, ink.name())
        }
    }
}

/// From one figure of a strip to the next.
const STRIP_PITCH: usize = 40;

/// A part's figure in each frame, as SVG and the CSS that changes it. Figures that change stand in a
/// strip behind a window, as the digits of a meter do.
fn changing(figures: &[&Figure], id: &str) -> (String, String) {
    let runs = Vec::from_iter(figures.chunk_by(|a, b| a == b));
    if runs.len() == 1 {
        return (drawn(figures[0]), String::new());
    }
    let (mut strip, mut keyframes, mut frame) = (String::new(), String::new(), 0);
    for (index, run) in runs.iter().enumerate() {
        let (y, percent) = (index * STRIP_PITCH, percent(frame, figures.len()));
        let _ = write!(
            strip,
            r#"<g transform="translate(0 {y})">{}</g>"#,
            drawn(run[0])
        );
        let _ = write!(keyframes, "{percent}%{{transform:translateY(-{y}px)}}");
        frame += run.len();
    }
    let window = r#"x="-60" y="-16" width="120" height="32" viewBox="-60 -16 120 32""#;
    (
        format!(r#"<svg {window}><g class="part" id="{id}">{strip}</g></svg>"#),
        format!(
            "#{id}{{animation-name:{id};animation-timing-function:step-end}}@keyframes {id}{{{keyframes}}}"
        ),
    )
}

#[derive(Clone)]
pub struct Film {
    svg: String,
    motion: String,
}

impl Film {
    pub fn of(recipe: &Recipe) -> Self {
        let mut player = ScenePlayer::new(recipe);
        let seconds = player.loop_seconds();
        let count = (seconds * FRAMES_A_SECOND).ceil();
        let frames = Vec::from_iter((0..=count as u32).map(|_| {
            let parts = player.parts();
            player.advance(seconds / count);
            parts
        }));
        // Reduced motion stops it here, as in the app.
        let still = 0.45 * recipe.seconds();
        let mut motion = format!(".scene{{--seconds:{seconds:.3}s;--still:-{still:.3}s}}");
        let mut groups = String::new();
        for index in 0..frames[0].len() {
            let mut poses = Vec::from_iter(frames.iter().map(|parts| pose(&parts[index])));
            // Parts that move alike in different places then have the same keyframes.
            let (x, y) = frames[0][index].place;
            let (x, y) = (x.round(), y.round());
            for pose in &mut poses {
                (pose[0], pose[1]) = (pose[0] - x, pose[1] - y);
            }
            let figures = Vec::from_iter(frames.iter().map(|parts| &parts[index].figure));
            let (figure, changes) = changing(&figures, &format!("f{index}"));
            let _ = write!(
                groups,
                r#"<g transform="translate({x} {y})"><g class="part" id="p{index}">{figure}</g></g>"#
            );
            motion += &changes;
            motion += &if poses.iter().all(|pose| *pose == poses[0]) {
                format!("#p{index}{{{}}}", declarations(poses[0]))
            } else {
                format!(
                    "#p{index}{{animation-name:p{index}}}@keyframes p{index}{{{}}}",
                    keyframes(&poses)
                )
            };
        }
        let svg = format!(r#"<svg viewBox="0 0 {} {}">{groups}</svg>"#, SIZE.0, SIZE.1);
        Self { svg, motion }
    }

    pub fn view(&self, label: String) -> AnyView {
        add_motion(&self.motion);
        view! { <div class="scene" data-testid="stage" role="img" aria-label=label inner_html=self.svg.clone()></div> }.into_any()
    }
}

#[cfg(test)]
#[test]
fn only_the_poses_at_which_a_motion_changes_are_keyframes() {
    let poses = [0.0, 10.0, 20.0, 20.0, 20.0].map(|x| [x, 0.0, 0.0, 1.0, 1.0, 1.0]);
    let at = |percent, frame: usize| format!("{percent}%{{{}}}", declarations(poses[frame]));
    assert_eq!(
        keyframes(&poses),
        [at(0, 0), at(50, 2), at(100, 4)].concat()
    );
}
