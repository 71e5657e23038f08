//! The proof: a fair way on from every ledge, each to a ledge that was proven before it.
//!
//! With a limit on going back, a player may walk ahead and return until the limit is at their heels,
//! wherever they stand. So any limit at all is met by proving that no step to the left is ever needed.

mod crossings;
mod flight;
mod ledges;
mod route;
mod windows;

use crossings::Crossing;
pub(super) use flight::{Leap, MARGIN, World};
pub(super) use ledges::{Ledge, Ledges};
pub use route::{Input, Move, MoveKind};
use windows::{Effort, Window};

use super::design::Reach;
use super::{Cell, Grid, Machines, MovementProfile, Vec2};
use crate::Error;

/// Timing windows are measured up to this many ticks.
pub(super) const AMPLE_SLACK: u32 = 14;

/// The furthest back along a ledge that a take-off is looked for, in ticks.
const LONGEST_SCAN: u32 = 600;

/// What a way on must satisfy.
#[derive(Clone, Copy)]
pub(super) struct Terms {
    /// The ticks of timing that everything must allow.
    pub slack: u32,
    pub may_go_left: bool,
}

#[derive(Clone, Copy)]
enum Exit {
    Goal,
    Leap(Window),
    Cross(Crossing),
}

pub(super) struct Proof<'w> {
    world: World<'w>,
    reach: &'w Reach,
    terms: Terms,
    pub ledges: Ledges,
    /// Each ledge's way on, and how many ledges had been proven before it.
    exits: Vec<Option<(Exit, usize)>>,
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
    let (reach, mut grid) = (Reach::of(profile)?, grid.clone());
    machines.arm(&mut grid);
    let (world, terms) = (
        World::new(&grid, profile),
        Terms {
            slack: 1,
            may_go_left,
        },
    );
    let first_x = if may_go_left {
        f64::MIN
    } else {
        feet.x - 2.0 * MARGIN
    };
    Ok(Proof::new(world, machines, &reach, terms, first_x)
        .and_then(|proof| proof.route_from(feet, true)))
}

impl<'w> Proof<'w> {
    /// Proves what it can of the ledges that end right of `first_x`. The grid must have its traps
    /// armed. `None` if the exit has no floor, or a machine is unfair.
    pub fn new(
        world: World<'w>,
        machines: &Machines,
        reach: &'w Reach,
        terms: Terms,
        first_x: f64,
    ) -> Option<Self> {
        // The top of the first row is left out: it is the outside of the roof.
        let ledges = Ledges::of(world, 1, MARGIN);
        let exits = vec![None; ledges.all.len()];
        let mut proof = Self {
            world,
            reach,
            terms,
            ledges,
            exits,
            proven: 0,
        };
        let goal = proof.ledge_under(world.grid.exit)?;
        proof.accept(goal, Exit::Goal);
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
                    .find(|it| it.from == ledge && proof.leads_on(it.to));
                let exit = crossing
                    .map(|&it| Exit::Cross(it))
                    .or_else(|| proof.find_leap(ledge).map(Exit::Leap));
                exit.map(|exit| proof.accept(ledge, exit)).is_none()
            });
            if open.is_empty() || open.len() == before {
                return Some(proof);
            }
        }
    }

    fn accept(&mut self, ledge: usize, exit: Exit) {
        self.exits[ledge] = Some((exit, self.proven));
        self.proven += 1;
    }

    fn leads_on(&self, ledge: usize) -> bool {
        self.exits[ledge].is_some()
    }

    fn is_fair(&self, window: &Window) -> bool {
        window.slack >= self.terms.slack
    }

    fn find_leap(&self, ledge: usize) -> Option<Window> {
        let search = |direction, effort, ticks| {
            let run = self.approach(
                ledge,
                self.ledges.all[ledge].end(direction),
                direction,
                ticks,
            );
            self.best_window(&run, direction, effort, |to| self.leads_on(to))
                .filter(|it| self.is_fair(it))
        };
        let window = search(1, Effort::AtTheEnd, AMPLE_SLACK);
        if self.terms.may_go_left {
            return window
                .or_else(|| search(-1, Effort::AtTheEnd, AMPLE_SLACK))
                .or_else(|| search(1, Effort::Anywhere, LONGEST_SCAN))
                .or_else(|| search(-1, Effort::Anywhere, LONGEST_SCAN));
        }
        if window.is_some() && !self.world.profile.has_momentum() {
            return window;
        }
        // Someone standing at the very end has no room for a run-up.
        let end = self.ledges.all[ledge].right;
        self.best_window(&self.run(ledge, end, end, 1), 1, Effort::Anywhere, |to| {
            self.leads_on(to)
        })?;
        window.or_else(|| search(1, Effort::Anywhere, self.reach.longest_airtime()))
    }

    /// The ledges from which no way to the exit was found.
    pub fn dead_ends(&self) -> impl Iterator<Item = Ledge> {
        let open = (0..self.exits.len()).filter(|&ledge| !self.leads_on(ledge));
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
                (body - self.world.profile.tile()).max(0.0) / 2.0 + 2.0 * MARGIN,
            )
        })
    }

    /// Whether fair leaps that never go left lead from each of `cells` to the next.
    pub fn has_trail(&self, cells: &[Cell]) -> bool {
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
        let quick = ends.map(|end| (end, Effort::AtTheEnd, AMPLE_SLACK));
        let mut searches =
            quick
                .into_iter()
                .chain([(ends[0], Effort::Anywhere, self.reach.longest_airtime())]);
        searches.any(|(end, effort, ticks)| {
            let window =
                self.best_window(&self.approach(from, end, 1, ticks), 1, effort, |ledge| {
                    ledge == to
                });
            window.is_some_and(|window| self.is_fair(&window))
        })
    }
}
