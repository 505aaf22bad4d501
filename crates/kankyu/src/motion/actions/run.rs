//! One action in progress. A target's pose is its settled part plus the offset of each tween under
//! way, so nothing accumulates from frame to frame.
//!
//! A moment within a frame is given as the seconds that are `left` of that frame.

use super::action::{Action, Kind, Tween};
use super::pose::Channels;
use super::queue::{INSTANT, Queue, Timed};

/// A run's clock goes back to 0 after this many seconds. On a clock that had grown large, a short
/// action would end when it began, and repeating it would never let time pass.
pub(super) const CLOCK_LIMIT: f64 = 1024.0;

#[derive(Clone)]
struct Active {
    tween: Tween,
    start: f64,
    seconds: f64,
    /// The channel's value when an absolute tween began, and 0 for a relative one.
    from: f64,
}

impl Active {
    fn add_offset(&self, now: f64, offsets: &mut Channels) {
        let Tween {
            channel,
            amount,
            curve,
            ..
        } = &self.tween;
        offsets[*channel] += (amount - self.from) * curve.value((now - self.start) / self.seconds);
    }

    /// Whether it leaves the target somewhere else. A shake or an arc does not.
    fn is_lasting(&self) -> bool {
        self.tween.curve.end() != 0.0
    }

    fn finish(&self, settled: &mut Channels) {
        let value = &mut settled[self.tween.channel];
        let Tween { amount, curve, .. } = &self.tween;
        if curve.end() == 1.0 {
            // In this order it is exactly the target, unless other tweens moved it too.
            *value = amount + (*value - self.from);
        } else {
            *value += (amount - self.from) * curve.end();
        }
    }
}

#[derive(Clone)]
pub(super) struct Run {
    pub id: u64,
    pub paused: bool,
    clock: f64,
    /// The part of this frame that `clock` has yet to count.
    left: f64,
    /// When something next starts or ends.
    next_event: f64,
    /// What has yet to start. Its order is the place where its text ends in the whole action.
    agenda: Queue<Action>,
    /// The tweens under way, by when they end.
    active: Queue<Active>,
}

impl Run {
    pub fn new(id: u64, action: Action) -> Self {
        let mut agenda = Queue::new();
        agenda.push(Timed {
            time: 0.0,
            order: action.size,
            item: action,
        });
        Self {
            id,
            paused: false,
            clock: 0.0,
            left: 0.0,
            next_event: 0.0,
            agenda,
            active: Queue::new(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.agenda.is_empty() && self.active.is_empty()
    }

    /// The seconds until something starts or ends.
    pub fn quiet_for(&self) -> f64 {
        self.next_event - self.clock
    }

    /// Lets time pass in which nothing starts or ends.
    pub fn catch_up(&mut self, seconds: f64) {
        self.clock += seconds;
    }

    pub fn begin_frame(&mut self, seconds: f64) {
        self.left = seconds;
    }

    /// Gives the moment in this frame when something next starts or ends. If there is none, it
    /// passes the rest of the frame.
    pub fn wait(&mut self) -> Option<f64> {
        let quiet = self.quiet_for();
        if quiet - self.left <= INSTANT {
            return Some(self.left - quiet.max(0.0).min(self.left));
        }
        self.pass(self.left);
        None
    }

    /// Goes to the moment that `wait` gave, and moves the tweens that end there into `settled`.
    pub fn reach_event(&mut self, settled: &mut Channels) {
        self.pass(self.quiet_for().max(0.0).min(self.left));
        while let Some(ended) = self.active.pop_due(self.clock) {
            ended.item.finish(settled);
        }
    }

    fn pass(&mut self, seconds: f64) {
        self.left -= seconds;
        self.clock += seconds;
        if self.clock > CLOCK_LIMIT {
            self.reset_clock();
        }
    }

    #[cold]
    fn reset_clock(&mut self) {
        let passed = std::mem::take(&mut self.clock);
        self.next_event -= passed;
        self.agenda.change_each(|entry| entry.time -= passed);
        self.active.change_each(|entry| {
            entry.time -= passed;
            entry.item.start -= passed;
        });
    }

    /// Adds how far its tweens under way have moved at the moment `left`.
    pub fn add_offsets(&self, left: f64, offsets: &mut Channels) {
        let now = self.clock_at(left);
        (self.active.items()).for_each(|active| active.add_offset(now, offsets));
    }

    /// The same without the tweens that end where they began.
    pub fn add_lasting_offsets(&self, left: f64, offsets: &mut Channels) {
        let now = self.clock_at(left);
        let lasting = self.active.items().filter(|active| active.is_lasting());
        lasting.for_each(|active| active.add_offset(now, offsets));
    }

    fn clock_at(&self, left: f64) -> f64 {
        self.clock + if self.paused { 0.0 } else { self.left - left }
    }

    /// What must start now, as a stack for `next_tween`.
    pub fn take_due(&mut self) -> Vec<Timed<Action>> {
        self.agenda.take_due(self.clock)
    }

    /// Works through `due`, calling callbacks and opening groups, as far as the next tween, which
    /// it gives with its duration.
    pub fn next_tween(&mut self, due: &mut Vec<Timed<Action>>) -> Option<Timed<(Tween, f64)>> {
        while let Some(entry) = due.pop() {
            if !entry.is_due(self.clock) {
                self.agenda.push(entry);
                continue;
            }
            let Timed {
                time,
                order,
                item:
                    Action {
                        seconds,
                        size,
                        kind,
                    },
            } = entry;
            let in_turn = matches!(kind, Kind::Sequence(_));
            match kind {
                Kind::Tween(tween) => {
                    return Some(Timed {
                        time,
                        order,
                        item: (tween, seconds),
                    });
                }
                Kind::Callback(call) => call(),
                Kind::Sequence(parts) | Kind::Parallel(parts) => {
                    let (first, mut time, mut order) = (due.len(), time, order - size);
                    for item in parts.iter().cloned() {
                        let next = if in_turn { time + item.seconds } else { time };
                        order += item.size;
                        due.push(Timed { time, order, item });
                        time = next;
                    }
                    due[first..].reverse();
                }
                Kind::Repeat(_, ..1.0) => {}
                Kind::Repeat(body, times) => {
                    let (first, rounds) = body.first_rounds(times, self.left);
                    let rest_time = time + first.seconds;
                    let rest = body.repeated(if times.is_finite() {
                        times - rounds
                    } else {
                        times
                    });
                    due.push(Timed {
                        time: rest_time,
                        order,
                        item: rest,
                    });
                    due.push(Timed {
                        time,
                        order: order - 1,
                        item: first,
                    });
                }
            }
        }
        self.next_event = self.agenda.next_time().min(self.active.next_time());
        None
    }

    /// Starts a tween. One that takes no time goes straight into `settled`; a lasting one joins
    /// the target's `offsets`, if those are known.
    pub fn start(
        &mut self,
        tween: Timed<(Tween, f64)>,
        from: f64,
        settled: &mut Channels,
        offsets: Option<&mut Channels>,
    ) {
        let Timed {
            time: start,
            order,
            item: (tween, seconds),
        } = tween;
        let item = Active {
            tween,
            start,
            seconds,
            from,
        };
        let end = Timed {
            time: start + seconds,
            order,
            item,
        };
        if end.is_due(self.clock) {
            return end.item.finish(settled);
        }
        if let Some(offsets) = offsets.filter(|_| end.item.is_lasting()) {
            end.item.add_offset(self.clock, offsets);
        }
        self.active.push(end);
    }
}
