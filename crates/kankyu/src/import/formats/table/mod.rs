//! Samples in a table. What is plain is read, and the rest is left to a person's choice.

mod cell;
mod choice;
mod delimited;
mod grid;
mod layout;
mod title;

use cell::{Clue, is_gap, is_number};
pub use choice::{DecimalMark, TableChoice, TimeUnit};
use delimited::Delimited;
use grid::{Grid, MAX_COLUMNS, SAMPLED_ROWS};
use layout::{arrange, counts, is_even};
use title::{Rank, Title};

use super::listing::{Listing, MAX_FILE_BYTES};
use super::{data, samples, svg, track};
use crate::error::{Error, ErrorKind};
use crate::import::Reading;

/// How the files of other formats start.
const OTHER_FORMATS: [&str; 4] = ["<", "%YAML", "--- !u!", "[gd_"];

/// A table of samples, from a spreadsheet, JSON or a typed list, and what it was taken to mean.
///
/// ```
/// use kankyu::input::{Table, TableChoice, TimeUnit};
///
/// let table = Table::of("lift,after\n0,0\n44,100\n75,200\n100,400").unwrap();
/// assert_eq!(table.titles(), ["lift", "after"]);
/// assert!(table.doubt().is_some());
///
/// let choice = TableChoice { time: Some(1), value: Some(0), unit: Some(TimeUnit::Milliseconds) };
/// assert_eq!(table.read(&choice)?.readings[0].seconds, Some(0.4));
/// # Ok::<(), kankyu::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    grid: Grid,
    /// What each column is for.
    roles: Vec<Role>,
    decimal_mark: DecimalMark,
    choice: TableChoice,
    doubt: Option<Error>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    /// Words, or nothing.
    Labels,
    /// The rows' numbers.
    Counter,
    Time(Rank),
    Values,
}

impl Table {
    /// The table that the whole of `text` is, if it is one. [`read_file`](crate::input::read_file)
    /// and [`read`](crate::input::read) give its curves by its own [`choice`](Self::choice), or
    /// refuse with its [`doubt`](Self::doubt).
    pub fn of(text: &str) -> Option<Self> {
        Self::new(text, None)
    }

    /// The same, with a decimal mark that a person chose. That may change the columns, as `43,8`
    /// is one number or two.
    pub fn with_decimal_mark(text: &str, mark: DecimalMark) -> Option<Self> {
        Self::new(text, Some(mark))
    }

    /// The title of each column, blank where it has none. Where time runs along a row of the text,
    /// its rows are the columns here.
    pub fn titles(&self) -> Vec<&str> {
        Vec::from_iter((0..self.roles.len()).map(|column| self.grid.title(column)))
    }

