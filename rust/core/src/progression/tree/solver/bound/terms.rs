//! A formula rewritten with only a few kinds of term, each of which is easy to bound with lines.
//!
//! A product becomes `exp(log a + log b)`. The logarithm of a product of stats is then concave, and
//! a tangent bounds it closely.

/// What counts as zero under a logarithm.
pub(super) const TINY: f64 = 1e-100;
/// Beyond this, [`TINY`] and rounding errors would matter.
const LARGEST: f64 = 1e30;
const MOST_TERMS: usize = 2000;
/// How deep [`Terms::log`] looks for products.
const DEEPEST: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in super::super) struct Range {
    pub low: f64,
    pub high: f64,
}

impl Range {
    pub fn new(low: f64, high: f64) -> Self {
        Self { low, high }
    }

    pub fn width(self) -> f64 {
        self.high - self.low
    }

    pub fn size(self) -> f64 {
        self.low.abs().max(self.high.abs())
    }

    pub fn within(self, other: Self) -> Self {
        Self::new(self.low.max(other.low), self.high.min(other.high))
    }
}

/// Each `usize` but a total's is an earlier term. Apart from sums, a term rises with its arguments.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Term {
    Total(usize),
    /// A constant, and terms with their weights.
    Sum(f64, Vec<(usize, f64)>),
    Log(usize),
    Exp(usize),
    Floor(usize),
    /// Two terms, and the first minus the second.
    Min(usize, usize, usize),
    /// Nothing is known about it but its range.
    Between(Range),
}

/// A builder returns `None` if its term cannot be bounded.
#[derive(Clone, Debug, Default)]
pub(super) struct Terms {
    pub list: Vec<Term>,
    /// What each term can be in any build.
    pub ranges: Vec<Range>,
    pub totals: Vec<Range>,
}

pub(super) fn log(value: f64) -> f64 {
    libm::log(value.max(TINY))
}

impl Terms {
    /// How far a rounding error may move the argument of a [`Term::Floor`].
    pub fn blur(&self, argument: usize) -> f64 {
        1e-13 * (1.0 + self.ranges[argument].size())
    }

    /// The range of `term`, given those of the earlier terms and of the totals.
    pub fn range_of(&self, term: &Term, ranges: &[Range], totals: &[Range]) -> Range {
        match *term {
            Term::Total(total) => totals[total],
            Term::Sum(constant, ref parts) => {
                let mut sum = Range::new(constant, constant);
                for &(part, weight) in parts {
                    let (a, b) = (weight * ranges[part].low, weight * ranges[part].high);
                    sum = Range::new(sum.low + a.min(b), sum.high + a.max(b));
                }
                sum
            }
            Term::Log(it) => Range::new(log(ranges[it].low), log(ranges[it].high)),
            Term::Exp(it) => Range::new(libm::exp(ranges[it].low), libm::exp(ranges[it].high)),
            Term::Floor(it) => Range::new(
                (ranges[it].low - self.blur(it)).floor(),
                (ranges[it].high + self.blur(it)).floor(),
            ),
            Term::Min(a, b, _) => Range::new(
                ranges[a].low.min(ranges[b].low),
                ranges[a].high.min(ranges[b].high),
            ),
            Term::Between(range) => range,
        }
    }

    pub fn push(&mut self, term: Term) -> Option<usize> {
        if self.list.len() >= MOST_TERMS {
            return None;
        }
        let known = self.list.iter().position(|it| *it == term);
        // Two unknown values are not the same value.
        if known.is_some() && !matches!(term, Term::Between(_)) {
            return known;
        }
        let range = self.range_of(&term, &self.ranges, &self.totals);
        if range.width() == 0.0 && !matches!(&term, Term::Sum(_, parts) if parts.is_empty()) {
            return self.number(range.low);
        }
        let is_usable = range.low >= -LARGEST && range.high <= LARGEST;
        is_usable.then(|| {
            self.list.push(term);
            self.ranges.push(range);
            self.list.len() - 1
        })
    }

