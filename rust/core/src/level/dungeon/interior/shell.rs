//! The outline of a room: the height of its ceiling and of its ground in each column. A style takes
//! one shape from `roofs` and one from `grounds`, and then both give way to the doors.

use super::{Brief, Style};
use crate::level::dungeon::doorway::{Doorway, Side};
use crate::level::dungeon::scale::{FLOOR_ROWS, Scale};
use crate::random::Random;

pub(super) struct Shell {
    /// The first open row of each column, and the first solid row under it.
    pub roof: Vec<i32>,
    pub ground: Vec<i32>,
    /// Whether that solid row is spikes.
    pub has_spikes: Vec<bool>,
    pub width: i32,
    /// The row of the ground where it is not raised.
    pub floor: i32,
    pub scale: Scale,
}

impl Shell {
    pub fn new(brief: &Brief, random: &mut Random) -> Self {
        let (width, floor) = (brief.width, brief.height - FLOOR_ROWS);
        let mut shell = Self {
            roof: vec![1; width as usize],
            ground: vec![floor; width as usize],
            has_spikes: vec![false; width as usize],
            width,
            floor,
            scale: brief.scale,
        };
        shell.shape(brief, random);
        brief
            .doorways
            .iter()
            .for_each(|it| shell.build_up_to(it, random));
        // A hole in the floor needs its exact height, and so comes last.
        let (walls, holes): (Vec<&Doorway>, Vec<_>) =
            brief.doorways.iter().partition(|it| it.side.is_wall());
        walls
            .into_iter()
            .chain(holes)
            .for_each(|it| shell.make_way_for(it));
        shell.keep_headroom();
        shell
    }

    fn shape(&mut self, brief: &Brief, random: &mut Random) {
        let (air, scale) = (self.floor - 1, self.scale);
        let arch = random.between(2, (air / 3).clamp(2, 5));
        let is_risky = random.chance(brief.danger);
        match brief.style {
            Style::Hall => {
                let bays = self.width / random.between(7, 13);
                self.vaults(
                    bays.max(2),
                    random.between(1, 2),
                    arch,
                    random.between(0, 2),
                );
                if random.chance(0.4) {
                    self.steps(1, self.width / random.between(4, 7), 0, true);
                } else if is_risky {
                    self.pits(random);
                }
            }
            Style::Chapel => {
                let depth = (air - scale.door_rows() - 1).min(self.width / 3);
                match random.chance(0.5) {
                    true => self.vaults(1, 1, depth, 0),
                    false => self.gable(depth),
                }
                let is_in_the_way = |it: &Doorway| {
                    it.side == Side::Bottom
                        && self.distance(it, self.width / 2) < 3 * scale.foothold
                };
                if !brief.doorways.iter().any(is_in_the_way) {
                    self.steps(
                        random.between(1, 3),
                        scale.foothold + 1,
                        random.between(1, 2),
                        true,
                    );
                }
            }
            Style::Cavern | Style::Islands => {
                self.rough_roof(arch + 2, random);
                match brief.style == Style::Islands && is_risky {
                    true => self.pit(random.between(0, 2)),
                    false => self.rough_ground(is_risky, random),
                }
            }
            Style::Terraces => self.terraces(random),
            Style::Galleries | Style::Shaft => self.corners(random.between(0, 3)),
            Style::Ring => self.corners(arch + 1),
            Style::Catacomb => {
                self.niches(random);
                if is_risky {
                    self.pits(random);
                }
            }
            Style::Pillars => {
                self.vaults(
                    self.width / random.between(5, 9),
                    1,
                    2,
                    random.between(0, 1),
                );
                self.pillars(is_risky, random);
            }
            Style::Bridge => {
                self.vaults(1 + self.width / 40, 1, arch, 1);
                self.pit(scale.pit_depth());
                self.has_spikes.iter_mut().for_each(|it| *it &= is_risky);
            }
        }
    }

    /// Sets each column from its distance to the middle, which is 0 for the one or two middle ones.
    pub fn by_distance(values: &mut [i32], value: impl Fn(i32) -> i32) {
        let width = values.len() as i32;
        for (x, it) in (0_i32..).zip(values) {
            *it = value((2 * x + 1 - width).abs() / 2);
        }
    }

    /// How many columns `x` is from the wall that a door is in, or from the hole that it is.
    fn distance(&self, doorway: &Doorway, x: i32) -> i32 {
        (doorway.opening.x - x)
            .max(x + 1 - doorway.opening.right())
            .max(0)
    }

    /// A door that is only a little above the ground gets steps of solid ground.
    fn build_up_to(&mut self, doorway: &Doorway, random: &mut Random) {
        let (floor, porch) = (doorway.opening.bottom(), self.scale.porch());
        let height = self.ground[doorway.opening.x as usize] - floor;
        if doorway.side.is_wall() && height <= self.scale.storey() {
            let step = if height > 3 {
                self.scale.rise.min(2)
            } else {
                random.between(1, self.scale.rise)
            };
            for x in 0..self.width {
                let treads =
                    (self.distance(doorway, x) - porch).div_euclid(self.scale.foothold) + 1;
                let row = floor + treads.max(0) * step;
                if row < self.ground[x as usize] {
                    (self.ground[x as usize], self.has_spikes[x as usize]) = (row, false);
                }
            }
        }
    }

    /// Lowers the ground and raises the ceiling around a door, less and less with the distance.
    fn make_way_for(&mut self, doorway: &Doorway) {
        let (opening, scale) = (doorway.opening, self.scale);
        let flat = if doorway.side.is_wall() {
            scale.porch()
        } else {
            scale.foothold
        };
        for x in 0..self.width {
            let (beyond, x) = ((self.distance(doorway, x) - flat).max(0), x as usize);
            let slope = (beyond + scale.foothold - 1) / scale.foothold * scale.rise.min(2);
            match doorway.side {
                Side::Top => self.roof[x] = self.roof[x].min(1 + beyond * 2),
                Side::Bottom if beyond == 0 => self.ground[x] = opening.y,
                Side::Bottom => self.ground[x] = self.ground[x].max(opening.y - slope),
                Side::Left | Side::Right => {
                    self.ground[x] = self.ground[x].max(opening.bottom() - slope);
                    self.roof[x] = self.roof[x].min(opening.y - 1 + beyond);
                }
            }
            // A door high in a wall has a balcony, so nobody falls from it by surprise.
            let is_near = !doorway.side.is_wall() || self.ground[x] <= opening.bottom();
            self.has_spikes[x] &= !(is_near && beyond <= 1);
        }
    }

    fn keep_headroom(&mut self) {
        let air = self.scale.door_rows().max(self.scale.body_rows + 2);
        self.ground
            .iter_mut()
            .for_each(|it| *it = (*it).max(air + 1));
        let reach = self.scale.body_columns as usize + 1;
        for x in 0..self.roof.len() {
            let near = &self.ground[x.saturating_sub(reach)..(x + reach + 1).min(self.roof.len())];
            let highest = near.iter().copied().min().unwrap_or(self.floor);
            self.roof[x] = self.roof[x].min(highest - air).max(1);
        }
    }
}
