//! Prints a sprite's place in each frame, as it springs to the right and is called back half way.

use kankyu_ease::{Ease, Tween};

const SPRING: Ease = Ease::timed_spring(0.5, 0.4, 0.0);
const SECONDS: f32 = SPRING.natural_seconds().unwrap() as f32;
const FRAME_SECONDS: f32 = 1.0 / 30.0;

fn main() {
    let mut column = Tween::new(5.0_f32, 60.0, SECONDS, SPRING);
    let mut frame = 0;
    while !column.is_finished() {
        frame += 1;
        if frame == 12 {
            column.retarget(20.0);
        }
        let width = column.advance(FRAME_SECONDS).round() as usize;
        println!("{frame:3} {:>width$}", "o");
    }
}
