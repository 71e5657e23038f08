//! Finds a plane that lies above the goal, and is as low as it can be at one point.
//!
//! Each term gets a line above it and a line below it, which hold within the range of its argument.
//! Where a term bends the wrong way its line has a gap, which shrinks when that range is split.

use super::terms::{Range, Term, log};
use super::{Bound, Limit, Split};

/// How much the bound falls for a build that is outside a [`Limit`], by the whole of its range.
const PENALTY: f64 = 100.0;
/// The index of the line above a term, and of the one below it.
const OVER: usize = 0;
const UNDER: usize = 1;

/// A linear function of the totals.
#[derive(Clone, Debug)]
pub(in super::super) struct Plane {
    pub constant: f64,
    pub slopes: Vec<f64>,
    /// The split that would lower it most.
    pub split: Option<Split>,
}

impl Plane {
    pub fn height(&self, totals: &[f64]) -> f64 {
        let each = self.slopes.iter().zip(totals);
        self.constant + each.map(|(slope, total)| slope * total).sum::<f64>()
    }
}

/// A line's value at the point, and its slope. That of a `Min` is its first term's share.
#[derive(Clone, Copy, Default)]
struct Line {
    value: f64,
    slope: f64,
}

fn line(value: f64, slope: f64) -> Line {
    Line { value, slope }
}

/// The line through both ends of a curve. `flat` is used if they are too close to give a slope.
fn chord(argument: Range, curve: fn(f64) -> f64, at: f64, flat: f64) -> Line {
    if argument.width() <= 1e-9 * (1.0 + argument.size()) {
        return line(flat, 0.0);
    }
    let slope = (curve(argument.high) - curve(argument.low)) / argument.width();
    line(curve(argument.low) + slope * (at - argument.low), slope)
}

impl Bound {
    /// The plane for builds whose terms are within `ranges`, which `limits` have narrowed.
    pub(super) fn plane_at(&self, point: &[f64], ranges: &[Range], limits: &[Limit]) -> Plane {
        let mut lines: Vec<[Line; 2]> = Vec::with_capacity(ranges.len());
        for term in 0..ranges.len() {
            lines.push(self.lines_of(term, point, ranges, &lines));
        }
        // How much the height depends on each line. It rises with those above, and falls with the rest.
        let mut weights = vec![[0.0; 2]; lines.len()];
        let mut height = lines[self.goal][OVER].value;
        weights[self.goal][OVER] = 1.0;
        for &Limit { term, range } in limits {
            let rate = PENALTY
                * self.terms.ranges[self.goal]
                    .width()
                    .min(100.0 * self.scale())
                / self.terms.ranges[term].width();
            let excesses = [
                range.low - lines[term][OVER].value,
                lines[term][UNDER].value - range.high,
            ];
            for side in [OVER, UNDER].into_iter().filter(|&it| excesses[it] > 0.0) {
                height -= rate * excesses[side];
                weights[term][side] += rate;
            }
        }
        let mut plane = Plane {
            constant: 0.0,
            slopes: vec![0.0; point.len()],
            split: None,
        };
        for term in (0..lines.len()).rev() {
            for side in [OVER, UNDER] {
                if weights[term][side] > 0.0 {
                    let mut split = self.split_of(term, side, ranges, &lines);
                    split
                        .iter_mut()
                        .for_each(|it| it.gap *= weights[term][side]);
                    let widest = plane.split.as_ref().map_or(0.0, |it| it.gap);
                    plane.split = split.filter(|it| it.gap > widest).or(plane.split);
                    self.pass_on(
                        term,
                        side,
                        lines[term][side].slope,
                        &mut weights,
                        &mut plane,
                    );
                }
            }
        }
        let each = plane.slopes.iter().zip(point);
        let size = height.abs() + each.map(|(slope, at)| (slope * at).abs()).sum::<f64>();
        // The last term keeps a steep plane above the goal in spite of rounding errors.
        plane.constant = height - plane.height(point) + 1e-14 * size;
        plane
    }

    /// About how large the goal's term is.
    fn scale(&self) -> f64 {
        1.0 + self.terms.ranges[self.goal].high.abs()
    }

