//! Writes code a line at a time.

use std::fmt;

/// Joins format strings as the lines of a `String`. A line, or several in brackets, may end in
/// `if CONDITION`.
///
/// The later lines of a value are indented as its first is. A line that holds only values is left out
/// if they are empty.
macro_rules! lines {
    (@push $lines:ident [$($item:tt $(if $condition:expr)?),* $(,)?]) => {
        $($(if $condition)? { lines!(@push $lines $item); })*
    };
    (@push $lines:ident "") => {
        $lines.push_blank()
    };
    (@push $lines:ident $line:literal) => {
        $lines.push(format_args!($line))
    };
    ($($items:tt)*) => {{
        let mut lines = $crate::text::lines::Lines::default();
        lines!(@push lines [$($items)*]);
        lines.join()
    }};
}

pub(crate) use lines;

/// What `write` makes of each item, with `joint` between those that are not empty.
pub(crate) fn joined<T>(
    items: impl IntoIterator<Item = T>,
    joint: &str,
    write: impl FnMut(T) -> String,
) -> String {
    let texts = items.into_iter().map(write);
    Vec::from_iter(texts.filter(|text| !text.is_empty())).join(joint)
}

/// What [`lines!`] has written so far.
#[derive(Default)]
pub(crate) struct Lines(Vec<String>);

impl Lines {
    pub fn push_blank(&mut self) {
        self.0.push(String::new());
    }

    pub fn push(&mut self, text: fmt::Arguments) {
        let text = text.to_string();
        if text.trim().is_empty() {
            return;
        }
        let (indent, text) = text.split_at(text.len() - text.trim_start().len());
        self.0.extend(text.split('\n').map(|line| match line {
            "" => String::new(),
            _ => [indent, line].concat(),
        }));
    }

    pub fn join(self) -> String {
        self.0.join("\n")
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_line_stays_only_if_all_its_conditions_hold() {
        let text = |x: bool, y: bool| lines!["a" if !x, ["b", "c" if y] if x, "d"];
        assert_eq!(text(true, true), "b\nc\nd");
        assert_eq!(text(true, false), "b\nd");
        assert_eq!(text(false, true), "a\nd");
    }

    #[test]
    fn lines_follow_the_value_that_they_are_in() {
        let (two, none) = ("x\n\ny", "");
        assert_eq!(lines!["  {two};", "  {none}", "", "z"], "  x\n\n  y;\n\nz");
    }
}
