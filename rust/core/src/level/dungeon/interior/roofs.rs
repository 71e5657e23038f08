//! The shapes that a ceiling can have.

use super::shell::Shell;
use crate::random::Random;

impl Shell {
    /// Round arches, with a pier that hangs down between each two.
    pub(super) fn vaults(&mut self, bays: i32, top: i32, depth: i32, pier: i32) {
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

    pub(super) fn gable(&mut self, depth: i32) {
        let half = self.width / 2 - 2;
        Self::by_distance(&mut self.roof, |distance| {
            1 + (distance * depth / half).min(depth)
        });
    }

    pub(super) fn corners(&mut self, size: i32) {
        let half = self.width / 2;
        Self::by_distance(&mut self.roof, |distance| {
            1 + (size + 2 + distance - half).max(0)
        });
    }

    pub(super) fn rough_roof(&mut self, corner: i32, random: &mut Random) {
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

    pub(super) fn niches(&mut self, random: &mut Random) {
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
}
