//! The build must stop at a formula that the printers could not render.

#[path = "../build/translate.rs"]
mod translate;

#[test]
fn code_outside_the_subset_is_refused_with_file_and_line() {
    for statement in [
        "while t < 1.0 {}",
        "let x = t.sinh();",
        "let x = t as f32;",
        "let x = t % 2.0;",
        "for _ in 0.. {}",
        "let x = Real::EPSILON;",
        "println!();",
    ] {
        let source =
            format!("pub fn f(t: Real) -> Real {{\n    let u = t;\n    {statement}\n    u\n}}");
        let message = translate::file("new.rs", &source).unwrap_err();
        assert!(
            message.starts_with("formulas/new.rs:3: "),
            "{statement}: {message}"
        );
    }
}

#[test]
fn a_recipe_outside_its_subset_is_refused_likewise() {
    for statement in [
        "let x = self.curve.velocity(dt);",
        "let x = helper(dt);",
        "self.pair.0 = dt;",
        "if dt != 0.0 {}",
        "let x = dt as f32;",
    ] {
        let source = format!("impl New {{\n  pub fn f(&mut self, dt: f64) {{\n{statement}\n}}}}");
        let message = translate::recipe("new", &source).unwrap_err();
        assert!(
            message.starts_with("logic/new.rs:3: "),
            "{statement}: {message}"
        );
    }
}
