use super::cpp::C_FAMILY;
use crate::case::Case;
use crate::options::Precision;
use crate::syntax::*;

/// The one kind of number that a scripting language has.
pub(super) const fn only_doubles(name: &'static str, needs_point: bool) -> Floats {
    let float = Float {
        name,
        suffix: "",
        needs_point,
    };
    Floats {
        single: float,
        double: float,
        only: Some(Precision::Double),
    }
}

pub static TYPESCRIPT: Syntax = Syntax {
    key: "typescript",
    title: "TypeScript",
    extension: "ts",
    names: Names {
        keywords: "case class const else enum export for from function if import let number \
            private readonly return switch this void",
        reserved: "extends arguments debugger eval finally implements instanceof null package \
            undefined var with",
        function: Case::Camel,
        global: Case::Shouting,
        constant: Case::Camel,
        variable: Case::Camel,
        prefix: "",
        renamed: &[],
    },
    floats: only_doubles("number", false),
    layout: Layout {
        indent: "  ",
        width: 80,
        ..C_FAMILY.layout
    },
    module: Module::File,
    globals: Globals {
        constant: "export const {name} = {value};",
        read_constant: "{name}",
        table: "const {name}: readonly number[] = [\n  {values}\n];",
        length: "{name}.length",
        ..C_FAMILY.globals
    },
    functions: Functions {
        public: "export function {name}({parameters}): number {",
        private: "function {name}({parameters}): number {",
        parameter: "{name}: number",
        defaults: Defaults::InSignature("{name} = {value}"),
        closes_below: true,
        ..C_FAMILY.functions
    },
    variables: Variables {
        constant: "const {name} = {value};",
        whole_constant: "const {name} = {value};",
        fixed: "const {name} = {value};",
        mutable: "let {name} = {value};",
        ..C_FAMILY.variables
    },
    control: Control {
        split_guard: "",
        count: "for (let {counter} = {from}; {counter} < {to}; {counter}++) {",
        repeat: "for (let i = 0; i < {to}; i++) {",
        ..C_FAMILY.control
    },
    maths: &Maths {
        import: "",
        declare_pi: "",
        pi: "Math.PI",
        usual: "Math.{function}({arguments})",
        special: &[
            ("clamp", "Math.min(Math.max({x}, {y}), {z})"),
            ("exp2", "Math.pow(2, {x})"),
            ("powf", "Math.pow({arguments})"),
            ("square", "{(x)} ** 2"),
            ("index", "{x}"),
        ],
        clamps_by_branching: false,
    },
    selector: Selector {
        whole: "export enum {enum} {
  {variants}
}

export function {evaluate}(curve: {enum}, t: number): number {
  switch (curve) {
    {cases}
  }
}",
        variant: "{Variant},",
        case: "case {enum}.{Variant}: return {function}(t);",
    },
    mover: "export class {Mover} {
  private start: number;
  private goal: number;
  private elapsed = 0;

  constructor({value} = {initial}) {
    this.start = this.goal = {value};
  }

  get {value}(): number {
    return {value_at}(this.start, this.goal, this.elapsed);
  }

  // Sets off from where it is, even in mid-flight.
  moveTo(goal: number): void {
    this.start = this.{value};
    this.goal = goal;
    this.elapsed = 0;
  }

{if range}
  // Starts over, from its first value to its last.
  play(): void {
    this.moveTo({to});
    this.start = {from};
  }

{end}
  // Call each frame.
  update(deltaSeconds: number): void {
    this.elapsed += deltaSeconds;
  }
}",
    player: "export class {Mover} {
  private elapsed = 0;
  private playing = false;

  {readers}

  // Starts over, even in mid-flight.
  play(): void {
    this.elapsed = 0;
    this.playing = true;
  }

  // Call each frame.
  update(deltaSeconds: number): void {
    if (this.playing) this.elapsed += deltaSeconds;
  }
}",
    reader: "{value}(start: number): number {{!rests}
  return {value_at}(start, this.elapsed);{!rests}
{value}(): number {{?rests}
  return {value_at}(this.elapsed);{?rests}
}",
};
