//! The words of any name that an identifier can have.

use kankyu::input::to_ascii;

use super::case::snake;

/// Latin letters with accents, after the letters that stand for them.
const ACCENTED: &str = "a=àáâãäåāăąạảấầẩẫậắằẳẵặ ae=æ c=çćĉċč d=ðďđ e=èéêëēĕėęěẹẻẽếềểễệ g=ĝğġģ h=ĥħ \
    i=ìíîïĩīĭįıỉị j=ĵ k=ķ l=ĺļľŀł n=ñńņň o=òóôõöøōŏőơọỏốồổỗộớờởỡợ oe=œ r=ŕŗř s=śŝşšș ss=ß t=ţťŧț \
    th=þ u=ùúûüũūŭůűųưụủứừửữự w=ŵ y=ýÿŷỳỵỷỹ z=źżž";

/// An apostrophe or an accent that follows its letter does not end a word.
fn is_within_a_word(c: char) -> bool {
    matches!(c, '\'' | '’' | '\u{300}'..='\u{36f}')
}

/// The Latin words and the numbers of a name, in snake case.
pub(crate) fn latin_words(name: &str) -> String {
    let mut plain = String::new();
    for c in to_ascii(name).chars().filter(|c| !is_within_a_word(*c)) {
        let lower = c.to_lowercase().next().unwrap_or(c);
        let mut pairs = ACCENTED.split(' ').filter_map(|pair| pair.split_once('='));
        match pairs
            .find(|pair| !c.is_ascii() && (pair.1.contains(lower) || pair.0.starts_with(lower)))
        {
            Some((letters, _)) if c == lower => plain += letters,
            Some((letters, _)) => plain += &letters.to_ascii_uppercase(),
            None => plain.push(c),
        }
    }
    snake(&plain)
}
