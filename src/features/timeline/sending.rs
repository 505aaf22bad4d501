//! Bringing motions from the inspector or from Compare into the timeline.

use kankyu::Motion;
use kankyu::timeline::{Clip, Prop, Timeline};

use super::editing::new_object;
use crate::locale::Key;
use crate::state::Outcome;
use crate::state::choices::View;
use crate::state::page::Page;
use crate::state::settings::Setting;
use crate::state::timeline::Part;

impl Page {
    /// Adds an object for each motion. They take the place of the first example, if that is untouched.
    pub fn send_to_timeline(&mut self, motions: &[Motion]) -> Outcome {
        if self.has_untouched_timeline() {
            self.open_timeline(Timeline::default());
        }
        let (sequence, first) = (self.sequence(), self.timeline.get().clips().len());
        self.timeline.edit(&|parts| {
            let earlier = parts.objects.len();
            for _ in motions {
                parts
                    .objects
                    .push(new_object(parts, Prop::Bird.key(), Prop::Bird));
            }
            let names = parts.objects[earlier..].iter().map(|it| it.name.as_str());
            let named = Vec::from_iter(names.zip(motions.iter().cloned()));
            let sent = Timeline::of_motions(&named)?;
            // A motion that loops for ever makes the whole timeline loop.
            if sent.timing().rounds().is_none() {
                (first == 0).then_some(()).ok_or(Key::ErrorEndlessClip)?;
                parts.timing = sent.timing();
            }
            parts.clips.extend(sent.clips().iter().map(|clip| Clip {
                sequence,
                object: earlier + clip.object,
                ..clip.clone()
            }));
            Ok(())
        })?;
        self.select(Part::Clip(first));
        View::Timeline.apply(self);
        Ok(())
    }
}
