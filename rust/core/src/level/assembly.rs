//! Builds a level from left to right, one stretch at a time. A stretch is a few obstacles and the
//! rest area after them. It is kept only if it is proven completable. After a failure only that
//! stretch is built again, so the time is proportional to the level's length.

use std::sync::atomic::{AtomicBool, Ordering};

use super::design::{
    CustomPiece, EnemySpot, JumpReach, Rhythm, SidePathGoal, Stretch, StretchBuilder, place_enemies,
};
use super::navigation::{Rules, join};
use super::proof::Proof;
use super::{Beat, Cell, Grid, Layout, LevelSettings, Move, Vec2, metrics};
use crate::Error;
use crate::random::Random;

const MAX_TRIES: u32 = 40;

/// A level that is being generated. Each [`Self::step`] does a small part of the work.
pub struct Assembly {
    settings: LevelSettings,
    reach: JumpReach,
    proof_rules: Rules,
    seed: i64,
    random: Random,
    rhythm: Rhythm,
    /// The row of the ground at the end of what has been built.
    floor: i32,
    checked_pieces: usize,
    /// How many stretches have failed in a row.
    tries: u32,
    layout: Layout,
    perches: Vec<EnemySpot>,
    gaps: Vec<f64>,
}

impl Assembly {
    pub(super) fn new(settings: LevelSettings, reach: JumpReach, seed: i64) -> Self {
        let layout = Layout {
            grid: Grid::new(settings.height as i32),
            ..Layout::default()
        };
        let mut random = Random::new(seed, 1);
        let floors = reach.floors(settings.height as i32);
        Self {
            floor: random.between(
                (2 * floors.start() + floors.end()) / 3 + 1,
                floors.end() - 1,
            ),
            rhythm: Rhythm::new(settings.theme.clone()),
            proof_rules: settings.proof_rules(),
            settings,
            reach,
            seed,
            random,
            checked_pieces: 0,
            tries: 0,
            layout,
            perches: Vec::new(),
            gaps: Vec::new(),
        }
    }

    /// How far a start or an exit is from the end of its stretch.
    fn inset(&self) -> i32 {
        1 + self.reach.narrowest_gap()
            + self
                .settings
                .movement
                .tiles(2.0 * self.settings.movement.pixels_per_tick())
    }

    /// The flat columns that one stretch shares with the next.
    fn overlap(&self) -> i32 {
        2 * self.inset()
    }

    fn tail(&self) -> i32 {
        let has_way_up = self.settings.both_directions && self.settings.arena_tiles > 0;
        let way_up = self.reach.foothold(self.proof_rules.slack) + self.reach.narrowest_gap() + 3;
        self.overlap().max(self.settings.arena_tiles as i32) + if has_way_up { way_up } else { 0 }
    }

    pub(super) fn shortest_length(&self) -> i32 {
        let foothold = self.reach.foothold(self.proof_rules.slack);
        self.overlap() + 4 * foothold + self.reach.span() + 2 + self.tail()
    }

    fn builder<'d>(&'d self, floor: i32, random: &'d mut Random) -> StretchBuilder<'d> {
        StretchBuilder::new(&self.reach, &self.settings, floor, random)
    }

    /// Checks one custom piece, or tries one stretch. The last step returns the level. It stops
    /// early, with an error, if another thread sets `cancelled`.
    pub fn step(&mut self, cancelled: &AtomicBool) -> Result<Option<Layout>, Error> {
        let result = if let Some(piece) = self.settings.theme.pieces.get(self.checked_pieces) {
            self.checked_pieces += 1;
            self.check_custom_piece(piece, cancelled).map(|()| None)
        } else if i64::from(self.layout.grid.width()) < self.settings.length {
            self.try_stretch(cancelled).map(|()| None)
        } else {
            Ok(Some(self.complete()))
        };
        match cancelled.load(Ordering::Relaxed) {
            true => Err(Error::Impossible("the generation was cancelled".into())),
            false => result,
        }
    }

