//! Parses and evaluates one entry of a rule's `when`: "rested", "not rested", "distance < 3" or
//! "predicted == bow".

use super::definition::BetOn;
use super::fact::{self, CustomFact, Domain, Fact};
use crate::brain::vocabulary::{Habit, Vocabulary};
use crate::did_you_mean;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Comparison {
    Below,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Above,
}

const SIGNS: [(&str, Comparison); 10] = [
    ("<", Comparison::Below),
    ("<=", Comparison::AtMost),
    ("≤", Comparison::AtMost),
    ("==", Comparison::Equal),
    ("=", Comparison::Equal),
    ("!=", Comparison::Unequal),
    ("≠", Comparison::Unequal),
    (">=", Comparison::AtLeast),
    ("≥", Comparison::AtLeast),
    (">", Comparison::Above),
];

#[derive(Clone, Debug)]
pub(in crate::brain) struct Condition {
    /// As it was typed.
    pub text: String,
    pub fact: Fact,
    domain: Domain,
    comparison: Comparison,
    value: f64,
}

/// What a file has declared for its conditions to use.
pub(super) struct Names<'n> {
    pub facts: &'n [CustomFact],
    pub habits: &'n [Habit],
    pub weapons: &'n [&'n str],
}

fn is_sign(letter: char) -> bool {
    "<>=!≤≥≠".contains(letter)
}

impl Condition {
    /// The error is the reason, without the text.
    pub(super) fn parse(text: &str, names: &Names) -> Result<Self, String> {
        let is_joined = |word: &str| ["and", "or"].contains(&word.to_lowercase().as_str());
        if text.split_whitespace().any(is_joined) || text.contains(['&', '|']) {
            return Err("give one condition an entry; for \"or\", write a second rule".into());
        }
        let (is_negated, rest) = without_negation(text.trim());
        let (name, rest) = rest.split_at(rest.find(is_sign).unwrap_or(rest.len()));
        let (name, value) = (name.trim(), rest.trim_start_matches(is_sign));
        let (sign, value) = (&rest[..rest.len() - value.len()], value.trim());
        let mut known = fact::all(names.facts, names.habits);
        let Some((_, fact, domain)) = known.find(|known| known.0 == name) else {
            return Err(unknown_fact(name, value, names));
        };
        let (comparison, value) = match (sign, domain) {
            ("", Domain::Flag) => (Comparison::Equal, f64::from(!is_negated)),
            ("", Domain::Weapon) => {
                return Err(format!("{name} is a weapon; write \"{name} == ID\""));
            }
            ("", Domain::Choice(_)) => {
                return Err(format!("{name} is a habit; write \"{name} == CHOICE\""));
            }
            ("", _) => return Err(format!("{name} is a number; write \"{name} < 3\", say")),
            _ if is_negated => return Err("\"not\" takes no comparison; turn the sign".into()),
            _ => (
                comparison(name, sign, domain)?,
                operand(name, value, domain, names)?,
            ),
        };
        Ok(Self {
            text: text.into(),
            fact,
            domain,
            comparison,
            value,
        })
    }

    /// Parses a rule's `bet`, which is written like a condition on a habit.
    pub(super) fn parse_bet(text: &str, names: &Names) -> Result<BetOn, String> {
        let condition = Self::parse(text, names)?;
        let habit = match (condition.fact, condition.comparison) {
            (Fact::Predicted, Comparison::Equal) => None,
            (Fact::Choice(index), Comparison::Equal) => Some(index),
            _ => return Err("write \"HABIT == CHOICE\", such as \"weapon == sword\"".into()),
        };
        let choice = condition.value as usize;
        Ok(BetOn { habit, choice })
    }

    pub fn accepts(&self, value: f64) -> bool {
        match self.comparison {
            Comparison::Below => value < self.value,
            Comparison::AtMost => value <= self.value,
            Comparison::Equal => value == self.value,
            Comparison::Unequal => value != self.value,
            Comparison::AtLeast => value >= self.value,
            Comparison::Above => value > self.value,
        }
    }

    /// Values to test for a contradiction. If any value satisfies several conditions on one fact,
    /// then one of their samples does too.
    pub(super) fn samples(&self, vocabulary: &Vocabulary) -> Vec<f64> {
        let none_or_one_of = |count: usize| (-1..count as i32).map(f64::from).collect();
        match self.domain {
            Domain::Flag => vec![0.0, 1.0],
            Domain::Weapon => none_or_one_of(vocabulary.weapons.len()),
            Domain::Choice(index) => none_or_one_of(vocabulary.habits[index].choices.len()),
            Domain::Number(low, high) => [self.value.next_down(), self.value, self.value.next_up()]
                .map(|sample| sample.clamp(low, high))
                .to_vec(),
        }
    }
}

fn without_negation(text: &str) -> (bool, &str) {
    match text.split_once(char::is_whitespace) {
        Some((word, rest)) if word.eq_ignore_ascii_case("not") => (true, rest),
        _ => text
            .strip_prefix('!')
            .map_or((false, text), |rest| (true, rest)),
    }
}

fn unknown_fact(name: &str, value: &str, names: &Names) -> String {
    let known: Vec<_> = fact::all(names.facts, names.habits).collect();
    let is_choice = value.starts_with(char::is_alphabetic) && !["true", "false"].contains(&value);
    let hint = match did_you_mean(name, known.iter().map(|known| known.0.as_ref())) {
        _ if name.is_empty() => return "it must start with a fact, such as distance".into(),
        hint if hint.is_empty() && (is_choice || name.ends_with(".confidence")) => {
            "; declare a habit under \"habits\"".into()
        }
        hint if hint.is_empty() => "; declare the game's own under \"facts\"".into(),
        hint => hint,
    };
    format!("unknown fact \"{name}\"{hint}")
}

fn comparison(name: &str, sign: &str, domain: Domain) -> Result<Comparison, String> {
    let Some(&(_, comparison)) = SIGNS.iter().find(|known| known.0 == sign) else {
        return Err(format!(
            "the sign must be <, <=, ==, !=, >= or >, not {sign}"
        ));
    };
    match (domain, comparison) {
        (Domain::Number(..), _) | (_, Comparison::Equal | Comparison::Unequal) => Ok(comparison),
        _ => Err(format!("{name} is no number, so the sign must be == or !=")),
    }
}

fn position<'n>(
    kind: &str,
    text: &str,
    known: impl Iterator<Item = &'n str> + Clone,
) -> Result<f64, String> {
    let index = known.clone().position(|id| id == text);
    let unknown = || format!("unknown {kind} \"{text}\"{}", did_you_mean(text, known));
    index.map(|index| index as f64).ok_or_else(unknown)
}

fn operand(name: &str, text: &str, domain: Domain, names: &Names) -> Result<f64, String> {
    match domain {
        Domain::Flag => (text.to_lowercase().parse::<bool>().map(f64::from))
            .map_err(|_| format!("{name} is true or false, not \"{text}\"")),
        Domain::Weapon => position("weapon", text, names.weapons.iter().copied()),
        Domain::Choice(index) => {
            let choices = names.habits[index].choices.iter();
            position("choice", text, choices.map(String::as_str))
        }
        Domain::Number(low, high) => match text.parse::<f64>() {
            Ok(number) if (low..=high).contains(&number) => Ok(number),
            Ok(number) if number.is_finite() && high == 1.0 => {
                Err(format!("{name} runs from 0 to 1, so it is never {number}"))
            }
            Ok(number) if number.is_finite() => Err(format!("{name} is never below 0")),
            _ => Err(format!("\"{text}\" is not a number such as 2.5")),
        },
    }
}
