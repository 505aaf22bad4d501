#[allow(dead_code)]
mod motions;

use motions::*;

fn play(real_dt: f32) -> f32 {
    let mut deal = DealMotion::default();
    let mut flips: [FlipMotion; 3] = Default::default();
    let mut card = ThrowMotion::default();
    let mut score = ScoreMotion::default();
    let mut enemy = HitMotion::default();
    let mut arrow = TurnMotion::default();
    let mut screen = TransitionMotion::default();
    let mut menu = MenuMotion::default();
    let (mut size, mut since) = (1.0, 0);
    arrow.place(350.0);
    deal.deal();

    for frame in 1..400 {
        since += 1;
        if frame > 80 && frame <= 96 {
            card.drag(8.0 * (frame - 80) as f32, 4.0 * (frame - 80) as f32);
        }

        enemy.update(real_dt);
        let dt = real_dt * enemy.time_scale();
        deal.update(dt);
        score.update(dt);
        arrow.update(dt);
        card.update(real_dt);
        screen.update(real_dt);
        menu.update(real_dt);
        size = hover(size, if frame > 64 { 1.1 } else { 1.0 }, real_dt);

        for (index, flip) in flips.iter_mut().enumerate() {
            flip.update(dt);
            if deal.just_landed_at(index) {
                println!("dealt {since}");
                flip.show_face();
            }
            if flip.just_swapped() && flip.is_face_up() {
                println!("face {since}");
            }
        }
        if frame == 80 {
            println!("hover {}", (1000.0 * size) as i32);
            card.grab(0.0, 0.0);
        }
        if frame == 96 {
            println!("column {}", card.column());
            card.release();
        }
        if dt == 0.0 && enemy.flash() == 1.0 {
            println!("stopped {since}");
        }
        if card.just_landed() {
            println!("x {}", card.x());
            enemy.hit(1.0, 0.0);
            score.add(250.0);
            arrow.face_towards(1.0, 1.0);
            since = 0;
        }
        if arrow.just_faced() {
            println!("faced {since}");
        }
        if score.just_arrived() {
            println!("score {}", score.number());
            screen.cover();
            since = 0;
        }
        if screen.just_covered() {
            println!("covered {since}");
            screen.reveal();
            since = 0;
        }
        if screen.just_revealed() {
            println!("revealed {since}");
            menu.open();
            since = 0;
        }
        if menu.just_opened() {
            println!("opened {since}");
        }
    }
    0.0
}
