//! Keyed curves. Their values are not parameters but keys, six numbers to each, already checked.

use super::bezier;
use crate::curve::family::Family;
use crate::curve::shape::{Formula, Shape};
use crate::keyframe::{self, Key};
use kankyu_ease::formulas::f64::keys::{hermite_keys, weighted_keys};

pub static KEYED: Family = Family::single("keys", "Keys", |_, values| {
    let keys = without_holds(&keyframe::unpacked(values));
    let (first, last) = (keys[0], keys[keys.len() - 1]);
    let mut breaks: Vec<f64> = keys.iter().map(|key| key.time).collect();
    breaks.retain(|t| 0.0 < *t && *t < 1.0);
    breaks.dedup();
    // One table for each of a key's numbers.
    let tables = |count: usize| -> Vec<f64> {
        let table = |index| keys.iter().map(move |key| keyframe::numbers(key)[index]);
        (0..count).flat_map(table).collect()
    };
    let shape = if keys.windows(2).any(|pair| is_weighted(&pair[0], &pair[1])) {
        let formula = Formula {
            name: "weighted_keys",
            value: |t, tables| {
                let span = |index| span_in(tables, 6, index, t);
                weighted_keys(t, span(0), span(1), span(2), span(3), span(4), span(5))
            },
        };
        Shape::new(formula, |t, tables| velocity(tables, 6, t), &tables(6))
    } else {
        let formula = Formula {
            name: "hermite_keys",
            value: |t, tables| {
                let span = |index| span_in(tables, 4, index, t);
                hermite_keys(t, span(0), span(1), span(2), span(3))
            },
        };
        Shape::new(formula, |t, tables| velocity(tables, 4, t), &tables(4))
    };
    Ok(shape.with_breaks(breaks).between(first.value, last.value))
});

pub fn is_hold(a: &Key, b: &Key) -> bool {
    a.out_slope.is_infinite() || b.in_slope.is_infinite()
}

pub fn is_weighted(a: &Key, b: &Key) -> bool {
    a.out_weight != Key::UNWEIGHTED || b.in_weight != Key::UNWEIGHTED
}

/// Not every language can write infinity, so a hold becomes a flat span and two keys at one time.
fn without_holds(keys: &[Key]) -> Vec<Key> {
    let mut plain: Vec<Key> = Vec::new();
    for mut key in keys.iter().copied() {
        if let Some(last) = plain.last_mut().filter(|last| is_hold(last, &key)) {
            (last.out_slope, last.out_weight) = (0.0, Key::UNWEIGHTED);
            (key.in_slope, key.in_weight) = (0.0, Key::UNWEIGHTED);
            let held = Key::new(key.time, last.value, 0.0, 0.0);
            plain.push(held);
        }
        plain.push(key);
    }
    let last = plain.len() - 1;
    (plain[0].in_slope, plain[last].out_slope) = (0.0, 0.0);
    plain
}

/// The formulas walk the keys from the first, so they are given only those from `t`'s span on.
fn span_in(tables: &[f64], count: usize, index: usize, t: f64) -> &[f64] {
    let keys = tables.len() / count;
    let next = tables[..keys].partition_point(|&time| time <= t && time < 1.0);
    &tables[index * keys + next - 1..(index + 1) * keys]
}

fn velocity(tables: &[f64], count: usize, t: f64) -> f64 {
    let span = |index| {
        if index < count {
            span_in(tables, count, index, t)
        } else {
            &[Key::UNWEIGHTED; 2]
        }
    };
    let columns = [0, 1, 2, 3, 4, 5].map(span);
    let [a, b] = [0, 1].map(|side| keyframe::from_numbers(&columns.map(|column| column[side])));
    span_velocity(&a, &b, t)
}

/// The slope at `t` in the span from `a` to `b`.
pub fn span_velocity(a: &Key, b: &Key, t: f64) -> f64 {
    if is_hold(a, b) {
        return 0.0;
    }
    let span = b.time - a.time;
    let (leave, arrive) = (a.out_weight * a.out_slope, b.in_weight * b.in_slope);
    let between = (b.value - a.value) / span - leave - arrive;
    let share = (t - a.time) / span;
    bezier::slope(
        share,
        a.out_weight,
        1.0 - b.in_weight,
        [leave, between, arrive],
    )
}
