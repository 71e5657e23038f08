//! Proves that the player can cross each moving platform, timed trap and crumbling floor. Any
//! waiting must happen on a safe ledge.

use super::Proof;
use crate::level::{Cell, Grid, Machines, Mover, Tile, Trap};

#[derive(Clone, Copy)]
pub(super) enum Machine {
    Mover(Mover),
    Trap(Trap),
}

#[derive(Clone, Copy)]
pub(super) struct Crossing {
    pub machine: Machine,
    pub from: usize,
    pub to: usize,
    /// Where to wait, and where it is safe again.
    pub wait_x: f64,
    pub far_side: f64,
    /// The machine's pause minus the time needed to walk across, in ticks.
    pub slack: u32,
}

impl Machines {
    /// Fills the traps' cells with spikes, so that no ledge or flight counts on their being safe.
    pub(in crate::level) fn fill_traps_with_spikes(&self, grid: &mut Grid) {
        self.fill_traps(grid, Tile::Spikes);
    }

    pub(in crate::level) fn clear_traps(&self, grid: &mut Grid) {
        self.fill_traps(grid, Tile::Empty);
    }

    fn fill_traps(&self, grid: &mut Grid, tile: Tile) {
        for Cell { x, y } in self.traps.iter().flat_map(Trap::cells) {
            grid.set(x, y, tile);
        }
    }
}

impl Proof<'_> {
    /// `None` if any machine leaves less spare time than the rules require.
    pub(super) fn crossings(&self, machines: &Machines) -> Option<Vec<Crossing>> {
        let profile = self.world.profile;
        for crumble in &machines.crumbles {
            let ledge = self.ledges.all[self.ledge_under(Cell {
                y: crumble.cell.y - 1,
                ..crumble.cell
            })?];
            // Landing may take a stop of its own before the run across.
            let stay = profile.walking_ticks(ledge.right - ledge.left)
                + profile.braking(profile.run_speed).1;
            self.spare(crumble.delay, stay)?;
        }
        let rides = machines.movers.iter().map(|mover| self.ride(mover));
        rides
            .chain(machines.traps.iter().map(|trap| self.pass(trap)))
            .collect()
    }

    fn spare(&self, allowed: u32, needed: u32) -> Option<u32> {
        allowed
            .checked_sub(needed)
            .filter(|&spare| spare >= self.proof_rules.slack)
    }

    fn between(&self, machine: Machine, near: Cell, far: Cell) -> Option<Crossing> {
        let (from, to) = (self.ledge_under(near)?, self.ledge_under(far)?);
        let inset = self.reach.waiting_distance();
        let (wait_x, far_side) = (
            self.ledges.all[from].right - inset,
            self.ledges.all[to].left + inset,
        );
        let fits = wait_x >= self.ledges.all[from].left && far_side <= self.ledges.all[to].right;
        fits.then_some(Crossing {
            machine,
            from,
            to,
            wait_x,
            far_side,
            slack: 0,
        })
    }

    fn ride(&self, mover: &Mover) -> Option<Crossing> {
        let (
            Mover {
                from, to, width, ..
            },
            profile,
        ) = (*mover, self.world.profile);
        let (near, far) = (
            Cell {
                x: from.x - 1,
                y: from.y - 1,
            },
            Cell {
                x: to.x + width,
                y: to.y - 1,
            },
        );
        // This comes first, because the area below can be huge if an end is outside the level.
        let crossing = self.between(Machine::Mover(*mover), near, far)?;
        let rows = from.y.min(to.y) - profile.body_rows()..=from.y.max(to.y);
        let is_clear = (from.x..to.x + width).all(|x| {
            rows.clone()
                .all(|y| self.world.grid.tile(x, y) == Tile::Empty)
        });
        if !is_clear {
            return None;
        }
        let middle = |end: Cell| (f64::from(end.x) + f64::from(width) / 2.0) * profile.tile();
        let walk = (middle(from) - crossing.wait_x).max(crossing.far_side - middle(to));
        Some(Crossing {
            slack: self.spare(mover.dwell, profile.walking_ticks(walk))?,
            ..crossing
        })
    }

    fn pass(&self, trap: &Trap) -> Option<Crossing> {
        let (Cell { x, y }, grid) = (trap.cell, self.world.grid);
        let floor = y + trap.height;
        let is_paved = (x..x + trap.width).all(|x| grid.tile(x, floor) == Tile::Solid);
        let (near, far) = (
            Cell {
                x: x - 1,
                y: floor - 1,
            },
            Cell {
                x: x + trap.width,
                y: floor - 1,
            },
        );
        let has_room = trap.height >= self.world.profile.body_rows();
        let crossing = self
            .between(Machine::Trap(*trap), near, far)
            .filter(|_| is_paved && has_room)?;
        let walk = self
            .world
            .profile
            .walking_ticks(crossing.far_side - crossing.wait_x);
        Some(Crossing {
            slack: self.spare(trap.safe, walk)?,
            ..crossing
        })
    }
}
