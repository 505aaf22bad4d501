//! The text of a resource or a scene: sections, each with a heading and properties.

use std::collections::BTreeMap;

pub(super) struct Section<'a> {
    /// A pasted piece may start under its heading.
    pub is_headed: bool,
    id: &'a str,
    pub properties: BTreeMap<&'a str, &'a str>,
}

impl<'a> Section<'a> {
    fn new(heading: &'a str) -> Self {
        let id = heading.split_once(" id=").unwrap_or_default().1;
        let id = id.split([' ', ']']).next().unwrap_or(id).trim_matches('"');
        Self {
            is_headed: !heading.is_empty(),
            id,
            properties: BTreeMap::new(),
        }
    }

    pub fn get(&self, name: &str) -> Option<&'a str> {
        self.properties.get(name).copied()
    }
}

pub(super) struct Resource<'a> {
    pub sections: Vec<Section<'a>>,
    /// For each id, the first section that uses it, and under what name.
    users: BTreeMap<&'a str, (usize, &'a str)>,
}

impl<'a> Resource<'a> {
    pub fn parse(text: &'a str) -> Self {
        let (mut sections, mut users) = (vec![Section::new("")], BTreeMap::new());
        // A value runs on until the next property or heading.
        let (mut open, mut end) = (None, 0);
        for line in text.split_inclusive('\n') {
            let (last, trimmed) = (sections.len() - 1, line.trim());
            end += line.len();
            let is_name = |name: &str| {
                name.chars()
                    .all(|c| c.is_alphanumeric() || "_/".contains(c))
            };
            let property = line.split_once('=').filter(|it| is_name(it.0.trim()));
            if matches!(trimmed.as_bytes(), [b'[', b'a'..=b'z', ..]) {
                sections.push(Section::new(trimmed));
                open = None;
            } else if let Some((name, value)) = property {
                open = Some((name.trim(), end - value.len()));
            }
            if let Some((name, start)) = open.filter(|_| !trimmed.is_empty()) {
                sections[last].properties.insert(name, &text[start..end]);
            }
            if let Some((before, id)) = line.split_once("SubResource(") {
                let name = before.trim_end_matches([' ', '=', ':', '"']);
                let name = name.rsplit(['"', '/']).next().unwrap_or(name).trim();
                let id = id.split(')').next().unwrap_or(id).trim_matches([' ', '"']);
                users.entry(id).or_insert((last, name));
            }
        }
        for value in sections
            .iter_mut()
            .flat_map(|it| it.properties.values_mut())
        {
            *value = value.trim();
        }
        Self { sections, users }
    }

    /// The section that uses this one.
    pub fn user(&self, section: &Section) -> Option<&Section<'a>> {
        Some(&self.sections[self.users.get(section.id)?.0])
    }

    /// An id says little, so what has no name of its own is named after the property that uses it.
    pub fn name(&self, section: &Section<'a>) -> &'a str {
        let own = section
            .get("resource_name")
            .and_then(|it| it.split('"').nth(1));
        let used = self.users.get(section.id).map(|it| it.1);
        own.or(used).unwrap_or(section.id)
    }
}

/// A value's type, if it names one, and what is in its outermost brackets: `Vector2(1, 2)`, `[1, 2]`.
pub(super) fn unbracketed(value: &str) -> Option<(&str, &str)> {
    let (kind, rest) = value.split_once(['(', '['])?;
    let mut depth = 0;
    let closes = |byte: u8| {
        depth += i32::from(matches!(byte, b'(' | b'[')) - i32::from(matches!(byte, b')' | b']'));
        depth < 0
    };
    Some((kind.trim(), &rest[..rest.bytes().position(closes)?]))
}

/// What is between the commas that are in no brackets.
pub(super) fn items(list: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    let items = list.split(move |c| {
        depth += i32::from(matches!(c, '(' | '[')) - i32::from(matches!(c, ')' | ']'));
        c == ',' && depth == 0
    });
    items.map(str::trim).filter(|item| !item.is_empty())
}
