//! How `Manager`'s work grows from 1,000 to 10,000.

use std::hint::black_box;

use kankyu::actions::{Action, Manager, Pose};
use kankyu::{Curve, Ease};

use crate::timing::{compare, seconds};

const FRAME_SECONDS: f64 = 1.0 / 60.0;
/// One second, in which every target turns round twice.
const FRAMES: usize = 60;

/// The mean time of a frame, with every target shuttling to and fro, out of step with the others.
/// Each frame of the second is timed apart, so that few of its turns are interrupted.
fn staggered(count: u32, read_poses: bool) -> impl FnMut() -> f64 {
    let (mut manager, curve) = (Manager::default(), Curve::from(Ease::QuadInOut));
    let shuttle = [100.0, 0.0].map(|x| Action::move_to(0.5, x, x));
    let shuttle = Action::sequence(shuttle).eased(&curve).forever();
    let targets: Vec<_> = (0..count).map(|_| manager.add(Pose::default())).collect();
    for (index, &target) in targets.iter().enumerate() {
        let delay = Action::delay(index as f64 / f64::from(count));
        manager.run(target, Action::sequence([delay, shuttle.clone()]));
    }
    manager.advance(1.0);
    let mut least = [f64::INFINITY; FRAMES];
    move || {
        for least in &mut least {
            *least = least.min(seconds(|| {
                manager.advance(FRAME_SECONDS);
                for &target in targets.iter().filter(|_| read_poses) {
                    black_box(manager.pose(target));
                }
            }));
        }
        least.iter().sum::<f64>() / FRAMES as f64
    }
}

/// The time of the frame that starts a `parallel` of moves.
fn parallel(count: usize) -> impl FnMut() -> f64 {
    let action = Action::parallel(vec![Action::move_to(1.0, 1.0, 1.0); count]);
    move || {
        let mut manager = Manager::default();
        let target = manager.add(Pose::default());
        manager.run(target, action.clone());
        seconds(|| manager.advance(FRAME_SECONDS))
    }
}

pub fn report() {
    println!("Manager with 1,000 and with 10,000, in µs; the ratio's target is 12.");
    compare(
        "A frame of staggered targets",
        staggered(1000, false),
        staggered(10_000, false),
    );
    compare(
        "The same, reading every pose",
        staggered(1000, true),
        staggered(10_000, true),
    );
    compare("Starting a parallel", parallel(1000), parallel(10_000));
}
