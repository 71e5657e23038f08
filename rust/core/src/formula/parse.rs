//! Parses the text of a formula, and explains what is wrong with one.

use winnow::ascii::{digit0, digit1};
use winnow::combinator::{
    Infix, Prefix, alt, delimited, expression, not, opt, preceded, separated,
};
use winnow::error::{ErrMode, ParserError};
use winnow::prelude::*;
use winnow::token::{one_of, take_till, take_while};

use super::expression::{Expression, FUNCTIONS, Function, Name, OWNERS, Owner, QUESTIONS};
use crate::did_you_mean;

/// These limits keep the recursion small enough for a worker thread's stack.
const MAX_LENGTH: usize = 1000;
const MAX_BRACKETS: usize = 32;
const MAX_SIGNS: usize = 8;
/// A formula that is pasted from a design document may have a minus sign or a dash.
const MINUS: [char; 3] = ['-', '\u{2212}', '\u{2013}'];

/// Why the text was refused. It is empty while the parser is only trying a possibility.
#[derive(Debug, Default)]
struct Mistake(String);

impl ParserError<&str> for Mistake {
    type Inner = Self;

    fn from_input(_: &&str) -> Self {
        Self::default()
    }

    fn into_inner(self) -> Result<Self, Self> {
        Ok(self)
    }
}

type Outcome<T> = ModalResult<T, Mistake>;

fn refuse<T>(cause: impl Into<String>) -> Outcome<T> {
    Err(ErrMode::Cut(Mistake(cause.into())))
}

pub(super) fn parse(text: &str) -> Result<Expression, String> {
    if text.chars().nth(MAX_LENGTH).is_some() {
        return Err(format!(
            "it is longer than the limit of {MAX_LENGTH} characters"
        ));
    }
    let (mut depth, mut signs) = (0_usize, 0);
    for letter in text.chars().filter(|it| !it.is_whitespace()) {
        depth = (depth + usize::from(letter == '(')).saturating_sub(usize::from(letter == ')'));
        signs = if "+!".contains(letter) || MINUS.contains(&letter) {
            signs + 1
        } else {
            0
        };
        if depth > MAX_BRACKETS {
            return Err(format!(
                "its brackets nest deeper than the limit of {MAX_BRACKETS}"
            ));
        }
        if signs > MAX_SIGNS {
            return Err(format!("it has more than {MAX_SIGNS} signs in a row"));
        }
    }
    let mut rest = text;
    match formula(&mut rest) {
        Ok(parsed) if rest.trim().is_empty() => Ok(parsed),
        Ok(_) => Err(unexpected(rest)),
        Err(error) => Err(error.into_inner().map(|it| it.0).unwrap_or_default()),
    }
}

/// Explains why a formula cannot go on with `rest` after a value.
fn unexpected(rest: &str) -> String {
    let rest = rest.trim_start();
    match rest.chars().next() {
        None => "a \")\" is missing".into(),
        Some(')') => "a \")\" has no \"(\"".into(),
        Some(',') => {
            "a comma belongs only between a function's arguments; write 1.5 or 1000".into()
        }
        Some('^') => "write pow(a, b) for a power".into(),
        Some('<' | '>') => "join two comparisons with \"and\"".into(),
        Some('=') => "write == to compare, and join two comparisons with \"and\"".into(),
        Some('?') => "write if(condition, a, b) for a choice".into(),
        Some(_) => format!(
            "an operator such as + or * is needed before \"{}\"",
            start_of(rest)
        ),
    }
}

fn start_of(rest: &str) -> String {
    rest.trim().chars().take(12).collect()
}

fn spaces(rest: &mut &str) -> Outcome<()> {
    take_while(0.., char::is_whitespace).void().parse_next(rest)
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

fn keyword<'t>(word: &'static str) -> impl Parser<&'t str, (), ErrMode<Mistake>> {
    (word, not(one_of(is_in_word))).void()
}

macro_rules! infix {
    ($kind:ident, $power:expr, $function:ident) => {
        Infix::$kind($power, |_, a, b| {
            Ok(Expression::Call(Function::$function, vec![a, b]))
        })
    };
}

