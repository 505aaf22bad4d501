//! Each page's Content-Security-Policy, which admits its one script and its one style by their hashes.

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

pub fn hash(bytes: impl AsRef<[u8]>) -> String {
    BASE64_STANDARD.encode(Sha256::digest(bytes))
}

/// For a file's name.
pub fn short_hash(parts: &[impl AsRef<[u8]>]) -> String {
    let hasher = parts.iter().fold(Sha256::new(), Sha256::chain_update);
    let digest = hasher.finalize();
    digest[..8]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

fn meta(script: &str, style: &str, other_scripts: &str, others: &str) -> String {
    let policy = format!(
        "default-src 'none'; script-src {other_scripts}'sha256-{}'; style-src 'sha256-{}'; {others}; \
        base-uri 'none'; form-action 'none'",
        hash(script),
        hash(style)
    );
    format!(r#"<meta http-equiv="Content-Security-Policy" content="{policy}">"#)
}

pub fn of_app(script: &str, style: &str) -> String {
    let others = "img-src 'self' blob:; connect-src 'self'; manifest-src 'self'; worker-src 'self'";
    meta(script, style, "'self' 'wasm-unsafe-eval' ", others)
}

pub fn of_static_page(script: &str, style: &str) -> String {
    meta(script, style, "", "img-src 'self'")
}
