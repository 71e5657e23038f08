//! The getters that games call every frame. A `#[func]` spends two empty GDScript calls on building
//! a checked `Gd` of its object, so these are registered by hand and get only the instance id.
//! gdext's API for that is private, so only this file uses it.

use std::ffi::c_void;

use godot::prelude::*;
use godot::private::{
    CallContext, Signature, Storage, as_storage, handle_fallible_ptrcall, handle_fallible_varcall,
};
use godot::register::info::MethodFlags;
use godot::register::private::method::ClassMethodInfo;
use godot::sys;

use crate::character::CharacterSheet;
use crate::progression::{ArbolHabilidades, Estadistica, Progresion, Stats};

/// What `#[func]` expands to, for an associated function whose first parameter is an `InstanceId`.
macro_rules! register_getter {
    ($Class:ident::$name:ident($($parameter:ident: $Type:ty),*) -> $Answer:ty) => {{
        type Parameters = ($($Type,)*);

        fn context() -> CallContext<'static> {
            CallContext::func(stringify!($Class), stringify!($name))
        }

        fn answer(instance: sys::GDExtensionClassInstancePtr, all: Parameters) -> $Answer {
            let ($($parameter,)*) = all;
            // SAFETY: the engine calls a method only on a living instance of its class.
            let id = unsafe {
                let object = as_storage::<$Class>(instance).base().obj_sys();
                sys::interface_fn!(object_get_instance_id)(object)
            };
            $Class::$name(InstanceId::from_i64(id.cast_signed()), $($parameter),*)
        }

        unsafe extern "C" fn untyped_call(
            _: *mut c_void,
            instance: sys::GDExtensionClassInstancePtr,
            arguments: *const sys::GDExtensionConstVariantPtr,
            count: sys::GDExtensionInt,
            result: sys::GDExtensionVariantPtr,
            error: *mut sys::GDExtensionCallError,
        ) {
            let context = context();
            // SAFETY: the pointers are the engine's, passed on as they came.
            unsafe {
                handle_fallible_varcall(&context, &mut *error, || {
                    Signature::<Parameters, $Answer>::in_varcall(
                        instance, &context, arguments, count, &[], result, error, answer,
                    )
                });
            }
        }

        unsafe extern "C" fn typed_call(
            _: *mut c_void,
            instance: sys::GDExtensionClassInstancePtr,
            arguments: *const sys::GDExtensionConstTypePtr,
            result: sys::GDExtensionTypePtr,
        ) {
            let (context, kind) = (context(), sys::PtrcallType::Standard);
            // SAFETY: as above; the engine has checked the types against those registered below.
            handle_fallible_ptrcall(&context, || unsafe {
                Signature::<Parameters, $Answer>::in_ptrcall(
                    instance, &context, arguments, result, answer, kind,
                )
            });
        }

        // SAFETY: both functions have the signature that is registered.
        let method = unsafe {
            ClassMethodInfo::from_signature::<$Class, Parameters, $Answer>(
                stringify!($name).into(),
                Some(untyped_call),
                Some(typed_call),
                MethodFlags::NORMAL | MethodFlags::CONST,
                &[$(stringify!($parameter)),*],
                Vec::new(),
            )
        };
        method.register_extension_class_method();
    }};
}

pub fn register() {
    register_getter!(Progresion::nivel() -> i64);
    register_getter!(Stats::valor(clave: GString) -> f64);
    register_getter!(Estadistica::valor() -> f64);
    register_getter!(ArbolHabilidades::rango(id: GString) -> i64);
    register_getter!(CharacterSheet::value(stat: GString) -> f64);
    register_getter!(CharacterSheet::amount(pool: GString) -> f64);
    register_getter!(CharacterSheet::maximum(pool: GString) -> f64);
    register_getter!(CharacterSheet::stacks(status: GString) -> i64);
    register_getter!(CharacterSheet::has_tag(tag: GString) -> bool);
    register_getter!(CharacterSheet::level() -> i64);
}
