//! Runs the search with finer and finer rows, within a fixed amount of work.

use super::abilities::{Abilities, Takeoff};
use super::flight::Flight;
use super::rows::Rows;
use super::search::Search;
use super::surfaces::{Support, Surfaces};
use super::{Goal, TOLERANCE, flood};
use crate::level::physics::Space;
use crate::level::{Material, Rect, Vec2};

/// The rows for the height of a jump. Finer rows are tried only if coarser ones prove nothing.
const ROWS_PER_JUMP: [f64; 3] = [16.0, 64.0, 192.0];

/// No level reaches this far from the origin, and neither do the rows.
const MAX_DISTANCE: f64 = 1e9;

/// A spread covers a whole map, so it may take the steps of this many searches.
const LEVELS_IN_A_MAP: usize = 4;

/// The steps that are left. One step is about the work of moving one span through one row.
pub(super) struct Budget(usize);

pub(super) struct OutOfBudget;

impl Budget {
    fn of(space: &Space) -> Self {
        Self(12_000_000 + 4_000 * space.obstacles.len().min(10_000))
    }

    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<(), OutOfBudget> {
        self.0 = self.0.saturating_sub(steps);
        (self.0 > 0).then_some(()).ok_or(OutOfBudget)
    }
}

/// Where a search begins, and what it leaves out.
pub(in crate::level) struct Origin {
    pub has_start: bool,
    /// The indices of the supports from which it also begins.
    pub supports: Vec<usize>,
    /// For each support, whether it is left out.
    pub is_closed: Vec<bool>,
}

/// Where a spread begins.
#[derive(Default)]
pub(in crate::level) struct Sources {
    /// The feet of bodies that are at rest.
    pub starts: Vec<Vec2>,
    /// The indices of supports.
    pub supports: Vec<usize>,
}

/// An area of the feet that a spread looks out for.
#[derive(Clone, Copy, Debug)]
pub(in crate::level) struct Zone {
    pub area: Rect,
    /// A body that touches it can start again from here.
    pub leads_to: Option<Vec2>,
}

/// Everywhere that a body may get.
pub(in crate::level) struct Spread {
    /// The indices of the supports.
    pub supports: Vec<usize>,
    /// For each zone.
    pub is_touched: Vec<bool>,
}

pub(in crate::level) struct Prover<'s> {
    space: &'s Space,
    /// `None` if nothing is known about it. A body that does not fit there could be pushed anywhere.
    start: Option<Rect>,
    goal: Goal,
    /// `None` for a character that does not come down.
    abilities: Option<Abilities>,
    surfaces: Surfaces,
    bottom: Option<f64>,
    budget: Budget,
}

impl<'s> Prover<'s> {
    /// The most passes that a search can have.
    pub const FINEST: usize = ROWS_PER_JUMP.len();

    pub fn new(space: &'s Space, bottom: Option<f64>, from: Vec2, goal: Goal) -> Self {
        let feet = space.place(from, 0).feet;
        let abilities = Abilities::of(space, feet);
        Self {
            space,
            start: start_area(space, from),
            goal,
            surfaces: (abilities.as_ref())
                .map_or_else(Surfaces::default, |it| Surfaces::of(space, it)),
            abilities,
            bottom,
            budget: Budget::of(space),
        }
    }

    pub fn supports(&self) -> &[Support] {
        &self.surfaces.supports
    }

    /// The steps that searches may still take.
    pub fn budget(&self) -> usize {
        self.budget.0
    }

    pub fn renew_budget(&mut self) {
        self.budget = Budget::of(self.space);
    }

    pub fn has_given_up(&self) -> bool {
        self.budget.0 == 0 || self.abilities.is_none()
    }

    pub fn is_walled_off(&self) -> bool {
        let (space, goal) = (self.space, self.goal.rect());
        self.start.is_some_and(|start| {
            flood::is_walled_off(space, start, goal, &mut Budget::of(space)).unwrap_or(false)
        })
    }

    /// `None` if one of the first `passes` proves that neither the goal nor a support that
    /// `is_wanted` can be reached. Otherwise it gives the supports that were found on the way.
    pub fn search(
        &mut self,
        origin: &Origin,
        passes: usize,
        is_wanted: impl Fn(usize) -> bool,
    ) -> Option<Vec<usize>> {
        let (mut reached, mut previous) = (Vec::new(), 0.0);
        for pass in 0..passes {
            let Some(height) = self.row_height(pass) else {
                break;
            };
            if std::mem::replace(&mut previous, height) == height {
                continue;
            }
            let mut budget = Budget(self.budget.0);
            let outcome = self.prepare(origin, height, &mut budget).map(|mut search| {
                let start = self.start.filter(|_| origin.has_start);
                (search.run(start), search.reached)
            });
            self.budget = budget;
            let Some((Ok(has_arrived), supports)) = outcome else {
                break;
            };
            if !has_arrived && !supports.iter().any(|&it| is_wanted(it)) {
                return None;
            }
            reached = supports;
        }
        Some(reached)
    }

