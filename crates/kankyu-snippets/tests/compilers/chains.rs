use kankyu::{Loop, Timing};
use kankyu_snippets::{Language, Options, Precision, Style};

use crate::curves::is_on_a_gpu;
use crate::runners::{Call, numbered, run, widths};
use crate::support::{assert_near, chain, chains};

#[test]
fn chains_agree_with_the_core() {
    let awkward = [
        chain(&[
            "linear~-1~1",
            "linear~3.14~0.1",
            "spring~0~0.2",
            "linear~1~1",
        ]),
        chain(&["sine-in~0~1"]),
        chain(&["punch~3~1", "shake~1~2", "shake(seed=4)~-2~1", "linear~1~1"]),
        chain(&["keys(0 0.5 0 3, 1 2 0 0)~2~1", "arc~1~1", "linear~1~1"]),
        chain(&["godot:TRANS_EXPO/EASE_IN~1~0.7"; 16]),
    ];
    let chains = [&awkward[..], &chains(5, 20)].concat();
    // Off the round times at which steps jump.
    let inputs: Vec<f64> = (-2..120)
        .map(|step| f64::from(0.0137 + 0.1193 * step as f32))
        .collect();
    let timing =
        |index: usize| Timing::new([0.0, 0.4][index / 3 % 2], Loop::ALL[index % 3]).unwrap();
    for options in Language::ALL.iter().flat_map(|&language| widths(language)) {
        let tolerance = match options.precision {
            Precision::Double => 1e-9,
            Precision::Single if is_on_a_gpu(options.language) => 1e-3,
            Precision::Single => 1e-4,
        };
        let call = |(index, chain)| {
            let mut options = numbered(&options, "motion", index);
            (options.style, options.timing) = (Style::ALL[index % 2], timing(index));
            Call::of(kankyu_snippets::chain(chain, &options), &inputs)
        };
        let calls: Vec<Call> = chains.iter().enumerate().map(call).collect();
        for (index, values) in run("chains", &options, &calls).into_iter().enumerate() {
            let (chain, timing) = (&chains[index], timing(index));
            let size: f64 = chain.segments().iter().map(|s| s.distance().abs()).sum();
            for (&seconds, actual) in inputs.iter().zip(values) {
                let what = format!("{chain:?} in {options:?} at {seconds}");
                let played = match timing.looping {
                    Loop::Once => seconds - timing.delay,
                    _ => timing.progress(seconds, chain.seconds()) * chain.seconds(),
                };
                assert_near(actual, chain.position(played), tolerance * size, what);
            }
        }
    }
}

#[test]
fn each_mover_has_its_own_offset() {
    let chain = chain(&["linear~10~1", "power-out(exponent=3)~-10~3~background"]);
    for &language in &Language::ALL[..3] {
        let mut options = Options::new(language);
        let whole = Call::of(kankyu_snippets::chain(&chain, &options), &[0.5, 2.5, 9.0]);
        let calls = ["", "sprite", "background"].map(|mover| {
            options.name = Some(format!("chain {mover}").parse().unwrap());
            Call {
                entry: kankyu_snippets::chain(&chain, &options).entry,
                ..whole.clone()
            }
        });
        let expected = [5.0, 18.75, 20.0, 5.0, 10.0, 10.0, 0.0, -8.75, -10.0];
        for (actual, expected) in run("movers", &options, &calls)
            .concat()
            .into_iter()
            .zip(expected)
        {
            assert_near(actual, expected, 1e-5, language.title());
        }
    }
}
