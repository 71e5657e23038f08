//! Plans where and when the stones fall in Sky Is Falling, from a seed.

use cripta_core::{Error, within};

use super::rng::{Purpose, stream, varied};
use super::{Tunables, ramp, round_time};

const WIDTH: i64 = 2;
/// The share by which the time between drops, or the time that a piece stands, may differ from its
/// average.
const SPREAD: f64 = 0.25;
/// The least share of its time that a piece is left when it has to crumble with a neighbour.
const SHORTEST_STAND: f64 = 0.4;
/// The extra weight of a place close to a wall. Such a place is seldom allowed: only while another
/// piece fills the gap to the wall.
const SCARCE_WEIGHT: f64 = 48.0;

/// A piece of falling masonry. Lengths are in tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rock {
    /// Its number, from 0.
    pub index: usize,
    /// When its warning starts.
    pub warned: f64,
    /// When it lands.
    pub lands: f64,
    /// When it stops blocking the way.
    pub crumbles: f64,
    /// Its leftmost column.
    pub column: i64,
    /// Its width.
    pub width: i64,
    /// Its height.
    pub height: i64,
}

/// Falling masonry, as a function of a seed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rockfall {
    /// The width of the floor between the walls.
    pub columns: i64,
    /// When the first warning starts.
    pub lead_in: f64,
    /// How long the interval, the warning and the gap take to go from first to last.
    pub ramp_seconds: f64,
    /// The average time between drops at the start.
    pub first_interval: f64,
    /// The same from `ramp_seconds` on. A drop for which there is no room is left out.
    pub last_interval: f64,
    /// From a warning to the landing, at the start.
    pub first_warning: f64,
    /// The same from `ramp_seconds` on.
    pub last_warning: f64,
    /// The narrowest gap that is left at the start, other than none.
    pub first_gap: i64,
    /// The same from `ramp_seconds` on.
    pub last_gap: i64,
    /// How long a piece stands, on average.
    pub stand_seconds: f64,
    /// The chance that a piece is a pillar.
    pub pillar_chance: f64,
    /// The height of a block, which can be hopped.
    pub block_height: i64,
    /// The height of a pillar, which cannot.
    pub pillar_height: i64,
}

impl Default for Rockfall {
    fn default() -> Self {
        Self {
            columns: 28,
            lead_in: 1.0,
            ramp_seconds: 45.0,
            first_interval: 1.4,
            last_interval: 0.55,
            first_warning: 1.3,
            last_warning: 0.7,
            first_gap: 4,
            last_gap: 2,
            stand_seconds: 3.5,
            pillar_chance: 0.35,
            block_height: 2,
            pillar_height: 5,
        }
    }
}

impl Tunables for Rockfall {
    fn validate(&self) -> Result<(), Error> {
        within("columns", self.columns, 2, 128)?;
        within("lead_in", self.lead_in, 0.0, 60.0)?;
        within("ramp_seconds", self.ramp_seconds, 0.1, 600.0)?;
        within("first_interval", self.first_interval, 0.1, 60.0)?;
        within("last_interval", self.last_interval, 0.1, 60.0)?;
        within("first_warning", self.first_warning, 0.0, 10.0)?;
        within("last_warning", self.last_warning, 0.0, 10.0)?;
        within("first_gap", self.first_gap, 0, 16)?;
        within("last_gap", self.last_gap, 0, 16)?;
        within("stand_seconds", self.stand_seconds, 0.1, 60.0)?;
        within("pillar_chance", self.pillar_chance, 0.0, 1.0)?;
        within("block_height", self.block_height, 1, 64)?;
        within("pillar_height", self.pillar_height, 1, 64)?;
        Ok(())
    }
}

impl Rockfall {
    /// The narrowest gap, other than none, that a piece warned of at `time` may leave.
    pub fn least_gap(&self, time: f64) -> Result<i64, Error> {
        self.validate()?;
        Ok(self.gap_at(round_time("time", time)?))
    }