    /// A prover for [`Self::spread`]. No body starts higher than `highest`.
    pub fn without_goal(space: &'s Space, bottom: Option<f64>, highest: Vec2) -> Self {
        let nowhere = Vec2::new(MAX_DISTANCE, -MAX_DISTANCE);
        let goal = Goal::Touch(Rect::between(nowhere, nowhere));
        Self {
            start: Some(Rect::between(highest, highest)),
            ..Self::new(space, bottom, highest, goal)
        }
    }

    /// The whole bound of one pass, or `None` if it gave up. It ends early at a support that is one
    /// of `stops`.
    pub fn spread(
        &self,
        pass: usize,
        sources: &Sources,
        zones: &[Zone],
        stops: &[usize],
    ) -> Option<Spread> {
        let origin = Origin {
            has_start: false,
            supports: sources.supports.clone(),
            is_closed: vec![false; self.supports().len()],
        };
        let mut budget = Budget(LEVELS_IN_A_MAP * Budget::of(self.space).0);
        let mut search = self.prepare(&origin, self.row_height(pass)?, &mut budget)?;
        search.look_out_for(zones, stops);
        let mut waiting: Vec<_> = sources.starts.iter().copied().map(Some).collect();
        waiting.push(None);
        let (mut supports, mut started) = (Vec::new(), sources.starts.clone());
        while let Some(start) = waiting.pop() {
            let area = match start {
                Some(from) => Some(start_area(self.space, from)?),
                None => None,
            };
            let has_stopped = search.run(area).ok()?;
            supports.append(&mut search.take_reached());
            for (zone, is_touched) in zones.iter().zip(&mut search.is_touched) {
                *is_touched |= area.is_some_and(|it| it.touches(&zone.area));
                if let Some(to) = zone
                    .leads_to
                    .filter(|it| *is_touched && !started.contains(it))
                {
                    started.push(to);
                    waiting.push(Some(to));
                }
            }
            if has_stopped {
                break;
            }
        }
        Some(Spread {
            supports,
            is_touched: search.is_touched,
        })
    }

    fn row_height(&self, pass: usize) -> Option<f64> {
        let (abilities, profile) = (self.abilities.as_ref()?, &self.space.profile);
        let jump = abilities.arc(Takeoff::Ground).rise.length() + TOLERANCE + profile.error_px;
        // Rows must be thinner than the body, or it could slip through the joints of a wall.
        let wanted = (jump.max(8.0) / ROWS_PER_JUMP[pass]).min(profile.body_size.y / 4.0);
        if abilities.arc(Takeoff::Ground).rise.length() < 1.0 {
            // A character that only walks is mostly stopped by a step, which thick rows show too.
            return Some(profile.body_size.y / [4.0, 32.0, 256.0][pass]);
        }
        Some((jump / (jump / wanted - 1e-9).ceil()).max(wanted / 2.0))
    }

    fn prepare<'l>(
        &'l self,
        origin: &Origin,
        height: f64,
        budget: &'l mut Budget,
    ) -> Option<Search<'l>> {
        let abilities = self.abilities.as_ref().filter(|_| self.start.is_some())?;
        let lowest = abilities.bounds.max.y.max(self.goal.rect().max.y);
        let bottom = (lowest + abilities.step_at(lowest).y + abilities.climb_in_air())
            .min(self.bottom.unwrap_or(f64::MAX));
        let rows = Rows::new(self.space, Some((abilities, &self.surfaces)), height);
        let flight = Flight::new(abilities, rows, bottom, budget).ok()?;
        Some(Search::new(flight, self.supports(), self.goal, origin))
    }

    /// Whether a point is inside the whole bound of one pass.
    #[cfg(test)]
    pub(super) fn everywhere(&self, pass: usize) -> Option<impl Fn(Vec2) -> bool + use<>> {
        let origin = Origin {
            has_start: true,
            supports: Vec::new(),
            is_closed: vec![false; self.supports().len()],
        };
        let (height, mut budget) = (self.row_height(pass)?, Budget(2_000_000));
        let mut search = self.prepare(&origin, height, &mut budget)?;
        search.run(self.start).ok()?;
        let (visited, lowest) = (search.visited, search.flight.last_row as f64 * height);
        Some(move |Vec2 { x, y }| {
            let row = |y: f64| (y / height).floor() as i64;
            let mut rows = visited.0.range(row(y - TOLERANCE) - 1..=row(y + TOLERANCE));
            y > lowest || rows.any(|it| it.1.touches(super::Span::new(x, x).grown(TOLERANCE)))
        })
    }
}

/// Where a body that is put at `from` may be, if it fits there.
fn start_area(space: &Space, from: Vec2) -> Option<Rect> {
    let feet = space.place(from, 0).feet;
    let is_stuck = (space.obstacles_in(Rect::between(feet, feet)))
        .any(|it| it.material == Material::Solid && it.contains(feet));
    (!is_stuck && from.length() < MAX_DISTANCE).then(|| Rect::between(from, feet))
}
