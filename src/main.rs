fn main() {
    #[cfg(target_arch = "wasm32")]
    kankyu_app::start();
}
