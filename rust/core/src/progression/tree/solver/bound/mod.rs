//! Bounds a goal from above with planes over the totals, so that a table of the best builds for a
//! *linear* goal can limit any other.

mod game;
mod mixer;
mod plane;
mod terms;
#[cfg(test)]
mod tests;
mod translate;

pub(super) use mixer::{Mixer, Sample};
pub(super) use plane::Plane;
pub(super) use terms::Range;

use self::terms::{Term, Terms, log};
use self::translate::Translator;
use super::score::{Calculation, Score};

/// Keeps a part of the search to the builds for which a term is in this range.
#[derive(Clone, Copy, Debug)]
pub(super) struct Limit {
    term: usize,
    range: Range,
}

/// Two limits that cover every build between them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Split {
    /// About how much it would lower the bound.
    pub gap: f64,
    pub halves: [Limit; 2],
}

/// A rising function around the goal's term, which does not change which build is best.
#[derive(Clone, Copy, Debug)]
enum Wrapper {
    Linear { plus: f64, times: f64 },
    Exp,
}

/// It measures builds by their **height**, which rises with the goal. For a goal that is a product,
/// that is its logarithm.
#[derive(Clone, Debug)]
pub(super) struct Bound {
    terms: Terms,
    goal: usize,
    /// The outermost is first.
    wrappers: Vec<Wrapper>,
}

impl Bound {
    /// `totals` is what each total can be. `None` if the goal might fail, or is too large to bound.
    pub fn new(score: &Score, goal: &Calculation, totals: Vec<Range>) -> Option<Self> {
        let mut translator = Translator::new(score, totals);
        let mut goal = translator.term(goal)?;
        let (mut terms, mut wrappers) = (translator.terms, Vec::new());
        loop {
            match terms.list[goal] {
                Term::Exp(power) => {
                    wrappers.push(Wrapper::Exp);
                    goal = power;
                }
                Term::Sum(plus, ref parts) if parts.len() == 1 && parts[0].1 > 0.0 => {
                    let times = parts[0].1;
                    wrappers.push(Wrapper::Linear { plus, times });
                    goal = parts[0].0;
                }
                _ => break,
            }
        }
        terms.list.truncate(goal + 1);
        Some(Self {
            terms,
            goal,
            wrappers,
        })
    }

    /// The steps that one plane takes.
    pub fn size(&self) -> usize {
        4 * self.terms.list.len()
    }

    pub fn height_of(&self, value: f64) -> f64 {
        self.wrappers.iter().fold(value, |value, it| match it {
            Wrapper::Linear { plus, times } => (value - plus) / times,
            Wrapper::Exp if value <= 0.0 => f64::NEG_INFINITY,
            Wrapper::Exp => log(value),
        })
    }

    pub fn value_of(&self, height: f64) -> f64 {
        let outwards = self.wrappers.iter().rev();
        outwards.fold(height, |height, it| match it {
            Wrapper::Linear { plus, times } => plus + times * height,
            Wrapper::Exp => libm::exp(height),
        })
    }

    /// The range of each term within `limits`, or `None` if no build is within them.
    pub fn ranges(&self, totals: &[Range], limits: &[Limit]) -> Option<Vec<Range>> {
        let mut ranges: Vec<Range> = Vec::with_capacity(self.terms.list.len());
        for (index, term) in self.terms.list.iter().enumerate() {
            let widest = self.terms.ranges[index];
            let range = self.terms.range_of(term, &ranges, totals).within(widest);
            let own = limits.iter().filter(|it| it.term == index);
            let range = own.fold(range, |range, it| range.within(it.range));
            if range.width() < -1e-12 * (1.0 + widest.size()) {
                return None;
            }
            ranges.push(Range::new(
                range.low.min(range.high),
                range.high.max(range.low),
            ));
        }
        Some(ranges)
    }

    /// The greatest height that `ranges` allow.
    pub fn highest(&self, ranges: &[Range]) -> f64 {
        ranges[self.goal].high
    }
}
