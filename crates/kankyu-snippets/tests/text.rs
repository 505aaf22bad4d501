//! The text of the snippets. To accept a change, run with `UPDATE_EXPECT=1` and read the diff.

#[path = "../../kankyu/tests/support/mod.rs"]
mod support;

use kankyu::input::paste;
use kankyu::{Curve, blueprint};
use kankyu_snippets::{
    CSharpMaths, ClassName, Format, Host, Language, NOTICE, Name, NameErrorKind, NameOrder,
    Namespace, Options, Precision, Style, Token, ease_library, export, highlight, library, snippet,
};
use support::{chain, curve, defaults, ordinary, variants};

#[test]
fn snapshots_are_unchanged() {
    for &language in Language::ALL {
        let mut options = Options::new(language);
        let whole = library(&kankyu::catalogue(), &options);
        let mut text: String = whole
            .split_inclusive('\n')
            .skip(NOTICE.lines().count() + 1)
            .collect();
        let example = export(&"back-out~0.8".parse().unwrap(), Format::Example, &options);
        text += &format!("\n{}", example.unwrap().code);
        options.precision = Precision::Double;
        options.name = Some("pop in".parse().unwrap());
        text += &format!(
            "\n{}",
            snippet(&curve("elastic-in(peak=15%)"), &options).code
        );
        let chosen = ["spring", "bounce-in"].map(curve);
        options = with(language, |options| options.style = Style::Adjustable);
        let adjustable = ease_library(&chosen, &options);
        text.extend(
            adjustable
                .split_inclusive('\n')
                .skip(NOTICE.lines().count()),
        );
        expect_test::expect_file![format!("snapshots/{}.txt", language.key())].assert_eq(&text);
    }
}

#[test]
fn only_penners_equations_carry_his_credit() {
    let credited = |text| {
        snippet(&curve(text), &Options::default())
            .code
            .contains("2001 Robert Penner, MIT and BSD-3")
    };
    assert!(credited("bounce-in") && credited("sine-out"));
    assert!(!credited("spring") && !credited("linear") && !credited("ease"));
    assert!(library(&kankyu::catalogue(), &Options::default()).contains("Redistribution and use"));
}

#[test]
fn a_name_takes_each_languages_case() {
    for typed in [
        "pop in",
        "popIn",
        "PopIn",
        " POP_IN ",
        "pop-in",
        "ｐｏｐＩｎ",
    ] {
        let entries = [Language::Rust, Language::CSharp, Language::Cpp].map(|language| {
            let mut options = Options::new(language);
            options.name = Some(typed.parse().unwrap());
            snippet(&Default::default(), &options).entry
        });
        assert_eq!(
            entries,
            ["pop_in", "Easings.PopIn", "easing::pop_in"],
            "{typed}"
        );
    }
}

#[test]
fn a_name_that_would_not_compile_is_refused() {
    for (typed, cause) in [
        ("", "letters"),
        ("2fast", "starting with a letter"),
        ("x(){}; evil", "letters"),
        ("跳ねる", "letters"),
        (&"a".repeat(41), "up to 40"),
        ("Move", "Rust reserves"),
        ("easing", "C# reserves"),
        ("near", "C++ reserves"),
        ("Progress", "usage examples"),
        ("moveTo", "usage examples"),
    ] {
        let message = typed.parse::<Name>().unwrap_err().to_string();
        assert!(message.contains(cause), "{typed}: {message}");
    }
}

#[test]
fn a_printed_name_reads_back() {
    for typed in ["a1B2", &"aB".repeat(20), "x y z"] {
        let name: Name = typed.parse().unwrap();
        assert_eq!(name.to_string().parse(), Ok(name));
    }
}

#[test]
fn colouring_keeps_every_character() {
    for &language in Language::ALL {
        for curve in defaults() {
            let code = snippet(&curve, &Options::new(language)).code;
            assert_eq!(
                highlight(&code, language)
                    .iter()
                    .map(|piece| piece.1)
                    .collect::<String>(),
                code
            );
        }
    }
    assert_eq!(
        highlight("for x1 in 0..2 // é", Language::Rust)
            .iter()
            .filter(|piece| piece.0 != Token::Plain)
            .collect::<Vec<_>>(),
        [
            &(Token::Keyword, "for"),
            &(Token::Keyword, "in"),
            &(Token::Number, "0"),
            &(Token::Number, "2"),
            &(Token::Comment, "// é")
        ]
    );
}

fn with(language: Language, change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::new(language);
    change(&mut options);
    options
}

