//! Wraps every call from the engine to a native (Rust) method, getter or setter. The wrapper
//! checks the arguments, takes the lock, and emits the queued signals afterwards.
//!
//! gdext has no hook for this. So we hand it our own version of the engine's function that registers
//! a method, and that one wraps each method. No class can forget it, and only Godot's stable C
//! interface is used.

mod arguments;
mod engine_methods;
pub mod lock;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::ffi::{CStr, c_char, c_void};
use std::mem::transmute;
use std::sync::OnceLock;

use godot::sys;

use crate::signals;
use arguments::Parameters;

static ENGINE_LOOKUP: OnceLock<sys::GDExtensionInterfaceGetProcAddress> = OnceLock::new();
const REGISTER_METHOD: &CStr = c"classdb_register_extension_class_method";

type RegisterMethod = unsafe extern "C" fn(
    sys::GDExtensionClassLibraryPtr,
    sys::GDExtensionConstStringNamePtr,
    *const sys::GDExtensionClassMethodInfo,
);

/// A method as gdext registered it.
struct Method {
    userdata: *mut c_void,
    untyped: sys::GDExtensionClassMethodCall,
    typed: sys::GDExtensionClassMethodPtrCall,
    parameters: Parameters,
}

/// The function that gdext must get in place of the engine's `get_proc_address`.
pub fn wrap_lookup(
    engine: sys::GDExtensionInterfaceGetProcAddress,
) -> sys::GDExtensionInterfaceGetProcAddress {
    ENGINE_LOOKUP.get_or_init(|| engine);
    Some(lookup)
}

unsafe fn engine_function(name: *const c_char) -> sys::GDExtensionInterfaceFunctionPtr {
    // SAFETY: the caller gives a C string, which is all that the engine asks for.
    unsafe { (*ENGINE_LOOKUP.get()?)?(name) }
}

unsafe extern "C" fn lookup(name: *const c_char) -> sys::GDExtensionInterfaceFunctionPtr {
    // SAFETY: gdext gives a C string, and casts the answer back to the type of that function.
    unsafe {
        if CStr::from_ptr(name) == REGISTER_METHOD {
            Some(transmute::<RegisterMethod, unsafe extern "C" fn()>(
                register_method,
            ))
        } else {
            engine_methods::replacement(name).or_else(|| engine_function(name))
        }
    }
}

unsafe extern "C" fn register_method(
    library: sys::GDExtensionClassLibraryPtr,
    class: sys::GDExtensionConstStringNamePtr,
    info: *const sys::GDExtensionClassMethodInfo,
) {
    // SAFETY: the arguments are those of the engine's function, which copies what it keeps.
    unsafe {
        let info = &*info;
        // Never freed, since the engine may call the method until the process ends.
        let method = Box::into_raw(Box::new(Method {
            userdata: info.method_userdata,
            untyped: info.call_func,
            typed: info.ptrcall_func,
            parameters: Parameters::of(class, info),
        }));
        let wrapped = sys::GDExtensionClassMethodInfo {
            method_userdata: method.cast(),
            call_func: Some(untyped_call),
            ptrcall_func: Some(typed_call),
            ..*info
        };
        if let Some(register) = engine_function(REGISTER_METHOD.as_ptr()) {
            transmute::<unsafe extern "C" fn(), RegisterMethod>(register)(library, class, &wrapped);
        }
    }
}

thread_local! {
    static LAST_STEPS: RefCell<VecDeque<Box<dyn FnOnce()>>> = const { RefCell::new(VecDeque::new()) };
}

/// Runs `work` as the last part of the current native call: under its lock, before its signals, and
/// with no object bound.
pub fn at_end_of_call(work: impl FnOnce() + 'static) {
    LAST_STEPS.with_borrow_mut(|steps| steps.push_back(Box::new(work)));
}

/// Makes `call` atomic, and then emits its signals, so that no handler runs under the lock.
fn atomically(call: impl FnOnce()) {
    let is_outermost = !lock::is_held();
    lock::locked(|| {
        call();
        while is_outermost && let Some(work) = LAST_STEPS.with_borrow_mut(VecDeque::pop_front) {
            work();
        }
    });
    if is_outermost {
        signals::emit_pending();
    }
}

unsafe extern "C" fn untyped_call(
    method: *mut c_void,
    instance: sys::GDExtensionClassInstancePtr,
    arguments: *const sys::GDExtensionConstVariantPtr,
    count: sys::GDExtensionInt,
    result: sys::GDExtensionVariantPtr,
    error: *mut sys::GDExtensionCallError,
) {
    // SAFETY: `method` is the box from `register_method`. The rest is the engine's, passed on as it came.
    unsafe {
        let method = &*method.cast::<Method>();
        if let Err(refusal) = method.parameters.check(arguments, count as usize) {
            *error = refusal;
        } else if let Some(call) = method.untyped {
            atomically(|| call(method.userdata, instance, arguments, count, result, error));
        }
    }
}

unsafe extern "C" fn typed_call(
    method: *mut c_void,
    instance: sys::GDExtensionClassInstancePtr,
    arguments: *const sys::GDExtensionConstTypePtr,
    result: sys::GDExtensionTypePtr,
) {
    // SAFETY: as above. The engine has checked the types of these arguments.
    unsafe {
        let method = &*method.cast::<Method>();
        if let Some(call) = method.typed {
            atomically(|| call(method.userdata, instance, arguments, result));
        }
    }
}
