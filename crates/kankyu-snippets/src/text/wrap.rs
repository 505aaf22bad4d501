//! Keeps comments and statements within the width of the page's code panel.

/// The columns that the narrowest panel shows.
pub(crate) const WIDTH: usize = 66;

/// `code`, with each comment line that is too long and ends a sentence on as many lines as it needs.
/// The text of a curve or a motion ends none, and so stays on the one line that pastes back.
pub(crate) fn comments(code: &str) -> String {
    let mut wrapped = String::with_capacity(code.len());
    for line in code.split_inclusive('\n') {
        let Some((margin, text)) = long_comment(line.trim_end()) else {
            wrapped += line;
            continue;
        };
        let summary = (text.strip_prefix("<summary>")).and_then(|it| it.strip_suffix("</summary>"));
        let mut lines = prose(summary.unwrap_or(text), WIDTH.saturating_sub(margin.len()));
        if summary.is_some() {
            lines.insert(0, "<summary>");
            lines.push("</summary>");
        }
        for line in lines {
            wrapped.extend([margin, line, "\n"]);
        }
    }
    wrapped
}

/// The indented mark of such a comment, and its text.
fn long_comment(line: &str) -> Option<(&str, &str)> {
    let unindented = line.trim_start();
    let unmarked = unindented.trim_start_matches(['/', '#', '-']);
    let text = unmarked.strip_prefix(' ')?;
    let ends_sentence = text.ends_with('.') || text.ends_with(".</summary>");
    (line.len() > WIDTH && ends_sentence).then(|| line.split_at(line.len() - text.len()))
}

/// `text` in lines of this `width`, each broken after a sentence if it can be, or else after a word.
fn prose(mut text: &str, width: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    while text.len() > width {
        let spaces = || (0..=width).rev().filter(|at| text.as_bytes()[*at] == b' ');
        let after_sentence = spaces().find(|at| text[..*at].ends_with('.'));
        let Some(at) = after_sentence.or_else(|| spaces().next()) else {
            break;
        };
        lines.push(&text[..at]);
        text = &text[at + 1..];
    }
    lines.push(text);
    lines
}

/// A statement in lines, the first of this `width`. Those that follow are to go in by `indent` more.
pub(crate) fn statement(mut text: &str, width: usize, indent: usize) -> Vec<&str> {
    let (mut lines, mut room) = (Vec::new(), width);
    while text.len() > room {
        let later = width.saturating_sub(indent);
        let Some(at) = break_in(text, room, later) else {
            break;
        };
        lines.push(text[..at].trim_end());
        (text, room) = (text[at..].trim_start(), later);
    }
    lines.push(text);
    lines
}

/// Where a formatter would end the first line of `text`: at the loosest joint that fits in `room`,
/// and at the last of those. The next line has `later` columns.
fn break_in(text: &str, room: usize, later: usize) -> Option<usize> {
    let (mut depth, mut best) = (0, None);
    for at in 1..=room {
        let (before, after) = text.as_bytes().split_at(at);
        let rest_fits = after.trim_ascii_start().len() <= later;
        match before[at - 1] {
            b'(' | b'[' => depth += 1,
            b')' | b']' => depth -= 1,
            _ => {}
        }
        let tightness = match (before, after) {
            _ if depth > 1 => continue,
            ([.., b' ', b'='], [b' ', ..]) if rest_fits => 0,
            ([.., b','], [b' ', ..]) => 1,
            ([.., last, b'('], _) if last.is_ascii_alphanumeric() => u8::from(!rest_fits) + 1,
            (_, [b' ', b'?' | b':', b' ', ..]) => 3,
            (_, [b' ', b'+' | b'-', b' ', ..]) => 4,
            (_, [b' ', b'*' | b'/', b' ', ..]) => 5,
            ([.., b')'], [b'.', ..]) => 6,
            _ => continue,
        };
        if best.is_none_or(|(loosest, _)| (depth, tightness) <= loosest) {
            best = Some(((depth, tightness), at));
        }
    }
    best.map(|(_, at)| at)
}

#[cfg(test)]
mod tests {
    use super::{comments, statement};

    #[test]
    fn a_long_comment_breaks_after_a_sentence_or_else_a_word() {
        let words = "word ".repeat(12);
        assert_eq!(
            comments(&format!("  -- One. {words}end.\nx\n")),
            format!("  -- One.\n  -- {}\n  -- end.\nx\n", words.trim_end())
        );
        assert_eq!(
            comments(&format!("/// <summary>{words}a.</summary>\n")),
            format!("/// <summary>\n/// {words}a.\n/// </summary>\n")
        );
    }

    #[test]
    fn a_label_and_code_stay_on_their_lines() {
        let list = "0.25, ".repeat(20);
        for line in [format!("// linear({list}1)\n"), format!("x = -{list}1.\n")] {
            assert_eq!(comments(&line), line);
        }
    }

    #[test]
    fn a_statement_breaks_at_its_loosest_joint() {
        for lines in [
            ["let long_name =", "a * (b + c);"],
            ["return a * b", "+ c * (d - e);"],
            ["return eased(", "a / bbb / c);"],
            ["(aaa + bbb + c)", ".max(0.0)"],
        ] {
            let space = if lines[0].ends_with(['(', ')']) {
                ""
            } else {
                " "
            };
            assert_eq!(statement(&lines.join(space), 20, 4), lines);
        }
    }
}
