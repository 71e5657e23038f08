//! One thing that is wrong in a data file, with its file name and line.

use std::fmt;

/// Something wrong in a file or a saved dictionary. It prints as `file:line: message`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The file's name; empty for a dictionary.
    pub file: String,
    /// The line, counted from 1, where there is one.
    pub line: Option<usize>,
    /// What is wrong, starting with the node or entry concerned.
    pub message: String,
}

impl Problem {
    /// A problem that has no place in a file.
    pub fn new(message: impl fmt::Display) -> Self {
        Self::in_file("", None, message)
    }

    /// A problem in `file`.
    pub fn in_file(file: &str, line: Option<usize>, message: impl fmt::Display) -> Self {
        Self {
            file: file.into(),
            line,
            // It may quote the user's text, and the engine ends a string at this character.
            message: message.to_string().replace('\0', "\\u0000"),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.file.as_str(), self.line) {
            ("", _) => write!(f, "{}", self.message),
            (file, None) => write!(f, "{file}: {}", self.message),
            (file, Some(line)) => write!(f, "{file}:{line}: {}", self.message),
        }
    }
}

impl std::error::Error for Problem {}

impl From<Problem> for Vec<Problem> {
    fn from(problem: Problem) -> Self {
        vec![problem]
    }
}
