//! Finds the profile of a character that it knows only by pressing buttons and watching it move.
//!
//! A *take* is one series of inputs. Several copies of the character get those inputs at once, each
//! on a *stage* of its own. What one copy did is a *trial*. After a take, the profile is fitted, so
//! that it does the same when it replays the trials. The last takes only measure the error.

mod finish;
mod fit_abilities;
mod fit_button;
mod fit_gravity;
mod fit_running;
mod held_out;
mod search;
mod stage;
mod take;
mod takes;
#[cfg(test)]
mod tests;
mod trial;

use super::{Controls, MovementProfile, Vec2};
use crate::Error;
use search::{Fitted, Search};
pub use stage::Stage;
use take::{Recording, Take};
use trial::{Topic, Trial};

/// A move that differs by more pixels than this is reported as a problem.
const TOLERANCE: f64 = 2.0;

/// The optional buttons that a character has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ProbeButtons {
    /// It has a dash button.
    pub dash: bool,
    /// It has a button for up.
    pub up: bool,
    /// It has a button for down.
    pub down: bool,
}

/// One copy of the character at the end of a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sighting {
    /// It is not finite if the copy is gone.
    pub feet: Vec2,
    /// What `is_on_floor` says.
    pub on_floor: bool,
}

/// What to do before the next tick.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cue {
    /// What to press.
    pub controls: Controls,
    /// The indices of the stages whose trapdoor must be removed.
    pub opened: Vec<usize>,
}

/// The result of a probe.
#[derive(Clone, Debug, PartialEq)]
pub struct Measurement {
    /// It is `None` if the character cannot be measured. Its `error_px` is set.
    pub profile: Option<MovementProfile>,
    /// The largest difference on the moves that were not used for fitting, in pixels.
    pub error_px: f64,
    /// What the profile does not model, or why there is none.
    pub problems: Vec<String>,
}

/// Makes a take for what is known so far, unless the character does not need it.
type Plan = fn(&MovementProfile, ProbeButtons) -> Option<Take>;
type Fit = fn(&Search, MovementProfile) -> Fitted;

const NO_FIT: Fit = |_, profile| Ok(profile);
const SCHEDULE: [(Plan, Fit); 22] = [
    (takes::run, fit_running::run_speed),
    (takes::high_jump, fit_gravity::gravity),
    (takes::tap, NO_FIT),
    (takes::half_jump, fit_button::cut_and_control),
    (takes::air_jumps, fit_abilities::air_jumps),
    (takes::air_tap, fit_abilities::air_jumps),
    (takes::late_jumps, fit_button::coyote_time),
    (takes::early_jumps, fit_button::jump_buffer),
    (takes::wall, fit_abilities::wall),
    (takes::away_from_wall, fit_abilities::wall),
    (takes::dash, fit_abilities::dash),
    (takes::diagonal_dash, fit_abilities::dash_directions),
    (takes::ladder, fit_abilities::ladder),
    (takes::drop, fit_abilities::drop),
    (|_, _| Some(Take::default()), finish::finish),
    (held_out::long_jump, NO_FIT),
    (held_out::steered_jump, NO_FIT),
    (held_out::walk, NO_FIT),
    (held_out::wall_jump, NO_FIT),
    (held_out::air_dash, NO_FIT),
    (held_out::two_dashes, NO_FIT),
    (held_out::climb, NO_FIT),
];

/// Measures one character. Call `next_stages`, and then `watch` after each tick until it gives
/// `None`. Repeat that until there are no more stages.
#[derive(Debug, Default)]
pub struct Probe {
    profile: MovementProfile,
    buttons: ProbeButtons,
    /// The index in `SCHEDULE` of the take that is being played, or of the next one.
    step: usize,
    recording: Option<Recording>,
    trials: Vec<Trial>,
    failure: Option<Error>,
}

