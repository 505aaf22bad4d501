//! Fills in the named blanks of a template.

/// The name of a blank, and the text that goes there.
pub(crate) type Blank<'a> = (&'a str, &'a str);

/// Replaces each `{name}` that `blanks` has, and leaves all other braces. What is put in is never
/// searched for blanks, and its later lines are indented as its first is. A line that holds only a
/// blank is left out if that blank is empty.
pub(crate) fn fill(template: &str, blanks: &[Blank]) -> String {
    let mut text = String::new();
    for line in template.split_inclusive('\n') {
        let start = text.len();
        let indent = &line[..line.len() - line.trim_start_matches([' ', '\t']).len()];
        let mut rest = line;
        while let Some((before, after)) = rest.split_once('{') {
            text += before;
            let blank = after.split_once('}').and_then(|(name, after)| {
                let (_, value) = blanks.iter().find(|blank| blank.0 == name)?;
                Some((value, after))
            });
            let (value, after) = blank.unwrap_or((&"{", after));
            for (index, part) in value.split_inclusive('\n').enumerate() {
                if index > 0 && part != "\n" {
                    text += indent;
                }
                text += part;
            }
            rest = after;
        }
        text += rest;
        if text[start..].trim().is_empty() && !line.trim().is_empty() {
            text.truncate(start);
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::fill;

    #[test]
    fn only_known_blanks_are_filled_and_only_once() {
        let blanks = [("a", "{b}"), ("b", "2")];
        assert_eq!(fill("{ {a} {b} {c} {", &blanks), "{ {b} 2 {c} {");
    }

    #[test]
    fn lines_follow_the_blank_that_they_fill() {
        let blanks = [("two", "x\n\ny"), ("none", "")];
        assert_eq!(fill("  {two};\n  {none}\n\nz", &blanks), "  x\n\n  y;\n\nz");
    }
}
