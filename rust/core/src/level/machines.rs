//! Machines, which are the parts of a level that change with time: moving platforms, timed traps
//! and crumbling floors. All times are physics ticks since the level's start.

use super::{Cell, Vec2};

/// A one-way platform that waits at `from`, travels to `to`, waits there and comes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mover {
    /// Its left cell at tick 0. It is at the top of its cells.
    pub from: Cell,
    /// Its left cell at the far end.
    pub to: Cell,
    /// In tiles.
    pub width: i32,
    /// How long it waits at each end.
    pub dwell: u32,
    /// How long each journey takes, at a constant speed.
    pub travel: u32,
}

impl Mover {
    /// The ticks after which it repeats.
    pub fn period(&self) -> u32 {
        2 * (self.dwell + self.travel)
    }

    /// Its top left corner at `tick`, in tiles.
    pub fn position(&self, tick: i64) -> Vec2 {
        let (phase, half) = (
            tick.rem_euclid(self.period().into()) as u32,
            self.dwell + self.travel,
        );
        let along = f64::from((phase % half).saturating_sub(self.dwell)) / f64::from(self.travel);
        let share = if phase < half { along } else { 1.0 - along };
        let between = |from: i32, to: i32| f64::from(from) + f64::from(to - from) * share;
        Vec2 {
            x: between(self.from.x, self.to.x),
            y: between(self.from.y, self.to.y),
        }
    }
}

/// Empty cells that are safe for `safe` ticks, then deadly for `deadly`, over and over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trap {
    /// Its top left cell.
    pub cell: Cell,
    /// In tiles.
    pub width: i32,
    /// In tiles.
    pub height: i32,
    /// For how many ticks it is safe, at the start of its period.
    pub safe: u32,
    /// For how many ticks it is deadly after that.
    pub deadly: u32,
}

impl Trap {
    /// The ticks after which it repeats.
    pub fn period(&self) -> u32 {
        self.safe + self.deadly
    }

    /// Whether touching it at `tick` fails.
    pub fn is_deadly(&self, tick: i64) -> bool {
        tick.rem_euclid(self.period().into()) >= self.safe.into()
    }
}

/// `=` tiles that give way `delay` ticks after they are stood on, and come back `absence` later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crumble {
    /// Its left cell.
    pub cell: Cell,
    /// In tiles.
    pub width: i32,
    /// How long it holds.
    pub delay: u32,
    /// How long it is gone.
    pub absence: u32,
}

/// Everything in a level that is not a static tile.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Machines {
    /// Moving platforms.
    pub movers: Vec<Mover>,
    /// Timed traps.
    pub traps: Vec<Trap>,
    /// Crumbling floors.
    pub crumbles: Vec<Crumble>,
}

impl Machines {
    pub(super) fn append(&mut self, other: &Self, columns: i32) {
        let movers = other.movers.iter();
        self.movers.extend(movers.map(|it| Mover {
            from: it.from.shifted(columns),
            to: it.to.shifted(columns),
            ..*it
        }));
        self.traps.extend(other.traps.iter().map(|it| Trap {
            cell: it.cell.shifted(columns),
            ..*it
        }));
        self.crumbles
            .extend(other.crumbles.iter().map(|it| Crumble {
                cell: it.cell.shifted(columns),
                ..*it
            }));
    }
}
