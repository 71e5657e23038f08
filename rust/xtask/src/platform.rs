//! Names the platforms that the libraries can be built for.

use std::env::consts::{ARCH, OS};
use std::fmt;

use clap::ValueEnum;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Platform {
    Linux,
    Windows,
    /// For web exports without threads, which is Godot's default
    Web,
    /// For web exports with "Thread Support" on
    WebThreads,
    Android,
    Macos,
}

/// One build of a library. A platform has one for each kind of processor.
pub struct Target {
    /// Rust's names for it. Several are joined into one universal library.
    pub triples: Vec<String>,
    /// Godot's feature tags for it, by which a `.gdextension` file chooses a library.
    pub tags: Vec<&'static str>,
}

impl Platform {
    pub fn host() -> Self {
        match OS {
            "windows" => Self::Windows,
            "macos" => Self::Macos,
            _ => Self::Linux,
        }
    }

    /// Whether the editor needs a library for this platform.
    pub fn has_editor(self) -> bool {
        matches!(self, Self::Linux | Self::Windows | Self::Macos)
    }

    pub fn targets(self) -> Vec<Target> {
        let target = |triples: &[&str], tags: &[&'static str]| Target {
            triples: triples.iter().map(ToString::to_string).collect(),
            tags: tags.into(),
        };
        let web = |threads| target(&["wasm32-unknown-emscripten"], &["web", threads, "wasm32"]);
        match self {
            Self::Linux if ARCH == "aarch64" => {
                vec![target(&["aarch64-unknown-linux-gnu"], &["linux", "arm64"])]
            }
            Self::Linux => vec![target(&["x86_64-unknown-linux-gnu"], &["linux", "x86_64"])],
            Self::Windows if OS == "windows" => {
                vec![target(&["x86_64-pc-windows-msvc"], &["windows", "x86_64"])]
            }
            Self::Windows => vec![target(&["x86_64-pc-windows-gnu"], &["windows", "x86_64"])],
            Self::Web => vec![web("nothreads")],
            Self::WebThreads => vec![web("threads")],
            Self::Android => vec![
                target(&["aarch64-linux-android"], &["android", "arm64"]),
                target(&["armv7-linux-androideabi"], &["android", "arm32"]),
                target(&["x86_64-linux-android"], &["android", "x86_64"]),
            ],
            Self::Macos => vec![target(
                &["aarch64-apple-darwin", "x86_64-apple-darwin"],
                &["macos"],
            )],
        }
    }
}

/// Writes the name that the command line takes.
impl fmt::Display for Platform {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.to_possible_value().ok_or(fmt::Error)?.get_name())
    }
}