    pub fn number(&mut self, value: f64) -> Option<usize> {
        self.push(Term::Sum(value, Vec::new()))
    }

    pub fn constant(&self, term: usize) -> Option<f64> {
        Some(self.ranges[term].low).filter(|&low| low == self.ranges[term].high)
    }

    pub fn sum(&mut self, mut constant: f64, parts: &[(usize, f64)]) -> Option<usize> {
        let mut flat: Vec<(usize, f64)> = Vec::new();
        for &(part, weight) in parts {
            match &self.list[part] {
                Term::Sum(inner, parts) => {
                    constant += weight * inner;
                    flat.extend(parts.iter().map(|&(it, inner)| (it, weight * inner)));
                }
                _ => flat.push((part, weight)),
            }
        }
        flat.sort_by_key(|&(part, _)| part);
        flat.dedup_by(|later, first| {
            first.1 += if later.0 == first.0 { later.1 } else { 0.0 };
            later.0 == first.0
        });
        flat.retain(|&(_, weight)| weight != 0.0);
        match flat[..] {
            [(only, 1.0)] if constant == 0.0 => Some(only),
            _ => self.push(Term::Sum(constant, flat)),
        }
    }

    pub fn scale(&mut self, term: usize, factor: f64) -> Option<usize> {
        self.sum(0.0, &[(term, factor)])
    }

    pub fn min(&mut self, a: usize, b: usize) -> Option<usize> {
        let difference = self.sum(0.0, &[(a, 1.0), (b, -1.0)])?;
        match self.ranges[difference] {
            range if range.high <= 0.0 => Some(a),
            range if range.low >= 0.0 => Some(b),
            _ => self.push(Term::Min(a, b, difference)),
        }
    }

    pub fn max(&mut self, a: usize, b: usize) -> Option<usize> {
        let (a, b) = (self.scale(a, -1.0)?, self.scale(b, -1.0)?);
        let least = self.min(a, b)?;
        self.scale(least, -1.0)
    }

    /// The logarithm of a term that is never negative.
    pub fn log(&mut self, term: usize) -> Option<usize> {
        self.log_within(term, DEEPEST)
    }

    fn log_within(&mut self, term: usize, depth: u32) -> Option<usize> {
        match self.list[term].clone() {
            Term::Exp(power) => Some(power),
            Term::Sum(0.0, parts) if parts.len() == 1 && parts[0].1 > 0.0 => {
                let inner = self.log_within(parts[0].0, depth)?;
                self.sum(libm::log(parts[0].1), &[(inner, 1.0)])
            }
            Term::Min(a, b, _) if depth > 0 => {
                let a = self.log_within(a, depth - 1)?;
                let b = self.log_within(b, depth - 1)?;
                self.min(a, b)
            }
            _ => self.push(Term::Log(term)),
        }
    }

    /// `term`, which is never negative, to the power of `exponent`.
    pub fn power(&mut self, term: usize, exponent: f64) -> Option<usize> {
        let log = self.log(term)?;
        let power = self.scale(log, exponent)?;
        self.push(Term::Exp(power))
    }

    pub fn product(&mut self, a: usize, b: usize) -> Option<usize> {
        for (a, b) in [(a, b), (b, a)] {
            if let Some(factor) = self.constant(a) {
                return self.scale(b, factor);
            }
        }
        // With x and y never negative, (x + p)(y + q) = xy + qx + py + pq.
        let (p, q) = (self.ranges[a].low.min(0.0), self.ranges[b].low.min(0.0));
        let (x, y) = (self.sum(-p, &[(a, 1.0)])?, self.sum(-q, &[(b, 1.0)])?);
        let logs = [(self.log(x)?, 1.0), (self.log(y)?, 1.0)];
        let power = self.sum(0.0, &logs)?;
        let xy = self.push(Term::Exp(power))?;
        self.sum(p * q, &[(xy, 1.0), (x, q), (y, p)])
    }
}
