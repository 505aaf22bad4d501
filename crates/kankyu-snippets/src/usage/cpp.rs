use super::Mover;
use crate::text::lines::lines;

pub(super) fn mover(mover: &Mover) -> String {
    let Mover {
        class,
        float,
        suffix,
        value,
        value_at,
        initial,
        from,
        to,
        ..
    } = mover;
    lines![
        "class {class} {{",
        "public:",
        "    explicit {class}({float} {value} = {initial})",
        "        : start_({value}), goal_({value}) {{}}",
        "",
        "    {float} {value}() const {{",
        "        return {value_at}(start_, goal_, elapsed_);",
        "    }}",
        "",
        "    // Sets off from where it is, even in mid-flight.",
        "    void move_to({float} goal) {{",
        "        start_ = {value}();",
        "        goal_ = goal;",
        "        elapsed_ = 0.0{suffix};",
        "    }}",
        "",
        [
            "    // Starts over, from its first value to its last.",
            "    void play() {{",
            "        move_to({to});",
            "        start_ = {from};",
            "    }}",
            "",
        ] if mover.has_range,
        "    // Call each frame.",
        "    void update({float} delta_seconds) {{ elapsed_ += delta_seconds; }}",
        "",
        "private:",
        "    {float} start_;",
        "    {float} goal_;",
        "    {float} elapsed_ = 0.0{suffix};",
        "}};",
    ]
}

pub(super) fn player(mover: &Mover, readers: &str) -> String {
    let Mover {
        class,
        float,
        suffix,
        ..
    } = mover;
    lines![
        "class {class} {{",
        "public:",
        "    {readers}",
        "",
        "    // Starts over, even in mid-flight.",
        "    void play() {{",
        "        elapsed_ = 0.0{suffix};",
        "        playing_ = true;",
        "    }}",
        "",
        "    // Call each frame.",
        "    void update({float} delta_seconds) {{",
        "        if (playing_) elapsed_ += delta_seconds;",
        "    }}",
        "",
        "private:",
        "    {float} elapsed_ = 0.0{suffix};",
        "    bool playing_ = false;",
        "}};",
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
            "{float} {value}({float} start) const {{",
            "    return {value_at}(start, elapsed_);",
        ] if !mover.has_rest,
        [
            "{float} {value}() const {{",
            "    return {value_at}(elapsed_);",
        ] if mover.has_rest,
        "}}",
    ]
}
