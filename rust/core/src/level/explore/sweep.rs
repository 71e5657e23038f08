//! Moves every position of a set through one tick at once.

use std::ops::RangeInclusive;

use super::spans::{Span, merge};
use crate::level::profile::SKIN;
use crate::level::proof::World;
use crate::level::{Tile, Vec2};

/// What ended the vertical movement of some positions.
pub(super) enum Stop {
    /// The row underfoot.
    Floor(i32),
    /// The height of the feet.
    Ceiling(f64),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Rising,
    Falling,
    /// Level with the row's top, without going into it.
    Resting,
}

impl World<'_> {
    fn half_width(&self) -> f64 {
        self.profile.body_size.x / 2.0
    }

    fn rows(&self, feet: f64) -> RangeInclusive<i32> {
        self.profile.cell_of(feet - self.profile.body_size.y).max(0)..=self.profile.cell_of(feet)
    }

    fn obstacle(&self, x: i32, rows: RangeInclusive<i32>) -> Option<Tile> {
        let tiles = rows.map(|y| self.grid.tile(x, y));
        tiles
            .filter(|tile| matches!(tile, Tile::Solid | Tile::Spikes))
            .max_by_key(|&tile| tile == Tile::Spikes)
    }

    /// Whether a body at `feet` is clear of walls and spikes.
    pub(super) fn fits(&self, feet: Vec2) -> bool {
        let mut columns = self.profile.cell_of(feet.x - self.half_width())
            ..=self.profile.cell_of(feet.x + self.half_width());
        columns.all(|x| self.obstacle(x, self.rows(feet.y)).is_none())
    }

    /// Where a body at `x` is after trying to move by `offset`, and what stopped it.
    pub(super) fn advance(&self, x: f64, offset: f64, feet: f64) -> (f64, Option<Tile>) {
        let (side, step) = (
            self.half_width().copysign(offset),
            if offset < 0.0 { -1 } else { 1 },
        );
        let (mut column, last) = (
            self.profile.cell_of(x + side),
            self.profile.cell_of(x + side + offset),
        );
        while column != last {
            column += step;
            if let Some(tile) = self.obstacle(column, self.rows(feet)) {
                let face = f64::from(column + i32::from(step < 0)) * self.profile.tile();
                return (face - side - SKIN.copysign(offset), Some(tile));
            }
        }
        (x + offset, None)
    }

    /// Moves the left end of each span by the first offset and its right end by the second. Equal
    /// offsets are a fixed speed, at which what runs into a wall is lost.
    fn spread(&self, spans: &mut Vec<Span>, offsets: (f64, f64), feet: f64) {
        spans.retain_mut(|span| {
            let (left, left_wall) = self.advance(span.left, offsets.0, feet);
            let (right, right_wall) = self.advance(span.right, offsets.1, feet);
            *span = Span { left, right };
            let is_lost = (offsets.0 > 0.0 && left_wall.is_some())
                || (offsets.1 < 0.0 && right_wall.is_some());
            !is_lost && left <= right
        });
        merge(spans);
    }

    /// Takes out of `spans` whatever meets a tile on entering `row`, and passes on what that stops.
    fn enter_row(
        &self,
        spans: &mut Vec<Span>,
        row: i32,
        entry: Entry,
        stopped: &mut impl FnMut(Span),
    ) {
        let (tile, half) = (self.profile.tile(), self.half_width());
        let kind = |x: i32| match self.grid.tile(x, row) {
            Tile::Platform if entry != Entry::Rising => Tile::Solid,
            Tile::Platform => Tile::Empty,
            Tile::Spikes if entry == Entry::Resting => Tile::Empty,
            other => other,
        };
        let columns = |span: &Span| {
            self.profile.cell_of(span.left - half)..=self.profile.cell_of(span.right + half)
        };
        if spans
            .iter()
            .flat_map(columns)
            .all(|x| kind(x) == Tile::Empty)
        {
            return;
        }
        for span in std::mem::take(spans) {
            let mut free_from = span.left;
            let mut resting: Vec<Span> = Vec::new();
            for x in columns(&span).filter(|&x| kind(x) != Tile::Empty) {
                let (left, right) = (f64::from(x) * tile - half, f64::from(x + 1) * tile + half);
                if free_from <= left - SKIN {
                    spans.push(Span {
                        left: free_from,
                        right: left - SKIN,
                    });
                }
                free_from = right + SKIN;
                if kind(x) == Tile::Solid {
                    resting.push(Span {
                        left: left.max(span.left),
                        right: right.min(span.right),
                    });
                }
            }
            if free_from <= span.right {
                spans.push(Span {
                    left: free_from,
                    right: span.right,
                });
            }
            merge(&mut resting);
            resting.into_iter().for_each(&mut *stopped);
        }
    }

    /// Moves `spans` for one tick, at a vertical speed and between two horizontal ones. What is left
    /// in them is in the air, at the height returned.
    pub(super) fn sweep(
        &self,
        spans: &mut Vec<Span>,
        mut feet: f64,
        speeds: (f64, f64),
        fall: f64,
        mut stopped: impl FnMut(Stop, Span),
    ) -> f64 {
        let (tile, height) = (self.profile.tile(), self.profile.body_size.y);
        let mut seconds = self.profile.tick();
        if fall == 0.0 {
            self.spread(spans, (speeds.0 * seconds, speeds.1 * seconds), feet);
            let row = self.profile.cell_of(feet + 2.0 * SKIN);
            if row != self.profile.cell_of(feet) {
                self.enter_row(spans, row, Entry::Resting, &mut |span| {
                    stopped(Stop::Floor(row), span)
                });
            }
            return feet;
        }
        // The rows that the body is in change within the tick, so it is cut wherever they do.
        let to_next_row =
            |edge: f64| f64::from(self.profile.cell_of(edge) + i32::from(fall > 0.0)) * tile - edge;
        while seconds > 0.0 && !spans.is_empty() {
            let (leading, trailing) = if fall > 0.0 {
                (feet, feet - height)
            } else {
                (feet - height, feet)
            };
            let (entering, leaving) = (to_next_row(leading) / fall, to_next_row(trailing) / fall);
            let part = seconds.min(entering).min(leaving);
            self.spread(spans, (speeds.0 * part, speeds.1 * part), feet);
            let row = self.profile.cell_of(leading) + if fall > 0.0 { 1 } else { -1 };
            // The nudge puts an edge that has reached a row's border on its far side.
            feet += fall * part
                + if part < seconds {
                    1e-6_f64.copysign(fall)
                } else {
                    0.0
                };
            if self
                .profile
                .cell_of(if fall > 0.0 { feet } else { feet - height })
                == row
            {
                let below_ceiling = f64::from(row + 1) * tile + height + SKIN;
                let stop = || {
                    if fall > 0.0 {
                        Stop::Floor(row)
                    } else {
                        Stop::Ceiling(below_ceiling)
                    }
                };
                let entry = if fall > 0.0 {
                    Entry::Falling
                } else {
                    Entry::Rising
                };
                self.enter_row(spans, row, entry, &mut |span| stopped(stop(), span));
            }
            seconds -= part;
        }
        feet
    }
}
