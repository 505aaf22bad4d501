//! The address at which the site will be published, if the build is told it.

use std::env;

use url::Url;

const VARIABLE: &str = "KANKYU_SITE_URL";

/// It ends with a slash.
pub fn given() -> Result<Option<String>, String> {
    match env::var(VARIABLE).unwrap_or_default().trim() {
        "" => Ok(None),
        text => read(text).map(Some),
    }
}

fn read(text: &str) -> Result<String, String> {
    let is_a_folder = |url: &Url| {
        ["http", "https"].contains(&url.scheme()) && url.query().or(url.fragment()).is_none()
    };
    let url = Url::parse(text).ok().filter(is_a_folder).ok_or(format!(
        "{VARIABLE} must be the http or https address of a folder, such as \
        https://example.com/easing/, not {text}"
    ))?;
    Ok(format!("{}/", url.as_str().trim_end_matches('/')))
}

#[cfg(test)]
#[test]
fn an_address_gets_one_closing_slash_or_is_refused() {
    assert_eq!(read("https://Example.com").unwrap(), "https://example.com/");
    assert_eq!(read("http://a.b/c d/").unwrap(), "http://a.b/c%20d/");
    assert_eq!(read("https://a.b/easing").unwrap(), "https://a.b/easing/");
    for text in [
        "example.com",
        "localhost:80",
        "https://a.b/?c",
        "https://a.b/#c",
    ] {
        assert!(read(text).unwrap_err().contains(text));
    }
}
