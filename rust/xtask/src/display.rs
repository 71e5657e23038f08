//! Detects whether there is a screen, and starts a virtual one if there is not.

use std::env;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

use crate::process::{Event, Running};

pub fn exists() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

/// Starts an X server for `client`. It stops when the result is dropped.
pub fn start_virtual(client: &mut Command) -> Result<Running> {
    let mut xvfb = Command::new("Xvfb");
    // With -displayfd the server picks a free display, and prints its number once it is ready.
    xvfb.args(["-displayfd", "1", "-noreset", "-nolisten", "tcp"]);
    let mut server = Running::start(xvfb.args(["-screen", "0", "1920x1080x24"]))
        .context("there is no display; install Xvfb (Debian's package is xvfb)")?;
    let deadline = Instant::now() + Duration::from_secs(30);
    let mut printed = Vec::new();
    while let Event::Line(line) = server.next(deadline)? {
        if line.parse::<u32>().is_ok() {
            client.env("DISPLAY", format!(":{line}"));
            return Ok(server);
        }
        printed.push(line);
    }
    bail!("Xvfb did not start:\n{}", printed.join("\n"))
}
