//! Looks up each of the engine's methods when it is first called, so that the library also loads in
//! an engine that was built without 3D, XR or other parts that we never use.
//!
//! gdext looks up every method of every class when it loads, and panics if one is missing. Its own
//! lazy tables do not work with threads. So gdext gets our versions of the three engine functions
//! that find and call a method.

use std::ffi::{CStr, c_char, c_void};
use std::mem::transmute;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicPtr, Ordering};

use godot::prelude::*;
use godot::sys::{self, GodotFfi};

use super::engine_function;

const FIND: &CStr = c"classdb_get_method_bind";
const CALL: &CStr = c"object_method_bind_call";
const TYPED_CALL: &CStr = c"object_method_bind_ptrcall";

type AnyFunction = sys::GDExtensionInterfaceFunctionPtr;
type Find = sys::GDExtensionInterfaceClassdbGetMethodBind;
type Call = sys::GDExtensionInterfaceObjectMethodBindCall;
type TypedCall = sys::GDExtensionInterfaceObjectMethodBindPtrcall;

struct Engine {
    find: Find,
    call: Call,
    typed_call: TypedCall,
}

/// The engine's own versions.
static ENGINE: LazyLock<Engine> = LazyLock::new(|| {
    // SAFETY: every Godot 4 has these functions, and each is cast to its own type.
    unsafe {
        Engine {
            find: transmute::<AnyFunction, Find>(engine_function(FIND.as_ptr())),
            call: transmute::<AnyFunction, Call>(engine_function(CALL.as_ptr())),
            typed_call: transmute::<AnyFunction, TypedCall>(engine_function(TYPED_CALL.as_ptr())),
        }
    }
});

/// What gdext holds in place of the engine's pointer to a method.
struct Method {
    // Not `StringName`s, which the engine would report as leaks when it exits.
    class: String,
    name: String,
    hash: sys::GDExtensionInt,
    found: AtomicPtr<c_void>,
}

/// Our version of the engine's function `name`, if we have one.
pub unsafe fn replacement(name: *const c_char) -> AnyFunction {
    // SAFETY: the caller gives a C string. gdext casts each function back to its own type.
    unsafe {
        match CStr::from_ptr(name) {
            name if name == FIND => transmute::<Find, AnyFunction>(find_later),
            name if name == CALL => transmute::<Call, AnyFunction>(call),
            name if name == TYPED_CALL => transmute::<TypedCall, AnyFunction>(typed_call),
            _ => None,
        }
    }
}

unsafe extern "C" fn find_later(
    class: sys::GDExtensionConstStringNamePtr,
    name: sys::GDExtensionConstStringNamePtr,
    hash: sys::GDExtensionInt,
) -> sys::GDExtensionMethodBindPtr {
    // SAFETY: gdext gives two live `StringName`s.
    let text = |name: sys::GDExtensionConstStringNamePtr| unsafe {
        StringName::new_from_sys(name.cast()).to_string()
    };
    let method = Method {
        class: text(class),
        name: text(name),
        hash,
        found: AtomicPtr::default(),
    };
    // Never freed, since gdext keeps it until the process ends.
    Box::into_raw(Box::new(method)).cast()
}

/// The engine's own pointer for what `find_later` returned.
unsafe fn find_now(method: sys::GDExtensionMethodBindPtr) -> Option<sys::GDExtensionMethodBindPtr> {
    // SAFETY: gdext calls only the methods that it got from `find_later`.
    let method = unsafe { &*method.cast::<Method>() };
    let mut found = method.found.load(Ordering::Relaxed);
    if found.is_null() {
        let (class, name) = (
            StringName::from(&method.class),
            StringName::from(&method.name),
        );
        // SAFETY: both names live until the call has returned.
        found = unsafe { (ENGINE.find)(class.sys().cast(), name.sys().cast(), method.hash) }
            as *mut c_void;
        if found.is_null() {
            godot_error!("Cripta needs {class}.{name}, and this engine was built without it");
            return None;
        }
        method.found.store(found, Ordering::Relaxed);
    }
    Some(found.cast_const().cast())
}

unsafe extern "C" fn call(
    method: sys::GDExtensionMethodBindPtr,
    object: sys::GDExtensionObjectPtr,
    arguments: *const sys::GDExtensionConstVariantPtr,
    count: sys::GDExtensionInt,
    result: sys::GDExtensionUninitializedVariantPtr,
    error: *mut sys::GDExtensionCallError,
) {
    // SAFETY: the arguments are gdext's, passed on as they came.
    unsafe {
        if let Some(method) = find_now(method) {
            (ENGINE.call)(method, object, arguments, count, result, error);
        } else {
            sys::interface_fn!(variant_new_nil)(result);
            (*error).error = sys::GDEXTENSION_CALL_ERROR_INVALID_METHOD;
        }
    }
}

unsafe extern "C" fn typed_call(
    method: sys::GDExtensionMethodBindPtr,
    object: sys::GDExtensionObjectPtr,
    arguments: *const sys::GDExtensionConstTypePtr,
    result: sys::GDExtensionTypePtr,
) {
    // SAFETY: as above. If the method is missing, `result` keeps the default that gdext gave it.
    unsafe {
        if let Some(method) = find_now(method) {
            (ENGINE.typed_call)(method, object, arguments, result);
        }
    }
}
