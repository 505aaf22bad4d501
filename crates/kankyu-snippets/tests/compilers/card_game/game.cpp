#include <cstdio>

#include "motions.hpp"

static void report(const char* what, int number) { std::printf("%s %d\n", what, number); }

static float play(float real_dt) {
    easing::DealMotion deal;
    easing::FlipMotion flips[3];
    easing::ThrowMotion card;
    easing::ScoreMotion score;
    easing::HitMotion enemy;
    easing::TurnMotion arrow;
    easing::TransitionMotion screen;
    easing::MenuMotion menu;
    float size = 1;
    int since = 0;
    arrow.place(350);
    deal.deal();

    for (int frame = 1; frame < 400; ++frame) {
        ++since;
        if (frame > 80 && frame <= 96) card.drag(8 * float(frame - 80), 4 * float(frame - 80));

        enemy.update(real_dt);
        const float dt = real_dt * enemy.time_scale();
        deal.update(dt);
        score.update(dt);
        arrow.update(dt);
        card.update(real_dt);
        screen.update(real_dt);
        menu.update(real_dt);
        size = easing::hover(size, frame > 64 ? 1.1f : 1.0f, real_dt);

        for (int index = 0; index < 3; ++index) {
            flips[index].update(dt);
            if (deal.just_landed_at(index)) {
                report("dealt", since);
                flips[index].show_face();
            }
            if (flips[index].just_swapped() && flips[index].is_face_up()) report("face", since);
        }
        if (frame == 80) {
            report("hover", int(1000 * size));
            card.grab(0, 0);
        }
        if (frame == 96) {
            report("column", int(card.column()));
            card.release();
        }
        if (dt == 0 && enemy.flash() == 1) report("stopped", since);
        if (card.just_landed()) {
            report("x", int(card.x()));
            enemy.hit(1, 0);
            score.add(250);
            arrow.face_towards(1, 1);
            since = 0;
        }
        if (arrow.just_faced()) report("faced", since);
        if (score.just_arrived()) {
            report("score", int(score.number()));
            screen.cover();
            since = 0;
        }
        if (screen.just_covered()) {
            report("covered", since);
            screen.reveal();
            since = 0;
        }
        if (screen.just_revealed()) {
            report("revealed", since);
            menu.open();
            since = 0;
        }
        if (menu.just_opened()) report("opened", since);
    }
    return 0;
}
