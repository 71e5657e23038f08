//! Plays one series of inputs, and records what the copies of the character do.

use super::{Cue, Sighting, Stage, Trial};
use crate::Error;
use crate::level::{Controls, MovementProfile, Vec2};

/// The longest that any wait lasts.
const PATIENCE_SECONDS: f64 = 8.0;
/// For this many ticks, a speed must not change in order to be steady.
const STEADY_TICKS: usize = 4;

/// What the first copy must do before the inputs go on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Until {
    Nothing,
    /// Its horizontal speed no longer changes.
    Steady,
    /// It has left the floor, or has had a second in which to do so.
    Airborne,
    Landed,
}

#[derive(Clone, Copy, Debug)]
struct Phase {
    controls: Controls,
    least_ticks: u32,
    until: Until,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Take {
    pub stages: Vec<Stage>,
    phases: Vec<Phase>,
}

impl Take {
    /// Holds `controls` for `ticks`.
    pub fn hold(self, controls: Controls, ticks: u32) -> Self {
        self.wait(controls, ticks, Until::Nothing)
    }

    /// Holds `controls` for at least `least_ticks`, and then `until` something has happened.
    pub fn wait(mut self, controls: Controls, least_ticks: u32, until: Until) -> Self {
        self.phases.push(Phase {
            controls,
            least_ticks,
            until,
        });
        self
    }

    pub fn on(mut self, stages: impl IntoIterator<Item = Stage>) -> Self {
        self.stages.extend(stages);
        self
    }

    /// The inputs of each tick, if no wait is longer than its least.
    pub fn inputs(&self) -> impl Iterator<Item = Controls> {
        (self.phases.iter())
            .flat_map(|it| std::iter::repeat_n(it.controls, it.least_ticks as usize))
    }
}

#[derive(Debug)]
pub(super) struct Recording {
    take: Take,
    /// The index of the phase. It is `None` until the copies stand still.
    phase: Option<usize>,
    phase_ticks: u32,
    inputs: Vec<Controls>,
    /// For each stage, the start and then the end of each tick.
    tracks: Vec<Vec<Sighting>>,
}

impl Recording {
    pub fn new(take: Take) -> Self {
        Self {
            tracks: vec![Vec::new(); take.stages.len()],
            take,
            phase: None,
            phase_ticks: 0,
            inputs: Vec::new(),
        }
    }

    pub fn watch(
        &mut self,
        sightings: &[Sighting],
        profile: &MovementProfile,
    ) -> Result<Option<Cue>, Error> {
        if sightings.len() != self.tracks.len() {
            let expected = format!("that of the stages, {}", self.tracks.len());
            return Err(Error::invalid(
                "the number of copies",
                expected,
                sightings.len(),
            ));
        }
        for (track, &sighting) in self.tracks.iter_mut().zip(sightings) {
            track.push(sighting);
        }
        if self.phase.is_none() {
            if !self.tracks.iter().all(|it| stands_still(it)) {
                let has_time =
                    self.tracks[0].len() < profile.ticks(PATIENCE_SECONDS / 2.0) as usize;
                return Ok(has_time.then(Cue::default));
            }
            self.tracks = sightings.iter().map(|&it| vec![it]).collect();
        }
        let index = self.phase.get_or_insert(0);
        while let Some(phase) = self.take.phases.get(*index) {
            if !phase.is_over(self.phase_ticks, &self.tracks[0], profile) {
                let opens = |it: &Stage| it.trapdoor.is_some() && it.opens_at == self.inputs.len();
                let stages = &self.take.stages;
                let cue = Cue {
                    controls: phase.controls,
                    opened: (0..stages.len()).filter(|&it| opens(&stages[it])).collect(),
                };
                self.phase_ticks += 1;
                self.inputs.push(phase.controls);
                return Ok(Some(cue));
            }
            (*index, self.phase_ticks) = (*index + 1, 0);
        }
        Ok(None)
    }

    pub fn into_trials(self, profile: &MovementProfile) -> Result<Vec<Trial>, Error> {
        if self.phase.is_none() {
            let restless = self.tracks.iter().find(|it| !stands_still(it));
            let cause = match restless.and_then(|it| it.last()) {
                Some(last) if last.on_floor => "the character moves when no action is pressed",
                _ => {
                    "the character does not come to rest on a floor. It must fall, and call move_and_slide()"
                }
            };
            return Err(Error::Impossible(cause.into()));
        }
        let trials = self.take.stages.into_iter().zip(self.tracks);
        trials
            .map(|(stage, track)| Trial::new(stage, &self.inputs, &track, profile))
            .collect()
    }
}

impl Phase {
    fn is_over(&self, ticks: u32, track: &[Sighting], profile: &MovementProfile) -> bool {
        let on_floor = track.last().is_some_and(|it| it.on_floor);
        let has_happened = match self.until {
            Until::Nothing => true,
            Until::Steady => {
                let moves = || last_moves(track).map(|it| it.x);
                let spread = moves().fold(f64::MIN, f64::max) - moves().fold(f64::MAX, f64::min);
                spread < 0.1 * profile.tick()
            }
            Until::Airborne => !on_floor || ticks > profile.ticks(1.0),
            Until::Landed => on_floor,
        };
        ticks >= self.least_ticks && (has_happened || ticks >= profile.ticks(PATIENCE_SECONDS))
    }
}

fn last_moves(track: &[Sighting]) -> impl Iterator<Item = Vec2> {
    let pairs = track.windows(2).rev().take(STEADY_TICKS);
    pairs.map(|it| it[1].feet - it[0].feet)
}

/// A copy that is gone counts too, so that the others need not wait for it.
fn stands_still(track: &[Sighting]) -> bool {
    track.last().is_some_and(|last| {
        let is_still = track.len() > STEADY_TICKS && last_moves(track).all(|it| it.length() < 0.05);
        !last.feet.is_finite() || (last.on_floor && is_still)
    })
}
