//! The methods that read a track, and the fields in which it keeps where a sequence found it.

use kankyu::recipes::parts::{Again, Amount};

use super::amounts::signed;
use super::outline::{Channel, Kind, Outline, Step, Track};
use super::{colour, helper, member, names, public, when};
use crate::class::{Field, Start};
use crate::ir::{Expr, Method, MethodKind, Parameter, Stmt, any};

const INDEX: Expr = Expr::Local("index");
const NOW: Expr = Expr::Local("now");
const VALUE: Expr = Expr::Local("value");

impl Track {
    /// Reads a field or a method that has a value for each copy.
    pub(super) fn read(&self, name: &str) -> Expr {
        let index = (self.copies > 1).then_some(INDEX);
        Expr::Member(name.into(), index.into_iter().collect())
    }

    /// The `method`, for any copy.
    pub(super) fn indexed(&self, mut method: Method) -> Method {
        let index = Parameter {
            whole: true,
            ..Parameter::float("index")
        };
        method.parameters.extend((self.copies > 1).then_some(index));
        method
    }

    /// Makes an opacity a plain number if it can never go out of range.
    pub(super) fn drop_needless_clamp(&mut self) {
        let is_inside = |it: Amount| it == it.constant.clamp(0.0, 1.0).into();
        let stays = |step: &Step| {
            let (facts, curve) = (step.curve.facts(), &step.curve);
            (curve.start(), curve.end()) == (0.0, 1.0)
                && facts.overshoot + facts.undershoot == 0.0
                && step.spread == 0.0
                && step.from.into_iter().chain([step.to]).all(is_inside)
        };
        let channel = &self.channels[0];
        let mut starts = channel.plans.iter().flat_map(|it| it.from);
        if self.kind == Kind::Opacity && starts.all(is_inside) && channel.steps().all(stays) {
            self.kind = Kind::Number;
        }
    }
}

impl Outline {
    /// Whether a sequence can set off from where the last one has got to.
    fn carries_over(&self) -> bool {
        (self.sequences.iter()).any(|it| it.again != Some(Again::Restarts))
    }

    fn keeps_start(&self, channel: &Channel) -> bool {
        let mut plans = channel.plans.iter();
        self.carries_over()
            && plans
                .any(|it| !it.moves.is_empty() || it.from.is_some_and(|it| it != channel.initial))
    }

    pub(super) fn keeps_leftover(&self, channel: &Channel) -> bool {
        self.carries_over() && channel.plans.iter().any(|plan| !plan.offsets.is_empty())
    }

    pub(super) fn channels(&self) -> impl Iterator<Item = (&Track, &Channel)> {
        (self.tracks.iter()).flat_map(|track| track.channels.iter().map(move |it| (track, it)))
    }

    pub(super) fn track_fields(&self) -> Vec<Field> {
        let field = |track: &Track, name: String, value| match track.copies {
            1 => Field::private(&name, "", Start::Number(value)),
            count => Field::private(&name, "", Start::Numbers(value, count)),
        };
        let (mut starts, mut leftovers) = (Vec::new(), Vec::new());
        for (track, channel) in self.channels() {
            if self.keeps_start(channel) {
                starts.push(field(
                    track,
                    names::from(&channel.name),
                    channel.initial.constant,
                ));
            }
            if self.keeps_leftover(channel) {
                leftovers.push(field(track, names::leftover(&channel.name), 0.0));
            }
        }
        for (fields, about) in [
            (&mut starts, "Where the sequence set off from."),
            (&mut leftovers, "What an interrupted offset still added."),
        ] {
            fields
                .iter_mut()
                .take(1)
                .for_each(|it| it.about = about.into());
        }
        starts.into_iter().chain(leftovers).collect()
    }

