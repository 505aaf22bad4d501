//! How a motion or a follower was read or made. A remark is shown beside just the value that it
//! is about, so it goes wherever that does, and ends with the first edit.

use std::sync::Arc;

use kankyu::set::Animation;

use super::page::Page;
use super::place::Place;
use crate::locale::Message;

/// As many as a view can show at once. The oldest goes first.
const MAX_REMARKS: usize = 16;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Remarks(Vec<Arc<(Animation, Message)>>);

impl Remarks {
    pub fn on(&self, subject: &Animation) -> Option<Message> {
        Some(self.0.iter().find(|it| it.0 == *subject)?.1.clone())
    }

    /// Replaces the remark on `subject`, or with `None` forgets it.
    pub fn put(&mut self, subject: Animation, remark: Option<Message>) {
        self.0.retain(|it| it.0 != subject);
        self.0.extend(remark.map(|it| Arc::new((subject, it))));
        if self.0.len() > MAX_REMARKS {
            self.0.remove(0);
        }
    }
}

impl Page {
    /// Says how the motion at `place` came to be as it is now.
    pub fn remark(&mut self, place: Place, remark: Option<Message>) {
        let motion = place.motion(self);
        self.browsing.remarks.put(motion.into(), remark);
    }
}
