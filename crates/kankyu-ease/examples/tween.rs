//! Prints two sprites' places in each frame. A tween takes `x` there and back after a wait. `o`
//! follows a target that jumps in mid-flight, and keeps its speed as it does.

use kankyu_ease::follow::Spring;
use kankyu_ease::{Ease, Tween};

const FOLLOWER: Spring = Spring::timed(0.8, 0.3);
const FRAME_SECONDS: f32 = 1.0 / 30.0;

fn main() {
    let mut patrol = Tween::new(1_usize, 30, 0.6, Ease::SineInOut)
        .delay(0.2)
        .yoyo()
        .times(2);
    let (mut column, mut velocity) = (1.0_f32, 0.0);
    let mut frame = 0;
    while !patrol.is_finished() {
        frame += 1;
        let target = if frame < 8 { 40.0 } else { 10.0 };
        FOLLOWER.step(&mut column, &mut velocity, target, FRAME_SECONDS);
        let (left, right) = (patrol.advance(FRAME_SECONDS), column.round() as usize);
        println!(
            "{frame:3} {:30} | {:>right$}",
            format!("{:>left$}", "x"),
            "o"
        );
    }
}
