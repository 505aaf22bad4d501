//! A value of JSON or YAML. Unlike serde_json's own, it borrows its strings and hashes nothing,
//! which is most of the time that a large file takes.

use std::borrow::Cow;
use std::fmt;
use std::ops::Index;

use serde_core::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

/// An object with more members than this is searched by bisection.
const FEW: usize = 32;

/// What indexing gives where there is nothing.
pub(super) static NULL: Value = Value::Null;

#[derive(PartialEq)]
pub(super) enum Value<'a> {
    Null,
    Number(f64),
    /// Also `true` and `false`.
    String(Cow<'a, str>),
    Array(Vec<Value<'a>>),
    /// In the order of the text.
    Object(Vec<Member<'a>>),
}

#[derive(PartialEq)]
pub(super) struct Member<'a> {
    key: Cow<'a, str>,
    value: Value<'a>,
    /// In a large object, which member would be in this place if they were sorted by key.
    sorted: usize,
}

impl<'a> Member<'a> {
    pub fn new(key: Cow<'a, str>, value: Value<'a>) -> Self {
        let sorted = 0;
        Self { key, value, sorted }
    }
}

impl<'a> Value<'a> {
    pub fn object(mut members: Vec<Member<'a>>) -> Self {
        if members.len() > FEW {
            let mut order = Vec::from_iter(0..members.len());
            order.sort_unstable_by(|a, b| members[*a].key.cmp(&members[*b].key));
            for (member, sorted) in members.iter_mut().zip(order) {
                member.sorted = sorted;
            }
        }
        Self::Object(members)
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        let Self::Object(members) = self else {
            return None;
        };
        let member = if members.len() > FEW {
            let place = members.binary_search_by(|it| (*members[it.sorted].key).cmp(key));
            &members[members[place.ok()?].sorted]
        } else {
            members.iter().rfind(|member| member.key == key)?
        };
        Some(&member.value)
    }

    /// The keys and values of an object; none for anything else.
    pub fn members(&self) -> impl Iterator<Item = (&str, &Self)> + Clone {
        let members = match self {
            Self::Object(members) => &members[..],
            _ => &[],
        };
        members.iter().map(|member| (&*member.key, &member.value))
    }

    /// The items of an array; none for anything else.
    pub fn items(&self) -> &[Self] {
        match self {
            Self::Array(items) => items,
            _ => &[],
        }
    }

    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::String(text) => Some(text),
            _ => None,
        }
    }

    /// What a string holds; nothing for anything else.
    pub fn text(&self) -> &str {
        self.as_str().unwrap_or_default()
    }

    /// A number, which YAML and pasted text give as a string. It may be infinite.
    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            _ => self.as_str()?.parse().ok().filter(|it: &f64| !it.is_nan()),
        }
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    pub fn is_array(&self) -> bool {
        matches!(self, Self::Array(_))
    }

    pub fn is_object(&self) -> bool {
        matches!(self, Self::Object(_))
    }

    pub fn is_scalar(&self) -> bool {
        !self.is_array() && !self.is_object()
    }
}

impl Index<&str> for Value<'_> {
    type Output = Self;

    fn index(&self, key: &str) -> &Self {
        self.get(key).unwrap_or(&NULL)
    }
}

impl Index<usize> for Value<'_> {
    type Output = Self;

    fn index(&self, index: usize) -> &Self {
        self.items().get(index).unwrap_or(&NULL)
    }
}

/// A scalar's text.
impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) if (1e-9..1e15).contains(&number.abs()) => number.fmt(f),
            Self::Number(0.0) => f.write_str("0"),
            Self::Number(number) => write!(f, "{number:e}"),
            _ => f.write_str(self.text()),
        }
    }
}

impl<'a> Deserialize<'a> for Value<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

impl<'a> Visitor<'a> for ValueVisitor {
    type Value = Value<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value")
    }

    fn visit_unit<E>(self) -> Result<Value<'a>, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value<'a>, E> {
        Ok(Value::String(if value { "true" } else { "false" }.into()))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value<'a>, E> {
        Ok(Value::Number(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value<'a>, E> {
        Ok(Value::Number(number as f64))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value<'a>, E> {
        Ok(Value::Number(number))
    }

    fn visit_borrowed_str<E>(self, text: &'a str) -> Result<Value<'a>, E> {
        Ok(Value::String(text.into()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value<'a>, E> {
        Ok(Value::String(text.to_string().into()))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut array: A) -> Result<Value<'a>, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = array.next_element()? {
            items.push(item);
        }
        Ok(Value::Array(items))
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<Value<'a>, A::Error> {
        let mut members = Vec::new();
        while let Some((Value::String(key), value)) = object.next_entry()? {
            members.push(Member::new(key, value));
        }
        Ok(Value::object(members))
    }
}
