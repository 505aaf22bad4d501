use super::{Call, STAND_INS, pasted};
use crate::workshop::Workshop;

/// Type-checks the workshop's `main.ts` and runs it.
pub fn tsc(shop: &Workshop) -> String {
    let modules = concat!(env!("CARGO_MANIFEST_DIR"), "/../../node_modules");
    shop.write("package.json", r#"{"type": "module"}"#);
    shop.run(&format!(
        "ln -s '{modules}' node_modules && node_modules/.bin/tsc --strict --noUnusedLocals --noUnusedParameters \
        --skipLibCheck --target es2022 --module esnext --moduleResolution bundler *.ts && node main.js"
    ))
}

pub fn typescript(shop: &Workshop, code: &str, functions: &str) -> String {
    shop.write(
        "main.ts",
        &format!(
            r#"import {{ readFileSync }} from "node:fs";
{code}
const functions = [{functions}];
const lines = readFileSync("input", "utf8").trim().split("\n").map((line) => line.split(" ").map(Number));
console.log(lines.map(([index, t]) => functions[index](t)).join("\n"));
"#
        ),
    );
    tsc(shop)
}

/// Each call's code is a module of its own, which exports its entry.
pub fn typescript_modules(shop: &Workshop, calls: &[Call]) -> String {
    let (mut imports, mut functions) = (String::new(), String::new());
    for (index, call) in calls.iter().enumerate() {
        shop.write(&format!("m{index}.ts"), &call.code);
        imports += &format!("import * as m{index} from './m{index}.js';\n");
        functions += &format!("m{index}.{},", call.entry);
    }
    typescript(shop, &imports, &functions)
}

/// Plays the scenes that `css.js` describes, and gives the numbers that it prints.
pub fn css_scenes(name: &str, scenes: &[serde_json::Value]) -> Vec<f64> {
    let shop = Workshop::new(name);
    shop.write("scenes.json", &serde_json::json!(scenes).to_string());
    let script = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/compilers/runners/css.js"
    );
    let output = shop.run(&format!("node '{script}'"));
    output.lines().map(|line| line.parse().unwrap()).collect()
}

/// Each snippet has its own scope, as a chunk may have only 200 locals.
pub fn lua(shop: &Workshop, calls: &[Call]) -> String {
    let scoped = |Call { code, entry, .. }: &Call| match code.contains("\nreturn {") {
        true => format!("(function()\n{code}end)().{entry},\n"),
        false => format!("(function()\n{code}return {entry} end)(),\n"),
    };
    let functions: String = calls.iter().map(scoped).collect();
    shop.write(
        "main.lua",
        &format!(
            r#"setmetatable(_G, {{ __newindex = function(_, name) error("sets the global " .. name) end }})
local functions = {{{functions}}}
for line in io.lines("input") do
  local index, t = line:match("(%S+) (%S+)")
  print(string.format("%.13g", functions[tonumber(index) + 1](tonumber(t))))
end
"#
        ),
    );
    shop.run("lua5.1 main.lua > old && lua5.4 main.lua > new && cmp <(tr -d - < old) <(tr -d - < new) && cat new")
}

/// Parses and lints the workshop's GDScript as Godot 4's. Many snippets share a file here, which
/// the rules on a file's size and order are not meant for.
pub fn gdlint(shop: &Workshop) {
    shop.write(
        "gdlintrc",
        "disable: [max-file-lines, max-public-methods, class-definitions-order]",
    );
    shop.run("gdlint *.gd");
}

/// GDScript 4 with what is new in it respelled for Godot 3, which is the one that installs.
pub fn for_godot_3(code: &str) -> String {
    let respellings = [
        ("\tconst ", "\tvar "),
        (": Array[float]", ""),
        (": Tween", ""),
        (": Callable", ""),
        ("_show.bind(", "bound(\"_show\", "),
        ("_show_at.call(", "_show_at.apply("),
        (
            "tween_callback(_loop)",
            "tween_callback(funcref(self, \"_loop\"))",
        ),
        (": PropertyTweener", ""),
        (": Node2D", ""),
        ("deg_to_rad(", "deg2rad("),
        (": Ease", ": int"),
        (":=", "="),
        (",\n)", ")"),
        (",\n\t)", ")"),
        ("absf(", "abs("),
        ("floorf(", "floor("),
        ("extends Node2D", "extends \"res://tweening_node.gd\""),
    ];
    let respell = |code: String, (new, old): &(&str, &str)| code.replace(new, old);
    let code = respellings.iter().fold(code.into(), respell);
    // A function is not yet a value.
    let by_name = |line: &str| match line.split_once("set_custom_interpolator(") {
        Some((step, rest)) => {
            let name = rest.replacen(')', "\"))", 1);
            format!("{step}set_custom_interpolator(funcref(self, \"{name}\n")
        }
        None => format!("{line}\n"),
    };
    code.lines().map(by_name).collect::<String>()
        + "# Godot 3's own min, max and clamp round to 32 bits.
static func minf(a, b): return a if a < b else b
static func maxf(a, b): return a if a > b else b
static func clampf(x, low, high): return minf(maxf(x, low), high)
"
}

/// All the calls' code is one script.
pub fn gdscript(shop: &Workshop, calls: &[Call]) -> String {
    godot(shop, calls, &[&pasted(calls)])
}

/// Each call's code is a script of its own, and each input gets a new object of it.
pub fn gdscript_objects(shop: &Workshop, calls: &[Call]) -> String {
    let scripts: Vec<&str> = calls.iter().map(|call| call.code.as_str()).collect();
    godot(shop, calls, &scripts)
}

fn godot(shop: &Workshop, calls: &[Call], scripts: &[&str]) -> String {
    let write = |spell: fn(&str) -> String| {
        for (index, code) in scripts.iter().enumerate() {
            shop.write(&format!("script{index}.gd"), &spell(code));
        }
    };
    write(str::to_string);
    gdlint(shop);
    write(for_godot_3);
    shop.run(&format!("cp '{STAND_INS}'/*.gd ."));
    let count = scripts.len();
    let names: Vec<&str> = calls.iter().map(|call| call.entry.as_str()).collect();
    shop.write(
        "main.gd",
        &format!(
            r#"extends SceneTree
func _init():
	# It quits afterwards, even if an error cuts this function short.
	quit()
	var names = {names:?}
	var scripts = []
	for index in {count}:
		scripts.append(load("res://script%d.gd" % index))
	var input = File.new()
	var output = File.new()
	input.open("res://input", File.READ)
	output.open("res://output", File.WRITE)
	for line in input.get_as_text().split("\n", false):
		var words = line.split(" ")
		var object = scripts[int(words[0]) % {count}].new()
		output.store_line("%.14f" % object.call(names[int(words[0])], float(words[1])))
	output.close()
"#
        ),
    );
    run_godot(shop)
}

/// Runs the workshop's `main.gd`, and gives the file `output` that it wrote.
pub fn run_godot(shop: &Workshop) -> String {
    shop.run(
        "touch project.godot; HOME=$PWD timeout 200 godot3-server --script main.gd &> log; \
        ! grep -A1 'SCRIPT ERROR' log && cat output",
    )
}
