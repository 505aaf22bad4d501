use super::{Call, STAND_INS, cases, pasted};
use crate::workshop::Workshop;

pub const CXX_FLAGS: &str =
    "-std=c++11 -pedantic -Wall -Wextra -Wshadow -Wconversion -Wdouble-promotion -Werror";

pub fn rust(shop: &Workshop, code: &str, functions: &str, float: &str) -> String {
    shop.write(
        "main.rs",
        &format!(
            r#"{code}
fn main() {{
    let functions: &[fn({float}) -> {float}] = &[{functions}];
    for line in std::io::stdin().lines() {{
        let line = line.unwrap();
        let (index, t) = line.split_once(' ').unwrap();
        println!("{{:.17e}}", functions[index.parse::<usize>().unwrap()](t.parse().unwrap()));
    }}
}}
"#
        ),
    );
    shop.run("clippy-driver --edition 2021 -D warnings --emit metadata main.rs");
    shop.run("rustc --edition 2024 -D warnings main.rs && ./main < input")
}

/// Compiles the workshop's files as C# 7.3, against the assemblies that match `references`.
fn csc(shop: &Workshop, references: &str) {
    shop.run(&format!(
        r#"sdk=$(dotnet --list-sdks | tail -1 | sed -E 's/^([^ ]+) \[(.*)\]$/\2\/\1/') &&
        runtime=$(dotnet --list-runtimes | sed -nE 's/^Microsoft.NETCore.App ([^ ]+) \[(.*)\]$/\2\/\1/p' | tail -1) &&
        printf -- '-r:"%s"\n' {references} > references &&
        dotnet "$sdk/Roslyn/bincore/csc.dll" -nologo -langversion:7.3 -warn:4 -warnaserror \
            @references -out:main.dll *.cs"#
    ));
}

/// Portable code is pasted into one file, and gets only .NET Standard 2.0. Code `for_engines` has
/// a file for each call's `using` lines, and gets the current .NET and the stand-ins.
pub fn csharp(shop: &Workshop, calls: &[Call], float: &str, for_engines: bool) -> String {
    if for_engines {
        return csharp_beside(shop, calls, float, STAND_INS);
    }
    shop.write("Easing.cs", &pasted(calls));
    host_csharp(shop, calls, float, r#""$sdk/ref/netstandard.dll""#)
}

/// Each call's code is a file, beside the stand-ins in `folder`.
pub fn csharp_beside(shop: &Workshop, calls: &[Call], float: &str, folder: &str) -> String {
    shop.run(&format!("cp '{folder}'/*.cs '{STAND_INS}'/shared/*.cs ."));
    for (index, call) in calls.iter().enumerate() {
        shop.write(&format!("Call{index}.cs"), &call.code);
    }
    let references =
        r#""$runtime"/System.{Private.CoreLib,Runtime,Console,Collections,Linq.Expressions}.dll"#;
    host_csharp(shop, calls, float, references)
}

fn host_csharp(shop: &Workshop, calls: &[Call], float: &str, references: &str) -> String {
    let cases = cases(calls);
    shop.write(
        "Host.cs",
        &format!(
            r#"using System;
static class Host
{{
    static {float} Call(int index, {float} t)
    {{
        switch (index) {{ {cases} default: throw new ArgumentException(); }}
    }}

    static void Main()
    {{
        var culture = System.Globalization.CultureInfo.InvariantCulture;
        var output = new System.Text.StringBuilder();
        for (string line; (line = Console.ReadLine()) != null;)
        {{
            var words = line.Split(' ');
            double value = Call(int.Parse(words[0]), {float}.Parse(words[1], culture));
            output.AppendLine(value.ToString("R", culture));
        }}
        Console.Write(output);
    }}
}}
"#
        ),
    );
    shop.write(
        "main.runtimeconfig.json",
        r#"{"runtimeOptions": {"rollForward": "LatestMajor", "framework": {"name": "Microsoft.NETCore.App", "version": "6.0.0"}}}"#,
    );
    csc(shop, references);
    shop.run("dotnet main.dll < input")
}

pub fn cpp(shop: &Workshop, calls: &[Call], float: &str) -> String {
    shop.write("main.cpp", &c_program("", calls, float));
    let flags = format!("{CXX_FLAGS} -I '{STAND_INS}'");
    shop.run(&format!("clang++ {flags} -fsyntax-only main.cpp"));
    shop.run(&format!(
        "x86_64-w64-mingw32-g++ {flags} -fsyntax-only -include windows.h main.cpp"
    ));
    shop.run(&format!("g++ {flags} main.cpp -o main && ./main < input"))
}

/// A program of raylib's, whose frames last `frame_time`. It must also be valid C++.
pub fn c99(shop: &Workshop, calls: &[Call]) -> String {
    let flags = format!("{CXX_FLAGS} -I '{STAND_INS}'");
    let clock = "static float frame_time;\nfloat GetFrameTime(void) { return frame_time; }\n";
    shop.write("main.c", &c_program(clock, calls, "float"));
    shop.run(&format!(
        "g++ {flags} -fsyntax-only -x c++ main.c && gcc {} main.c -lm -o main && ./main < input",
        flags.replace("c++11", "c99")
    ))
}

/// A program whose own part is both C and C++.
pub fn c_program(prelude: &str, calls: &[Call], float: &str) -> String {
    let (code, cases) = (pasted(calls), cases(calls));
    format!(
        r#"{prelude}{code}
#include <stdio.h>
static {float} call(int which, {float} t) {{
    switch (which) {{ {cases} }}
    return t;
}}
int main(void) {{
    int which;
    double t;
    while (scanf("%d %lf", &which, &t) == 2) {{
        printf("%.17g\n", (double)call(which, ({float})t));
    }}
    return 0;
}}
"#
    )
}
