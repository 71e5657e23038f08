//! Proves that a level can be finished with forgiving timing. It works backwards from the exit: a
//! ledge is proven when a jump, a drop or a machine leads from it to a ledge that is already
//! proven.
//!
//! If `backtrack_tiles` is set, no route may need a step to the left, because the camera may
//! already have closed that way.

mod crossings;
mod flight;
mod ledges;
mod route;
mod windows;

use crossings::Crossing;
pub(super) use flight::{CLEARANCE, Leap, World};
pub(super) use ledges::{Ledge, Ledges};
pub use route::{Input, Move, MoveKind};
use windows::{SearchArea, Window};

use super::design::JumpReach;
use super::{Cell, Grid, Machines, MovementProfile, Vec2};
use crate::Error;

/// Timing windows are measured up to this many ticks.
pub(super) const MAX_SLACK: u32 = 14;

/// The furthest back along a ledge that a take-off is looked for, in ticks.
const LONGEST_SCAN: u32 = 600;
/// The most ticks that a walk across a level may take. Routes count ticks in 32 bits.
const LONGEST_WALK: f64 = 1e9;

/// What every step of a route must satisfy.
#[derive(Clone, Copy)]
pub(super) struct ProofRules {
    /// Every jump or crossing must work when it starts in any of this many consecutive ticks.
    pub slack: u32,
    pub may_go_left: bool,
}

#[derive(Clone, Copy)]
enum NextStep {
    Goal,
    Leap(Window),
    Cross(Crossing),
}

pub(super) struct Proof<'w> {
    world: World<'w>,
    reach: &'w JumpReach,
    proof_rules: ProofRules,
    pub ledges: Ledges,
    /// For each proven ledge, its next step towards the exit, and how many ledges were proven
    /// before it.
    next_steps: Vec<Option<(NextStep, usize)>>,
    proven: usize,
}

/// The moves that take a character standing at `feet` to the exit, going left only if `may_go_left`.
pub fn find_route(
    grid: &Grid,
    machines: &Machines,
    profile: &MovementProfile,
    feet: Vec2,
    may_go_left: bool,
) -> Result<Option<Vec<Move>>, Error> {
    profile.validate()?;
    let (reach, mut grid) = (JumpReach::of(profile)?, grid.clone());
    if f64::from(grid.width()) * profile.tile() / profile.pixels_per_tick() > LONGEST_WALK {
        return Err(Error::Impossible(format!(
            "at run_speed {}, a walk across the level's {} columns takes over {LONGEST_WALK} ticks",
            profile.run_speed,
            grid.width()
        )));
    }
    machines.fill_traps_with_spikes(&mut grid);
    let (world, proof_rules) = (
        World::new(&grid, profile),
        ProofRules {
            slack: 1,
            may_go_left,
        },
    );
    let first_x = if may_go_left {
        f64::MIN
    } else {
        feet.x - 2.0 * CLEARANCE
    };
    Ok(Proof::new(world, machines, &reach, proof_rules, first_x)
        .and_then(|proof| proof.route_from(feet, true)))
}

impl<'w> Proof<'w> {
    /// Tries to prove each ledge that ends to the right of `first_x`. The grid must have its timed
    /// traps filled with spikes. Returns `None` if the exit has no floor, or a machine leaves too
    /// little time.
    pub fn new(
        world: World<'w>,
        machines: &Machines,
        reach: &'w JumpReach,
        proof_rules: ProofRules,
        first_x: f64,
    ) -> Option<Self> {
        // The top of the first row is left out: it is the outside of the roof.
        let ledges = Ledges::of(world, 1, CLEARANCE);
        let next_steps = vec![None; ledges.all.len()];
        let mut proof = Self {
            world,
            reach,
            proof_rules,
            ledges,
            next_steps,
            proven: 0,
        };
        let goal = proof.ledge_under(world.grid.exit)?;
        proof.accept(goal, NextStep::Goal);
        let crossings = proof.crossings(machines)?;

        let all = &proof.ledges.all;
        let mut open: Vec<_> = (0..all.len())
            .filter(|&it| it != goal && all[it].right >= first_x)
            .collect();
        // A leap to the right reaches ledges that end further right, or that are straight above.
        open.sort_by(|&a, &b| {
            all[b]
                .right
                .total_cmp(&all[a].right)
                .then(all[a].row.cmp(&all[b].row))
        });
        loop {
            let before = open.len();
            open.retain(|&ledge| {
                let crossing = crossings
                    .iter()
                    .find(|it| it.from == ledge && proof.is_proven(it.to));
                let next_step = crossing
                    .map(|&it| NextStep::Cross(it))
                    .or_else(|| proof.find_leap(ledge).map(NextStep::Leap));
                next_step
                    .map(|next_step| proof.accept(ledge, next_step))
                    .is_none()
            });
            if open.is_empty() || open.len() == before {
                return Some(proof);
            }
        }
    }

