use super::backend::Calls;
use super::builtin::{Builtin, BuiltinCall};
use super::writer::Writer;
use crate::unsupported::Unsupported;

pub(super) struct Flutter;

impl Calls for Flutter {
    fn builtin(&self, builtin: &Builtin) -> BuiltinCall {
        let (name, list) = (&builtin.name, builtin.list());
        match name.strip_prefix("Curves.elastic") {
            Some(direction) if builtin.is_tuned() => {
                format!("const Elastic{direction}Curve({list})")
            }
            None if !list.is_empty() => format!("const {name}({list})"),
            _ => name.clone(),
        }
        .into()
    }

    fn call(&self, writer: &Writer, call: &str) -> Result<String, Unsupported> {
        writer.clock.check_untimed()?;
        let milliseconds = &writer.milliseconds;
        Ok(format!(
            "duration: const Duration(milliseconds: {milliseconds}), curve: {call}"
        ))
    }
}
