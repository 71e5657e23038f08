//! The shapes that the ground can have.

use super::shell::Shell;
use crate::random::Random;

impl Shell {
    /// Steps up to the middle, or down to it. `top` is half the width of the middle one.
    pub(super) fn steps(&mut self, count: i32, top: i32, tread: i32, is_mound: bool) {
        let floor = self.floor;
        Self::by_distance(&mut self.ground, |distance| {
            let level = match distance - top {
                ..0 => 0,
                beyond => (1 + beyond / tread.max(1)).min(count),
            };
            floor - if is_mound { count - level } else { level }
        });
    }

    pub(super) fn terraces(&mut self, random: &mut Random) {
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

    pub(super) fn rough_ground(&mut self, is_risky: bool, random: &mut Random) {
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
    pub(super) fn pits(&mut self, random: &mut Random) {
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
    pub(super) fn pit(&mut self, depth: i32) {
        let bank = self.scale.porch() + 1 + self.width / 24;
        for x in 0..self.width {
            let is_bank = x.min(self.width - 1 - x) < bank;
            self.ground[x as usize] = self.floor - i32::from(is_bank) * depth;
            self.has_spikes[x as usize] = !is_bank;
        }
    }

    pub(super) fn pillars(&mut self, is_risky: bool, random: &mut Random) {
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
}