fn formula(rest: &mut &str) -> Outcome<Expression> {
    let prefix = alt((
        one_of(MINUS).value(Prefix(7, |_, a| {
            Ok(Expression::Call(Function::Negate, vec![a]))
        })),
        '+'.value(Prefix(7, |_, a| Ok(a))),
        alt((keyword("not"), '!'.void())).value(Prefix(3, |_, a| {
            Ok(Expression::Call(Function::Not, vec![a]))
        })),
        |rest: &mut &str| match rest.trim() {
            "" => refuse("a number or a name is missing at its end (write 0.5, not 50%)"),
            _ => refuse(format!(
                "a number or a name is needed before \"{}\"",
                start_of(rest)
            )),
        },
    ));
    let comparison = alt((
        "<=".value(infix!(Neither, 4, AtMost)),
        ">=".value(infix!(Neither, 4, AtLeast)),
        "==".value(infix!(Neither, 4, Equal)),
        "!=".value(infix!(Neither, 4, Different)),
        '<'.value(infix!(Neither, 4, Less)),
        '>'.value(infix!(Neither, 4, Greater)),
    ));
    let infix = alt((
        alt((keyword("or"), "||".void())).value(infix!(Left, 1, Or)),
        alt((keyword("and"), "&&".void())).value(infix!(Left, 2, And)),
        comparison,
        '+'.value(infix!(Left, 5, Add)),
        one_of(MINUS).value(infix!(Left, 5, Subtract)),
        "**".flat_map(|_| |_: &mut &str| refuse("write pow(a, b) for a power")),
        one_of(['*', '×']).value(infix!(Left, 6, Multiply)),
        '/'.value(infix!(Left, 6, Divide)),
        '%'.value(infix!(Left, 6, Remainder)),
    ));
    expression(delimited(spaces, alt((number, bracketed, named)), spaces))
        .prefix(preceded(spaces, prefix))
        .infix(infix)
        .parse_next(rest)
}

fn number(rest: &mut &str) -> Outcome<Expression> {
    let digits = alt(((digit1, opt(('.', digit0))).void(), ('.', digit1).void()));
    let exponent = (one_of(['e', 'E']), opt(one_of(['+', '-'])), digit1);
    let typed = (digits, opt(exponent)).take().parse_next(rest)?;
    match typed.parse::<f64>() {
        Ok(value) if value.is_finite() => Ok(Expression::Number(value)),
        _ => refuse(format!("the number {} is too large", start_of(typed))),
    }
}

fn closing_bracket(rest: &mut &str) -> Outcome<()> {
    match opt(preceded(spaces, ')')).parse_next(rest)? {
        Some(_) => Ok(()),
        None => refuse(unexpected(rest)),
    }
}

fn bracketed(rest: &mut &str) -> Outcome<Expression> {
    delimited('(', formula, closing_bracket).parse_next(rest)
}

fn word<'t>(rest: &mut &'t str) -> Outcome<&'t str> {
    take_while(1.., is_in_word).parse_next(rest)
}

fn named(rest: &mut &str) -> Outcome<Expression> {
    let first = preceded(not(keyword("not")), word).parse_next(rest)?;
    let (owner, word) = match opt(preceded('.', word)).parse_next(rest)? {
        None => (Owner::Own, first),
        Some(second) => match OWNERS.iter().find(|(known, _)| *known == first) {
            Some(&(_, owner)) => (owner, second),
            None => {
                return refuse(format!(
                    "only source, target or event may stand before a dot, not \"{first}\""
                ));
            }
        },
    };
    let argument = match opt((spaces, '(')).parse_next(rest)? {
        Some(_) if QUESTIONS.contains(&word) => Some(id_in_brackets(word, rest)?),
        Some(_) => return call(owner, word, rest),
        None if owner == Owner::Own && ["true", "false"].contains(&word) => {
            return Ok(Expression::Number(f64::from(word == "true")));
        }
        None => None,
    };
    let word = word.into();
    Ok(Expression::Name(Name {
        owner,
        word,
        argument,
    }))
}

/// An id may have any character but a bracket, and may be in quotes.
fn id_in_brackets(question: &str, rest: &mut &str) -> Outcome<String> {
    let typed: &str = take_till(0.., ')').parse_next(rest)?;
    closing_bracket(rest)?;
    match typed.trim().trim_matches(['"', '\'']) {
        "" => refuse(format!("{question}() needs an id between its brackets")),
        id => Ok(id.into()),
    }
}

fn call(owner: Owner, word: &str, rest: &mut &str) -> Outcome<Expression> {
    let known = FUNCTIONS
        .iter()
        .find(|it| it.0 == word && owner == Owner::Own);
    let Some(&(_, function, fewest, most)) = known else {
        let functions = FUNCTIONS
            .iter()
            .map(|it| it.0)
            .filter(|_| owner == Owner::Own);
        let hint = did_you_mean(word, functions.chain(QUESTIONS));
        return refuse(format!("unknown function \"{word}\"{hint}"));
    };
    let arguments: Vec<_> = separated(1.., formula, ',').parse_next(rest)?;
    closing_bracket(rest)?;
    let count = arguments.len();
    if !(fewest..=most).contains(&count) {
        let more = if most > fewest { " or more" } else { "" };
        return refuse(format!(
            "{word} takes {fewest}{more} argument(s), not {count}"
        ));
    }
    Ok(Expression::Call(function, arguments))
}
