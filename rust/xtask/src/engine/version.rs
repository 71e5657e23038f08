//! Reads the engine's version.

use std::fmt;

use anyhow::{Context, Result};

#[derive(Clone, Debug)]
pub struct Version {
    major: u32,
    minor: u32,
    /// As in `4.6.3.stable`, which also names the folder of export templates.
    release: String,
}

impl Version {
    /// Reads what `godot --version` printed.
    pub fn parse(printed: &str) -> Result<Self> {
        printed.lines().find_map(Self::parse_line).with_context(|| {
            let first_line = printed.lines().next().unwrap_or_default();
            format!("it is not Godot: --version printed {first_line:?}")
        })
    }

    fn parse_line(line: &str) -> Option<Self> {
        let parts: Vec<&str> = line.trim().split('.').collect();
        let status = parts.iter().position(|part| part.parse::<u32>().is_err())?;
        Some(Self {
            major: parts.first()?.parse().ok()?,
            minor: parts.get(1)?.parse().ok()?,
            release: parts[..=status].join("."),
        })
    }

    pub fn is_supported(&self) -> bool {
        self.major == 4 && self.minor >= 5
    }
}

impl fmt::Display for Version {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.release)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn supports_4_5_and_every_later_4() {
        for (printed, release, supported) in [
            ("3.6.stable.official.de2f0f147", "3.6.stable", false),
            ("4.4.1.stable.official.49a5bc7b6", "4.4.1.stable", false),
            ("4.5.stable.official.876b29033\n", "4.5.stable", true),
            ("noise\n4.6.3.stable.debian4.6.3+ds-2", "4.6.3.stable", true),
            ("4.10.beta1.official", "4.10.beta1", true),
            ("5.5.stable.official", "5.5.stable", false),
        ] {
            let version = Version::parse(printed).unwrap();
            assert_eq!(version.to_string(), release);
            assert_eq!(version.is_supported(), supported, "{printed}");
        }
    }

    #[test]
    fn another_program_is_not_taken_for_godot() {
        let error = Version::parse("Python 3.11.7").unwrap_err();
        assert!(error.to_string().contains("Python 3.11.7"));
    }
}