#[test]
fn penner_curves_and_springs_fit_the_workbench() {
    let fits = |curve: &Curve| blueprint::is_penner(curve) || curve.family() == "spring";
    let curves: Vec<Curve> = defaults().into_iter().filter(fits).collect();
    assert!(curves.len() > 40);
    let csharp = CSharpMaths::ALL.iter().map(|&maths| {
        with(Language::CSharp, |options| {
            (options.maths, options.class) = (Some(maths), "Easings".parse().ok());
        })
    });
    for mut options in csharp.chain([Language::Rust, Language::Cpp].map(Options::new)) {
        for seconds in [None, Some(0.5), Some(1.0 / 3.0)] {
            options.seconds = seconds;
            for curve in &curves {
                let code = snippet(curve, &options).code;
                let widest = code.lines().map(str::len).max().unwrap();
                assert!(code.lines().count() <= 28 && widest <= 66, "{code}");
            }
        }
    }
}

#[test]
fn penner_functions_are_whole_in_the_inspector() {
    let families = "sine quad cubic quart quint expo circ back elastic";
    for family in families.split(' ') {
        for (direction, language) in ["in", "out", "in-out"].into_iter().flat_map(|direction| {
            [Language::Rust, Language::CSharp, Language::Cpp].map(|language| (direction, language))
        }) {
            for (duration, last_line) in [("", 17), ("~0.35", 19), ("~123.456789", 19)] {
                let motion = format!("{family}-{direction}{duration}").parse().unwrap();
                let written = export(&motion, Format::Function, &Options::new(language));
                let code = written.unwrap().code;
                let end = if language == Language::CSharp {
                    "    }"
                } else {
                    "}"
                };
                let lines: Vec<&str> = code.lines().collect();
                let closes = lines.iter().rposition(|line| *line == end).unwrap();
                assert!(closes < last_line, "{code}");
                assert!(lines.iter().all(|line| line.len() <= 68), "{code}");
                let has_duration = code.to_lowercase().contains("duration");
                assert_eq!(has_duration, !duration.is_empty(), "{code}");
            }
        }
    }
}

#[test]
fn every_comment_but_a_label_fits_the_inspector() {
    let hosts = Host::ALL
        .iter()
        .map(|host| (Format::Host(host), Language::Rust));
    let plain = Language::ALL.iter().flat_map(|&language| {
        [Format::Function, Format::Example, Format::Table].map(|format| (format, language))
    });
    let keyed = [Format::AnimationCurve, Format::GodotCurve].map(|format| (format, Language::Rust));
    for (format, language) in hosts.chain(plain).chain(keyed) {
        for text in [
            "elastic-out",
            "spring~0.4~animate=rotate",
            "shake~0.3~repeat~0.1~roll=5",
            "back-out~0.3~mirror~0.1~times=3~axis=y~from=40~to=100",
        ] {
            let written = export(&text.parse().unwrap(), format, &Options::new(language));
            let Ok(written) = written else { continue };
            let is_comment = |line: &&str| line.trim_start().starts_with(['/', '#', '-']);
            for line in written.code.lines().filter(is_comment) {
                assert!(line.len() <= 68 || line.contains('~'), "{format:?}: {line}");
            }
        }
    }
}

#[test]
fn the_comment_on_a_function_pastes_back_as_its_curve() {
    let curves = [defaults(), ordinary(11, 1), variants(11, 1)].concat();
    for (index, curve) in curves.iter().enumerate() {
        let options = with(Language::ALL[index % Language::ALL.len()], |options| {
            options.style = Style::ALL[index % 2];
        });
        let (code, text) = (snippet(curve, &options).code, format!(" {curve}"));
        let is_the_comment = |line: &&str| {
            let line = line.replace("<summary>", "").replace("</summary>", "");
            let start = line.strip_suffix(&text).unwrap_or("x");
            start.chars().all(|c| " /#-".contains(c))
        };
        assert_eq!(code.lines().filter(is_the_comment).count(), 1, "{code}");
        assert_eq!(paste(&text).unwrap().curve, *curve);
    }
}

#[test]
fn the_formula_line_passes_imports_and_solvers_but_not_the_formula() {
    let adjustable = with(Language::Rust, |options| options.style = Style::Adjustable);
    let raylib = Host::ALL
        .iter()
        .find(|host| host.key() == "raylib")
        .unwrap();
    let [rust, csharp, cpp] = [Language::Rust, Language::CSharp, Language::Cpp].map(Options::new);
    for (found, line) in [
        (snippet(&curve("back-out"), &rust), "/// back-out"),
        (snippet(&curve("spring"), &cpp), "// spring"),
        (snippet(&curve("ease-in"), &csharp), "/// <summary>ease-in<"),
        (raylib.example(&curve("ease-in"), 1.0, &cpp), "// ease-in"),
        (snippet(&curve("bounce-in"), &rust), "fn bounce_in_base("),
        (
            snippet(&curve("back-in"), &adjustable),
            "pub fn back_in_with(",
        ),
    ] {
        let first = found.code.lines().nth(found.formula_line).unwrap();
        assert!(first.trim().starts_with(line), "{first} in {}", found.code);
    }
}

