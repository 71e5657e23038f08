//! Provides the helpers that the native (Rust) classes of both the addon and the game need. It has
//! no class of its own, so a library that links it registers nothing by accident.

pub mod boundary;
pub mod convert;
pub mod enums;
pub mod report;
pub mod signals;
pub mod text;

// `.cargo/config.toml` sets this, but the variable RUSTFLAGS replaces that file's options.
#[cfg(all(target_env = "msvc", not(target_feature = "crt-static")))]
compile_error!(
    "players would need the Visual C++ runtime; add -Ctarget-feature=+crt-static to RUSTFLAGS"
);

/// Defines a library's entry point `$name`, through which every method of its classes gets the
/// checks in [`boundary`]. The braces hold the library's `ExtensionLibrary` functions.
#[macro_export]
macro_rules! entry_point {
    ($name:ident { $($functions:tt)* }) => {
        use godot::init::ExtensionLibrary;

        struct Library;

        // SAFETY: the library follows gdext's threading rules. No manifest names this entry point,
        // but the attribute also sets up what gdext needs on each platform.
        #[godot::init::gdextension(entry_symbol = unguarded_init)]
        unsafe impl ExtensionLibrary for Library {
            $($functions)*
        }

        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name(
            lookup: godot::sys::GDExtensionInterfaceGetProcAddress,
            library: godot::sys::GDExtensionClassLibraryPtr,
            initialization: *mut godot::sys::GDExtensionInitialization,
        ) -> godot::sys::GDExtensionBool {
            let lookup = $crate::boundary::wrap_lookup(lookup);
            // SAFETY: the arguments are the engine's, and our lookup answers as its own does.
            unsafe { godot::init::__gdext_load_library::<Library>(lookup, library, initialization) }
        }
    };
}
