//! Builds a level one stretch at a time, and keeps a stretch only once it is proven. A failure costs
//! that stretch alone, so time grows in step with length.

use std::sync::atomic::{AtomicBool, Ordering};

use super::design::{Draft, Perch, Prize, Reach, Rhythm, Stretch, place_enemies};
use super::explore::{Explorer, Repertoire};
use super::proof::{Proof, Terms, World};
use super::{Beat, Cell, Grid, Layout, LevelSettings, Move, MoveKind, Vec2, metrics};
use crate::Error;
use crate::random::Random;

const MAX_TRIES: u32 = 40;

pub(super) struct Assembly<'a> {
    settings: &'a LevelSettings,
    reach: &'a Reach,
    terms: Terms,
    seed: i64,
    layout: Layout,
    perches: Vec<Perch>,
    gaps: Vec<f64>,
}

impl<'a> Assembly<'a> {
    pub fn new(settings: &'a LevelSettings, reach: &'a Reach, seed: i64) -> Self {
        let layout = Layout {
            grid: Grid::new(settings.height as i32),
            ..Layout::default()
        };
        Self {
            settings,
            reach,
            terms: settings.terms(),
            seed,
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
                .tiles(2.0 * self.settings.movement.stride())
    }

    /// The flat columns that one stretch shares with the next.
    fn overlap(&self) -> i32 {
        2 * self.inset()
    }

    fn tail(&self) -> i32 {
        self.overlap().max(self.settings.arena_tiles as i32)
    }

    pub fn shortest_length(&self) -> i32 {
        let foothold = self.reach.foothold(self.terms.slack);
        self.overlap() + 4 * foothold + self.reach.span() + 2 + self.tail()
    }

    fn draft<'d>(&'d self, floor: i32, random: &'d mut Random) -> Draft<'d> {
        Draft::new(
            self.reach,
            self.settings.height as i32,
            floor,
            self.terms.slack,
            self.settings.difficulty,
            random,
        )
    }

    pub fn build(mut self, cancelled: &AtomicBool) -> Result<Layout, Error> {
        self.try_own_pieces(cancelled)?;
        let (mut random, mut rhythm) =
            (Random::new(self.seed, 1), Rhythm::new(&self.settings.theme));
        let floors = self.reach.floors(self.settings.height as i32);
        let mut floor = random.between(
            (2 * floors.start() + floors.end()) / 3 + 1,
            floors.end() - 1,
        );
        let mut tries = 0;
        while i64::from(self.layout.grid.width()) < self.settings.length {
            let mut next = rhythm.clone();
            let stretch = self.compose(&mut next, floor, &mut random);
            if let Some(route) = self
                .prove(&stretch, self.entry(&stretch), cancelled)
                .filter(|_| self.is_worth_playing(&stretch, cancelled))
            {
                (rhythm, floor, tries) = (next, stretch.floor, 0);
                self.join(stretch, route);
                continue;
            }
            (tries, self.layout.metrics.retries) = (tries + 1, self.layout.metrics.retries + 1);
            if tries == MAX_TRIES || cancelled.load(Ordering::Relaxed) {
                return Err(Error::Impossible(format!(
                    "none of {MAX_TRIES} stretches from column {} both needs a jump and allows {} ticks of timing; \
                     try a greater length or height, a theme with more families, or a longer jump",
                    self.layout.grid.width(),
                    self.terms.slack
                )));
            }
        }
        self.layout.enemies = place_enemies(
            &self.layout,
            &self.perches,
            self.settings,
            &mut Random::new(self.seed, 2),
        );
        metrics::measure(&mut self.layout, &self.gaps, &self.settings.movement);
        Ok(self.layout)
    }

    /// The level's column that is the next stretch's first.
    fn offset(&self) -> i32 {
        (self.layout.grid.width() - self.overlap()).max(0)
    }

    fn compose(&self, rhythm: &mut Rhythm, floor: i32, random: &mut Random) -> Stretch {
        let (mut draft, length) = (
            self.draft(floor, random),
            self.settings.length as i32 - self.offset(),
        );
        if self.layout.grid.width() == 0 {
            draft.wall();
            draft.flat(self.overlap() + self.reach.foothold(self.terms.slack) - 1);
        } else {
            draft.resume(&self.layout.grid, self.overlap());
        }
        let progress = f64::from(self.offset()) / self.settings.length as f64;
        if rhythm.compose(&mut draft, length - self.tail(), progress) {
            self.close(&mut draft, length);
        } else {
            draft.flat(self.inset());
        }
        self.finish(draft, floor)
    }

    fn close(&self, draft: &mut Draft, length: i32) {
        if self.settings.arena_tiles > 0 {
            // A boss needs the height.
            draft.shift((draft.floor() - self.settings.height as i32 + 3).min(0));
            let from = length - self.settings.arena_tiles as i32;
            draft.stretch.beats.push(Beat {
                family: Beat::ARENA.into(),
                from,
                to: length,
                challenge: 0.0,
            });
        }
        draft.flat(length - 1 - draft.width());
        draft.wall();
    }

    fn finish(&self, draft: Draft, first_floor: i32) -> Stretch {
        // The last exit touches the wall, so that nobody can overshoot it and be unable to go back.
        let is_last = i64::from(self.offset() + draft.width()) == self.settings.length;
        let exit = draft.cell(draft.width() - if is_last { 2 } else { self.inset() });
        let mut stretch = draft.finish(&self.settings.theme);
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

    fn prove(&self, stretch: &Stretch, entry: Vec2, cancelled: &AtomicBool) -> Option<Vec<Move>> {
        let world = World {
            grid: &stretch.grid,
            profile: &self.settings.movement,
            cancelled,
        };
        let proof = Proof::new(world, &stretch.machines, self.reach, self.terms, f64::MIN)?;
        let dead_ends: Vec<_> = proof.dead_ends().collect();
        // Only a designer's piece has closed chambers. The explorer knows no machines, so with any
        // of those it cannot clear a dead end.
        let is_sealed_off = || {
            stretch.has_own_piece
                && stretch.machines.movers.is_empty()
                && stretch.machines.traps.is_empty()
                && !Explorer::new(world, Repertoire::Everything, f64::INFINITY)
                    .reaches_any(&dead_ends)
        };
        let route = proof.route_from(entry, false)?;
        let is_sound = stretch
            .trails
            .iter()
            .all(|(cells, _)| proof.has_trail(cells))
            && (dead_ends.is_empty() || is_sealed_off());
        is_sound.then_some(route)
    }

    /// The first beat is what makes sure that no level can be finished without jumping.
    fn is_worth_playing(&self, stretch: &Stretch, cancelled: &AtomicBool) -> bool {
        if self.layout.grid.width() > 0 {
            return true;
        }
        stretch.beats.first().is_some_and(|beat| {
            let world = World {
                grid: &stretch.grid,
                profile: &self.settings.movement.without_momentum(),
                cancelled,
            };
            let verdict = Explorer::new(world, Repertoire::NoJumps, f64::INFINITY).verdict();
            verdict.is_ok_and(|verdict| !verdict.is_completable && verdict.furthest.x < beat.to - 1)
        })
    }

    fn join(&mut self, mut stretch: Stretch, route: Vec<Move>) {
        let (offset, layout) = (self.offset(), &mut self.layout);
        let pixels = f64::from(offset) * self.settings.movement.tile();
        if layout.grid.width() == 0 {
            layout.grid.start = stretch.grid.start;
        }
        stretch.machines.disarm(&mut stretch.grid);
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
        for (cells, prize) in stretch.trails {
            let cell = cells[cells.len() - 1].shifted(offset);
            match prize {
                Prize::Pickup => layout.pickups.push(cell),
                Prize::Perch(left, right) => self.perches.push(Perch {
                    cell,
                    patrol: (left + offset, right + offset),
                }),
            }
        }
        for mut step in route {
            (step.from.x, step.to.x) = (step.from.x + pixels, step.to.x + pixels);
            match layout.route.last_mut() {
                Some(last)
                    if (last.kind, step.kind) == (MoveKind::Walk, MoveKind::Walk)
                        && last.inputs[0].controls == step.inputs[0].controls =>
                {
                    (last.to, last.inputs[0].ticks) =
                        (step.to, last.inputs[0].ticks + step.inputs[0].ticks);
                }
                _ => layout.route.push(step),
            }
        }
    }

    /// A designer's piece that can never be used is an error, not a silent gap in the theme.
    fn try_own_pieces(&self, cancelled: &AtomicBool) -> Result<(), Error> {
        let floors = self.reach.floors(self.settings.height as i32);
        for piece in self
            .settings
            .theme
            .pieces
            .iter()
            .filter(|piece| piece.weight > 0.0)
        {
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
            let mut draft = self.draft(floor, &mut random);
            draft.flat(self.overlap());
            draft.lay_own(piece);
            draft.flat(self.overlap() + self.reach.span());
            let stretch = self.finish(draft, floor);
            if self
                .prove(
                    &stretch,
                    self.settings.movement.feet_in(stretch.grid.start),
                    cancelled,
                )
                .is_none()
            {
                let limit = if self.terms.may_go_left {
                    ""
                } else {
                    " and no step back (backtrack_tiles)"
                };
                return Err(fault(format!(
                    "cannot be crossed by this movement with {} ticks of timing{limit}, or has a spot with no way out",
                    self.terms.slack
                )));
            }
        }
        Ok(())
    }
}
