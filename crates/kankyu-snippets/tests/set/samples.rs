//! Sets to test with. The compiler tests use this file too.
#![allow(dead_code, reason = "each test file uses some of these")]

use kankyu::recipes::Recipe;
use kankyu_snippets::set::{Row, Set};

/// Names that could end a comment or a string, or that no identifier can be made of.
pub const AWKWARD_TEXT: &[&str] = &[
    "",
    " ",
    "",
    "ダイアログ",
    "敵の揺れ 2",
    "حركة",
    "डायलॉग",
    "🎉",
    "２段ジャンプ～",
    "3 lives",
    "Größe ändern",
    "a\nfn broken(",
    "a\r\u{2028}b\u{85}c\0",
    "end */ broken /*",
    "*/*/ ]]] ???/",
    "back\\",
    "back??/",
    "--[[ x ]]",
    "\u{202e}evil\u{2066}",
    "</style><!--<script>",
    "{a.b}",
    "$value",
    "%7B 50%25",
    "__proto__",
    "constructor",
    "\"quoted\" 'twice'",
    "@ts-expect-error",
    "~",
    "a~~b~",
    "{name} {float}",
    "pub fn chase() -> f32 {",
];

/// Names that meet each other, a helper, a constant, a keyword or a standard library.
pub const AWKWARD_WORDS: &str = "hud slide,hudSlide,HUD-SLIDE,hud slide 2,hud slide2,ease hud slide,\
    hud slide duration,bob at,bob delay,shake y,shared bezier,shared noise,yoyo clock,quad out curve,\
    hop times,detail,progress,played,leap segment 1 end,t,elapsed,seconds,pi,ease,easing,motions,private,curves,loop,self,main,fn,new,delete,\
    end,not,class,true,drop,sin,min,max,math,system,to string,stdin,assert,float,lerp,while";

pub fn row(text: &str) -> Row {
    text.parse()
        .unwrap_or_else(|error| panic!("{text}: {error}"))
}

pub fn set(name: &str, rows: &[&str]) -> Set {
    Set::new(name, rows.iter().map(|text| row(text)).collect()).unwrap()
}

/// One or more of every kind of motion.
pub fn every_kind() -> Set {
    let rows = [
        "hud slide~back-out~0.3",
        "bob~sine-in-out~0.75~yoyo~0.25",
        "spin~linear~0.5~repeat",
        "late~quad-in~0.5~once~0.25",
        "shake~shake~0.5~once~0.125",
        "punch~punch(swings=4)~0.25",
        "hop~keys(0 0 0 3, 0.4 1.2 0 0, 1 1 0 0)~0.5",
        "pop~spring(stiffness=200)",
        "sheet~cubic-bezier(0.2, 0, 0, 1)~0.5",
        "fade~ease~0.2",
        "theirs~dotween:Ease.OutElastic~1",
        "thud~bounce-in-out~1",
        "climb~linear(0, 0.3, 0.1, 0.5, 0.2, 0.7, 0.4, 0.9, 0.6, 1.1, 0.8, 1.2, 0.9, 1)~1",
        "again~back-out~0.5~mirror~0.25~times=3~from=40~to=100",
        "jolt~shake~0.5~yoyo~times=2~strength=37~roll=7",
        "dim~back-in~0.5~repeat~times=2~animate=fade~from=1~to=0",
        "leap~chain(quad-out~4~0.5|bounce-out~-4~1.25)~repeat~0.5",
        "scroll~chain(quad-out~1~1|ease~-2~0.5~background)",
        "chase~follow(spring(stiffness=100, damping=10))",
        "glide~damp(half-life=0.25)",
        "aim~smooth-damp(time=0.3)",
        "message~recipe(toast(distance=80, enter=quad-out))",
        "deal~timeline(sequence=show|sequence=hide|clip=card.y~quad-out~0.9~from=3~to=20~sequence=show\
            |clip=card.y~back-out~0.2~to=0~sequence=hide|clip=card.colour~linear~0.4~to=#f80~sequence=show\
            |clip=card.scale~punch~0.3~yoyo~times=2~sequence=show|marker=open~0.2~sequence=show)",
    ];
    set("Every kind", &rows)
}

/// Those, every recipe, and a row under each awkward name. Neighbours have different motions.
pub fn awkward() -> Set {
    let mut set = every_kind();
    set.name = "*/ </style> \u{202e}\n\\".into();
    let names = AWKWARD_TEXT.iter().copied().chain(AWKWARD_WORDS.split(','));
    for (index, name) in names.enumerate() {
        let exponent = 1.25 + index as f64 / 32.0;
        let animation = row(&format!("~power-in(exponent={exponent})~0.5~once~0.25")).animation;
        let name = name.into();
        set.rows.push(Row { name, animation });
    }
    for name in ["", "math", "self", "input event mouse", "message"] {
        set.rows.push(row(&format!("{name}~recipe(toast)")));
    }
    for recipe in Recipe::all() {
        set.rows
            .push(row(&format!("{0}~recipe({0})", recipe.key())));
    }
    set
}

/// The eight motions of a small game.
pub fn small_game() -> Set {
    let rows = [
        "dialog~recipe(dialog-pop)",
        "coin~chain(quad-out~4~0.3|bounce-out~-4~0.6)",
        "shake~shake~0.4",
        "punch~punch(swings=4)~0.3",
        "camera~follow(spring(duration=0.5, bounce=0))",
        "list~cubic-out~0.25~once~0.05",
        "health bar~recipe(health-bar)",
        "bob~sine-in-out~1.2~yoyo",
    ];
    set("Small game", &rows)
}
