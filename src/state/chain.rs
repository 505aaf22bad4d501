//! The chain being edited. Unlike the core's `Chain`, it can be empty.

use std::sync::Arc;

use kankyu::chain::{Chain, Mover, Segment};
use kankyu::{Axis, Curve, Timing};
use kankyu_snippets::Name;

use super::cards::base_preset;
use super::choices::Choice;
use super::{Outcome, RowId};
use crate::locale::{Key, Message};

/// A chain to start from: the texts of its segments, with `|` between, and its title.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Example(&'static str, Key);

/// The page opens with the first.
const EXAMPLES: [Example; 5] = [
    Example("linear~10~1|rate-out~-10~1~background", Key::ExampleScroll),
    Example("quad-in~5~1|linear~10~1|cubic-out~5~1", Key::ExampleCruise),
    Example("linear~10~1|spring~3~1.27017", Key::ExampleSpring),
    Example("quad-out~4~0.5|bounce-out~-4~1.375", Key::ExampleJump),
    Example("", Key::ExampleEmpty),
];

const NEW_SEGMENT: &str = "quad-out~5~1";

impl Example {
    pub fn texts(self) -> Vec<&'static str> {
        self.0.split('|').collect()
    }
}

impl Choice for Example {
    fn all() -> Vec<Self> {
        EXAMPLES.into()
    }

    fn word(self) -> &'static str {
        self.0
    }

    fn title(self) -> Message {
        self.1.into()
    }
}

impl Choice for Mover {
    fn all() -> Vec<Self> {
        vec![Self::Sprite, Self::Background]
    }

    fn word(self) -> &'static str {
        match self {
            Self::Sprite => "sprite",
            Self::Background => "background",
        }
    }

    fn title(self) -> Message {
        match self {
            Self::Sprite => Key::MoverSprite.into(),
            Self::Background => Key::MoverBackground.into(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub id: RowId,
    pub segment: Segment,
    /// The curve that Reset returns to.
    pub origin: Curve,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChainEditor {
    /// Shared by the steps of the history that leave them alone.
    rows: Arc<Vec<Row>>,
    next_id: RowId,
    /// The chain as it was before the latest run of fixes.
    pub unfixed: Option<Chain>,
    /// The name that the user gave its function.
    pub name: Option<Name>,
    pub timing: Timing,
    pub axis: Axis,
    /// Changes with every edit but those made in a segment's own controls. Only then may the joins
    /// open and close, as that moves the controls below them.
    pub arrangement: u32,
}

fn in_segment(index: usize, cause: impl Into<Message>) -> Message {
    Key::InSegment
        .with("number", index + 1)
        .with("cause", cause)
}

impl Default for ChainEditor {
    fn default() -> Self {
        let mut editor = Self {
            rows: Arc::default(),
            next_id: RowId::default(),
            unfixed: None,
            name: None,
            timing: Timing::default(),
            axis: Axis::default(),
            arrangement: 0,
        };
        editor
            .read(&EXAMPLES[0].texts())
            .expect("the examples are valid");
        editor
    }
}

impl ChainEditor {
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn position(&self, id: RowId) -> Option<usize> {
        self.rows.iter().position(|row| row.id == id)
    }

    pub fn get(&self, id: RowId) -> Option<&Row> {
        self.rows.iter().find(|row| row.id == id)
    }

    /// `None` while there are no segments.
    pub fn present(&self) -> Option<Chain> {
        Chain::new(self.rows.iter().map(|row| row.segment.clone()).collect()).ok()
    }

    /// Each segment's text. An empty chain is one empty text, so that a link can hold it.
    pub fn texts(&self) -> Vec<String> {
        if self.rows.is_empty() {
            return vec![String::new()];
        }
        self.rows
            .iter()
            .map(|row| row.segment.to_string())
            .collect()
    }

    pub fn read(&mut self, texts: &[&str]) -> Outcome {
        let mut editor = Self {
            rows: Arc::default(),
            ..self.clone()
        };
        editor.rearranged();
        if texts != [""] {
            for (index, text) in texts.iter().enumerate() {
                editor.push(
                    text.parse()
                        .map_err(|cause: kankyu::Error| in_segment(index, cause))?,
                )?;
            }
        }
        *self = editor;
        Ok(())
    }

    pub fn take(&mut self, chain: &Chain, timing: Timing) -> Outcome {
        self.rearranged();
        (self.rows, self.timing) = (Arc::default(), timing);
        chain
            .segments()
            .iter()
            .try_for_each(|segment| self.push(segment.clone()))
    }

    /// Numbers the rows after those of `earlier`, so that none is taken for one of those.
    pub fn succeed(&mut self, earlier: &Self) {
        if (self.texts(), &self.name, self.timing, self.axis)
            == (earlier.texts(), &earlier.name, earlier.timing, earlier.axis)
        {
            *self = earlier.clone();
            return;
        }
        (self.next_id, self.arrangement) = (earlier.next_id, earlier.arrangement + 1);
        Arc::make_mut(&mut self.rows)
            .iter_mut()
            .for_each(|row| row.id = self.next_id.take());
    }

    fn rearranged(&mut self) {
        self.arrangement += 1;
        self.unfixed = None;
    }

    fn push(&mut self, segment: Segment) -> Outcome {
        // The core has the limit on the number of segments, and its message.
        Chain::new(vec![segment.clone(); self.rows.len() + 1])?;
        Arc::make_mut(&mut self.rows).push(Row {
            id: self.next_id.take(),
            origin: base_preset(segment.curve()),
            segment,
        });
        Ok(())
    }

    pub fn add(&mut self) -> Outcome {
        self.rearranged();
        self.push(NEW_SEGMENT.parse()?)
    }

    pub fn remove(&mut self, id: RowId) {
        self.rearranged();
        Arc::make_mut(&mut self.rows).retain(|row| row.id != id);
    }

    /// Swaps a segment with the one this many `places` later.
    pub fn shift(&mut self, id: RowId, places: isize) {
        if let Some(from) = self.position(id)
            && let Some(to) = from
                .checked_add_signed(places)
                .filter(|to| *to < self.rows.len())
        {
            self.rearranged();
            Arc::make_mut(&mut self.rows).swap(from, to);
        }
    }

    pub fn edit(&mut self, id: RowId, change: &dyn Fn(&mut Row) -> Outcome) -> Outcome {
        if let Some(index) = self.position(id) {
            change(&mut Arc::make_mut(&mut self.rows)[index])
                .map_err(|cause| in_segment(index, cause))?;
            self.unfixed = None;
        }
        Ok(())
    }

    /// Takes the segments of `fixed`, which has as many as the present chain.
    pub fn fix(&mut self, fixed: &Chain) {
        let unfixed = self.unfixed.take().or_else(|| self.present());
        for (row, segment) in Arc::make_mut(&mut self.rows)
            .iter_mut()
            .zip(fixed.segments())
        {
            if !segment.curve().is_same_family(&row.origin) {
                row.origin = segment.curve().clone();
            }
            row.segment = segment.clone();
        }
        self.rearranged();
        self.unfixed = unfixed;
    }
}