    /// Does all the remaining steps.
    pub fn finish(mut self, cancelled: &AtomicBool) -> Result<Layout, Error> {
        loop {
            if let Some(layout) = self.step(cancelled)? {
                return Ok(layout);
            }
        }
    }

    fn try_stretch(&mut self, cancelled: &AtomicBool) -> Result<(), Error> {
        let (mut rhythm, mut random) = (self.rhythm.clone(), self.random.clone());
        let stretch = self.compose(&mut rhythm, self.floor, &mut random);
        self.random = random;
        let is_opening = self.layout.grid.width() == 0;
        if let Some(route) = self.prove(&stretch, self.entry(&stretch), is_opening, cancelled) {
            (self.rhythm, self.floor, self.tries) = (rhythm, stretch.floor, 0);
            self.join(stretch, route);
            return Ok(());
        }
        self.tries += 1;
        self.layout.metrics.retries += 1;
        if self.tries < MAX_TRIES {
            return Ok(());
        }
        Err(Error::Impossible(format!(
            "none of {MAX_TRIES} stretches from column {} both needs a jump and allows {} ticks of timing; \
             try a greater length or height, a theme with more families, or a longer jump",
            self.layout.grid.width(),
            self.proof_rules.slack
        )))
    }

    fn complete(&mut self) -> Layout {
        let mut layout = std::mem::take(&mut self.layout);
        let mut random = Random::new(self.seed, 2);
        layout.enemies = place_enemies(&layout, &self.perches, &self.settings, &mut random);
        metrics::measure(&mut layout, &self.gaps, &self.settings.movement);
        layout
    }

    /// The level's column that is the next stretch's first.
    fn offset(&self) -> i32 {
        (self.layout.grid.width() - self.overlap()).max(0)
    }

    fn compose(&self, rhythm: &mut Rhythm, floor: i32, random: &mut Random) -> Stretch {
        let (mut builder, length) = (
            self.builder(floor, random),
            self.settings.length as i32 - self.offset(),
        );
        if self.layout.grid.width() == 0 {
            builder.wall();
            builder.flat(self.overlap() + self.reach.foothold(self.proof_rules.slack) - 1);
        } else {
            builder.resume(&self.layout.grid, self.overlap());
        }
        let progress = f64::from(self.offset()) / self.settings.length as f64;
        if rhythm.compose(&mut builder, length - self.tail(), progress) {
            self.close(&mut builder, length);
        } else {
            builder.flat(self.inset());
        }
        self.finish_stretch(builder, floor)
    }

    fn close(&self, builder: &mut StretchBuilder, length: i32) {
        if self.settings.arena_tiles > 0 {
            // A boss needs the height.
            let depth = (self.settings.height as i32 - 3 - builder.floor()).max(0);
            match self.settings.both_directions {
                true => builder.descend(depth),
                false => builder.shift(-depth),
            }
            let from = length - self.settings.arena_tiles as i32;
            builder.stretch.beats.push(Beat {
                family: Beat::ARENA.into(),
                from,
                to: length,
                challenge: 0.0,
            });
        }
        builder.flat(length - 1 - builder.width());
        builder.wall();
    }

    fn finish_stretch(&self, builder: StretchBuilder, first_floor: i32) -> Stretch {
        // The level's exit touches the wall, so that a player who cannot go back cannot run past
        // it.
        let is_last = i64::from(self.offset() + builder.width()) == self.settings.length;
        let exit = builder.cell(builder.width() - if is_last { 2 } else { self.inset() });
        let mut stretch = builder.finish(&self.settings.theme);
        (stretch.grid.start, stretch.grid.exit) = (
            Cell {
                x: self.inset(),
                y: first_floor - 1,
            },
            exit,
        );
        stretch
    }

    /// Where the route enters `stretch`, in its own columns.
    fn entry(&self, stretch: &Stretch) -> Vec2 {
        let profile = &self.settings.movement;
        let shift = f64::from(self.offset()) * profile.tile();
        self.layout
            .route
            .last()
            .map_or(profile.feet_in(stretch.grid.start), |last| Vec2 {
                x: last.to.x - shift,
                ..last.to
            })
    }

