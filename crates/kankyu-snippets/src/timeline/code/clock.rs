//! The members that start a sequence, move its time on, and report its markers.

use kankyu::Loop;
use kankyu::recipes::parts::{Again, Amount};
use kankyu::timeline::FADE_SECONDS;

use super::outline::{Marker, Opening, Outline};
use super::{helper, member, not, public, when};
use crate::class::{Field, Start};
use crate::ir::{Expr, Method, MethodKind, Parameter, Stmt};

const DT: Expr = Expr::Local("dt");
const MOMENT: Expr = Expr::Local("moment");
const ZERO: Expr = Expr::Number(0.0);

/// A time that is past the end of any recipe. Fast maths would not keep infinity.
const LONG_OVER: f64 = 3600.0;

fn set(field: &str, value: Expr) -> Stmt {
    Stmt::Set(member(field), "=", value)
}

impl Outline {
    fn loops(&self) -> bool {
        self.timing.looping != Loop::Once
    }

    fn waits(&self) -> bool {
        self.opening == Opening::Waiting
    }

    /// Whether a sequence can end before an interruption has faded, and so must not rest yet.
    fn is_brief(&self) -> bool {
        let is_brief = |end: &Amount| self.timing.delay + end.constant < FADE_SECONDS;
        let mut sequences = self.sequences.iter();
        self.waits() && !self.loops() && sequences.any(|it| it.ends.iter().all(is_brief))
    }

    fn fades(&self) -> bool {
        self.is_brief() || self.channels().any(|(_, it)| self.keeps_leftover(it))
    }

    /// Whether time 0 differs from the time before it.
    fn opens_with_a_jump(&self) -> bool {
        let mut steps = self.channels().flat_map(|(_, channel)| channel.steps());
        self.waits() && steps.any(|step| step.start == Amount::default() && step.jumps())
    }

    /// Whether the time that clips read is not simply the field `time`.
    pub(super) fn has_playhead(&self) -> bool {
        !self.tracks.is_empty() && (self.timing.looping == Loop::Yoyo || self.opens_with_a_jump())
    }

    pub(super) fn playhead(&self) -> Expr {
        member(if self.has_playhead() {
            "playhead"
        } else {
            "time"
        })
    }

    /// The test for whether a sequence is the present one, unless it is the only one.
    fn is_in(&self, sequence: usize) -> Option<Expr> {
        let variant = Expr::Global(self.sequences[sequence].name.clone());
        (self.sequences.len() > 1).then(|| member("sequence").op("==", variant))
    }

    fn and_in(&self, sequence: usize, condition: Expr) -> Expr {
        match self.is_in(sequence) {
            Some(test) => test.op("&&", condition),
            None => condition,
        }
    }

    /// Statements that run only during a sequence.
    pub(super) fn during(&self, sequence: usize, mut body: Vec<Stmt>) -> Vec<Stmt> {
        match (self.is_in(sequence), &mut body[..]) {
            (None, _) | (_, []) => body,
            (_, [Stmt::If(test, ..)] | [Stmt::Comment(_), Stmt::If(test, ..)]) => {
                *test = self.and_in(sequence, test.clone());
                body
            }
            (Some(test), _) => vec![when(test, body)],
        }
    }

    /// The seconds after which a loop comes round again.
    fn period(&self) -> Expr {
        match self.timing.looping {
            Loop::Yoyo => Expr::Number(2.0).op("*", member("total_time")),
            _ => member("total_time"),
        }
    }

    pub(super) fn clock_fields(&self) -> Vec<Field> {
        let (sequence, time, about) = match self.opening {
            Opening::Finished => (
                self.sequences.len() - 1,
                LONG_OVER,
                " At first that is long over.",
            ),
            _ if self.loops() => (0, 0.0, " It wraps, so it never loses precision."),
            _ => (0, 0.0, ""),
        };
        let mut fields = Vec::new();
        if self.waits() {
            let about = "It waits at its first frame until it is played.";
            fields.push(Field::private("has_started", about, Start::Flag(false)));
        }
        if self.sequences.len() > 1 {
            fields.push(Field::private("sequence", "", Start::Sequence(sequence)));
        }
        let about = format!("Seconds into the sequence.{about}");
        fields.push(Field::private("time", &about, Start::Number(time)));
        if !self.markers.is_empty() {
            let about = "The same before the latest update.";
            fields.push(Field::private("previous", about, Start::Number(time)));
        }
        let flag = |marker: &Marker| Field::private(&marker.field, "", Start::Flag(false));
        fields.extend(self.markers.iter().map(flag));
        if self.fades() {
            let about = "Falls from 1 to 0 after an interruption.";
            fields.push(Field::private("fade", about, Start::Number(0.0)));
        }
        fields
    }

