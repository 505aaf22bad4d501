use super::Mover;
use crate::text::lines::lines;

pub(super) fn mover(mover: &Mover) -> String {
    let Mover {
        class,
        float,
        value,
        value_at,
        from,
        to,
        ..
    } = mover;
    lines![
        "pub struct {class} {{",
        "    start: {float},",
        "    goal: {float},",
        "    elapsed: {float},",
        "}}",
        "",
        "impl {class} {{",
        "    pub fn new({value}: {float}) -> Self {{",
        "        Self {{",
        "            start: {value},",
        "            goal: {value},",
        "            elapsed: 0.0,",
        "        }}",
        "    }}",
        "",
        "    pub fn {value}(&self) -> {float} {{",
        "        {value_at}(self.start, self.goal, self.elapsed)",
        "    }}",
        "",
        "    /// Sets off from where it is, even in mid-flight.",
        "    pub fn move_to(&mut self, goal: {float}) {{",
        "        self.start = self.{value}();",
        "        self.goal = goal;",
        "        self.elapsed = 0.0;",
        "    }}",
        "",
        [
            "    /// Starts over, from its first value to its last.",
            "    pub fn play(&mut self) {{",
            "        self.move_to({to});",
            "        self.start = {from};",
            "    }}",
            "",
        ] if mover.has_range,
        "    /// Call each frame.",
        "    pub fn update(&mut self, delta_seconds: {float}) {{",
        "        self.elapsed += delta_seconds;",
        "    }}",
        "}}",
    ]
}

pub(super) fn player(mover: &Mover, readers: &str) -> String {
    let (class, float) = (&mover.class, &mover.float);
    let controls = controls(float, None);
    lines![
        "#[derive(Default)]",
        "pub struct {class} {{",
        "    elapsed: {float},",
        "    playing: bool,",
        "}}",
        "",
        "impl {class} {{",
        "    {readers}",
        "",
        "    {controls}",
        "}}",
    ]
}

pub(super) fn reader(mover: &Mover) -> String {
    let Mover {
        float,
        value,
        value_at,
        ..
    } = mover;
    lines![
        [
            "pub fn {value}(&self, start: {float}) -> {float} {{",
            "    {value_at}(start, self.elapsed)",
        ] if !mover.has_rest,
        [
            "pub fn {value}(&self) -> {float} {{",
            "    {value_at}(self.elapsed)",
        ] if mover.has_rest,
        "}}",
    ]
}

/// The methods of an object that plays an offset, which may have a stated `rest`.
pub(crate) fn controls(float: &str, rest: Option<&str>) -> String {
    let reset = rest
        .map(|rest| format!("self.rest = {rest};"))
        .unwrap_or_default();
    lines![
        "/// Starts over, even in mid-flight.",
        "pub fn play(&mut self) {{",
        "    {reset}",
        "    self.elapsed = 0.0;",
        "    self.playing = true;",
        "}}",
        "",
        "/// Call each frame.",
        "pub fn update(&mut self, delta_seconds: {float}) {{",
        "    if self.playing {{",
        "        self.elapsed += delta_seconds;",
        "    }}",
        "}}",
    ]
}
