//! The error for a bad argument, and the helpers that check arguments.

use std::fmt::Display;

use crate::data::did_you_mean;

/// Why an argument was refused. The call that returns it has changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// A value lies outside what its setting allows.
    #[error("{name} must be {expected}, not {found}")]
    Invalid {
        /// The setting or argument, as scripts spell it.
        name: String,
        /// What would have been accepted.
        expected: String,
        /// What was given.
        found: String,
    },
    /// A name refers to nothing.
    #[error("unknown {kind} \"{name}\"{hint}")]
    Unknown {
        /// What was looked for, such as "stat".
        kind: &'static str,
        /// The name given.
        name: String,
        /// A "did you mean" clause, or nothing.
        hint: String,
    },
    /// The values are each valid, but what they ask for cannot be done.
    #[error("{0}")]
    Impossible(String),
}

impl Error {
    /// An [`Error::Invalid`].
    pub fn invalid(name: &str, expected: impl Display, found: impl Display) -> Self {
        Self::Invalid {
            name: name.into(),
            expected: expected.to_string(),
            found: found.to_string(),
        }
    }

    /// An [`Error::Unknown`] that suggests the closest of the `known` names.
    pub fn unknown<'a>(
        kind: &'static str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        Self::Unknown {
            kind,
            name: name.into(),
            hint: did_you_mean(name, known),
        }
    }
}

/// Refuses an argument called `name` that is infinite or not a number.
pub fn finite(name: &str, value: f64) -> Result<f64, Error> {
    if value.is_finite() {
        Ok(value)
    } else {
        Err(Error::invalid(name, "a finite number", value))
    }
}

pub(crate) fn positive(name: &str, value: f64) -> Result<f64, Error> {
    if value.is_finite() && value > 0.0 {
        Ok(value)
    } else {
        Err(Error::invalid(name, "a finite number above 0", value))
    }
}

pub(crate) fn not_negative(name: &str, value: f64) -> Result<f64, Error> {
    if value.is_finite() && value >= 0.0 {
        Ok(value)
    } else {
        Err(Error::invalid(name, "a finite number, 0 or more", value))
    }
}

/// Refuses an argument called `name` that is below `min` or above `max`.
pub fn within<T: PartialOrd + Display>(name: &str, value: T, min: T, max: T) -> Result<T, Error> {
    if value >= min && value <= max {
        Ok(value)
    } else {
        Err(Error::invalid(name, format!("from {min} to {max}"), value))
    }
}

/// Refuses an argument called `name` that is an empty string.
pub fn not_empty<'a>(name: &str, text: &'a str) -> Result<&'a str, Error> {
    if text.is_empty() {
        Err(Error::invalid(name, "a name", "an empty string"))
    } else {
        Ok(text)
    }
}