    /// A method to start each sequence, and `update`.
    pub(super) fn commands(&self) -> Vec<Method> {
        let (mut methods, mut hold) = (Vec::new(), self.hold());
        if self.sequences.len() > 1 && !hold.is_empty() {
            let about = "Notes where everything is, to set off from there.";
            let shared = std::mem::replace(&mut hold, vec![Stmt::Run(member("hold"))]);
            methods.push(helper("hold", about, MethodKind::Command, shared));
        }
        if self.waits() && self.sequences.iter().all(|it| it.method != "play") {
            let body = vec![Stmt::Run(member(&self.sequences[0].method))];
            methods.push(public(
                "play",
                "Starts the first sequence.",
                MethodKind::Command,
                body,
            ));
        }
        if self.opening != Opening::Playing {
            methods.extend((0..self.sequences.len()).map(|it| self.start(it, hold.clone())));
        }
        methods.push(self.update());
        methods
    }

    fn start(&self, index: usize, hold: Vec<Stmt>) -> Method {
        let (sequence, resting) = (&self.sequences[index], member("is_resting"));
        let ignored = match sequence.again {
            Some(Again::Ignored) => self.is_in(index),
            Some(Again::IgnoredFor(seconds)) => {
                Some(self.and_in(index, member("time").op("<", self.amount(seconds))))
            }
            _ => None,
        };
        let mut body = Vec::from_iter(ignored.map(|test| when(test, vec![Stmt::Leave])));
        body.extend(hold);
        // A recipe always rests where its next sequence starts.
        let rewind = Some(self.rewind(index)).filter(|it| self.waits() && !it.is_empty());
        let fade = Vec::from_iter(self.fades().then(|| set("fade", Expr::Number(1.0))));
        match (rewind, self.is_brief()) {
            (Some(rewind), true) => body.push(Stmt::If(resting, rewind, fade)),
            (None, true) => body.push(when(not(resting), fade)),
            (rewind, false) => {
                body.extend(rewind.map(|it| when(resting, it)).into_iter().chain(fade))
            }
        }
        if self.waits() {
            body.push(set("has_started", Expr::Spelled("true".into())));
        }
        if self.sequences.len() > 1 {
            body.push(set("sequence", Expr::Global(sequence.name.clone())));
        }
        if self.timing.delay > 0.0 {
            body.push(Stmt::Comment("It waits until its time is 0.".into()));
        }
        body.push(set("time", Expr::Number(self.timing.delay).negated()));
        if !self.markers.is_empty() {
            body.push(set("previous", Expr::Number(-1.0)));
        }
        public(&sequence.method, &sequence.about, MethodKind::Command, body)
    }

    fn update(&self) -> Method {
        let (time, total) = (member("time"), member("total_time"));
        let mut body = Vec::new();
        if self.waits() {
            body.push(when(not(member("has_started")), vec![Stmt::Leave]));
        }
        body.push(Stmt::Set(time.clone(), "+=", DT));
        if self.fades() {
            let less = member("fade").op("-", DT.op("/", Expr::Number(FADE_SECONDS)));
            body.push(set("fade", Expr::Maths("max", vec![less, ZERO])));
        }
        body.extend(
            self.markers
                .iter()
                .map(|it| set(&it.field, self.passes(it))),
        );
        if self.loops() {
            for index in 0..self.sequences.len() {
                let is_later = self.and_in(index, time.clone().op(">=", total.clone()));
                let rewind = Some(self.rewind(index)).filter(|it| !it.is_empty());
                body.extend(rewind.map(|it| when(is_later, it)));
            }
            let rounds = Expr::Maths("floor", vec![time.clone().op("/", self.period())]);
            let wrap = Stmt::Set(time.clone(), "-=", self.period().op("*", rounds));
            body.push(match self.timing.delay > 0.0 {
                true => when(time.clone().op(">", ZERO), vec![wrap]),
                false => wrap,
            });
        }
        if !self.markers.is_empty() {
            body.push(set("previous", time));
        }
        let about = "Call each frame, with the seconds since the last.";
        Method {
            parameters: vec![Parameter::float("dt")],
            ..public("update", about, MethodKind::Command, body)
        }
    }