    fn accept(&mut self, ledge: usize, next_step: NextStep) {
        self.next_steps[ledge] = Some((next_step, self.proven));
        self.proven += 1;
    }

    fn is_proven(&self, ledge: usize) -> bool {
        self.next_steps[ledge].is_some()
    }

    fn is_fair(&self, window: &Window) -> bool {
        window.slack >= self.proof_rules.slack
    }

    fn find_leap(&self, ledge: usize) -> Option<Window> {
        let search = |direction, search_area, ticks| {
            let run = self.approach(
                ledge,
                self.ledges.all[ledge].end(direction),
                direction,
                ticks,
            );
            self.best_window(&run, direction, search_area, |to| self.is_proven(to))
                .filter(|it| self.is_fair(it))
        };
        let window = search(1, SearchArea::AtTheEnd, MAX_SLACK);
        if self.proof_rules.may_go_left {
            return window
                .or_else(|| search(-1, SearchArea::AtTheEnd, MAX_SLACK))
                .or_else(|| search(1, SearchArea::Anywhere, LONGEST_SCAN))
                .or_else(|| search(-1, SearchArea::Anywhere, LONGEST_SCAN));
        }
        if window.is_some() && !self.world.profile.has_momentum() {
            return window;
        }
        // Someone standing at the very end has no room for a run-up.
        let end = self.ledges.all[ledge].right;
        self.best_window(
            &self.run(ledge, end, end, 1),
            1,
            SearchArea::Anywhere,
            |to| self.is_proven(to),
        )?;
        window.or_else(|| search(1, SearchArea::Anywhere, self.reach.longest_airtime()))
    }

    /// The ledges from which no way to the exit was found.
    pub fn dead_ends(&self) -> impl Iterator<Item = Ledge> {
        let open = (0..self.next_steps.len()).filter(|&ledge| !self.is_proven(ledge));
        open.map(|ledge| self.ledges.all[ledge])
    }

    /// The ledge that holds whoever stands in `cell`, or as near it as the body fits.
    pub fn ledge_under(&self, cell: Cell) -> Option<usize> {
        let (feet, body) = (
            self.world.profile.feet_in(cell),
            self.world.profile.body_size.x,
        );
        self.ledges.at(feet, 0.0).or_else(|| {
            self.ledges.at(
                feet,
                (body - self.world.profile.tile()).max(0.0) / 2.0 + 2.0 * CLEARANCE,
            )
        })
    }

    /// Whether fair leaps that never go left lead from each of `cells` to the next.
    pub fn has_side_path(&self, cells: &[Cell]) -> bool {
        let ledges: Option<Vec<_>> = cells.iter().map(|&cell| self.ledge_under(cell)).collect();
        ledges.is_some_and(|ledges| {
            ledges
                .windows(2)
                .all(|pair| pair[0] == pair[1] || self.can_hop(pair[0], pair[1]))
        })
    }

    fn can_hop(&self, from: usize, to: usize) -> bool {
        let (here, there) = (self.ledges.all[from], self.ledges.all[to]);
        let ends = [there.right, (there.left + there.right) / 2.0].map(|x| x.min(here.right));
        let quick = ends.map(|end| (end, SearchArea::AtTheEnd, MAX_SLACK));
        let mut searches = quick.into_iter().chain([(
            ends[0],
            SearchArea::Anywhere,
            self.reach.longest_airtime(),
        )]);
        searches.any(|(end, search_area, ticks)| {
            let window = self.best_window(
                &self.approach(from, end, 1, ticks),
                1,
                search_area,
                |ledge| ledge == to,
            );
            window.is_some_and(|window| self.is_fair(&window))
        })
    }
}
