//! Rewrites stats and formulas as [`Terms`].

use super::super::score::{Calculation, Score, ScoredStat};
use super::terms::{Range, Term, Terms};
use crate::formula::Function;

/// Formulas take numbers that are this close as equal.
const NEAR: f64 = 1e-9;
/// A number below this may really be zero.
const SURELY_POSITIVE: f64 = 1e-12;

pub(super) struct Translator {
    pub terms: Terms,
    /// The term of each stat of the score.
    stats: Vec<Option<usize>>,
}

impl Translator {
    pub fn new(score: &Score, totals: Vec<Range>) -> Self {
        let terms = Terms {
            totals,
            ..Terms::default()
        };
        let stats = Vec::new();
        let mut translator = Self { terms, stats };
        for stat in &score.stats {
            let term = translator.stat(stat);
            translator.stats.push(term);
        }
        translator
    }

    fn total(&mut self, total: Option<usize>, plus: f64) -> Option<usize> {
        let Some(total) = total else {
            return self.terms.number(plus);
        };
        let total = self.terms.push(Term::Total(total))?;
        self.terms.sum(plus, &[(total, 1.0)])
    }

    /// Whether a total that counts ranks is above 0.
    fn any(&mut self, total: Option<usize>) -> Option<usize> {
        let (count, one) = (self.total(total, 0.0)?, self.terms.number(1.0)?);
        self.terms.min(count, one)
    }

    fn stat(&mut self, stat: &ScoredStat) -> Option<usize> {
        let (base, flat) = (
            self.term(&stat.base)?,
            self.total(stat.flat, stat.sums.flat)?,
        );
        let sum = self.terms.sum(0.0, &[(base, 1.0), (flat, 1.0)])?;
        let percent = self.total(stat.percent, 1.0 + stat.sums.percent)?;
        let log = self.total(stat.log_multiplier, 0.0)?;
        let (growth, is_zero) = (self.terms.push(Term::Exp(log))?, self.any(stat.zeros)?);
        let is_left = self.not(is_zero)?;
        let multiplier = self.terms.product(growth, is_left)?;
        let multiplier = self.terms.scale(multiplier, stat.sums.multiplier)?;
        let value = self.stat_product(sum, percent)?;
        let mut value = self.stat_product(value, multiplier)?;
        let (min, max) = stat.limits;
        if self.terms.ranges[value].low < min {
            let min = self.terms.number(min)?;
            value = self.terms.max(value, min)?;
        }
        if self.terms.ranges[value].high > max {
            let max = self.terms.number(max)?;
            value = self.terms.min(value, max)?;
        }
        Some(value)
    }

    /// In a stat, two negative factors give 0.
    fn stat_product(&mut self, a: usize, b: usize) -> Option<usize> {
        let product = self.terms.product(a, b)?;
        if self.terms.ranges[a].low >= 0.0 || self.terms.ranges[b].low >= 0.0 {
            return Some(product);
        }
        let zero = self.terms.number(0.0)?;
        let (a, b) = (self.terms.min(a, zero)?, self.terms.min(b, zero)?);
        let both_negative = self.terms.product(a, b)?;
        self.terms
            .sum(0.0, &[(product, 1.0), (both_negative, -1.0)])
    }

    /// `None` if some build might make it fail.
    pub fn term(&mut self, calculation: &Calculation) -> Option<usize> {
        let (function, arguments) = match calculation {
            Calculation::Number(value) => return self.terms.number(*value),
            Calculation::Stat(stat) => return self.stats[*stat],
            Calculation::Unlock(total) => return self.any(Some(*total)),
            Calculation::Call(function, arguments) => (*function, arguments),
        };
        let mut terms = Vec::new();
        for (position, argument) in arguments.iter().enumerate() {
            terms.push(match (function, position) {
                (Function::And | Function::Or | Function::Not, _) | (Function::If, 0) => {
                    self.truth(argument)?
                }
                _ => self.term(argument)?,
            });
        }
        let constants: Option<Vec<_>> = terms.iter().map(|&it| self.terms.constant(it)).collect();
        match constants {
            Some(values) => {
                let value = function.apply(values.len(), |it| Ok(values[it]));
                self.terms.number(value.ok()?)
            }
            None => self.call(function, &terms),
        }
    }

    fn truth(&mut self, calculation: &Calculation) -> Option<usize> {
        use Function::*;
        let term = self.term(calculation)?;
        match calculation {
            Calculation::Unlock(_)
            | Calculation::Call(Less | AtMost | Greater | AtLeast, _)
            | Calculation::Call(Equal | Different | And | Or | Not, _) => Some(term),
            _ if self.terms.ranges[term].low > SURELY_POSITIVE => self.terms.number(1.0),
            _ => self.terms.push(Term::Between(Range::new(0.0, 1.0))),
        }
    }

