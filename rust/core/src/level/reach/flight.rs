//! Follows whole regions of bodies through the air, one row at a time.
//!
//! A body's phase is the number of rows between it and its apex. The phase says how long the body can
//! stay in a row, and so how far it can move sideways there.

use std::rc::Rc;

use super::TOLERANCE;
use super::abilities::{Abilities, Extent, Takeoff};
use super::prover::{Budget, OutOfBudget};
use super::rows::{Row, Rows};
use super::spans::{Region, Span, Spans};

/// A longer fall is taken to gain no more speed.
const MAX_FALL_ROWS: usize = 20_000;

#[derive(Clone, Copy)]
struct Bodies {
    phase: usize,
    span: Span,
}

/// Jumps that begin anywhere in a region.
pub(super) struct Jumps {
    pub takeoff: Takeoff,
    pub from: Region,
    /// Whether they can be lower than the lowest jump of their kind.
    pub has_any_height: bool,
}

pub(super) struct Flight<'l> {
    pub abilities: &'l Abilities,
    pub rows: Rows<'l>,
    pub budget: &'l mut Budget,
    /// The highest sideways speed, in pixels a tick.
    pub speed: f64,
    /// Without this, only the highest jumps are followed.
    pub is_thorough: bool,
    /// Nothing comes back from below this row.
    pub last_row: i64,
    /// The ticks in a row for each phase of a fall, and of a rise from each [`Takeoff`].
    fall_ticks: Rc<[f64]>,
    rise_ticks: Vec<Rc<[f64]>>,
}

impl<'l> Flight<'l> {
    pub fn new(
        abilities: &'l Abilities,
        rows: Rows<'l>,
        bottom: f64,
        budget: &'l mut Budget,
    ) -> Result<Self, OutOfBudget> {
        let (height, error) = (rows.height, abilities.profile.error_px);
        let mut rise_ticks = Vec::new();
        for arc in &abilities.arcs {
            let count = ((arc.rise.length() + TOLERANCE + error) / height - 1e-9).ceil() as usize;
            budget.spend(count)?;
            let mut ticks = arc.rise.ticks_by_row(height, count);
            // The highest jump begins at the very top of its first row.
            ticks.push(0.0);
            rise_ticks.push(ticks.into());
        }
        let depth = bottom - abilities.bounds.min.y + 2.0 * abilities.climb_in_air();
        let count = ((depth + 2.0 * abilities.arcs[0].rise.length()) / height) as usize;
        Ok(Self {
            fall_ticks: (abilities
                .fall
                .ticks_by_row(height, count.clamp(1, MAX_FALL_ROWS)))
            .into(),
            speed: abilities.speed,
            is_thorough: false,
            last_row: rows.row_of(bottom + TOLERANCE),
            abilities,
            rows,
            budget,
            rise_ticks,
        })
    }

    pub fn row(&mut self, row: i64) -> Result<Rc<Row>, OutOfBudget> {
        self.rows.get(row, self.budget)
    }

    /// `region` after each body has moved up to `distance` sideways.
    pub fn widen(&mut self, region: &Region, distance: f64) -> Result<Region, OutOfBudget> {
        let mut widened = Region::default();
        for (&number, spans) in &region.0 {
            let row = self.row(number)?;
            self.budget.spend(spans.all().len())?;
            let spans = spans.all().iter();
            widened.add(number, spans.flat_map(|&it| row.free.spread(it, distance)));
        }
        Ok(widened)
    }

