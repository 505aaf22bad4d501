use super::action::Action;
use super::pose::Pose;
use super::queue::{Queue, Timed};
use super::run::Run;
use super::slot::{Rest, Slot};

/// Something that actions run on. It means something only to the [`Manager`] that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Target {
    slot: usize,
    generation: u64,
}

/// Names a running action. Once that has ended, using the handle does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handle {
    target: Target,
    run: u64,
}

/// Holds targets, and advances the actions that run on them. A frame takes time in proportion to
/// their number.
#[derive(Clone, Default)]
pub struct Manager {
    slots: Vec<Slot>,
    /// One for each slot. They are kept apart, as they are all that a frame reads of most targets.
    rests: Vec<Rest>,
    /// The slots whose targets were removed.
    free: Vec<usize>,
    started: u64,
}

/// Where a run is. That does not change within a frame.
#[derive(Clone, Copy)]
struct Place {
    slot: usize,
    run: usize,
}

impl Manager {
    /// Adds a target.
    pub fn add(&mut self, pose: Pose) -> Target {
        let slot = self.free.pop().unwrap_or_else(|| {
            self.slots.push(Slot::default());
            self.rests.push(Rest::default());
            self.slots.len() - 1
        });
        self.slots[slot].settled = pose.channels();
        Target {
            slot,
            generation: self.slots[slot].generation,
        }
    }

    /// Removes a target with its actions, and gives its last pose, or nothing if it was already
    /// removed. From then on, running or stopping actions on it does nothing.
    pub fn remove(&mut self, target: Target) -> Option<Pose> {
        let slot = self.slot_mut(target)?;
        let pose = slot.pose(Rest::default());
        slot.runs = Vec::new();
        slot.generation += 1;
        self.free.push(target.slot);
        Some(pose)
    }

    /// Whether the target has not been removed.
    pub fn contains(&self, target: Target) -> bool {
        self.slot(target).is_some()
    }

    fn slot(&self, target: Target) -> Option<&Slot> {
        let slot = self.slots.get(target.slot)?;
        (slot.generation == target.generation).then_some(slot)
    }

    /// Wakes the target, as a change may alter when its next event is.
    fn slot_mut(&mut self, target: Target) -> Option<&mut Slot> {
        self.slot(target)?;
        let slot = &mut self.slots[target.slot];
        slot.wake(&mut self.rests[target.slot]);
        Some(slot)
    }

    /// The target's pose now. A removed target has the default pose.
    pub fn pose(&self, target: Target) -> Pose {
        self.slot(target)
            .map_or_else(Pose::default, |slot| slot.pose(self.rests[target.slot]))
    }

    /// Starts an action at the next [`advance`](Self::advance), beside any that already run.
    pub fn run(&mut self, target: Target, action: Action) -> Handle {
        self.started += 1;
        let run = self.started;
        if let Some(slot) = self.slot_mut(target) {
            // Most targets have one action at a time.
            if slot.runs.is_empty() {
                slot.runs.reserve_exact(1);
            }
            slot.runs.push(Run::new(run, action));
        }
        Handle { target, run }
    }

    /// Pauses an action, or lets it go on.
    pub fn set_paused(&mut self, handle: Handle, paused: bool) {
        if let Some(slot) = self.slot_mut(handle.target)
            && let Some(index) = slot.find(handle.run)
        {
            slot.runs[index].paused = paused;
        }
    }

    /// Ends an action where it is.
    pub fn stop(&mut self, handle: Handle) {
        if let Some(slot) = self.slot_mut(handle.target)
            && let Some(index) = slot.find(handle.run)
        {
            slot.runs.remove(index).add_offsets(0.0, &mut slot.settled);
        }
    }

    /// Ends all of a target's actions where they are.
    pub fn stop_all(&mut self, target: Target) {
        if let Some(slot) = self.slot_mut(target) {
            slot.settled = slot.pose(Rest::default()).channels();
            slot.runs.clear();
        }
    }

    /// Whether any action is unfinished and not paused.
    pub fn is_busy(&self) -> bool {
        self.slots
            .iter()
            .flat_map(|slot| &slot.runs)
            .any(|run| !run.paused)
    }

    /// Lets a frame's `seconds` pass; a negative or non-finite time counts as 0. Every callback on
    /// the way is called once, in order, so the work grows with the callbacks crossed: cap the time
    /// after a stall.
    ///
    /// Where more than 10,000 rounds of a repeat without callbacks would fit in the frame, it
    /// crosses them in one steady move. Only an action that starts on the same target meanwhile can
    /// tell.
    pub fn advance(&mut self, seconds: f64) {
        let seconds = if seconds.is_finite() {
            seconds.max(0.0)
        } else {
            0.0
        };
        let (mut events, mut awake) = (Queue::new(), Vec::new());
        for (slot, rest) in self.rests.iter_mut().enumerate() {
            if rest.outlasts(seconds) {
                continue;
            }
            awake.push(slot);
            self.slots[slot].wake(rest);
            let runs = self.slots[slot].runs.iter_mut().enumerate();
            for (index, run) in runs.filter(|(_, run)| !run.paused) {
                run.begin_frame(seconds);
                schedule(run, Place { slot, run: index }, &mut events);
            }
        }
        while !events.is_empty() {
            self.play_next_moment(&mut events);
        }
        for slot in awake {
            self.rests[slot] = self.slots[slot].rest();
        }
    }

    /// All that ends at this moment does so before anything starts, and older runs go first.
    fn play_next_moment(&mut self, events: &mut Queue<Place>) {
        let now = events.next_time();
        let due = events.take_due(now);
        for Timed { item: place, .. } in due.iter().rev() {
            self.slots[place.slot].reach_event(place.run);
        }
        for &Timed { item: place, .. } in due.iter().rev() {
            let slot = &mut self.slots[place.slot];
            slot.start_what_is_due(place.run, -now);
            schedule(&mut slot.runs[place.run], place, events);
        }
        for Timed { item: place, .. } in due {
            self.slots[place.slot].leave_moment();
        }
    }
}

/// Queues the run's next event, if that is in this frame. Times count up to 0, the frame's end.
fn schedule(run: &mut Run, place: Place, events: &mut Queue<Place>) {
    if let Some(left) = run.wait() {
        events.push(Timed {
            time: -left,
            order: run.id,
            item: place,
        });
    }
}