    /// The test for whether this update has passed a marker.
    fn passes(&self, marker: &Marker) -> Expr {
        let either = |all: Expr, test| all.op("||", test);
        let in_sequence = |sequence: usize| {
            let mut moments = Vec::new();
            for &(_, there) in marker.moments.iter().filter(|it| it.0 == sequence) {
                let back = self.sequences[sequence].ends[0] * 2.0 - there;
                let comes_back = self.timing.looping == Loop::Yoyo && there != Amount::default();
                for moment in [there].into_iter().chain(comes_back.then_some(back)) {
                    let moment = self.amount(moment);
                    if !moments.contains(&moment) {
                        moments.push(moment);
                    }
                }
            }
            let tests = moments
                .into_iter()
                .map(|it| Expr::Member("crossed".into(), vec![it]));
            Some(self.and_in(sequence, tests.reduce(either)?))
        };
        let tests = (0..self.sequences.len()).filter_map(in_sequence);
        tests.reduce(either).expect("a marker has a moment")
    }

    /// The markers' methods and `is_resting`, and the helpers that work with time.
    pub(super) fn clock_readers(&self) -> Vec<Method> {
        let flag = |name: &str, about: &str, it| {
            public(name, about, MethodKind::Flag, vec![Stmt::Tail(it)])
        };
        let passed = |it: &Marker| flag(&it.method, &it.about, member(&it.field));
        let mut methods = Vec::from_iter(self.markers.iter().map(passed));
        let mut has_ended = member("time").op(">=", member("total_time"));
        if self.is_brief() {
            has_ended = has_ended.op("&&", member("fade").op("<=", ZERO));
        }
        let rests = match (self.opening, not(member("has_started"))) {
            (Opening::Playing, _) => None,
            (Opening::Finished, _) => Some(has_ended),
            (Opening::Waiting, is_new) if self.loops() => Some(is_new),
            (Opening::Waiting, is_new) => Some(is_new.op("||", has_ended)),
        };
        let about = "True when nothing will move until it is set off again.";
        methods.extend(rests.map(|it| flag("is_resting", about, it)));
        methods.push(self.total_time());
        methods.extend(self.has_playhead().then(|| self.playhead_method()));
        methods.extend((!self.markers.is_empty()).then(|| self.crossed()));
        methods
    }

    fn total_time(&self) -> Method {
        let mut body = Vec::new();
        for (index, sequence) in self.sequences.iter().enumerate() {
            let ends = sequence.ends.iter().map(|end| self.amount(*end));
            let latest = ends
                .reduce(|a, b| Expr::Maths("max", vec![a, b]))
                .unwrap_or(ZERO);
            body.push(match self.is_in(index) {
                Some(test) if index + 1 < self.sequences.len() => {
                    when(test, vec![Stmt::Return(latest)])
                }
                _ => Stmt::Tail(latest),
            });
        }
        helper("total_time", "", MethodKind::Number, body)
    }

    fn playhead_method(&self) -> Method {
        let (mut time, total) = (member("time"), member("total_time"));
        let (mut body, mut about) = (Vec::new(), "");
        if self.timing.looping == Loop::Yoyo {
            time = total
                .clone()
                .op("-", Expr::Maths("abs", vec![time.op("-", total)]));
            about = "It runs forwards, then backwards.";
        }
        if self.opens_with_a_jump() {
            body.push(when(
                not(member("has_started")),
                vec![Stmt::Return(Expr::Number(-1.0))],
            ));
            time = Expr::Maths("max", vec![time, ZERO]);
        }
        body.push(Stmt::Tail(time));
        helper("playhead", about, MethodKind::Number, body)
    }

    fn crossed(&self) -> Method {
        let (time, previous) = (member("time"), member("previous"));
        let has_come = |moment| time.clone().op(">=", moment);
        let mut body = Vec::new();
        if self.loops() {
            let next = has_come(MOMENT.op("+", self.period()));
            body.push(when(previous.op(">=", MOMENT), vec![Stmt::Return(next)]));
            body.push(Stmt::Tail(has_come(MOMENT)));
        } else {
            body.push(Stmt::Tail(
                previous.op("<", MOMENT).op("&&", has_come(MOMENT)),
            ));
        }
        Method {
            parameters: vec![Parameter::float("moment")],
            ..helper("crossed", "", MethodKind::Flag, body)
        }
    }
}