    /// Follows `jumps` to their tops. It adds their way to `visited`, and where they end to `falls`.
    pub fn rise(
        &mut self,
        jumps: &Jumps,
        visited: &mut Region,
        falls: &mut Region,
    ) -> Result<(), OutOfBudget> {
        let (abilities, speed) = (self.abilities, self.speed);
        let (arc, error) = (abilities.arc(jumps.takeoff), abilities.profile.error_px);
        let ticks = self.rise_ticks[jumps.takeoff as usize].clone();
        let (highest, cling) = (ticks.len() - 1, abilities.cling_ticks);
        let lowest = match (self.is_thorough, jumps.has_any_height || cling > 0.0) {
            (false, _) => highest,
            (true, true) => 1,
            (true, false) => ((arc.lowest - TOLERANCE - error) / self.rows.height) as usize,
        };
        let held = Extent::new(cling * speed + error, cling * abilities.rise_speed, 0.0);
        let starts = self.expand(&jumps.from, held)?;
        let deflection = abilities.deflection(speed) + error;
        let (mut bodies, mut moved) = (Vec::<Bodies>::new(), Vec::new());
        let mut next = starts.0.keys().next_back().copied();
        while let Some(number) = next {
            let (row, phases) = (self.row(number)?, lowest.max(1)..highest + 1);
            let spans = starts.at(number);
            self.budget
                .spend(bodies.len() + phases.len() * spans.len())?;
            if !spans.is_empty() {
                let new = |phase| spans.iter().map(move |&span| Bodies { phase, span });
                bodies.extend(phases.flat_map(new));
            }
            join(&mut bodies);
            let mut seen = Spans::default();
            for Bodies { phase, span } in bodies.drain(..) {
                let delay = f64::from(phase == 0) * (arc.delay * speed + error);
                for span in row.free.spread(span, ticks[phase] * speed + delay) {
                    moved.push(Bodies { phase, span });
                    seen.add(span);
                }
            }
            // A ceiling ends a rise, and the body slides along it for the rest of that tick.
            let stopped = seen
                .all()
                .iter()
                .flat_map(|&it| row.ceilings.spread(it, 0.0));
            let mut stopped: Spans =
                (stopped.flat_map(|it| row.free.spread(it, speed + error))).collect();
            if self.is_thorough && !row.slants.is_empty() {
                self.deflect(&row, deflection, &mut moved, &mut stopped)?;
            }
            seen.extend(stopped.all().iter().copied());
            falls.add(number, stopped.all().iter().copied());
            falls.add(number + 1, stopped.all().iter().copied());
            visited.add(number, seen.all().iter().copied());
            for Bodies { phase, span } in moved.drain(..) {
                match phase.checked_sub(1) {
                    Some(phase) => bodies.push(Bodies { phase, span }),
                    None => falls.add(number, [span]),
                }
            }
            next = match bodies.is_empty() {
                true => starts.0.range(..number).next_back().map(|it| *it.0),
                false => Some(number - 1),
            };
        }
        Ok(())
    }

    /// A rising body that meets a slanted surface follows it, and may lose any part of its height.
    fn deflect(
        &mut self,
        row: &Row,
        distance: f64,
        bodies: &mut Vec<Bodies>,
        stopped: &mut Spans,
    ) -> Result<(), OutOfBudget> {
        let (mut handled, mut turned) = (Spans::default(), Vec::new());
        for &Bodies { phase, span } in bodies.iter().rev() {
            for slant in row.slants.touching(span) {
                for span in row.free.spread(span, 1e12) {
                    let Some(along) = span.common(*slant).filter(|&it| !handled.touches(it)) else {
                        continue;
                    };
                    handled.add(along);
                    let span = span.common(along.grown(distance)).unwrap_or(along);
                    self.budget.spend(phase + 1)?;
                    turned.extend((0..=phase).map(|phase| Bodies { phase, span }));
                    stopped.add(span);
                }
            }
        }
        bodies.append(&mut turned);
        Ok(())
    }

