//! A formula after parsing.

use std::fmt;

/// A formula, or a part of one. A condition is a number too: 0 is false, and a true one is 1.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Expression {
    Number(f64),
    Name(Name),
    /// An operator or a function, with the right number of arguments.
    Call(Function, Vec<Expression>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Function {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Negate,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Equal,
    Different,
    And,
    Or,
    Not,
    If,
    Min,
    Max,
    Clamp,
    Floor,
    Ceil,
    Round,
    Abs,
    Pow,
    Sqrt,
    Log,
}

/// The functions that are called by name, each with its fewest and most arguments.
pub(super) const FUNCTIONS: [(&str, Function, usize, usize); 11] = [
    ("if", Function::If, 3, 3),
    ("min", Function::Min, 2, usize::MAX),
    ("max", Function::Max, 2, usize::MAX),
    ("clamp", Function::Clamp, 3, 3),
    ("floor", Function::Floor, 1, 1),
    ("ceil", Function::Ceil, 1, 1),
    ("round", Function::Round, 1, 1),
    ("abs", Function::Abs, 1, 1),
    ("pow", Function::Pow, 2, 2),
    ("sqrt", Function::Sqrt, 1, 1),
    ("log", Function::Log, 1, 1),
];

/// The questions that take an id and not a number, as in `target.stacks(burn)`.
pub(super) const QUESTIONS: [&str; 6] = [
    "has", "stacks", "equipped", "unlocked", "maximum", "fraction",
];

/// What stands before the dot of a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Owner {
    /// There is no dot.
    Own,
    Source,
    Target,
    Event,
}

pub(super) const OWNERS: [(&str, Owner); 3] = [
    ("source", Owner::Source),
    ("target", Owner::Target),
    ("event", Owner::Event),
];

/// A value that the caller supplies: `might`, `source.might` or `target.stacks(burn)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Name {
    pub owner: Owner,
    pub word: String,
    /// The id in the brackets of one of the [`QUESTIONS`].
    pub argument: Option<String>,
}

impl Name {
    /// The word, if it stands alone, as the key of a stat does.
    pub fn plain(&self) -> Option<&str> {
        (self.owner == Owner::Own && self.argument.is_none()).then_some(&self.word)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((word, _)) = OWNERS.iter().find(|(_, owner)| *owner == self.owner) {
            write!(f, "{word}.")?;
        }
        match &self.argument {
            Some(id) => write!(f, "{}({id})", self.word),
            None => write!(f, "{}", self.word),
        }
    }
}

impl Expression {
    pub(super) fn add_names<'e>(&'e self, names: &mut Vec<&'e Name>) {
        match self {
            Self::Name(name) if !names.contains(&name) => names.push(name),
            Self::Call(_, arguments) => arguments.iter().for_each(|it| it.add_names(names)),
            _ => {}
        }
    }
}
