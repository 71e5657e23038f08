//! The proof. Every ledge must have a way on from its right end that never goes left, so the exit
//! is reachable from anywhere that the player can stand, however far the camera has closed the way back.

use super::ledges::Ledges;
use super::motion::{Landing, Leap, MARGIN, World};
use super::reach::Reach;
use super::{Cell, Grid, MovementProfile, Vec2};
use crate::Error;

/// Timing windows are measured up to this many ticks.
const AMPLE_SLACK: u32 = 12;

/// How many lengths of holding right are tried for each jump.
const HOLD_STEPS: u32 = 12;

/// How a move gets from its start to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    /// Along the ground.
    Walk,
    /// Off the end of a ledge.
    Drop,
    /// A jump.
    Jump,
}

/// Controls that are held for some ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Input {
    /// For how long.
    pub ticks: u32,
    /// −1, 0 or 1.
    pub direction: i8,
    /// Whether the jump button is down.
    pub jump: bool,
}

/// One step of a route.
#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    /// How it moves.
    pub kind: MoveKind,
    /// The feet at its start, in pixels.
    pub from: Vec2,
    /// The feet at its end.
    pub to: Vec2,
    /// What to press, in order.
    pub inputs: Vec<Input>,
    /// In how many consecutive ticks it can be started, counted up to 12.
    pub slack: u32,
}

/// The way on from one ledge.
#[derive(Clone, Copy)]
struct Exit {
    leap: Leap,
    to: usize,
    slack: u32,
}

pub(super) struct Proof<'w> {
    world: World<'w>,
    ledges: Ledges,
    goal: usize,
    exits: Vec<Option<Exit>>,
}

/// The moves that take a character standing at `feet` to the exit without ever going left.
pub fn find_route(
    grid: &Grid,
    profile: &MovementProfile,
    feet: Vec2,
) -> Result<Option<Vec<Move>>, Error> {
    profile.validate()?;
    let proof = Proof::new(World { grid, profile }, &Reach::of(profile)?, 1, feet.x);
    Ok(proof.and_then(|proof| proof.route_from(feet)))
}

impl World<'_> {
    /// The bottom centre of a cell.
    pub fn feet_in(&self, cell: Cell) -> Vec2 {
        let tile = self.profile.tile();
        Vec2 {
            x: (f64::from(cell.x) + 0.5) * tile,
            y: f64::from(cell.y + 1) * tile,
        }
    }
}

impl<'w> Proof<'w> {
    /// Finds the way on from each ledge that ends right of `from_x`. `None` if the exit has no floor.
    pub fn new(world: World<'w>, reach: &Reach, min_slack: u32, from_x: f64) -> Option<Self> {
        let ledges = Ledges::of(world);
        let goal = ledges.at(world.feet_in(world.grid.exit), 0.0)?;
        let exits = vec![None; ledges.all.len()];
        let mut proof = Self {
            world,
            ledges,
            goal,
            exits,
        };
        // A leap from a ledge's right end only reaches ledges that end further right, or straight above.
        let all = &proof.ledges.all;
        let mut order: Vec<_> = (0..all.len())
            .filter(|&it| all[it].right + 2.0 * MARGIN >= from_x)
            .collect();
        order.sort_by(|&a, &b| {
            all[b]
                .right
                .total_cmp(&all[a].right)
                .then(all[a].row.cmp(&all[b].row))
        });
        for ledge in order.into_iter().filter(|&ledge| ledge != goal) {
            proof.exits[ledge] = proof
                .best_exit(ledge, reach)
                .filter(|exit| exit.slack >= min_slack);
        }
        Some(proof)
    }

    fn leads_on(&self, ledge: usize) -> bool {
        ledge == self.goal || self.exits[ledge].is_some()
    }

    /// Whether the exit can be reached from every ledge.
    pub fn has_no_traps(&self) -> bool {
        (0..self.exits.len()).all(|ledge| self.leads_on(ledge))
    }

    /// Whether a jump straight up from `below` lands in `cell`.
    pub fn is_reached_from(&self, below: Cell, cell: Cell) -> bool {
        let landing = self.world.fly(
            self.world.feet_in(below),
            Leap {
                jump: true,
                hold: 0,
            },
        );
        landing.is_some_and(|landing| landing.feet == self.world.feet_in(cell))
    }