    /// The cells of each row, as many as there are titles.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Vec<&str>> {
        let cells = move |row| (0..self.roles.len()).map(move |column| self.grid.cell(row, column));
        (0..self.grid.rows.len()).map(move |row| cells(row).collect())
    }

    /// The columns and the unit that were taken. Where there is a doubt, they are the likeliest.
    pub fn choice(&self) -> TableChoice {
        self.choice
    }

    /// The decimal mark that was taken.
    pub fn decimal_mark(&self) -> DecimalMark {
        self.decimal_mark
    }

    /// Why a person has to choose, if the table is ambiguous.
    pub fn doubt(&self) -> Option<&Error> {
        self.doubt.as_ref()
    }

    /// The curves that `choice` makes of it, whatever the doubt.
    pub fn read(&self, choice: &TableChoice) -> Result<Listing, Error> {
        let mut listing = Listing::default();
        self.list(choice, &mut listing)?;
        listing.or_refusal()
    }

    fn new(text: &str, mark: Option<DecimalMark>) -> Option<Self> {
        let text = data::unfenced(text);
        let is_other = OTHER_FORMATS
            .iter()
            .any(|it| text.trim_start().starts_with(it));
        if is_other || svg::is_path(text) || text.len() > MAX_FILE_BYTES {
            return None;
        }
        let json = data::uncommented(text);
        let is_list = json.starts_with('[') && json.contains('"');
        let mut split = if data::is_json(json) || is_list {
            // A Lottie animation or a file of tokens would be parsed twice.
            let is_other = json.contains("\"layers\"") || json.contains("\"$value\"");
            (!is_other).then_some(())?;
            Delimited {
                grid: Grid::of_json(&data::from_json(json).ok()?)?,
                separator: b',',
                unsure_row: None,
            }
        } else {
            delimited::split(text, mark)?
        };
        arrange(&mut split.grid)?;
        let columns = 0..split.grid.width().min(MAX_COLUMNS);
        let roles = Vec::from_iter(columns.map(|column| role(&split.grid, column)));
        roles
            .iter()
            .any(|role| *role != Role::Labels)
            .then_some(())?;
        let mut table = Self {
            grid: split.grid,
            roles,
            decimal_mark: mark.unwrap_or_default(),
            choice: TableChoice::default(),
            doubt: (split.unsure_row).map(|given| Error::new(ErrorKind::AmbiguousComma { given })),
        };
        if mark.is_none() {
            table.find_decimal_mark(split.separator);
        }
        if split.separator == b',' {
            table.find_long_row();
        }
        table.find_time();
        Some(table)
    }

    /// `1.250` and `1,250` mean what the other numbers show.
    fn find_decimal_mark(&mut self, separator: u8) {
        let (mut shown, mut unsure) = (Vec::new(), None);
        for column in (0..self.roles.len()).filter(|it| self.roles[*it] != Role::Labels) {
            let cells = self.grid.column(column).take_while(|cell| !cell.is_empty());
            let mut own = None;
            for cell in cells.clone() {
                match cell::clue(cell) {
                    Some(Clue::Is(mark)) if !shown.contains(&mark) && is_number(cell) => {
                        shown.push(mark)
                    }
                    Some(Clue::MayBe(mark)) if own.is_none() && is_number(cell) => {
                        own = Some((mark, cell))
                    }
                    _ => {}
                }
            }
            // A point is a decimal one, unless the table has the look of thousands.
            let is_large = |cell: &str| cell.parse::<i32>().is_ok_and(|it| it.unsigned_abs() > 9);
            let is_open = |(mark, _): &(DecimalMark, &str)| {
                *mark == DecimalMark::Comma
                    || separator == b';'
                    || separator != b',' && cells.take(SAMPLED_ROWS).any(is_large)
            };
            unsure = unsure.or(own.filter(is_open));
        }
        self.decimal_mark = match (&shown[..], unsure) {
            (&[mark], _) | (_, Some((mark, _))) => mark,
            _ => DecimalMark::Point,
        };
        if let Some((mark, cell)) = unsure.filter(|_| shown.len() != 1) {
            let decimal = cell::number(cell, mark, None).unwrap_or_default();
            self.doubt
                .get_or_insert(Error::new(ErrorKind::AmbiguousNumber {
                    what: "sample".into(),
                    given: cell.into(),
                    decimal,
                    grouped: (decimal * 1000.0).round(),
                }));
        }
    }

    /// Where commas part the cells, a decimal comma that is not in quotes makes one too many.
    fn find_long_row(&mut self) {
        let count = self.grid.titles.len();
        // A last column of the rows' numbers may have a blank title.
        let is_titled = count > 1 && !counts(&self.grid, count);
        let is_long = |row: &usize| is_titled && is_number(self.grid.cell(*row, count));
        if let Some(row) = (0..self.grid.rows.len()).find(is_long) {
            self.doubt
                .get_or_insert(Error::new(ErrorKind::LongRow { row: row + 1 }));
        }
    }

    fn find_time(&mut self) {
        let having = |wanted: &dyn Fn(Role) -> bool| {
            Vec::from_iter((0..self.roles.len()).filter(|column| wanted(self.roles[*column])))
        };
        let numbers = having(&|role| !matches!(role, Role::Labels | Role::Counter));
        let sampled = |column: usize| {
            let cells = self.grid.column(column).take(SAMPLED_ROWS);
            Vec::from_iter(cells.filter_map(|cell| cell::number(cell, self.decimal_mark, None)))
        };
        let rises = |column: &usize| {
            let times = sampled(*column);
            times.is_sorted() && times.first() != times.last()
        };
        let rank = |column: &usize| match self.roles[*column] {
            Role::Time(rank) if rank > Rank::Mention || rises(column) => Some(rank),
            _ => None,
        };
        let best = numbers.iter().filter_map(rank).max();
        let titled = Vec::from_iter(
            numbers
                .iter()
                .filter(|it| best.is_some() && rank(it) == best),
        );
        let is_steady = |column: &usize| is_even(&sampled(*column));
        let has_counter = self.roles.contains(&Role::Counter);
        let (time, is_plain) = match (&titled[..], &numbers[..]) {
            (_, [] | [_]) => {
                // Dates or timecodes are times that cannot be read, and need not be even.
                let is_date = |cell: &str| {
                    cell.starts_with(char::is_numeric) && cell.contains([':', '-', '/'])
                };
                let labels = having(&|role| role == Role::Labels);
                (
                    None,
                    !labels.iter().any(|it| is_date(self.grid.cell(0, *it))),
                )
            }
            ([time], _) => (Some(**time), true),
            ([time, others @ ..], _) => {
                // `time (s)` beside `time (ms)` is one time.
                let unit = |column: &usize| Title::new(self.grid.title(*column)).unit();
                let is_same =
                    |other: &&usize| best == Some(Rank::TimeWithUnit) && unit(other) != unit(time);
                (Some(**time), others.iter().all(is_same))
            }
            // Pairs are a time and a value. Before two more columns, 0, 1, 2 may only count the rows.
            (_, [first, second, rest @ ..]) if self.grid.titles.is_empty() => {
                let is_counter = counts(&self.grid, *first) && rises(second);
                (Some(*first), rest.is_empty() || rises(first) && !is_counter)
            }
            (_, [first, ..]) => {
                let is_axis = Title::new(self.grid.title(*first)).is_axis() && rises(first);
                let even = numbers.iter().copied().find(is_steady);
                let is_usual = is_axis && (!has_counter || even == Some(*first));
                let rising = || numbers.iter().copied().find(rises);
                let time = if is_usual {
                    Some(*first)
                } else {
                    even.or_else(rising)
                };
                (time, is_usual || even == Some(*first))
            }
        };
        let unit = time.and_then(|time| {
            let last = self.grid.cell(self.grid.rows.len() - 1, time);
            let written = cell::quantity(last, self.decimal_mark).and_then(|it| it.1);
            Title::new(self.grid.title(time)).unit().or(written)
        });
        self.choice = TableChoice {
            time,
            value: None,
            unit,
        };
        if let [only] = self.values(time)[..] {
            self.choice.value = Some(only);
        }
        let is_time = |role: Role| matches!(role, Role::Time(rank) if rank > Rank::Mention);
        let has_only_times =
            !numbers.is_empty() && numbers.iter().all(|it| is_time(self.roles[*it]));
        let doubt = match has_only_times {
            true => Some(ErrorKind::NoValues),
            false => (!is_plain).then_some(ErrorKind::AmbiguousTime),
        };
        self.doubt = self.doubt.take().or(doubt.map(Error::new));
    }

    /// The columns that are curves against `time`. The same time in another unit is none, and nor
    /// is a column that stands still, unless there is no other.
    fn values(&self, time: Option<usize>) -> Vec<usize> {
        let is_values =
            |it: usize| matches!(self.roles[it], Role::Values | Role::Time(Rank::Mention));
        let moves = |it: usize| {
            self.grid
                .column(it)
                .any(|cell| cell != self.grid.cell(0, it))
        };
        let tests: [&dyn Fn(usize) -> bool; 3] =
            [&|it| is_values(it) && moves(it), &is_values, &|it| {
                self.roles[it] != Role::Labels
            }];
        let others = (0..self.roles.len()).filter(|column| Some(*column) != time);
        let mut passing = tests
            .iter()
            .map(|test| Vec::from_iter(others.clone().filter(|it| test(*it))));
        passing
            .find(|columns| !columns.is_empty())
            .unwrap_or_default()
    }

    /// Lists its curves by its own choice, unless that is in doubt.
    pub(super) fn list_if_plain(&self, listing: &mut Listing) -> Result<(), Error> {
        match &self.doubt {
            Some(doubt) => Err(doubt.clone()),
            None => self.list(&self.choice, listing),
        }
    }

    fn list(&self, choice: &TableChoice, listing: &mut Listing) -> Result<(), Error> {
        let times = match choice.time {
            Some(column) => self.numbers(column, choice.unit)?,
            None => (0..self.grid.rows.len()).map(|row| row as f64).collect(),
        };
        // A log may have its newest row first.
        let is_titled = |column: usize| matches!(self.roles.get(column), Some(Role::Time(_)));
        let is_reversed = choice.time.is_some_and(is_titled) && times.is_sorted_by(|a, b| a > b);
        let curve = |column: usize| -> Result<Reading, Error> {
            let values = self.numbers(column, None)?;
            let mut points = Vec::from_iter(times.iter().zip(values).map(|(t, value)| [*t, value]));
            if is_reversed {
                points.reverse();
            }
            let reading = track::lasting(
                samples::joined(points)?,
                choice.unit.map(TimeUnit::per_second),
            );
            Ok(match choice.time.map(|time| self.grid.title(time)) {
                None | Some("") => reading,
                Some(title) => reading.with("time", &title),
            })
        };
        for column in choice
            .value
            .map_or_else(|| self.values(choice.time), |only| vec![only])
        {
            if !listing.is_full() {
                listing.add(&[self.grid.title(column)], curve(column));
            }
        }
        listing.is_cut_short |= choice.value.is_none() && self.grid.width() > self.roles.len();
        Ok(())
    }

    fn numbers(&self, column: usize, unit: Option<TimeUnit>) -> Result<Vec<f64>, Error> {
        let mut numbers = Vec::new();
        for cell in self.grid.column(column) {
            let Some(number) = cell::number(cell, self.decimal_mark, unit) else {
                let row = numbers.len() + 1;
                let column = match self.grid.title(column) {
                    "" => column.saturating_add(1).to_string(),
                    title => title.into(),
                };
                let given = cell.into();
                return Err(Error::new(match cell {
                    "" => ErrorKind::BlankCell { row, column },
                    _ => ErrorKind::BadCell { row, column, given },
                }));
            };
            numbers.push(number);
        }
        Ok(numbers)
    }
}

fn role(grid: &Grid, column: usize) -> Role {
    let title = Title::new(grid.title(column));
    // A few rows tell, since one word among numbers is a fault to be named.
    let cells = grid.column(column).take(20).filter(|cell| !cell.is_empty());
    let has_numbers = cells.clone().any(|cell| is_number(cell) || is_gap(cell));
    let is_blank = cells.count() == 0 && grid.title(column).is_empty();
    let has_others = grid.titles.len() > 1;
    match title.rank() {
        Some(rank) if has_numbers || rank > Rank::Mention => Role::Time(rank),
        _ if is_blank
            || !has_numbers
                && grid
                    .column(column)
                    .take(SAMPLED_ROWS)
                    .all(|it| !is_number(it)) =>
        {
            Role::Labels
        }
        _ if has_others && title.is_counter() && counts(grid, column) => Role::Counter,
        // After a filter, pandas' index has gaps.
        _ if column == 0
            && has_others
            && title.is_counter()
            && grid
                .titles
                .iter()
                .take(MAX_COLUMNS)
                .any(|it| Title::new(it).rank().is_some()) =>
        {
            Role::Counter
        }
        _ => Role::Values,
    }
}
