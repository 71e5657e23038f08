//! Lays a level down from left to right, one piece at a time, each sized from the character's reach.

use std::ops::{Range, RangeInclusive};

use super::reach::Reach;
use super::{Cell, Tile};
use crate::random::Random;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Piece {
    Stairs,
    Descent,
    Chasm,
    SpikePit,
    Pillars,
    Bridge,
    Climb,
}

const PIECES: [Piece; 7] = [
    Piece::Stairs,
    Piece::Descent,
    Piece::Chasm,
    Piece::SpikePit,
    Piece::Pillars,
    Piece::Bridge,
    Piece::Climb,
];

#[derive(Clone, Copy, Default)]
pub(super) struct Column {
    /// The first solid row; `None` over a chasm.
    pub floor: Option<i32>,
    pub platform: Option<i32>,
    has_spikes: bool,
    /// The solid rows at the top.
    pub roof: i32,
}

impl Column {
    pub fn tile(&self, row: i32) -> Tile {
        match self.floor {
            _ if row < self.roof => Tile::Solid,
            Some(floor) if row >= floor => Tile::Solid,
            Some(floor) if self.has_spikes && row == floor - 1 => Tile::Spikes,
            _ if self.platform == Some(row) => Tile::Platform,
            _ => Tile::Empty,
        }
    }
}

/// A level while it is being laid down.
pub(super) struct Draft<'d> {
    pub columns: Vec<Column>,
    /// The open floors, where enemies can stand.
    pub halls: Vec<Range<i32>>,
    pub pickups: Vec<Cell>,
    pub floor: i32,
    /// The rows that a floor may be on.
    floors: RangeInclusive<i32>,
    reach: &'d Reach,
    slack: u32,
    /// From 0 to 1: how much of the character's reach the current piece asks for.
    strain: f64,
    random: &'d mut Random,
}

impl<'d> Draft<'d> {
    pub fn new(
        reach: &'d Reach,
        floors: RangeInclusive<i32>,
        slack: u32,
        random: &'d mut Random,
    ) -> Self {
        Self {
            columns: Vec::new(),
            halls: Vec::new(),
            pickups: Vec::new(),
            floor: (floors.end() - 1).max(*floors.start()),
            floors,
            reach,
            slack,
            strain: 0.0,
            random,
        }
    }

    pub fn width(&self) -> i32 {
        self.columns.len() as i32
    }

    /// Adds pieces, with a hall after every one or two, until no more fit before column `end`.
    pub fn fill(&mut self, end: i32, difficulty: f64) {
        let (mut last, mut until_hall, mut misfits) = (None, 1, 0);
        while misfits < PIECES.len() {
            let (start, floor) = (self.width(), self.floor);
            self.strain = difficulty * (0.6 + 0.4 * f64::from(start) / f64::from(end));
            let weights = PIECES
                .map(|piece| if last == Some(piece) { 0.01 } else { 1.0 } * self.weight(piece));
            let Some(piece) = self.random.weighted(&weights).map(|index| PIECES[index]) else {
                return;
            };
            self.lay(piece);
            self.flat(self.foothold() + 1);
            if self.width() > end {
                self.columns.truncate(start as usize);
                (self.floor, misfits) = (floor, misfits + 1);
                continue;
            }
            (last, until_hall) = (Some(piece), until_hall - 1);
            if until_hall == 0 {
                self.hall(end);
                until_hall = self.random.between(1, 2);
            }
        }
    }

    fn weight(&self, piece: Piece) -> f64 {
        let (room_above, room_below) = (
            self.floor - self.floors.start(),
            self.floors.end() - self.floor,
        );
        let (fits, weight) = match piece {
            Piece::Stairs => (room_above > 0, 1.0),
            Piece::Descent => (
                room_below > 0 && self.width() > 3 * self.foothold(),
                0.5 * f64::from(room_below),
            ),
            Piece::Climb => (room_above > self.reach.rise, 1.2),
            Piece::SpikePit | Piece::Chasm => (self.can_cross(0), 1.0),
            Piece::Pillars | Piece::Bridge => (self.can_cross(0), 0.5 + self.strain),
        };
        if fits { weight } else { 0.0 }
    }