    /// Follows falls from rest for up to `limit` ticks, and adds their way to `visited`.
    pub fn fall(
        &mut self,
        starts: &Region,
        limit: Option<f64>,
        visited: &mut Region,
    ) -> Result<(), OutOfBudget> {
        let ticks: Rc<[f64]> = match limit {
            None => self.fall_ticks.clone(),
            Some(limit) => (self.fall_ticks.iter())
                .scan(limit, |left, &ticks| {
                    let spent = (*left >= 0.0).then(|| ticks.min(*left));
                    *left -= ticks;
                    spent
                })
                .collect(),
        };
        let (mut bodies, mut moved) = (Vec::<Bodies>::new(), Vec::new());
        let mut sliding = Spans::default();
        let mut next = starts.0.keys().next().copied();
        while let Some(number) = next.filter(|&it| it <= self.last_row) {
            let row = self.row(number)?;
            let new = starts.at(number).iter().chain(sliding.all());
            self.budget.spend(bodies.len() + starts.at(number).len())?;
            let kick = match row.slants.is_empty() {
                true => 0.0,
                false => self.speed + self.abilities.step_at(self.rows.top(number)).y / 2.0,
            };
            let mut seen = Spans::default();
            let new = new.map(|&span| Bodies { phase: 0, span });
            // The slowest come first. Where they are, a faster body can do nothing more.
            for Bodies { phase, span } in new.chain(bodies.drain(..)) {
                let distance = ticks[phase.min(ticks.len() - 1)] * self.speed;
                let goes_on = limit.is_none() || phase + 1 < ticks.len();
                let mut advance = |span: Span| {
                    for &room in row.free.touching(span) {
                        let mut span = room.common(span.grown(distance)).unwrap_or(room);
                        let slants = row.slants.touching(span);
                        if let (Some(first), Some(last)) = (slants.first(), slants.last()) {
                            span.left = span.left.min(first.left - kick).max(room.left);
                            span.right = span.right.max(last.right + kick).min(room.right);
                        }
                        if goes_on {
                            let phase = phase + 1;
                            seen.outside(span, |span| moved.push(Bodies { phase, span }));
                        }
                        seen.add(span);
                    }
                };
                match phase {
                    0 => advance(span),
                    _ => row.barriers.outside(span, advance),
                }
            }
            std::mem::swap(&mut bodies, &mut moved);
            let touching = seen.all().iter().filter(|_| limit.is_none());
            sliding = touching
                .flat_map(|&it| row.slides.spread(it, 0.0))
                .collect();
            visited.add(number, seen.all().iter().copied());
            next = match bodies.is_empty() && sliding.is_empty() {
                true => starts.0.range(number + 1..).next().map(|it| *it.0),
                false => Some(number + 1),
            };
        }
        Ok(())
    }

    /// Everywhere that a move of this extent can lead from `from`, if it does not turn back upwards
    /// or downwards.
    pub fn expand(&mut self, from: &Region, extent: Extent) -> Result<Region, OutOfBudget> {
        let mut all = self.widen(from, extent.sideways)?;
        for (distance, sign) in [(extent.up, -1), (extent.down, 1)] {
            let count = (distance / self.rows.height).ceil() as i64;
            if count == 0 {
                continue;
            }
            // Where the move would get if nothing were in its way.
            let mut limit = Region::default();
            for (&row, spans) in &from.0 {
                limit.add(row, spans.all().iter().map(|it| it.grown(extent.sideways)));
            }
            let mut done = 0;
            while done < count {
                let shift = (done + 1).min(count - done);
                self.budget.spend(4 * limit.size())?;
                limit.join(&limit.clone(), sign * shift);
                done += shift;
            }
            let mut order: Vec<_> = limit.0.iter().collect();
            order.sort_by_key(|it| it.0 * sign);
            let mut before = Spans::default();
            for (&number, limit) in order {
                let row = self.row(number)?;
                let sources = before.all().iter().chain(from.at(number));
                let sources = sources.flat_map(|&it| limit.spread(it, 0.0));
                let rooms = sources.flat_map(|source| {
                    let allowed = limit.touching(source)[0];
                    (row.free.touching(source).iter()).filter_map(move |it| it.common(allowed))
                });
                before = rooms.collect();
                all.add(number, before.all().iter().copied());
            }
        }
        Ok(all)
    }
}

/// Sorts by phase, and joins the spans of a phase that touch.
fn join(bodies: &mut Vec<Bodies>) {
    bodies.sort_by(|a, b| (a.phase.cmp(&b.phase)).then(a.span.left.total_cmp(&b.span.left)));
    bodies.dedup_by(|next, kept| {
        let joins = next.phase == kept.phase && next.span.left <= kept.span.right;
        if joins {
            kept.span.right = kept.span.right.max(next.span.right);
        }
        joins
    });
}
