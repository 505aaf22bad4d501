//! Which way a table runs, and which of its cells are titles.

use super::cell::{self, is_gap, is_number};
use super::choice::DecimalMark;
use super::grid::{Grid, MAX_COLUMNS, SAMPLED_ROWS};
use super::title::{Rank, Title};
use crate::import::formats::samples::LEAST_VALUES;

/// Brings a grid to a sample in each row and a title over each column. It is `None` for Béziers.
pub(super) fn arrange(grid: &mut Grid) -> Option<()> {
    let filled = |row: usize| grid.row(row).position(|cell| !cell.is_empty());
    let (width, height) = (grid.width(), grid.rows.len());
    let start = filled(0).into_iter().chain(filled(1)).min()?;
    align_titles(grid, width, start);
    let is_word = |cell: &str| !is_number(cell) && !is_gap(cell);
    let [corner, below] = [0, 1].map(|row| grid.cell(row, start));
    let is_heading = corner.is_empty() && counts_from_second_row(grid, start)
        || !corner.is_empty() && is_word(corner) && is_number(below);
    let is_labelled = is_word(corner) && is_word(below) && height > 1;
    if grid.titles.is_empty() && is_heading || height > 1 && grid.row(0).all(is_word) {
        grid.titles = grid.row(0).map(String::from).collect();
        grid.rows.remove(0);
    } else if grid.titles.is_empty() && is_labelled {
        let times =
            numbers(grid, 0, start + 1).filter(|it| it.len() > 2 && it.is_sorted_by(|a, b| a < b));
        let is_across = grid.column(start).take(MAX_COLUMNS).any(is_time) && width > start + 3
            || times.is_some() && (width > height || Title::new(corner).is_axis());
        // Labels beside single numbers are settings, and beside four they are Béziers' names.
        (is_across && grid.transpose(start + 1) || !is_across && width == start + 3 && height > 2)
            .then_some(())?;
    } else if height == 1 {
        // A Bézier with a number too many seldom starts at 0.
        let starts_at_zero = cell::number(corner, DecimalMark::Point, None) == Some(0.0);
        (width != LEAST_VALUES || starts_at_zero).then_some(())?;
        grid.make_list();
        grid.titles.truncate(1);
    } else if grid.titles.is_empty()
        && height < 4
        && width >= LEAST_VALUES.max(2 * height) - usize::from(height == 3)
    {
        grid.transpose(0);
    }
    let cells = (0..grid.rows.len()).flat_map(|row| grid.row(row));
    let has_enough = cells
        .filter(|cell| !cell.is_empty())
        .nth(LEAST_VALUES - 1)
        .is_some();
    let has_time = grid.titles.iter().any(|title| is_time(title)) && grid.rows.len() > 1;
    ((has_enough || has_time) && !are_beziers(grid)).then_some(())
}

fn is_time(title: &str) -> bool {
    Title::new(title).rank() > Some(Rank::Mention)
}

/// The cells of a row `from` a column on, if they are all numbers.
fn numbers(grid: &Grid, row: usize, from: usize) -> Option<Vec<f64>> {
    let cells = grid.row(row).skip(from);
    cells
        .map(|cell| cell::number(cell, DecimalMark::Point, None))
        .collect()
}

/// Puts the titles over their columns, the first of which is at `start`.
fn align_titles(grid: &mut Grid, width: usize, start: usize) {
    let (count, first) = (grid.titles.len(), grid.title(0));
    // Decimal commas that split their numbers also make a cell more, but leave 0 over 0.
    let is_numbered = counts(grid, 0) && grid.cell(0, 1) != grid.cell(1, 1);
    let is_alone = grid.titles.iter().filter(|it| !it.is_empty()).count() == 1;
    let is_caption = match width {
        1 => count > 1 && !is_time(first),
        _ => is_alone && width > count.max(start + 1) && (!is_time(first) || first.contains(' ')),
    };
    if count > 1 && count + 1 == width && is_numbered {
        // R and pandas print no title over the rows' numbers.
        grid.titles.insert(0, String::new());
    } else if is_caption {
        grid.titles.clear();
    }
}

fn are_beziers(grid: &Grid) -> bool {
    let is_bezier = |row: usize| {
        let is_share = |x: f64| (0.0..=1.0).contains(&x);
        matches!(numbers(grid, row, 0).as_deref(), Some(&[x1, _, x2, _]) if is_share(x1) && is_share(x2))
    };
    let firsts = Vec::from_iter(
        grid.column(0)
            .take(SAMPLED_ROWS)
            .map_while(|it| it.parse().ok()),
    );
    let is_timed = firsts.len() > 2 && firsts[0] == 0.0 && is_even(&firsts);
    match &grid.titles[..] {
        [] => !is_timed && (0..grid.rows.len()).all(is_bezier),
        [.., a, b, c, d] => [a, b, c, d] == ["x1", "y1", "x2", "y2"],
        _ => false,
    }
}

/// Whether a column goes 0, 1, 2 or 1, 2, 3.
pub(super) fn counts(grid: &Grid, column: usize) -> bool {
    let start = usize::from(grid.cell(0, column) == "1");
    let mut cells = grid.column(column).take(SAMPLED_ROWS).zip(start..);
    cells.all(|(cell, count)| cell.parse() == Ok(count))
}

/// Whether a column goes 0, 1 under its first cell, as it does under pandas' `,0,1`.
fn counts_from_second_row(grid: &Grid, column: usize) -> bool {
    grid.column(column).skip(1).take(2).eq(["0", "1"])
}

/// Whether they rise by steps that differ no more than rounding makes them.
pub(super) fn is_even(numbers: &[f64]) -> bool {
    let [first, .., last] = numbers else {
        return false;
    };
    let step = (last - first) / (numbers.len() - 1) as f64;
    numbers
        .windows(2)
        .all(|pair| (pair[1] - pair[0] - step).abs() < step / 10.0)
}