    fn lay(&mut self, piece: Piece) {
        match piece {
            Piece::Stairs => {
                for _ in 0..self.random.between(1, 3) {
                    let up = self.random.between(1, self.reach.rise.min(2));
                    self.shift(up);
                    self.flat(self.foothold());
                }
            }
            Piece::Descent => {
                let down = self.random.between(1, Reach::DEEPEST);
                self.shift(-down);
                self.flat(self.foothold());
            }
            Piece::Chasm => self.gap(None, 1),
            Piece::SpikePit => self.gap(Some(self.floor + 1), 0),
            Piece::Pillars => {
                for _ in 0..self.random.between(1, 2) {
                    self.gap(None, 1);
                    self.flat(self.foothold());
                }
                self.gap(None, 1);
            }
            Piece::Bridge => self.bridge(),
            Piece::Climb => self.climb(),
        }
    }

    fn foothold(&self) -> i32 {
        self.reach.foothold(self.slack)
    }

    fn can_cross(&self, up: i32) -> bool {
        self.reach.widest_gap(up, self.slack) >= self.reach.narrowest_gap()
    }

    fn shift(&mut self, up: i32) {
        self.floor = (self.floor - up).clamp(*self.floors.start(), *self.floors.end());
    }

    fn push(&mut self, count: i32, column: Column) {
        self.columns.extend((0..count).map(|_| column));
    }

    pub fn flat(&mut self, count: i32) {
        self.push(
            count,
            Column {
                floor: Some(self.floor),
                ..Column::default()
            },
        );
    }

    /// A gap over spikes on `bed`, or over nothing, to a floor at most `vary` tiles higher or lower.
    fn gap(&mut self, bed: Option<i32>, vary: i32) {
        let (floor, up) = (self.floor, self.random.between(-vary, vary));
        self.shift(if up < self.reach.rise && self.can_cross(up) {
            up
        } else {
            0
        });
        let widest = self.reach.widest_gap(floor - self.floor, self.slack);
        let share = 0.4 + 0.5 * self.strain + 0.15 * self.random.unit();
        let width =
            ((f64::from(widest) * share).round() as i32).max(self.reach.narrowest_gap().max(2));
        self.push(
            width.min(widest),
            Column {
                floor: bed,
                has_spikes: bed.is_some(),
                ..Column::default()
            },
        );
    }

    fn bridge(&mut self) {
        let bed = Some(self.floors.end() + 1).filter(|&bed| bed > self.floor + 1);
        for _ in 0..self.random.between(1, 2) {
            self.gap(bed, 0);
            let span = Column {
                floor: bed,
                platform: Some(self.floor),
                has_spikes: bed.is_some(),
                roof: 0,
            };
            self.push(self.foothold() + 1, span);
        }
        self.gap(bed, 0);
    }

    /// A wall too high for one jump, with a platform against it.
    fn climb(&mut self) {
        let height = (self.floor - self.floors.start()).min(2 * self.reach.rise);
        let platform = Some(self.floor - (height + 1) / 2);
        self.push(
            self.foothold() + 1,
            Column {
                floor: Some(self.floor),
                platform,
                ..Column::default()
            },
        );
        self.shift(height);
    }

    /// Open floor, sometimes under a platform with a pickup on it.
    fn hall(&mut self, end: i32) {
        let (start, foothold) = (self.width(), self.foothold());
        let length = (foothold + self.random.between(5, 9)).min(end - start);
        self.flat(length);
        self.halls.push(start..start + length);
        let (row, left) = (self.floor - self.reach.rise, start + 1);
        let has_room = row > self.floors.start() - self.reach.rise && length >= 2 * foothold + 4;
        if has_room && self.random.chance(0.7) {
            for column in &mut self.columns[left as usize..=(left + foothold) as usize] {
                column.platform = Some(row);
            }
            self.pickups.push(Cell {
                x: left + foothold / 2,
                y: row - 1,
            });
        }
    }

    /// Hangs an uneven roof that stays out of the way of every jump, and walls both ends.
    pub fn enclose(&mut self, height: i32) {
        let span = self.reach.widest_gap(-Reach::DEEPEST, 0).max(1) as usize;
        let mut start = 0;
        while start < self.columns.len() {
            let end = (start + self.random.between(3, 8) as usize).min(self.columns.len());
            let nearby =
                &self.columns[start.saturating_sub(span)..(end + span).min(self.columns.len())];
            let highest = nearby
                .iter()
                .filter_map(|column| column.platform.or(column.floor))
                .min();
            let lowest_roof = highest.unwrap_or(0) - self.reach.headroom;
            let roof = self.random.between(1, 3).min(lowest_roof).max(1);
            self.columns[start..end]
                .iter_mut()
                .for_each(|column| column.roof = roof);
            start = end;
        }
        let last = self.columns.len() - 1;
        (self.columns[0].roof, self.columns[last].roof) = (height, height);
    }
}
