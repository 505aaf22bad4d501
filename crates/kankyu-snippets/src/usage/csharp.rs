use super::Mover;
use crate::text::lines::lines;

pub(super) fn mover(mover: &Mover) -> String {
    let Mover {
        class,
        float,
        suffix,
        value,
        member,
        value_at,
        initial,
        from,
        to,
        ..
    } = mover;
    lines![
        "public class {class}",
        "{{",
        "    private {float} start, goal, elapsed;",
        "",
        "    public {class}({float} {value} = {initial})",
        "    {{",
        "        start = goal = {value};",
        "    }}",
        "",
        "    public {float} {member} => {value_at}(start, goal, elapsed);",
        "",
        "    // Sets off from where it is, even in mid-flight.",
        "    public void MoveTo({float} goal)",
        "    {{",
        "        start = {member};",
        "        this.goal = goal;",
        "        elapsed = 0{suffix};",
        "    }}",
        "",
        [
            "    // Starts over, from its first value to its last.",
            "    public void Play()",
            "    {{",
            "        MoveTo({to});",
            "        start = {from};",
            "    }}",
            "",
        ] if mover.has_range,
        "    // Call each frame.",
        "    public void Update({float} deltaSeconds)",
        "    {{",
        "        elapsed += deltaSeconds;",
        "    }}",
        "}}",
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
        "public class {class}",
        "{{",
        "    private {float} elapsed;",
        "    private bool playing;",
        "",
        "    {readers}",
        "",
        "    // Starts over, even in mid-flight.",
        "    public void Play()",
        "    {{",
        "        elapsed = 0{suffix};",
        "        playing = true;",
        "    }}",
        "",
        "    // Call each frame.",
        "    public void Update({float} deltaSeconds)",
        "    {{",
        "        if (playing) elapsed += deltaSeconds;",
        "    }}",
        "}}",
    ]
}

pub(super) fn reader(mover: &Mover) -> String {
    let Mover {
        float,
        member,
        value_at,
        ..
    } = mover;
    lines![
        "public {float} {member}({float} start) => {value_at}(start, elapsed);" if !mover.has_rest,
        "public {float} {member}() => {value_at}(elapsed);" if mover.has_rest,
    ]
}
