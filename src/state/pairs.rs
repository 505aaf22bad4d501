//! Keys and values in the syntax of a query string, which links and stored data share.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pairs(pub Vec<(String, String)>);

/// These need no escape in a value, and curve text is easier to read with them.
const LEGIBLE: [(&str, &str); 7] = [
    ("%28", "("),
    ("%29", ")"),
    ("%2C", ","),
    ("%3D", "="),
    ("%7E", "~"),
    ("%3A", ":"),
    ("%2F", "/"),
];

impl Pairs {
    pub fn parse(text: &str) -> Self {
        let text = text.trim_start_matches(['#', '?']);
        Self(
            form_urlencoded::parse(text.as_bytes())
                .into_owned()
                .collect(),
        )
    }

    pub fn print(&self) -> String {
        let text = form_urlencoded::Serializer::new(String::new())
            .extend_pairs(&self.0)
            .finish();
        LEGIBLE
            .iter()
            .fold(text, |text, (escape, plain)| text.replace(escape, plain))
    }

    pub fn all<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'a str> {
        self.0
            .iter()
            .filter(move |pair| pair.0 == key)
            .map(|pair| pair.1.as_str())
    }

    pub fn first<'a>(&'a self, key: &'a str) -> Option<&'a str> {
        self.all(key).next()
    }

    /// The first key, if it has no value: `easeOutBack` in a link as easings.net writes them.
    pub fn bare_word(&self) -> Option<&str> {
        let (key, value) = self.0.first()?;
        value.is_empty().then_some(key)
    }

    pub fn push(&mut self, key: &str, value: impl Into<String>) {
        self.0.push((key.into(), value.into()));
    }
}