#[test]
fn a_tuned_function_does_no_work_on_constants() {
    let code = |text| snippet(&curve(text), &Options::new(Language::Cpp)).code;
    for text in ["elastic-in-out", "elastic-out(amplitude=2)"] {
        assert!(!code(text).contains("asin("), "{}", code(text));
    }
    assert!(!code("spring(damping=4)").contains("sqrt"));
    let bounce = code("bounce-out(bounces=5)");
    assert!(!bounce.contains("for ("), "{bounce}");
    assert_eq!(bounce.matches("return (t - ").count(), 5, "{bounce}");
}

#[test]
fn a_tuned_bezier_has_the_general_solver_only_where_x_nearly_stands_still() {
    for &language in Language::ALL {
        for (text, is_general) in [
            ("ease", false),
            ("ease-in-out", false),
            ("cubic-bezier(0.2, 0, 0, 1)", false),
            ("cubic-bezier(0.05, 0.7, 0.1, 1)", false),
            ("ease-in", true),
            ("ease-out", true),
            ("cubic-bezier(1, 0, 0, 1)", true),
        ] {
            let code = snippet(&curve(text), &Options::new(language)).code;
            assert_eq!(code.contains("Bisect"), is_general, "{code}");
        }
    }
}

#[test]
fn a_file_has_one_bezier_solver() {
    let beziers = chain(&["ease~1~1", "ease-in~1~1", "ease~2~1"]);
    for &style in Style::ALL {
        let options = with(Language::Rust, |options| options.style = style);
        for code in [
            library(&kankyu::catalogue(), &options),
            ease_library(&defaults(), &options),
            kankyu_snippets::chain(&beziers, &options).code,
        ] {
            assert_eq!(code.matches("solve(t: f32").count(), 1, "{code}");
        }
    }
    let shader = library(&kankyu::catalogue(), &Options::new(Language::Glsl));
    assert!(!shader.contains("easeEase"));
}

#[test]
fn options_name_the_namespace_the_class_and_the_order() {
    let entry = |language| {
        let options = with(language, |options| {
            options.namespace = "game::juice".parse().ok();
            options.class = "curves".parse().ok();
            options.order = NameOrder::EaseFirst;
        });
        snippet(&curve("back-out"), &options).entry
    };
    assert_eq!(entry(Language::CSharp), "Game.Juice.Curves.EaseOutBack");
    assert_eq!(entry(Language::Cpp), "game::juice::ease_out_back");
    assert_eq!(entry(Language::Rust), "ease_out_back");
    assert_eq!(entry(Language::Glsl), "easeOutBack");
}

#[test]
fn a_class_or_a_namespace_that_would_not_compile_is_refused() {
    for typed in ["", "2d", "a b", "a{}", "Mathf", "MoveTo", "跳", "a..b"] {
        assert!(typed.parse::<ClassName>().is_err(), "{typed}");
        assert!(typed.parse::<Namespace>().is_err(), "{typed}");
    }
    assert!("Game.Easings".parse::<ClassName>().is_err());
    assert!(matches!(
        "game.class".parse::<Namespace>().unwrap_err().kind(),
        NameErrorKind::Reserved {
            language: Language::Cpp,
            ..
        }
    ));
}

#[test]
fn engines_get_their_own_maths_unless_another_is_chosen() {
    for (key, maths, wanted) in [
        ("unity", None, " Mathf.Cos("),
        ("monogame", None, " MathF.Cos("),
        ("monogame", Some(CSharpMaths::Unity), " MathF.Cos("),
        ("unity", Some(CSharpMaths::Portable), ")System.Math.Cos("),
    ] {
        let host = Host::ALL.iter().find(|host| host.key() == key).unwrap();
        let options = with(Language::CSharp, |options| options.maths = maths);
        let code = host.example(&curve("spring"), 1.0, &options).code;
        assert!(code.contains(wanted), "{code}");
    }
}

#[test]
fn a_function_gives_way_to_an_example_that_has_its_name() {
    let options = with(Language::Rust, |options| options.name = "play".parse().ok());
    let host = Host::ALL.iter().find(|host| host.key() == "motion");
    assert_eq!(
        host.unwrap().example(&curve("punch"), 1.0, &options).entry,
        "playCurve"
    );
}
