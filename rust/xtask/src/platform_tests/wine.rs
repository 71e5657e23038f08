//! Runs Windows programs under Wine, in a Windows folder (a prefix) of their own.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::{files, process};

/// Rust's standard library gets random numbers from this DLL, which Windows 10 has and Wine 8 lacks.
const RANDOM_DLL: &str = "drive_c/windows/system32/bcryptprimitives.dll";
const RANDOM_EXPORTS: &str = "EXPORTS\nProcessPrng = advapi32.SystemFunction036\n";

pub struct Wine {
    prefix: TempDir,
}

impl Wine {
    pub fn set_up() -> Result<Self> {
        which::which("wine")
            .context("Wine is not on PATH. Install it (Debian's packages are wine and wine64)")?;
        process::step("Setting up Wine");
        let wine = Self {
            prefix: TempDir::with_prefix("cripta-wine-")?,
        };
        wine.run("wineboot", &["--init"])?;
        let library = wine.prefix.path().join(RANDOM_DLL);
        if !library.exists() {
            let exports = library.with_extension("def");
            files::write(&exports, RANDOM_EXPORTS)?;
            let mut linker = Command::new("x86_64-w64-mingw32-gcc");
            process::output(linker.args(["-shared", "-o"]).arg(library).arg(exports))?;
        }
        Ok(wine)
    }

    pub fn command(&self, program: &Path) -> Command {
        let mut command = self.tool("wine");
        command.arg(program);
        command
    }

    /// It gets no output, which Wine's background programs would keep open.
    fn run(&self, tool: &str, arguments: &[&str]) -> Result<()> {
        let mut command = self.tool(tool);
        process::run(
            command
                .args(arguments)
                .stdout(Stdio::null())
                .stderr(Stdio::null()),
        )
    }

    fn tool(&self, name: &str) -> Command {
        let mut command = Command::new(name);
        command
            .env("WINEPREFIX", self.prefix.path())
            .env("WINEDEBUG", "-all");
        // No offers to install .NET or a browser, and no entries in the user's menus.
        command.env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=");
        command
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        // This ends the programs of our prefix only.
        drop(self.run("wineserver", &["--kill"]));
    }
}
