//! A spring's delay and loop, in each library's words.

use kankyu::springs::{Unheld, motion_lines};

/// What each library adds to its plain line, which is `…`.
fn additions(timing: &str) -> Vec<Result<String, Unheld>> {
    let [plain, timed] = ["once", timing].map(|timing| {
        let motion = format!("spring~own~{timing}").parse().unwrap();
        motion_lines(&motion)
    });
    let lines = plain.into_iter().flatten().zip(timed);
    let shortened = lines.map(|(plain, timed)| {
        let code = timed.map_err(|refusal| refusal.setting)?.code;
        let shared = [&plain.code[..], plain.code.trim_end_matches(" }")];
        Ok(code.replace(shared[0], "…").replace(shared[1], "…"))
    });
    shortened.collect()
}

#[test]
fn each_line_has_the_timing_or_is_refused() {
    use Unheld::{Count, Delay, Loop};
    for (timing, expected) in [
        (
            "once~0.25",
            [
                Ok("….delay(0.25)"),
                Err(Delay),
                Err(Delay),
                Ok("…, delay: 250"),
                Ok("…, delay: 0.25 }"),
                Ok("withDelay(250, …)"),
            ],
        ),
        (
            "repeat~0.25",
            [
                Ok("….repeatForever(autoreverses: false).delay(0.25)"),
                Err(Loop),
                Err(Loop),
                Err(Delay),
                Ok("…, delay: 0.25, repeat: Infinity }"),
                Ok("withDelay(250, withRepeat(…, -1))"),
            ],
        ),
        (
            "yoyo",
            [
                Err(Loop),
                Err(Loop),
                Err(Loop),
                Err(Loop),
                Ok("…, repeat: Infinity, repeatType: \"reverse\" }"),
                Err(Loop),
            ],
        ),
        (
            "mirror~times=4",
            [
                Err(Count),
                Err(Loop),
                Err(Loop),
                Err(Count),
                Ok("…, repeat: 3, repeatType: \"mirror\" }"),
                Ok("withRepeat(…, 4, true)"),
            ],
        ),
    ] {
        assert_eq!(
            additions(timing),
            expected.map(|it| it.map(String::from)),
            "{timing}"
        );
    }
}
