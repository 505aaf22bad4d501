//! The elements of an XML document, or of a piece of one.

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::TITLE;
use crate::error::Error;
use crate::import::formats::data::{MAX_DEPTH, malformed, too_deep};

/// Its names are without their prefixes.
#[derive(Default)]
pub(super) struct Element {
    pub tag: String,
    /// Their values are as they were written.
    attributes: Vec<(String, String)>,
    /// Their places among all the elements.
    pub children: Vec<usize>,
    pub text: String,
}

impl Element {
    fn new(start: &BytesStart) -> Result<Self, Error> {
        let mut attributes = Vec::new();
        for attribute in start.attributes().with_checks(false) {
            let attribute = attribute.map_err(|error| malformed(TITLE, &error))?;
            attributes.push((
                attribute.key.local_name().to_string(),
                attribute.value.into(),
            ));
        }
        Ok(Self {
            tag: start.local_name().to_string(),
            attributes,
            ..Self::default()
        })
    }

    /// About how many bytes its tag has.
    pub fn size(&self) -> usize {
        let attributes = self.attributes.iter().map(|it| it.0.len() + it.1.len());
        1 + self.children.len() + attributes.sum::<usize>()
    }

    /// An attribute's value as it was written.
    pub fn raw(&self, name: &str) -> Option<&str> {
        let attribute = self.attributes.iter().find(|it| it.0 == name);
        attribute.map(|it| &*it.1)
    }

    /// An attribute's value, with its references to characters resolved.
    pub fn get(&self, name: &str) -> Result<Option<String>, Error> {
        let value = self.raw(name).map(unescape).transpose();
        Ok(value
            .map_err(|error| malformed(TITLE, &error))?
            .map(String::from))
    }
}

/// All the elements in order, after one that stands for the text itself. There are none unless
/// the first has one of the tags `roots`.
pub(super) fn parse(text: &str, roots: &[&str]) -> Result<Vec<Element>, Error> {
    let mut reader = quick_xml::Reader::from_str(text);
    // A selection may end anywhere.
    let config = reader.config_mut();
    (config.allow_unmatched_ends, config.check_end_names) = (true, false);
    (config.allow_dangling_amp, config.expand_empty_elements) = (true, true);
    let (mut elements, mut open) = (vec![Element::default()], Vec::new());
    loop {
        let (count, parent) = (elements.len(), open.last().copied().unwrap_or(0));
        match reader.read_event() {
            Ok(Event::Start(start))
                if count > 1 || roots.contains(&start.local_name().into_inner()) =>
            {
                if open.len() == MAX_DEPTH {
                    return Err(too_deep());
                }
                elements[parent].children.push(count);
                elements.push(Element::new(&start)?);
                open.push(count);
            }
            Ok(Event::Start(_) | Event::Eof) | Err(_) if count == 1 => return Ok(Vec::new()),
            Ok(Event::End(_)) => drop(open.pop()),
            Ok(Event::Text(text)) => elements[parent].text += &text,
            Ok(Event::CData(text)) => elements[parent].text += &text,
            Ok(Event::Eof) => return Ok(elements),
            Ok(_) => {}
            Err(error) => return Err(malformed(TITLE, &error)),
        }
    }
}
