//! The namespace and class that hold a program.

use crate::name::capitalised;
use crate::options::Options;
use crate::syntax::{Module, Syntax};

#[derive(Clone)]
pub(crate) struct Scope {
    syntax: &'static Syntax,
    /// The namespaces, outermost first.
    namespaces: Vec<String>,
    /// Empty outside C#.
    pub class: String,
    /// Whether its members are printed without what opens and closes it.
    is_bare: bool,
}

impl Scope {
    /// A scope that is only the namespace or class `name`, in a language that has either.
    pub fn named(syntax: &'static Syntax, name: &str) -> Self {
        let mut scope = Self {
            syntax,
            namespaces: Vec::new(),
            class: String::new(),
            is_bare: false,
        };
        match syntax.module {
            Module::Namespace => scope.namespaces.push(name.into()),
            Module::Class => scope.class = capitalised(name),
            Module::File | Module::ReturnedTable => {}
        }
        scope
    }

    /// Where the options put the easing functions.
    pub fn of(syntax: &'static Syntax, options: &Options) -> Self {
        let mut scope = Self::named(syntax, "easing");
        if let Some(namespace) = &options.namespace {
            scope.namespaces = match syntax.module {
                Module::Namespace => namespace.parts().map(String::from).collect(),
                Module::Class => namespace.parts().map(capitalised).collect(),
                Module::File | Module::ReturnedTable => Vec::new(),
            };
        }
        if syntax.module == Module::Class {
            scope.class = options.class.clone().unwrap_or_default().to_string();
        }
        scope
    }

    /// The same scope, for a program that is only some of its members.
    pub fn bare(&self) -> Self {
        Self {
            is_bare: true,
            ..self.clone()
        }
    }

    /// The name of one of its members, from outside.
    pub fn qualify(&self, member: &str) -> String {
        let mut parts = self.namespaces.clone();
        if self.syntax.module == Module::Class {
            parts.extend([self.class.clone(), member.into()]);
            parts.join(".")
        } else {
            parts.push(member.into());
            parts.join("::")
        }
    }

    /// The final name of the function `stem`.
    pub fn function(&self, stem: &str) -> String {
        let name = self.syntax.names.of_function(stem);
        // C# lets no member have the name of its class.
        if name == self.class {
            name + "Curve"
        } else {
            name
        }
    }

    /// How many levels its members are indented.
    pub fn depth(&self) -> usize {
        match self.syntax.module {
            Module::Class => 1 + usize::from(!self.namespaces.is_empty()),
            _ => 0,
        }
    }

    /// The text that opens it, and the text that closes it. Each is whole lines, or empty.
    pub fn brackets(&self) -> (String, String) {
        let (mut open, mut close) = (String::new(), String::new());
        match (self.syntax.module, &self.class) {
            _ if self.is_bare => (open, close),
            (Module::Namespace, _) => {
                for name in &self.namespaces {
                    open += &format!("namespace {name} {{\n");
                    close = format!("}}  // namespace {name}\n{close}");
                }
                (open + "\n", format!("\n{close}"))
            }
            (Module::Class, class) if self.namespaces.is_empty() => (
                format!("public static partial class {class}\n{{\n"),
                "}\n".into(),
            ),
            (Module::Class, class) => (
                format!(
                    "namespace {}\n{{\n    public static partial class {class}\n    {{\n",
                    self.namespaces.join(".")
                ),
                "    }\n}\n".into(),
            ),
            (Module::File | Module::ReturnedTable, _) => (open, close),
        }
    }
}