    fn call(&mut self, function: Function, arguments: &[usize]) -> Option<usize> {
        let (a, b) = (arguments[0], *arguments.get(1).unwrap_or(&arguments[0]));
        let mut others = arguments[1..].iter();
        match function {
            Function::Add => self.terms.sum(0.0, &[(a, 1.0), (b, 1.0)]),
            Function::Subtract => self.terms.sum(0.0, &[(a, 1.0), (b, -1.0)]),
            Function::Multiply => self.terms.product(a, b),
            Function::Divide => {
                let inverse = self.inverse(b)?;
                self.terms.product(a, inverse)
            }
            Function::Remainder => {
                let most = self.inverse(b).map(|_| self.terms.ranges[b].size())?;
                let is_signed = self.terms.ranges[a].low < 0.0;
                let least = if is_signed { -most } else { 0.0 };
                self.terms.push(Term::Between(Range::new(least, most)))
            }
            Function::Negate => self.terms.scale(a, -1.0),
            Function::AtLeast => self.at_least(a, b),
            Function::AtMost => self.at_least(b, a),
            Function::Less => self.at_least(a, b).and_then(|it| self.not(it)),
            Function::Greater => self.at_least(b, a).and_then(|it| self.not(it)),
            Function::Equal => self.equal(a, b),
            Function::Different => self.equal(a, b).and_then(|it| self.not(it)),
            Function::Not => self.not(a),
            Function::And | Function::Min => others.try_fold(a, |a, &b| self.terms.min(a, b)),
            Function::Or | Function::Max => others.try_fold(a, |a, &b| self.terms.max(a, b)),
            Function::If => self.choose(a, b, arguments[2]),
            Function::Clamp => {
                let raised = self.terms.max(a, b)?;
                self.terms.min(raised, arguments[2])
            }
            Function::Floor => self.floor(a, 1.0, NEAR),
            Function::Ceil => self.floor(a, -1.0, NEAR),
            Function::Round => {
                // Halves are rounded away from zero.
                let (zero, half) = (self.terms.number(0.0)?, 0.5 + NEAR / 2.0);
                let (above, below) = (self.terms.max(a, zero)?, self.terms.min(a, zero)?);
                let parts = [
                    self.floor(above, 1.0, half)?,
                    self.floor(below, -1.0, half)?,
                ];
                self.terms.sum(0.0, &parts.map(|it| (it, 1.0)))
            }
            Function::Abs => self.abs(a),
            Function::Pow => self.pow(a, b),
            Function::Sqrt if self.terms.ranges[a].low >= 0.0 => self.terms.power(a, 0.5),
            Function::Log if self.terms.ranges[a].low > SURELY_POSITIVE => self.terms.log(a),
            Function::Sqrt | Function::Log => None,
        }
    }

    fn not(&mut self, truth: usize) -> Option<usize> {
        self.terms.sum(1.0, &[(truth, -1.0)])
    }

    /// sign · floor(sign · term + plus)
    fn floor(&mut self, term: usize, sign: f64, plus: f64) -> Option<usize> {
        let argument = self.terms.sum(plus, &[(term, sign)])?;
        let floor = self.terms.push(Term::Floor(argument))?;
        self.terms.scale(floor, sign)
    }

    /// A comparison is the floor of a number from 0 to 2.
    fn at_least(&mut self, a: usize, b: usize) -> Option<usize> {
        let span = 1.0 + 2.0 * (self.terms.ranges[a].size() + self.terms.ranges[b].size());
        let difference = self.terms.sum(0.0, &[(a, 1.0 / span), (b, -1.0 / span)])?;
        self.floor(difference, 1.0, 1.0 + NEAR / span)
    }

    fn equal(&mut self, a: usize, b: usize) -> Option<usize> {
        let (above, below) = (self.at_least(a, b)?, self.at_least(b, a)?);
        self.terms.min(above, below)
    }

    /// The smaller of the two results, after the one that is not chosen has been raised enough.
    fn choose(&mut self, truth: usize, yes: usize, no: usize) -> Option<usize> {
        let (y, n) = (self.terms.ranges[yes], self.terms.ranges[no]);
        let (raise_yes, raise_no) = ((n.high - y.low).max(0.0), (y.high - n.low).max(0.0));
        let yes = self
            .terms
            .sum(raise_yes, &[(yes, 1.0), (truth, -raise_yes)])?;
        let no = self.terms.sum(0.0, &[(no, 1.0), (truth, raise_no)])?;
        self.terms.min(yes, no)
    }

    fn abs(&mut self, term: usize) -> Option<usize> {
        let (opposite, zero) = (self.terms.scale(term, -1.0)?, self.terms.number(0.0)?);
        let larger = self.terms.max(term, opposite)?;
        self.terms.max(larger, zero)
    }

    fn inverse(&mut self, term: usize) -> Option<usize> {
        if let Some(value) = self.terms.constant(term) {
            return self.terms.number(1.0 / value);
        }
        let sign = self.terms.ranges[term].high.signum();
        let positive = self.terms.scale(term, sign)?;
        (self.terms.ranges[positive].low > SURELY_POSITIVE).then_some(())?;
        let inverse = self.terms.power(positive, -1.0)?;
        self.terms.scale(inverse, sign)
    }

    fn pow(&mut self, base: usize, exponent: usize) -> Option<usize> {
        let low = self.terms.ranges[base].low;
        match self.terms.constant(exponent) {
            _ if low > SURELY_POSITIVE => {
                let log = self.terms.log(base)?;
                let power = self.terms.product(log, exponent)?;
                self.terms.push(Term::Exp(power))
            }
            // A higher root of `TINY` would not be near zero.
            Some(exponent) if low >= 0.0 && exponent >= 0.2 => self.terms.power(base, exponent),
            Some(exponent) if exponent > 0.0 && exponent % 2.0 == 0.0 => {
                let size = self.abs(base)?;
                self.terms.power(size, exponent)
            }
            _ => None,
        }
    }
}
