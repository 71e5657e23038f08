//! The outline of a room: the height of its ceiling and of its ground in each column.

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
    width: i32,
    /// The row of the ground where it is not raised.
    floor: i32,
    scale: Scale,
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
    fn by_distance(values: &mut [i32], value: impl Fn(i32) -> i32) {
        let width = values.len() as i32;
        for (x, it) in (0_i32..).zip(values) {
            *it = value((2 * x + 1 - width).abs() / 2);
        }
    }

    /// Round arches, with a pier that hangs down between each two.
    fn vaults(&mut self, bays: i32, top: i32, depth: i32, pier: i32) {
        let (bays, half) = (bays.max(1), f64::from(self.width - 2) / 2.0);
        let span = 2.0 * half / f64::from(bays);
        Self::by_distance(&mut self.roof, |distance| {
            let from_wall = half - f64::from(distance) - 0.5;
            let from_pier = (from_wall - (from_wall / span).round() * span).abs();
            let across = (1.0 - 2.0 * from_pier / span).min(1.0);
            let drop = f64::from(depth) * (1.0 - (1.0 - across * across).sqrt());
            let is_pier = from_pier <= 0.75 && bays > 1;
            top + if is_pier {
                depth + pier
            } else {
                drop.round() as i32
            }
        });
    }

    fn gable(&mut self, depth: i32) {
        let half = self.width / 2 - 2;
        Self::by_distance(&mut self.roof, |distance| {
            1 + (distance * depth / half).min(depth)
        });
    }

    fn corners(&mut self, size: i32) {
        let half = self.width / 2;
        Self::by_distance(&mut self.roof, |distance| {
            1 + (size + 2 + distance - half).max(0)
        });
    }

    fn rough_roof(&mut self, corner: i32, random: &mut Random) {
        let (mut row, mut x) = (random.between(1, 3), 0);
        while x < self.width {
            let length = random.between(1, 4);
            for x in x..(x + length).min(self.width) {
                let inside = (corner - x.min(self.width - 1 - x)).max(0);
                self.roof[x as usize] = row + (inside * inside + corner / 2) / corner;
            }
            if length == 1 && random.chance(0.7) {
                self.roof[x as usize] += random.between(1, 3);
            }
            (row, x) = ((row + random.between(-1, 1)).clamp(1, 4), x + length);
        }
    }

    fn niches(&mut self, random: &mut Random) {
        let low =
            self.floor - self.scale.storey().max(self.scale.door_rows() + 1) - random.between(0, 1);
        let (wide, period) = (random.between(3, 5), random.between(7, 9));
        let (depth, shift) = (
            random.between(2, 4),
            random.between(0, 1) * period / 2 + wide / 2,
        );
        Self::by_distance(&mut self.roof, |distance| {
            match (distance + shift) % period {
                place if place >= wide => low,
                place => low - depth + i32::from(place == 0 || place == wide - 1),
            }
        });
    }

    /// Steps up to the middle, or down to it. `top` is half the width of the middle one.
    fn steps(&mut self, count: i32, top: i32, tread: i32, is_mound: bool) {
        let floor = self.floor;
        Self::by_distance(&mut self.ground, |distance| {
            let level = match distance - top {
                ..0 => 0,
                beyond => (1 + beyond / tread.max(1)).min(count),
            };
            floor - if is_mound { count - level } else { level }
        });
    }

    fn terraces(&mut self, random: &mut Random) {
        let (scale, floor) = (self.scale, self.floor);
        let tread = scale.foothold + random.between(0, 1) + self.width / (3 * floor);
        let highest = floor - scale.storey() - 2;
        let is_tall = highest > 3 * scale.storey();
        let step = if is_tall {
            scale.rise
        } else {
            random.between(1, scale.rise.min(2))
        };
        let kind = random.between(0, 2);
        if kind < 2 {
            let count = (highest / step)
                .min((self.width / 2 - scale.porch() - 2) / tread)
                .max(1);
            self.steps(count, tread, tread, kind == 0);
            self.ground
                .iter_mut()
                .for_each(|it| *it = floor - (floor - *it) * step);
        } else {
            let treads = (self.width / (tread + 1)).min(highest / step + 1).max(1);
            for (x, ground) in (0..).zip(&mut self.ground) {
                *ground = floor - step * (x * treads / self.width);
            }
            if random.chance(0.5) {
                self.ground.reverse();
            }
        }
        let air = scale.storey() + random.between(2, 4) + i32::from(is_tall) * scale.rise;
        for (roof, ground) in self.roof.iter_mut().zip(&self.ground) {
            *roof = (ground - air).max(1);
        }
    }

    fn rough_ground(&mut self, is_risky: bool, random: &mut Random) {
        let (scale, mut x) = (self.scale, 0);
        let (highest, mut height) = ((self.floor / 4).clamp(1, 6), random.between(0, 2));
        while x < self.width {
            let is_pit =
                is_risky && x > 0 && !self.has_spikes[x as usize - 1] && random.chance(0.3);
            let length = match is_pit {
                true => random.between(2, scale.gap - 1).min(scale.gap),
                false => random.between(scale.foothold + 1, scale.foothold + 5),
            };
            for x in x..(x + length).min(self.width) {
                self.ground[x as usize] =
                    self.floor - if is_pit { (height - 1).max(0) } else { height };
                self.has_spikes[x as usize] = is_pit;
            }
            if !is_pit {
                let step = random.between(1, scale.rise.min(2));
                let goes_up = height == 0 || (height < highest && random.chance(0.5));
                height = (height + if goes_up { step } else { -step }).clamp(0, highest);
            }
            x += length;
        }
    }

    /// Short strips of spikes, the same on both sides.
    fn pits(&mut self, random: &mut Random) {
        let length = random.between(2, self.scale.gap - 1).min(self.scale.gap);
        let period = length + 2 * self.scale.foothold + random.between(3, 7);
        let (shift, last) = (
            random.between(0, 1) * period / 2 + length / 2,
            self.width / 2 - self.scale.porch(),
        );
        let mut marks = vec![0; self.width as usize];
        Self::by_distance(&mut marks, |distance| {
            i32::from((distance + shift) % period < length && distance < last)
        });
        self.has_spikes = marks.iter().map(|&it| it == 1).collect();
    }

    /// Spikes from one bank to the other.
    fn pit(&mut self, depth: i32) {
        let bank = self.scale.porch() + 1 + self.width / 24;
        for x in 0..self.width {
            let is_bank = x.min(self.width - 1 - x) < bank;
            self.ground[x as usize] = self.floor - i32::from(is_bank) * depth;
            self.has_spikes[x as usize] = !is_bank;
        }
    }

    fn pillars(&mut self, is_risky: bool, random: &mut Random) {
        let scale = self.scale;
        let (mut x, mut height) = (scale.porch() + 1, 0);
        let (end, highest) = (self.width - x, (self.floor - scale.storey() - 3).max(1));
        self.has_spikes[x as usize..end as usize].fill(is_risky);
        loop {
            x += random.between(scale.gap_columns(), scale.rising_gap.min(scale.gap - 1));
            let width = scale.foothold + random.between(0, 1);
            if x + width + scale.body_columns >= end {
                return;
            }
            // The last ones come down again, so that they can be climbed from that side too.
            let limit = highest.min(scale.rise * (1 + (end - x - width) / (width + scale.gap)));
            let change = if random.chance(0.7) { 1 } else { -1 };
            height = (height + change * random.between(1, scale.rise)).clamp(1, limit);
            self.ground[x as usize..(x + width) as usize].fill(self.floor - height);
            self.has_spikes[x as usize..(x + width) as usize].fill(false);
            x += width;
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