    /// The route through `stretch`, if it is proven. With `is_opening`, its first beat must need a
    /// jump, so that no level can be finished by walking.
    fn prove(
        &self,
        stretch: &Stretch,
        entry: Vec2,
        is_opening: bool,
        cancelled: &AtomicBool,
    ) -> Option<Vec<Move>> {
        let mut proof = Proof::new(stretch, &self.settings.movement, self.proof_rules)?;
        let ends = [stretch.grid.start, stretch.grid.exit];
        for goal in &ends[usize::from(!self.settings.both_directions)..] {
            proof.prove_towards(*goal, cancelled)?;
            proof.has_no_dead_end(entry).then_some(())?;
        }
        let route = proof.route_from(entry)?;
        let needs_a_jump = || {
            stretch
                .beats
                .first()
                .is_some_and(|it| proof.needs_a_jump(entry, it.to - 1))
        };
        let is_valid = stretch
            .side_paths
            .iter()
            .all(|(cells, _)| proof.has_side_path(cells))
            && (!is_opening || needs_a_jump());
        is_valid.then_some(route)
    }

    fn join(&mut self, stretch: Stretch, route: Vec<Move>) {
        let (offset, layout) = (self.offset(), &mut self.layout);
        let pixels = f64::from(offset) * self.settings.movement.tile();
        if layout.grid.width() == 0 {
            layout.grid.start = stretch.grid.start;
        }
        layout
            .grid
            .append(&stretch.grid, layout.grid.width() - offset);
        layout.grid.exit = stretch.grid.exit.shifted(offset);
        layout.machines.append(&stretch.machines, offset);
        layout
            .beats
            .extend(stretch.beats.into_iter().map(|beat| Beat {
                from: beat.from + offset,
                to: beat.to + offset,
                ..beat
            }));
        self.gaps.extend(stretch.gaps);
        for (cells, goal) in stretch.side_paths {
            let cell = cells[cells.len() - 1].shifted(offset);
            match goal {
                SidePathGoal::Pickup => layout.pickups.push(cell),
                SidePathGoal::Perch(left, right) => self.perches.push(EnemySpot {
                    cell,
                    patrol: (left + offset, right + offset),
                }),
            }
        }
        for mut step in route {
            (step.from.x, step.to.x) = (step.from.x + pixels, step.to.x + pixels);
            join(&mut layout.route, step);
        }
    }

    /// Gives an error for a custom piece that can never be used, instead of silently leaving it
    /// out.
    fn check_custom_piece(&self, piece: &CustomPiece, cancelled: &AtomicBool) -> Result<(), Error> {
        if piece.weight <= 0.0 {
            return Ok(());
        }
        let floors = self.reach.floors(self.settings.height as i32);
        let fault = |cause: String| {
            Error::Impossible(format!("the theme's piece \"{}\" {cause}", piece.id))
        };
        let floor = floors.clone().rfind(|&floor| piece.fits(floor, &floors));
        let floor = floor.ok_or_else(|| {
            fault(format!(
                "does not fit in a height of {}",
                self.settings.height
            ))
        })?;
        let mut random = Random::new(0, 0);
        let mut builder = self.builder(floor, &mut random);
        builder.flat(self.overlap());
        builder.add_custom_piece(piece);
        builder.flat(self.overlap() + self.reach.span());
        let stretch = self.finish_stretch(builder, floor);
        if self
            .prove(
                &stretch,
                self.settings.movement.feet_in(stretch.grid.start),
                false,
                cancelled,
            )
            .is_none()
        {
            let limit = if self.proof_rules.may_go_left {
                ""
            } else {
                " and no step back (backtrack_tiles)"
            };
            return Err(fault(format!(
                "cannot be crossed by this movement with {} ticks of timing{limit}, or has a spot with no way out",
                self.proof_rules.slack
            )));
        }
        Ok(())
    }
}
