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

/// Whether each blank of `template` is one of `names`. A brace before a space or a line's end opens
/// no blank.
pub(crate) const fn has_only(template: &str, names: &[&str]) -> bool {
    let mut rest = template.as_bytes();
    while let [first, after @ ..] = rest {
        if *first == b'{' && !matches!(after, [] | [b' ' | b'\n', ..]) && !opens_with(after, names)
        {
            return false;
        }
        rest = after;
    }
    true
}

/// Whether `text` starts with one of `names` and a closing brace.
const fn opens_with(text: &[u8], mut names: &[&str]) -> bool {
    while let [name, others @ ..] = names {
        let (name, mut at) = (name.as_bytes(), 0);
        while at < name.len() && at < text.len() && name[at] == text[at] {
            at += 1;
        }
        if at == name.len() && at < text.len() && text[at] == b'}' {
            return true;
        }
        names = others;
    }
    false
}

#[cfg(test)]
mod tests {
    use super::{fill, has_only};

    #[test]
    fn an_unknown_blank_is_found() {
        assert!(has_only("if {a} { {ab} } else {\n{a}\n} {", &["a", "ab"]));
        for template in ["{b}", "{abc}", "{a", "{}", "{a} { {A} }"] {
            assert!(!has_only(template, &["a", "ab"]), "{template}");
        }
    }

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
