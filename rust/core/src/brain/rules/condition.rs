//! Parses and evaluates one entry of a rule's `when`: "rested", "not rested", "distance < 3" or
//! "predicted == bow".

use super::fact::{self, CustomFact, Domain, Fact};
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

fn is_sign(letter: char) -> bool {
    "<>=!≤≥≠".contains(letter)
}

impl Condition {
    /// The error is the reason, without the text.
    pub(super) fn parse(
        text: &str,
        custom: &[CustomFact],
        weapons: &[&str],
    ) -> Result<Self, String> {
        let is_joined = |word: &str| ["and", "or"].contains(&word.to_lowercase().as_str());
        if text.split_whitespace().any(is_joined) || text.contains(['&', '|']) {
            return Err("give one condition an entry; for \"or\", write a second rule".into());
        }
        let (is_negated, rest) = without_negation(text.trim());
        let (name, rest) = rest.split_at(rest.find(is_sign).unwrap_or(rest.len()));
        let (name, value) = (name.trim(), rest.trim_start_matches(is_sign));
        let (sign, value) = (&rest[..rest.len() - value.len()], value.trim());
        let Some((_, fact, domain)) = fact::all(custom).find(|known| known.0 == name) else {
            return Err(unknown_fact(name, custom));
        };
        let (comparison, value) = match (sign, domain) {
            ("", Domain::Flag) => (Comparison::Equal, f64::from(!is_negated)),
            ("", Domain::Weapon) => {
                return Err(format!("{name} is a weapon; write \"{name} == ID\""));
            }
            ("", _) => return Err(format!("{name} is a number; write \"{name} < 3\", say")),
            _ if is_negated => return Err("\"not\" takes no comparison; turn the sign".into()),
            _ => (
                comparison(name, sign, domain)?,
                operand(name, value, domain, weapons)?,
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
    pub(super) fn samples(&self, weapon_count: usize) -> Vec<f64> {
        match self.domain {
            Domain::Flag => vec![0.0, 1.0],
            Domain::Weapon => (-1..weapon_count as i32).map(f64::from).collect(),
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

fn unknown_fact(name: &str, custom: &[CustomFact]) -> String {
    let hint = match did_you_mean(name, fact::all(custom).map(|known| known.0)) {
        _ if name.is_empty() => return "it must start with a fact, such as distance".into(),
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

fn operand(name: &str, text: &str, domain: Domain, weapons: &[&str]) -> Result<f64, String> {
    match domain {
        Domain::Flag => (text.to_lowercase().parse::<bool>().map(f64::from))
            .map_err(|_| format!("{name} is true or false, not \"{text}\"")),
        Domain::Weapon => match weapons.iter().position(|&id| id == text) {
            Some(index) => Ok(index as f64),
            None => {
                let hint = did_you_mean(text, weapons.iter().copied());
                Err(format!("unknown weapon \"{text}\"{hint}"))
            }
        },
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
