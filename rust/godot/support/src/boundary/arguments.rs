//! Refuses an argument of the wrong type before gdext sees it. gdext prints such a value in its error
//! message, and aborts the process if the value holds a typed Dictionary or contains itself.

use godot::prelude::*;
use godot::sys::{self, GodotFfi};

use crate::convert::type_name;

/// The names and types that a method declares.
pub struct Parameters {
    method: String,
    list: Vec<(String, sys::GDExtensionVariantType)>,
}

impl Parameters {
    /// # Safety
    /// The arguments must be those of `classdb_register_extension_class_method`.
    pub unsafe fn of(
        class: sys::GDExtensionConstStringNamePtr,
        info: &sys::GDExtensionClassMethodInfo,
    ) -> Self {
        // SAFETY: each name is a StringName, and there are `argument_count` parameters.
        unsafe {
            let text = |name: sys::GDExtensionConstStringNamePtr| {
                StringName::new_from_sys(name.cast()).to_string()
            };
            let declared = (0..info.argument_count as usize).map(|at| *info.arguments_info.add(at));
            Self {
                method: format!("{}.{}", text(class), text(info.name)),
                list: declared.map(|it| (text(it.name), it.type_)).collect(),
            }
        }
    }

    /// Logs the first argument that has the wrong type, and gives the error for the engine.
    ///
    /// # Safety
    /// `arguments` must point to `count` Variants.
    pub unsafe fn check(
        &self,
        arguments: *const sys::GDExtensionConstVariantPtr,
        count: usize,
    ) -> Result<(), sys::GDExtensionCallError> {
        for (index, &(ref name, expected)) in self.list.iter().enumerate().take(count) {
            // SAFETY: `index` is below `count`.
            let found = unsafe { sys::interface_fn!(variant_get_type)(*arguments.add(index)) };
            // A parameter that takes any Variant is declared as Nil.
            let fits = [found, sys::GDEXTENSION_VARIANT_TYPE_NIL].contains(&expected)
                // SAFETY: both are types that the engine named.
                || unsafe { sys::interface_fn!(variant_can_convert_strict)(found, expected) } != 0;
            if !fits {
                let [wanted, given] = [expected, found].map(VariantType::from_sys).map(type_name);
                godot_error!("{}: {name} must be {wanted}, not {given}", self.method);
                return Err(sys::GDExtensionCallError {
                    error: sys::GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT,
                    argument: index as i32,
                    expected: VariantType::from_sys(expected).ord(),
                });
            }
        }
        Ok(())
    }
}
