//! Reports a script's wrong arguments as errors in the engine's log.

use std::fmt::Display;

use cripta_core::Problem;
use godot::prelude::*;

/// Turns a wrong argument into a logged error that names the call.
pub trait OrLog<T> {
    fn or_log(self, call: &str) -> Option<T>;
}

impl<T, E: Display> OrLog<T> for Result<T, E> {
    fn or_log(self, call: &str) -> Option<T> {
        self.inspect_err(|error| godot_error!("{call}: {error}"))
            .ok()
    }
}

/// Several problems as one message.
pub fn joined(problems: Vec<Problem>) -> String {
    let messages: Vec<_> = problems.iter().map(Problem::to_string).collect();
    messages.join("; ")
}

/// An object argument that must not be null.
pub fn required<T>(name: &str, argument: Option<T>) -> Result<T, String> {
    argument.ok_or_else(|| format!("{name} must not be null"))
}
