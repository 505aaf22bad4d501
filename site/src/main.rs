//! Trunk runs this after each build, from the project's root. It splits the wasm, finishes `index.html`,
//! writes the service worker for exactly the app's files, and then adds the static pages.
//!
//! `kankyu-site FOLDER` writes only the static pages, into a folder that is already built.

mod address;
mod files;
mod front;
mod inspectors;
mod pages;
mod policy;
mod program;
mod text;
mod worker;

use std::env;
use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use inspectors::Inspectors;
use program::Program;

type Outcome<T> = Result<T, Box<dyn Error>>;

fn build() -> Outcome<()> {
    let site = address::given()?;
    if let Some(folder) = env::args_os().nth(1) {
        return pages::write(&PathBuf::from(folder), site.as_deref());
    }
    let folder = PathBuf::from(env::var("TRUNK_STAGING_DIR")?);
    // A development build has Trunk's reloading script, which a policy or a cache would upset.
    let is_release = env::var("TRUNK_PROFILE")? == "release";
    let (mut program, inspectors) = (Program::find(&folder)?, Inspectors::render());
    if is_release {
        program = program.split(&folder)?;
    }
    front::finish(&folder, &program, &inspectors, site.as_deref(), is_release)?;
    // The worker keeps what is there now, and so none of the inspectors or the static pages.
    worker::write(&folder)?;
    inspectors.write(&folder)?;
    pages::write(&folder, site.as_deref())
}

fn main() -> ExitCode {
    match build() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