    /// Notes where each channel is.
    pub(super) fn hold(&self) -> Vec<Stmt> {
        self.for_each_copy(|track, channel| {
            let [whole, base] = [
                self.whole_name(track, channel),
                self.base_name(track, channel),
            ];
            let set = |name: String, value| Stmt::Set(track.read(&name), "=", value);
            let base = match self.keeps_start(channel) {
                true => track.read(&base),
                false => self.amount(channel.initial),
            };
            let mut body = Vec::new();
            if self.keeps_leftover(channel) {
                let added = match base.clone() {
                    Expr::Number(0.0) => track.read(&whole),
                    Expr::Number(rest) => signed(
                        Some(track.read(&whole)),
                        rest > 0.0,
                        Expr::Number(rest.abs()),
                    ),
                    base => track.read(&whole).op("-", base),
                };
                body.push(set(names::leftover(&channel.name), added));
            }
            if self.keeps_start(channel) {
                body.push(set(names::from(&channel.name), base));
            }
            body
        })
    }

    /// Puts each channel where a sequence starts from rest.
    pub(super) fn rewind(&self, sequence: usize) -> Vec<Stmt> {
        self.for_each_copy(|track, channel| {
            let from = channel.plans[sequence].from;
            let field = track.read(&names::from(&channel.name));
            let set = |from| Stmt::Set(field, "=", self.amount(from));
            Vec::from_iter(from.filter(|_| self.keeps_start(channel)).map(set))
        })
    }

    /// Each channel's statements. Neighbours with as many copies share a loop.
    fn for_each_copy(&self, statements: impl Fn(&Track, &Channel) -> Vec<Stmt>) -> Vec<Stmt> {
        let mut all = Vec::new();
        for (track, channel) in self.channels() {
            let (own, bounds) = (
                statements(track, channel),
                [0, track.copies].map(Expr::Whole),
            );
            match all.last_mut() {
                _ if track.copies == 1 || own.is_empty() => all.extend(own),
                Some(Stmt::For(_, last, body)) if *last == bounds => body.extend(own),
                _ => all.push(Stmt::For("index", bounds, own)),
            }
        }
        all
    }

    /// The method that gives a channel's value before that is kept in range.
    fn whole_name(&self, track: &Track, channel: &Channel) -> String {
        match self.carries_over() && track.kind == Kind::Opacity {
            true => names::unclamped(&channel.name),
            false => channel.name.clone(),
        }
    }

    /// The method that gives it without its offsets.
    fn base_name(&self, track: &Track, channel: &Channel) -> String {
        match self.keeps_leftover(channel) {
            true => names::base(&channel.name),
            false => self.whole_name(track, channel),
        }
    }

    pub(super) fn readers(&self, track: &Track) -> Vec<Method> {
        let clamped =
            |value| Expr::Maths("clamp", vec![value, Expr::Number(0.0), Expr::Number(1.0)]);
        let mut methods = colour::readers(track);
        for channel in &track.channels {
            let mut start = match self.keeps_start(channel) {
                true => track.read(&names::from(&channel.name)),
                false => self.amount(channel.initial),
            };
            let has_base = self.keeps_start(channel) && self.keeps_leftover(channel);
            if has_base {
                let name = self.base_name(track, channel);
                let body = self.body(track, channel, start, [true, false]);
                methods.push(helper(&name, "", MethodKind::Number, body));
                start = track.read(&name);
            }
            let mut body = self.body(track, channel, start, [!has_base, true]);
            let name = self.whole_name(track, channel);
            if matches!(track.kind, Kind::Colour(_)) {
                methods.push(helper(&name, "", MethodKind::Number, body));
                continue;
            }
            if name != track.name {
                methods.push(helper(&name, "", MethodKind::Number, body));
                body = vec![Stmt::Tail(clamped(track.read(&name)))];
            } else if track.kind == Kind::Opacity
                && let Some(Stmt::Tail(value)) = body.last_mut()
            {
                *value = clamped(value.clone());
            }
            methods.push(public(&track.name, &track.about, MethodKind::Number, body));
        }
        methods.into_iter().map(|it| track.indexed(it)).collect()
    }

