use super::{Call, input, native, pasted};
use crate::workshop::Workshop;

/// A shader that inlines more functions than this is slow to compile in software.
const BATCH: usize = 24;

/// Has Chromium evaluate the workshop's files `job-N` on the inputs in `input-N`.
pub fn in_chromium(shop: &Workshop, kind: &str, jobs: Vec<(String, String)>) -> String {
    for (index, (job, input)) in jobs.iter().enumerate() {
        shop.write(&format!("job-{index}"), job);
        shop.write(&format!("input-{index}"), input);
    }
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/compilers/chromium.js");
    shop.run(&format!("node '{script}' {kind} {}", jobs.len()))
}

/// Statements that return the value of the function numbered `which`.
fn dispatch(calls: &[Call]) -> String {
    let case = |(index, call): (usize, &Call)| {
        format!("if (which == {index}.0) {{ return {}(t); }}\n", call.entry)
    };
    calls.iter().enumerate().map(case).collect::<String>() + "return 0.0;"
}

/// Shaders and their inputs. Each has a function with this `signature`, and then `main`.
fn batches(calls: &[Call], signature: &str, main: &str) -> Vec<(String, String)> {
    let job = |calls: &[Call]| {
        let (code, body) = (pasted(calls), dispatch(calls));
        (
            format!("{code}\n{signature} {{\n{body}\n}}\n{main}\n"),
            input(calls),
        )
    };
    calls.chunks(BATCH).map(job).collect()
}

const SIGNATURE: &str = "float evaluate(float which, float t)";

pub fn glsl(shop: &Workshop, calls: &[Call]) -> String {
    let main = "in vec2 call; out float result; void main() { result = evaluate(call.x, call.y); }";
    let mut jobs = batches(calls, SIGNATURE, main);
    for (shader, _) in &mut jobs {
        shader.insert_str(0, "#version 300 es\nprecision highp float;\n");
    }
    in_chromium(shop, "glsl", jobs)
}

pub fn wgsl(shop: &Workshop, calls: &[Call]) -> String {
    let signature = "fn evaluate(which: f32, t: f32) -> f32";
    in_chromium(shop, "wgsl", batches(calls, signature, ""))
}

/// glslang compiles it, and SPIRV-Cross writes the result out for WebGL2.
pub fn hlsl(shop: &Workshop, calls: &[Call]) -> String {
    let main =
        "float main(float2 call : TEXCOORD0) : TEXCOORD1 { return evaluate(call.x, call.y); }";
    let mut jobs = batches(calls, SIGNATURE, main);
    for (shader, _) in &mut jobs {
        shop.write("main.hlsl", shader);
        let warnings = shop.run("glslangValidator -D -V -Od -S vert -e main --quiet main.hlsl");
        assert_eq!(warnings.trim(), "");
        *shader = shop.run(
            "spirv-cross vert.spv --es --version 300 --rename-interface-variable out 0 result",
        );
    }
    in_chromium(shop, "glsl", jobs)
}

/// This subset of HLSL is also C++, whose maths is exact enough for a closer check than a GPU's.
pub fn hlsl_as_cpp(shop: &Workshop, calls: &[Call]) -> String {
    let intrinsics = "#include <math.h>
float min(float a, float b) { return fminf(a, b); }
float max(float a, float b) { return fmaxf(a, b); }
float clamp(float x, float low, float high) { return min(max(x, low), high); }
float saturate(float x) { return clamp(x, 0, 1); }
";
    shop.write("main.cpp", &native::c_program(intrinsics, calls, "float"));
    shop.write("input", &input(calls));
    shop.run("g++ -fsingle-precision-constant main.cpp -o main && ./main < input")
}
