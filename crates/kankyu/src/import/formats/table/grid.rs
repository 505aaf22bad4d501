//! The cells of a table, and how JSON holds them.

use std::fmt::{Display, Write};
use std::ops::Range;

use super::cell;
use super::title::Title;
use crate::import::formats::listing::MAX_FILE_CURVES;
use crate::import::formats::value::Value;

/// What a column holds is told from this many rows.
pub(super) const SAMPLED_ROWS: usize = 1000;

/// One more than can be listed, beside a time and the rows' numbers.
pub(super) const MAX_COLUMNS: usize = MAX_FILE_CURVES + 3;

/// Rows of cells, which need not be of one length.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Grid {
    /// Empty if there are none.
    pub titles: Vec<String>,
    pub text: String,
    /// Where in the text each cell is.
    pub cells: Vec<Range<u32>>,
    /// Which of the cells each row has.
    pub rows: Vec<Range<u32>>,
}

fn widened(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}

/// Whether it is an object of numbers under numbers, after at most one name.
fn is_timeline(record: &Value) -> bool {
    let mut samples = record.members().skip(1);
    samples.clone().nth(1).is_some()
        && samples.all(|(key, value)| cell::is_number(key) && matches!(value, Value::Number(_)))
}

impl Grid {
    /// Blank where there is none.
    pub fn cell(&self, row: usize, column: usize) -> &str {
        let cells = self.rows.get(row).map(|row| &self.cells[widened(row)]);
        let range = cells.and_then(|cells| cells.get(column));
        range.map_or("", |range| cell::unwrapped(&self.text[widened(range)]))
    }

    pub fn row(&self, row: usize) -> impl Iterator<Item = &str> + Clone {
        let length = self.rows.get(row).map_or(0, |row| row.len());
        (0..length).map(move |column| self.cell(row, column))
    }

    pub fn column(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        (0..self.rows.len()).map(move |row| self.cell(row, column))
    }

    pub fn title(&self, column: usize) -> &str {
        self.titles.get(column).map_or("", |title| title)
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.len()).max().unwrap_or(0)
    }

    /// Puts each cell that is not blank in a row of its own.
    pub fn make_list(&mut self) {
        let cells = self.rows.iter().flat_map(Range::clone);
        let is_filled = |at: &u32| {
            let text = &self.text[widened(&self.cells[*at as usize])];
            !cell::unwrapped(text).is_empty()
        };
        self.rows = cells.filter(is_filled).map(|at| at..at + 1).collect();
    }

    /// Makes columns of the rows, from their cell at `start` on. The cell before that is a title.
    /// Says whether the rows were even enough for that.
    pub fn transpose(&mut self, start: usize) -> bool {
        let (width, height) = (self.width(), self.rows.len());
        if width.saturating_mul(height) > 4 * self.cells.len() {
            return false;
        }
        let labels = start.checked_sub(1).map(|column| self.column(column));
        self.titles = labels.into_iter().flatten().map(String::from).collect();
        let (mut cells, mut rows) = (Vec::new(), Vec::new());
        for column in start..width {
            let of = |row| self.cells[widened(row)].get(column).cloned();
            let first = cells.len() as u32;
            cells.extend(self.rows.iter().map(|row| of(row).unwrap_or_default()));
            rows.push(first..cells.len() as u32);
        }
        (self.cells, self.rows) = (cells, rows);
        true
    }

    /// Adds a row, unless a value in it is no scalar.
    fn push<'a>(&mut self, row: &mut dyn Iterator<Item = &'a Value<'a>>) -> Option<()> {
        self.push_texts(&mut row.map(|value| value.is_scalar().then_some(value as &dyn Display)))
    }

    fn push_texts(&mut self, row: &mut dyn Iterator<Item = Option<&dyn Display>>) -> Option<()> {
        let first = self.cells.len() as u32;
        for cell in row {
            let start = self.text.len() as u32;
            write!(self.text, "{}", cell?).ok()?;
            self.cells.push(start..self.text.len() as u32);
        }
        self.rows.push(first..self.cells.len() as u32);
        Some(())
    }

    /// A list of numbers, of rows or of records; an object of columns; or an object that has one
    /// of those among its scalars.
    pub fn of_json<'a>(value: &'a Value<'a>) -> Option<Self> {
        let mut grid = Self::default();
        let (items, first) = (value.items(), &value[0]);
        let inner = Vec::from_iter(value.members().filter(|it| !it.1.is_scalar()));
        // With an easing or a duration beside them, the numbers are an animation's keyframes.
        let is_timing = |(key, _): (&str, _)| key.starts_with("eas") || key == "duration";
        if value.members().chain(first.members()).any(is_timing) || first.get("inSlope").is_some() {
            return None;
        } else if value["columns"].is_array() && value["data"].is_array() {
            let titles = value["columns"].items().iter().map(Value::to_string);
            grid = Self::of_json(&value["data"])?;
            grid.titles = titles.collect();
            return Some(grid);
        } else if let [(key, only)] = inner[..] {
            grid = Self::of_json(only)?;
            if only[0].is_scalar() && only.is_array() {
                grid.titles = vec![key.into()];
            }
            return Some(grid);
        } else if value.is_object() && inner.is_empty() || is_timeline(first) {
            // Its keys are the times, as in a curve table of Unreal's.
            let records = if value.is_object() {
                std::slice::from_ref(value)
            } else {
                items
            };
            let keys = Vec::from_iter(records[0].members().map(|it| it.0));
            is_timeline(&records[0]).then_some(())?;
            grid.push_texts(&mut keys.iter().map(|key| Some(key as &dyn Display)))?;
            for record in records {
                record
                    .members()
                    .map(|it| it.0)
                    .eq(keys.iter().copied())
                    .then_some(())?;
                grid.push(&mut record.members().map(|it| it.1))?;
            }
            return Some(grid);
        } else if value.is_object() {
            for (key, column) in inner {
                // pandas writes a column as an object whose keys count the rows.
                let is_counted = |(key, _): (&str, _)| key.parse::<u32>().is_ok();
                column.members().all(is_counted).then_some(())?;
                grid.push(&mut column.items().iter().chain(column.members().map(|it| it.1)))?;
                grid.titles.push(key.into());
            }
            let titles = std::mem::take(&mut grid.titles);
            grid.transpose(0).then_some(())?;
            grid.titles = titles;
        } else if first.is_object() {
            let columns = first.members().filter(|it| it.1.is_scalar());
            let titles = Vec::from_iter(columns.map(|it| it.0));
            grid.titles = titles.iter().map(|title| title.to_string()).collect();
            for record in items {
                (titles.len() <= 8 * record.members().count()).then_some(())?;
                grid.push(&mut titles.iter().map(|title| &record[*title]))?;
            }
        } else if first.is_array() {
            for row in items {
                grid.push(&mut row.items().iter())?;
            }
            return Some(grid);
        } else {
            grid.push(&mut items.iter())?;
            return Some(grid);
        }
        // Any settings may be kept in records, so these must name what runs along the graph.
        let names_time = |title: &String| title == "x" || Title::new(title).rank().is_some();
        let is_graph = grid.row(0).all(cell::is_number)
            && (grid.titles.iter()).any(|title| title == "value" || Title::new(title).is_axis());
        (is_graph || grid.titles.iter().any(names_time)).then_some(grid)
    }
}