    fn best_exit(&self, ledge: usize, reach: &Reach) -> Option<Exit> {
        let airtime = reach.airtime(-Reach::DEEPEST);
        let shorter = (0..HOLD_STEPS).rev().map(|step| Leap {
            jump: true,
            hold: airtime * step / HOLD_STEPS,
        });
        let leaps = [false, true].map(|jump| Leap {
            jump,
            hold: u32::MAX,
        });
        let mut best: Option<Exit> = None;
        for exit in leaps
            .into_iter()
            .chain(shorter)
            .filter_map(|leap| self.measure(ledge, leap))
        {
            if best.is_none_or(|best| exit.slack > best.slack) {
                best = Some(exit);
            }
            if exit.slack >= AMPLE_SLACK {
                break;
            }
        }
        best
    }

    /// Counts the take-offs, back from the ledge's right end, that all land on one good ledge.
    fn measure(&self, ledge: usize, leap: Leap) -> Option<Exit> {
        let (span, stride) = (self.ledges.all[ledge], self.world.profile.stride());
        let to = self.land(ledge, span.right, leap)?.1;
        if !self.leads_on(to) {
            return None;
        }
        let earlier = (1..AMPLE_SLACK).map(|ticks| span.right - f64::from(ticks) * stride);
        let works =
            |&x: &f64| x >= span.left && self.land(ledge, x, leap).is_some_and(|(_, on)| on == to);
        Some(Exit {
            leap,
            to,
            slack: 1 + earlier.take_while(works).count() as u32,
        })
    }

    fn land(&self, ledge: usize, x: f64, leap: Leap) -> Option<(Landing, usize)> {
        let landing = self.world.fly(self.ledges.feet(ledge, x), leap)?;
        Some((landing, self.ledges.at(landing.feet, 0.0)?))
    }

    pub fn route_from(&self, feet: Vec2) -> Option<Vec<Move>> {
        let mut ledge = self.ledges.at(feet, 2.0 * MARGIN)?;
        let mut x = feet.x.min(self.ledges.all[ledge].right);
        let mut route = Vec::new();
        while ledge != self.goal {
            let Exit { leap, to, slack } = self.exits[ledge]?;
            let middle =
                self.ledges.all[ledge].right - f64::from(slack / 2) * self.world.profile.stride();
            x = self.walk(ledge, x, middle, &mut route);
            let (landing, _) = self.land(ledge, x, leap).filter(|&(_, on)| on == to)?;
            let steered = leap.hold.min(landing.ticks);
            let inputs = [(steered, 1), (landing.ticks - steered, 0)]
                .into_iter()
                .filter(|&(ticks, _)| ticks > 0);
            route.push(Move {
                kind: if leap.jump {
                    MoveKind::Jump
                } else {
                    MoveKind::Drop
                },
                from: self.ledges.feet(ledge, x),
                to: landing.feet,
                inputs: inputs
                    .map(|(ticks, direction)| Input {
                        ticks,
                        direction,
                        jump: leap.jump,
                    })
                    .collect(),
                slack,
            });
            (ledge, x) = (to, landing.feet.x);
        }
        self.walk(
            ledge,
            x,
            self.world.feet_in(self.world.grid.exit).x,
            &mut route,
        );
        Some(route)
    }

    /// Walks whole ticks until `target` is reached, and returns where that ends.
    fn walk(&self, ledge: usize, x: f64, target: f64, route: &mut Vec<Move>) -> f64 {
        let stride = self.world.profile.stride();
        let ticks = ((target - x) / stride).ceil().max(0.0);
        let end = (x + ticks * stride).min(self.ledges.all[ledge].right);
        if ticks > 0.0 {
            route.push(Move {
                kind: MoveKind::Walk,
                from: self.ledges.feet(ledge, x),
                to: self.ledges.feet(ledge, end),
                inputs: vec![Input {
                    ticks: ticks as u32,
                    direction: 1,
                    jump: false,
                }],
                slack: AMPLE_SLACK,
            });
        }
        end
    }
}
