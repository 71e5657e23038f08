//! Checks that a built library asks no more of a player's system than Godot itself does.

use anyhow::{Result, ensure};
use object::read::elf::{ElfFile64, Sym};
use object::{Endianness, File, Object, ObjectSegment};

use crate::platform::Platform;

/// Official builds of Godot need glibc 2.28.
pub const GLIBC_MINOR: u32 = 28;
/// The runtimes of Visual C++ and of MinGW, which Windows does not come with.
const RUNTIMES: [&str; 5] = ["vcruntime", "msvcp", "libgcc", "libstdc++", "libwinpthread"];
const ANDROID_PAGE: u64 = 16 * 1024;

pub fn check(platform: Platform, library: &[u8]) -> Result<()> {
    match platform {
        Platform::Linux => {
            let (minor, symbol) = newest_glibc_symbol(library)?;
            ensure!(
                minor <= GLIBC_MINOR,
                "it needs glibc 2.{minor}, for {symbol}"
            );
        }
        Platform::Windows => {
            for import in File::parse(library)?.imports()? {
                let name = String::from_utf8_lossy(import?.library()).to_lowercase();
                let is_runtime = RUNTIMES.iter().any(|start| name.starts_with(start));
                ensure!(!is_runtime, "it needs {name}, which players may not have");
            }
        }
        Platform::Android => {
            let file = File::parse(library)?;
            let is_aligned = file.segments().all(|it| it.align() >= ANDROID_PAGE);
            // Only 64-bit phones have the larger pages.
            ensure!(
                is_aligned || !file.is_64(),
                "it is not aligned for pages of 16 KB"
            );
        }
        Platform::Web | Platform::WebThreads | Platform::Macos => {}
    }
    Ok(())
}

/// The N of the newest `GLIBC_2.N` that the library imports, and a symbol that needs it.
fn newest_glibc_symbol(library: &[u8]) -> Result<(u32, String)> {
    let file = ElfFile64::<Endianness>::parse(library)?;
    let (endian, symbols) = (file.endian(), file.elf_dynamic_symbol_table());
    let versions = file
        .elf_section_table()
        .versions(endian, library)?
        .unwrap_or_default();
    let mut newest = (0, String::new());
    for (index, symbol) in symbols.enumerate() {
        let version = versions.version(versions.version_index(endian, index).into())?;
        let version = String::from_utf8_lossy(version.map_or(&[], |it| it.name()));
        let minor = version
            .strip_prefix("GLIBC_2.")
            .and_then(|it| it.split('.').next()?.parse().ok());
        let name = String::from_utf8_lossy(symbol.name(endian, symbols.strings())?);
        newest = newest.max((minor.unwrap_or(0), name.into()));
    }
    Ok(newest)
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_program_linked_with_this_systems_glibc_is_refused() {
        let program = std::fs::read(std::env::current_exe().unwrap()).unwrap();
        let error = check(Platform::Linux, &program).unwrap_err().to_string();
        assert!(error.starts_with("it needs glibc 2."), "{error}");
    }
}
