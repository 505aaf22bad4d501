//! The namespace and class that hold a program.

use crate::languages::syntax::{Module, Syntax};
use crate::options::Options;
use crate::options::name::{Namespace, capitalised};

#[derive(Clone)]
pub(crate) struct Scope {
    syntax: &'static Syntax,
    /// The namespaces, outermost first.
    namespaces: Vec<String>,
    /// Empty outside C#.
    pub class: String,
    /// Whether its members are printed without what opens and closes it.
    is_bare: bool,
    variant: Option<u32>,
}

impl Scope {
    /// Where the options put the easing functions.
    pub fn of(syntax: &'static Syntax, options: &Options) -> Self {
        let parts = || options.namespace.iter().flat_map(Namespace::parts);
        let (namespaces, class) = match syntax.module {
            Module::Namespace if options.namespace.is_none() => (vec!["easing".into()], None),
            Module::Namespace => (parts().map(String::from).collect(), None),
            Module::Class => {
                let class = options.class.clone().unwrap_or_default().to_string();
                (parts().map(capitalised).collect(), Some(class))
            }
            Module::File | Module::ReturnedTable => (Vec::new(), None),
        };
        Self {
            syntax,
            namespaces,
            class: class.unwrap_or_default(),
            is_bare: false,
            variant: options.variant,
        }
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

    /// The final name of the function `base_name`.
    pub fn function(&self, base_name: &str) -> String {
        let name = self.syntax.names.of_function(base_name);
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

    /// The lines that open and close an inline namespace, if the code needs one. Of two inline
    /// definitions that have one name, a C++ linker silently keeps only one.
    pub fn variant_brackets(&self) -> Option<[String; 2]> {
        let variant = (self.variant).filter(|_| self.syntax.module == Module::Namespace)?;
        Some([
            format!("inline namespace v{variant:06x} {{  // Links apart from other tunings."),
            format!("}}  // namespace v{variant:06x}"),
        ])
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
                if let Some([first, last]) = self.variant_brackets() {
                    open += &format!("{first}\n");
                    close = format!("{last}\n{close}");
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