    /// Every piece whose warning starts by `until`, in order of both warning and landing.
    pub fn drops(&self, seed: i64, until: f64) -> Result<Vec<Rock>, Error> {
        self.validate()?;
        round_time("until", until)?;
        let mut random = stream(seed, Purpose::Rocks, 0);
        let (mut rocks, mut present) = (Vec::<Rock>::new(), Vec::<Rock>::new());
        let mut hits = vec![0; self.columns as usize];
        let mut warned = self.lead_in;
        while warned <= until {
            present.retain(|rock| rock.crumbles > warned);
            let progress = warned / self.ramp_seconds;
            let lands = warned + ramp(self.first_warning, self.last_warning, progress);
            let lands = rocks.last().map_or(lands, |last| lands.max(last.lands));
            let is_pillar = random.chance(self.pillar_chance);
            let rock = Rock {
                index: rocks.len(),
                warned,
                lands,
                crumbles: lands + varied(&mut random, self.stand_seconds, SPREAD),
                column: 0,
                width: WIDTH,
                height: if is_pillar {
                    self.pillar_height
                } else {
                    self.block_height
                },
            };
            let places: Vec<_> = (0..=self.columns - WIDTH)
                .filter_map(|column| self.fitted(Rock { column, ..rock }, &present))
                .collect();
            if let Some(chosen) = random.weighted(&self.weights(&places, &hits)) {
                let rock = places[chosen];
                hits[span(&rock)].iter_mut().for_each(|count| *count += 1);
                present.push(rock);
                rocks.push(rock);
            }
            let interval = ramp(self.first_interval, self.last_interval, progress);
            warned += varied(&mut random, interval, SPREAD);
        }
        Ok(rocks)
    }

    fn gap_at(&self, time: f64) -> i64 {
        let gap = ramp(
            self.first_gap as f64,
            self.last_gap as f64,
            time / self.ramp_seconds,
        );
        libm::ceil(gap) as i64
    }

    /// Favours the places that have been hit least. Even odds would spare the columns by the walls,
    /// which fewer places cover.
    fn weights(&self, places: &[Rock], hits: &[i32]) -> Vec<f64> {
        let wear = |rock: &Rock| hits[span(rock)].iter().copied().min().unwrap_or_default();
        let least = places.iter().map(wear).min().unwrap_or_default();
        let weight = |rock: &Rock| {
            let to_wall = rock.column.min(self.columns - WIDTH - rock.column);
            let is_scarce = (1..self.gap_at(rock.warned)).contains(&to_wall);
            let weight = if is_scarce { SCARCE_WEIGHT } else { 1.0 };
            libm::scalbn(weight, 3 * (least - wear(rock)))
        };
        places.iter().map(weight).collect()
    }

    /// The rock, if it has room. A narrow gap is allowed only while other pieces fill it, so the
    /// rock then crumbles no later than they do.
    fn fitted(&self, mut rock: Rock, present: &[Rock]) -> Option<Rock> {
        if present
            .iter()
            .any(|other| (other.column - rock.column).abs() < WIDTH)
        {
            return None;
        }
        let least_gap = self.gap_at(rock.warned);
        let soonest = ramp(rock.lands, rock.crumbles, SHORTEST_STAND);
        let walls = [-WIDTH, self.columns];
        for other in present.iter().map(|other| other.column).chain(walls) {
            let gap = other.min(rock.column) + WIDTH..other.max(rock.column);
            if gap.end - gap.start >= least_gap {
                continue;
            }
            let mut unfilled = gap.end - gap.start;
            for filler in present.iter().filter(|it| gap.contains(&it.column)) {
                unfilled -= WIDTH;
                rock.crumbles = rock.crumbles.min(filler.crumbles);
            }
            if unfilled > 0 {
                return None;
            }
        }
        (rock.crumbles >= soonest).then_some(rock)
    }
}

fn span(rock: &Rock) -> std::ops::Range<usize> {
    rock.column as usize..(rock.column + rock.width) as usize
}