    fn lines_of(
        &self,
        term: usize,
        point: &[f64],
        ranges: &[Range],
        lines: &[[Line; 2]],
    ) -> [Line; 2] {
        let (own, value) = (ranges[term], |it: usize, side: usize| lines[it][side].value);
        let [over, under] = match self.terms.list[term] {
            Term::Total(total) => return [line(point[total], 1.0); 2],
            Term::Between(_) => return [line(own.high, 0.0), line(own.low, 0.0)],
            Term::Sum(constant, ref parts) => {
                return [OVER, UNDER].map(|side| {
                    let part = |&(it, weight): &(usize, f64)| {
                        weight * value(it, if weight > 0.0 { side } else { 1 - side })
                    };
                    line(constant + parts.iter().map(part).sum::<f64>(), 0.0)
                });
            }
            Term::Min(a, b, difference) => {
                let Range { low, high } = ranges[difference];
                let mixed =
                    |share: f64, side| share * value(a, side) + (1.0 - share) * value(b, side);
                if low >= 0.0 || high <= 0.0 {
                    let share = f64::from(high <= 0.0);
                    return [OVER, UNDER].map(|side| line(mixed(share, side), share));
                }
                let (over, under) = (
                    f64::from(value(a, OVER) <= value(b, OVER)),
                    low / (low - high),
                );
                return [
                    line(mixed(over, OVER), over),
                    line(mixed(under, UNDER) - under * high, under),
                ];
            }
            Term::Log(it) => {
                // A steeper tangent would bring large rounding errors.
                let least = (1e-4 * ranges[it].high).max(1e-7 * self.terms.ranges[it].high);
                let touch = value(it, OVER).max(ranges[it].low).max(least).max(1e-30);
                [
                    line(log(touch) + value(it, OVER) / touch - 1.0, 1.0 / touch),
                    chord(ranges[it], log, value(it, UNDER), own.low),
                ]
            }
            Term::Exp(it) => {
                let touch = value(it, UNDER).min(ranges[it].high);
                let slope = libm::exp(touch);
                [
                    chord(ranges[it], libm::exp, value(it, OVER), own.high),
                    line(slope * (1.0 + value(it, UNDER) - touch), slope),
                ]
            }
            Term::Floor(it) => [
                line(value(it, OVER) + self.terms.blur(it), 1.0),
                line(value(it, UNDER) - self.terms.blur(it) - 1.0, 1.0),
            ],
        };
        [
            if over.value > own.high {
                line(own.high, 0.0)
            } else {
                over
            },
            if under.value < own.low {
                line(own.low, 0.0)
            } else {
                under
            },
        ]
    }

    /// Moves the weight of a line to the lines of its arguments.
    fn pass_on(
        &self,
        term: usize,
        side: usize,
        slope: f64,
        weights: &mut [[f64; 2]],
        plane: &mut Plane,
    ) {
        let weight = weights[term][side];
        match self.terms.list[term] {
            Term::Total(total) => {
                plane.slopes[total] += if side == OVER { weight } else { -weight }
            }
            Term::Sum(_, ref parts) => {
                for &(it, factor) in parts {
                    weights[it][if factor > 0.0 { side } else { 1 - side }] +=
                        weight * factor.abs();
                }
            }
            Term::Log(it) | Term::Exp(it) | Term::Floor(it) => weights[it][side] += weight * slope,
            Term::Min(a, b, _) => {
                weights[a][side] += weight * slope;
                weights[b][side] += weight * (1.0 - slope);
            }
            Term::Between(_) => {}
        }
    }

    /// The split that would close the gap between a term and one of its lines.
    fn split_of(
        &self,
        term: usize,
        side: usize,
        ranges: &[Range],
        lines: &[[Line; 2]],
    ) -> Option<Split> {
        let value = |it: usize| lines[it][side].value;
        let inside = |it: usize, low: f64| {
            let margin = 0.2 * (ranges[it].high - low);
            value(it).max(low + margin).min(ranges[it].high - margin)
        };
        let (exact, split_term, below, above) = match self.terms.list[term] {
            Term::Log(it) if side == UNDER || value(it) > 0.0 => {
                let at = inside(it, ranges[it].low);
                (log(value(it)), it, at, at)
            }
            Term::Exp(it) if side == OVER => {
                // Far below its highest value the curve is flat.
                let at = inside(it, ranges[it].low.max(ranges[it].high - 4.0));
                (libm::exp(value(it)), it, at, at)
            }
            Term::Min(a, b, difference) => (value(a).min(value(b)), difference, 0.0, 0.0),
            Term::Floor(it) if ranges[term].width() > 0.0 => {
                let Range { low, high } = ranges[term];
                let whole = value(it).floor();
                let at = (whole - f64::from(side == UNDER)).min(high - 1.0).max(low);
                (whole, term, at, at + 1.0)
            }
            _ => return None,
        };
        let range = ranges[split_term];
        let is_real =
            below < range.high && above > range.low && range.width() > 1e-7 * range.size();
        is_real.then(|| Split {
            gap: if side == OVER {
                value(term) - exact
            } else {
                exact - value(term)
            },
            halves: [Range::new(range.low, below), Range::new(above, range.high)].map(|range| {
                Limit {
                    term: split_term,
                    range,
                }
            }),
        })
    }
}