impl Probe {
    /// `body` gives what can be read without moving: the shape, the floor settings and the rate.
    pub fn new(body: &MovementProfile, buttons: ProbeButtons) -> Self {
        Self {
            profile: MovementProfile {
                ticks_per_second: body.ticks_per_second,
                tile_size: body.tile_size,
                body_size: body.body_size,
                body_shape: body.body_shape,
                floor_max_angle: body.floor_max_angle,
                floor_snap_length: body.floor_snap_length,
                floor_constant_speed: body.floor_constant_speed,
                platform_on_leave: body.platform_on_leave,
                ..MovementProfile::default()
            },
            buttons,
            failure: body.validate().err(),
            ..Self::default()
        }
    }

    /// Starts the next take, and returns its stages. There are none at the end.
    pub fn next_stages(&mut self) -> Vec<Stage> {
        self.recording = None;
        while let Some((plan, _)) = SCHEDULE.get(self.step).filter(|_| self.failure.is_none()) {
            match plan(&self.profile, self.buttons) {
                None => self.step += 1,
                Some(take) if take.stages.is_empty() => self.fit(Ok(Vec::new())),
                Some(take) => {
                    let stages = take.stages.clone();
                    self.recording = Some(Recording::new(take));
                    return stages;
                }
            }
        }
        Vec::new()
    }

    /// Records a tick, with one sighting for each stage. It gives `None` when the take is over.
    pub fn watch(&mut self, sightings: &[Sighting]) -> Result<Option<Cue>, Error> {
        let Some(recording) = &mut self.recording else {
            return Err(Error::Impossible("no stages are being played".into()));
        };
        let cue = recording.watch(sightings, &self.profile)?;
        if let Some(recording) = self.recording.take_if(|_| cue.is_none()) {
            self.fit(recording.into_trials(&self.profile));
        }
        Ok(cue)
    }

    fn fit(&mut self, trials: Result<Vec<Trial>, Error>) {
        let fitted = trials.and_then(|trials| {
            self.trials.extend(trials);
            let profile = SCHEDULE[self.step].1(&Search::new(&self.trials), self.profile)?;
            profile.validate().map_err(|error| {
                Error::Impossible(format!(
                    "its movement is outside a profile's limits: {error}"
                ))
            })?;
            Ok(profile)
        });
        match fitted {
            Ok(profile) => self.profile = profile,
            Err(error) => self.failure = Some(error),
        }
        self.step += 1;
    }

    /// What has been found.
    pub fn measurement(&self) -> Measurement {
        let unfinished = (self.step < SCHEDULE.len()).then(|| "the measuring is not over".into());
        if let Some(cause) = self.failure.as_ref().map(Error::to_string).or(unfinished) {
            return Measurement {
                profile: None,
                error_px: f64::INFINITY,
                problems: vec![format!("There is no profile, because {cause}.")],
            };
        }
        let (mut error_px, mut problems) = (0.0_f64, Vec::new());
        let mut worst: Vec<(&str, f64)> = Vec::new();
        for trial in &self.trials {
            let (error, name) = (trial.error(&self.profile), trial.stage.name);
            if trial.stage.topic == Topic::HeldOut {
                error_px = error_px.max(error);
            }
            let lost = format!("The character was freed when it had to {name}.");
            if trial.is_cut_short && !problems.contains(&lost) {
                problems.push(lost);
            }
            match worst.iter_mut().find(|it| it.0 == name) {
                _ if error <= TOLERANCE + trial.stage.extra_tolerance => {}
                Some(known) => known.1 = known.1.max(error),
                None => worst.push((name, error)),
            }
        }
        problems.extend(worst.iter().map(|(name, error)| {
            format!("The profile is up to {error:.1} px off when the character has to {name}.")
        }));
        error_px = (error_px * 100.0).ceil() / 100.0;
        Measurement {
            profile: Some(MovementProfile {
                error_px: error_px.min(self.profile.max_error()),
                ..self.profile
            }),
            error_px,
            problems,
        }
    }
}
