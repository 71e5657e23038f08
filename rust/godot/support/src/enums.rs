//! Registers enums that GDScript can name, such as `CurvaXP.Forma.LINEAL`. gdext (the Rust binding
//! for Godot) keeps its API for that private, so only this file uses it.

use cripta_core::Error;
use godot::prelude::*;
use godot::register::private::constant::{ConstantKind, ExportConstant, IntegerConstant};

/// A core enum as scripts see it. A member's number is its position.
pub struct ScriptEnum<T: 'static> {
    pub name: &'static str,
    pub members: &'static [(&'static str, T)],
}

impl<T: Copy + PartialEq> ScriptEnum<T> {
    pub fn register<Class: GodotClass>(&self) {
        let members = self.members.iter().enumerate();
        let kind = ConstantKind::Enum {
            name: self.name.into(),
            enumerators: members
                .map(|(number, (name, _))| IntegerConstant::new(name, number))
                .collect(),
        };
        ExportConstant::new(Class::class_id(), kind).register();
    }

    pub fn number(&self, value: T) -> i64 {
        self.members
            .iter()
            .take_while(|(_, member)| *member != value)
            .count() as i64
    }

    /// The member that the argument `name` stands for.
    pub fn member(&self, name: &str, number: i64) -> Result<T, Error> {
        let member = usize::try_from(number)
            .ok()
            .and_then(|index| self.members.get(index));
        member.map(|&(_, value)| value).ok_or_else(|| {
            let names: Vec<_> = self.members.iter().map(|&(name, _)| name).collect();
            Error::invalid(
                name,
                format!("a {} ({})", self.name, names.join(", ")),
                number,
            )
        })
    }
}
