use super::Mover;
use crate::text::lines::lines;

pub(super) fn mover(mover: &Mover) -> String {
    let Mover {
        class,
        value,
        value_at,
        initial,
        from,
        to,
        ..
    } = mover;
    lines![
        "export class {class} {{",
        "  private start: number;",
        "  private goal: number;",
        "  private elapsed = 0;",
        "",
        "  constructor({value} = {initial}) {{",
        "    this.start = this.goal = {value};",
        "  }}",
        "",
        "  get {value}(): number {{",
        "    return {value_at}(this.start, this.goal, this.elapsed);",
        "  }}",
        "",
        "  // Sets off from where it is, even in mid-flight.",
        "  moveTo(goal: number): void {{",
        "    this.start = this.{value};",
        "    this.goal = goal;",
        "    this.elapsed = 0;",
        "  }}",
        "",
        [
            "  // Starts over, from its first value to its last.",
            "  play(): void {{",
            "    this.moveTo({to});",
            "    this.start = {from};",
            "  }}",
            "",
        ] if mover.has_range,
        "  // Call each frame.",
        "  update(deltaSeconds: number): void {{",
        "    this.elapsed += deltaSeconds;",
        "  }}",
        "}}",
    ]
}

pub(super) fn player(mover: &Mover, readers: &str) -> String {
    let class = &mover.class;
    lines![
        "export class {class} {{",
        "  private elapsed = 0;",
        "  private playing = false;",
        "",
        "  {readers}",
        "",
        "  // Starts over, even in mid-flight.",
        "  play(): void {{",
        "    this.elapsed = 0;",
        "    this.playing = true;",
        "  }}",
        "",
        "  // Call each frame.",
        "  update(deltaSeconds: number): void {{",
        "    if (this.playing) this.elapsed += deltaSeconds;",
        "  }}",
        "}}",
    ]
}

pub(super) fn reader(mover: &Mover) -> String {
    let (value, value_at) = (&mover.value, &mover.value_at);
    lines![
        [
            "{value}(start: number): number {{",
            "  return {value_at}(start, this.elapsed);",
        ] if !mover.has_rest,
        [
            "{value}(): number {{",
            "  return {value_at}(this.elapsed);",
        ] if mover.has_rest,
        "}}",
    ]
}
