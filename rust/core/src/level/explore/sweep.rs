//! Moves a whole set of positions by one tick, and handles their collisions with the tiles.

use std::ops::RangeInclusive;

use super::World;
use super::spans::{Span, merge};
use crate::level::profile::CONTACT_GAP;
use crate::level::{Tile, Vec2};

/// The default of the engine's `one_way_collision_margin`.
const ONE_WAY_MARGIN: f64 = 1.0;

/// What changed the vertical movement of some positions.
pub(super) enum Stop {
    /// The row underfoot.
    Floor(i32),
    /// The height of the feet.
    Ceiling(f64),
    /// Landed and slid off the edge in one tick, which the engine counts as on the floor.
    Edge(f64),
    /// Put on top of a platform that the feet were just under, with their velocity kept.
    Lifted(f64),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Rising,
    Falling,
}

impl World<'_> {
    fn half_width(&self) -> f64 {
        self.profile.body_size.x / 2.0
    }

    fn rows(&self, feet: f64) -> RangeInclusive<i32> {
        self.profile.cell_of(feet - self.profile.body_size.y).max(0)..=self.profile.cell_of(feet)
    }

    /// Only those inside the level, since a long flight spreads a span far beyond it.
    fn columns(&self, span: Span) -> RangeInclusive<i32> {
        let first = self.profile.cell_of(span.left - self.half_width());
        let last = self.profile.cell_of(span.right + self.half_width());
        first.max(0)..=last.min(self.grid.width() - 1)
    }

    fn meets(&self, tile: Tile, x: i32, feet: f64) -> bool {
        self.rows(feet).any(|y| self.grid.tile(x, y) == tile)
    }

    /// Whether a body at `feet` is clear of walls and spikes.
    pub(super) fn fits(&self, feet: Vec2) -> bool {
        self.columns(Span::at(feet.x))
            .all(|x| !self.meets(Tile::Solid, x, feet.y) && !self.meets(Tile::Spikes, x, feet.y))
    }

    /// Where a body at `x` is after trying to move by `offset`, and whether a wall stopped it.
    pub(super) fn advance(&self, x: f64, offset: f64, feet: f64) -> (f64, bool) {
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
            if self.meets(Tile::Solid, column, feet) {
                let face = f64::from(column + i32::from(step < 0)) * self.profile.tile();
                return (face - side - CONTACT_GAP.copysign(offset), true);
            }
        }
        (x + offset, false)
    }

    /// Moves the left end of each span by the first offset and its right end by the second. Equal
    /// offsets are a fixed speed, at which what runs into a wall is lost.
    fn spread(&self, spans: &mut Vec<Span>, offsets: (f64, f64), feet: f64) {
        spans.retain_mut(|span| {
            let (left, left_wall) = self.advance(span.left, offsets.0, feet);
            let (right, right_wall) = self.advance(span.right, offsets.1, feet);
            *span = Span { left, right };
            let is_lost = (offsets.0 > 0.0 && left_wall) || (offsets.1 < 0.0 && right_wall);
            !is_lost && left <= right
        });
        merge(spans);
    }

    /// Removes from `spans` the positions that hit a tile when they enter `row`, and gives them to
    /// `stopped`.
    fn enter_row(
        &self,
        spans: &mut Vec<Span>,
        row: i32,
        entry: Entry,
        stopped: &mut impl FnMut(Span),
    ) {
        let stops = |x| match self.grid.tile(x, row) {
            Tile::Solid => true,
            Tile::Platform => entry == Entry::Falling,
            _ => false,
        };
        self.cut(spans, stops, stopped);
    }

    /// A game sees where a body is at the end of each tick, so only then do spikes count.
    pub(super) fn avoid_spikes(&self, spans: &mut Vec<Span>, feet: f64) {
        self.cut(spans, |x| self.meets(Tile::Spikes, x, feet), &mut |_| ());
    }

    /// Removes from `spans` the positions that overlap a column for which `is_taken` is true, and
    /// gives them to `taken`.
    fn cut(
        &self,
        spans: &mut Vec<Span>,
        is_taken: impl Fn(i32) -> bool,
        taken: &mut impl FnMut(Span),
    ) {
        if !spans
            .iter()
            .flat_map(|&span| self.columns(span))
            .any(&is_taken)
        {
            return;
        }
        let (tile, half) = (self.profile.tile(), self.half_width());
        for span in std::mem::take(spans) {
            let (mut free_from, mut parts) = (span.left, Vec::new());
            for x in self.columns(span).filter(|&x| is_taken(x)) {
                let (left, right) = (f64::from(x) * tile - half, f64::from(x + 1) * tile + half);
                if free_from <= left - CONTACT_GAP {
                    spans.push(Span {
                        left: free_from,
                        right: left - CONTACT_GAP,
                    });
                }
                free_from = right + CONTACT_GAP;
                parts.push(Span {
                    left: left.max(span.left),
                    right: right.min(span.right),
                });
            }
            if free_from <= span.right {
                spans.push(Span {
                    left: free_from,
                    right: span.right,
                });
            }
            merge(&mut parts);
            parts.into_iter().for_each(&mut *taken);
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
            let row = self.profile.cell_of(feet + 2.0 * CONTACT_GAP);
            if row != self.profile.cell_of(feet) {
                self.enter_row(spans, row, Entry::Falling, &mut |span| {
                    stopped(Stop::Floor(row), span)
                });
            }
            return feet;
        }
        // The body may enter or leave a row during the tick, so the tick is split at those moments.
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
            // The nudge puts an edge that has reached a row's border on its far side. It grows
            // far down a level, where rounding would lose it and this loop would never end.
            let nudge = (feet.abs() * 1e-14).max(1e-6).copysign(fall);
            feet += fall * part + if part < seconds { nudge } else { 0.0 };
            seconds -= part;
            if self
                .profile
                .cell_of(if fall > 0.0 { feet } else { feet - height })
                == row
            {
                let entry = if fall > 0.0 {
                    Entry::Falling
                } else {
                    Entry::Rising
                };
                let rest = (speeds.0 * seconds, speeds.1 * seconds);
                self.enter_row(spans, row, entry, &mut |span| {
                    self.slide_along_row(span, row, entry, rest, &mut stopped)
                });
            }
        }
        let row = self.profile.cell_of(feet);
        if feet - f64::from(row) * tile <= ONE_WAY_MARGIN {
            let lifted = f64::from(row) * tile - CONTACT_GAP;
            self.enter_row(&mut spans.clone(), row, Entry::Falling, &mut |span| {
                stopped(Stop::Lifted(lifted), span)
            });
        }
        feet
    }

    /// A body that hits a floor or a ceiling in `row` slides along it for the `rest` of the tick.
    fn slide_along_row(
        &self,
        span: Span,
        row: i32,
        entry: Entry,
        rest: (f64, f64),
        stopped: &mut impl FnMut(Stop, Span),
    ) {
        let top = f64::from(row) * self.profile.tile();
        let feet = match entry {
            Entry::Rising => top + self.profile.tile() + self.profile.body_size.y + CONTACT_GAP,
            Entry::Falling => top - CONTACT_GAP,
        };
        let mut slid = vec![span];
        self.spread(&mut slid, rest, feet);
        if entry == Entry::Rising {
            return slid
                .into_iter()
                .for_each(|span| stopped(Stop::Ceiling(feet), span));
        }
        stopped(Stop::Floor(row), span);
        self.enter_row(&mut slid, row, Entry::Falling, &mut |_| ());
        slid.into_iter()
            .for_each(|span| stopped(Stop::Edge(feet), span));
    }
}
