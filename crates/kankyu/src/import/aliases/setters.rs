//! The names of the settings that change a motion.

/// How the names of settings that change a motion start, after any `set`.
const STEMS: &str = "loop repeat remainingcycles yoyo autoreverses inverted eas interpolator \
    timingfunction delay startdelay duration timescale speedscale speedbased playbackrate";

pub fn after_set(name: &str) -> Option<&str> {
    name.strip_prefix("set").or(name.strip_prefix("Set"))
}

pub fn is_setting(name: &str) -> bool {
    let name = after_set(name)
        .unwrap_or(name)
        .replace('_', "")
        .to_ascii_lowercase();
    STEMS.split(' ').any(|stem| name.starts_with(stem))
}
