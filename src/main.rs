// As in lib.rs.
#![recursion_limit = "256"]

fn main() {
    #[cfg(target_arch = "wasm32")]
    kankyu_app::start();
}