    /// Takes a channel from `start` through its moves, its offsets or both.
    fn body(&self, track: &Track, channel: &Channel, start: Expr, parts: [bool; 2]) -> Vec<Stmt> {
        let [has_moves, has_offsets] = parts;
        let is_staggered = track.copies > 1 && track.stagger != 0.0;
        let now = match is_staggered || self.has_playhead() && channel.steps().count() > 1 {
            true => NOW,
            false => self.playhead(),
        };
        let (mut start, mut body, mut changes) = (start, Vec::new(), Vec::new());
        let note = |step: &Step| (!step.note.is_empty()).then(|| Stmt::Comment(step.note.clone()));
        for (sequence, plan) in channel.plans.iter().enumerate() {
            let moves = plan.moves.iter().filter(|_| has_moves);
            let offsets = plan.offsets.iter().filter(|_| has_offsets);
            let mut steps = moves.chain(offsets).peekable();
            // A step that always applies is a part of the first value.
            if let Some(step) = steps.next_if(|it| self.sequences.len() == 1 && !it.jumps()) {
                let known = (!self.keeps_start(channel)).then_some(channel.initial);
                let (is_negative, term) = self.term(step, &start, known, &now);
                start = signed(Some(start), is_negative, term);
                body.extend(note(step));
            }
            let own = steps.flat_map(|it| note(it).into_iter().chain([self.applied(it, &now)]));
            changes.extend(self.during(sequence, own.collect()));
        }
        let mut result = match changes.is_empty() {
            true => start,
            false => {
                body.push(Stmt::Var("value", start));
                body.extend(changes);
                VALUE
            }
        };
        if has_offsets && self.keeps_leftover(channel) {
            let leftover = track.read(&names::leftover(&channel.name));
            result = result.op("+", leftover.op("*", member("fade")));
        }
        body.push(Stmt::Tail(result));
        if any(&mut body, &|expr| *expr == NOW) {
            let lag = Expr::Number(track.stagger).op("*", Expr::Maths("float", vec![INDEX]));
            let time = match is_staggered {
                true => self.playhead().op("-", lag),
                false => self.playhead(),
            };
            body.insert(0, Stmt::Let("now", time));
        }
        body
    }

    /// The statement that applies a step to the local `value`.
    fn applied(&self, step: &Step, now: &Expr) -> Stmt {
        let statement = match (step.from, self.term(step, &VALUE, step.from, now)) {
            (Some(from), (is_negative, term)) => Stmt::Assign(
                "value",
                "=",
                signed(Some(self.amount(from)), is_negative, term),
            ),
            (None, (true, term)) => Stmt::Assign("value", "-=", term),
            (None, (false, term)) => Stmt::Assign("value", "+=", term),
        };
        match step.jumps() {
            true => when(
                now.clone().op(">=", self.amount(step.start)),
                vec![statement],
            ),
            false => statement,
        }
    }

    /// What a step adds to `value`, which may be a `known` amount: whether that is negative, and what
    /// it is without its sign.
    fn term(&self, step: &Step, value: &Expr, known: Option<Amount>, now: &Expr) -> (bool, Expr) {
        let mut progress = match step.cut {
            Some(cut) => Expr::Maths("min", vec![now.clone(), Expr::Number(cut)]),
            None => now.clone(),
        };
        if step.start != Amount::default() {
            progress = progress.op("-", self.amount(step.start));
        }
        if step.seconds != 1.0.into() {
            progress = progress.op("/", self.amount(step.seconds));
        }
        let share = Expr::Member(step.function.clone(), vec![progress]);
        let spread = |amount| {
            let index = Expr::Maths("float", vec![INDEX]);
            match self.scaled(index.clone(), step.spread.into()) {
                // In Rust, a sign would bind to the index before that is a float.
                (true, term) if term == index => self.amount(amount).op("-", term),
                (is_negative, term) => signed(Some(self.amount(amount)), is_negative, term),
            }
        };
        let from = match step.curve.is_offset() {
            true => Some(Amount::default()),
            false => known,
        };
        match (from, step.spread != 0.0) {
            (Some(from), false) => self.scaled(share, step.to - from),
            (Some(from), true) => (false, spread(step.to - from).op("*", share)),
            (None, false) if step.to == Amount::default() => (true, value.clone().op("*", share)),
            (None, false) => (
                false,
                self.amount(step.to).op("-", value.clone()).op("*", share),
            ),
            (None, true) => (false, spread(step.to).op("-", value.clone()).op("*", share)),
        }
    }
}
