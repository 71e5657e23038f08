//! Starts and finishes a stretch: the columns that it shares with the previous one, the walls at
//! the level's ends, and the roof.

use super::builder::Roof;
use super::{Stretch, StretchBuilder};
use crate::level::{Beat, Grid, Theme, Tile};

impl StretchBuilder<'_> {
    /// Starts with the last `count` columns of `level`, where the previous stretch ended.
    pub fn resume(&mut self, level: &Grid, count: i32) {
        for x in level.width() - count..level.width() {
            self.push(|row| level.tile(x, row), self.floor(), Roof::At(0));
        }
    }

    /// A solid column from top to bottom.
    pub fn wall(&mut self) {
        self.push(|_| Tile::Solid, self.floor(), Roof::At(0));
    }

    /// Adds an uneven roof that follows the floor.
    pub fn finish(mut self, theme: &Theme) -> Stretch {
        let arena = self
            .stretch
            .beats
            .last()
            .filter(|beat| beat.family == Beat::ARENA);
        let arena_from = arena.map_or(i32::MAX, |arena| arena.from);
        let (span, columns) = (
            self.reach.span() as usize / 2 + 1,
            std::mem::take(&mut self.stretch.columns),
        );
        let mut start = 0;
        while start < columns.len() {
            let end = (start + self.random.between(3, 6) as usize).min(columns.len());
            let nearby = &columns[start.saturating_sub(span)..(end + span).min(columns.len())];
            let highest = nearby
                .iter()
                .map(|&(highest, _)| highest)
                .min()
                .unwrap_or(0);
            let spare = i32::from(theme.spare_headroom);
            let clear = highest - self.reach.headroom - self.random.between(spare / 2, spare);
            for (x, &(_, roof)) in (start as i32..).zip(&columns[start..end]) {
                let rows = match roof {
                    Roof::Above(_) if x >= arena_from => 1,
                    Roof::Above(row) => clear.min(row),
                    Roof::At(row) => row,
                };
                (0..rows.max(1)).for_each(|row| self.stretch.grid.set(x, row, Tile::Solid));
            }
            start = end;
        }
        self.stretch
    }
}
