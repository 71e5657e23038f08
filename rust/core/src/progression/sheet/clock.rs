//! A character's time. It is a whole number of ticks, so that many short steps end at exactly the
//! same moment as one long step.

use std::sync::atomic::{AtomicU64, Ordering};

use super::Sheet;
use crate::Error;
use crate::error::within;

pub(super) type Ticks = i64;

/// A millisecond, and one frame at every common frame rate, are whole numbers of ticks.
const TICKS_PER_SECOND: f64 = 7_056_000.0;
/// The longest duration or step: about 31 years.
pub(super) const MAX_SECONDS: f64 = 1e9;
/// A step with more periods than this is refused, and so is one that causes this many things.
pub(super) const MAX_WORK_IN_A_STEP: u64 = 1_000_000;

pub(super) fn ticks(seconds: f64) -> Ticks {
    (seconds.clamp(0.0, MAX_SECONDS) * TICKS_PER_SECOND).round() as Ticks
}

/// Rounds down, so that the last period of a status always fits in its duration.
pub(super) fn period_ticks(seconds: f64) -> Ticks {
    (seconds * TICKS_PER_SECOND + 1e-3) as Ticks
}

pub(super) fn seconds(ticks: Ticks) -> f64 {
    ticks as f64 / TICKS_PER_SECOND
}

#[derive(Clone, Debug, Default)]
pub(super) struct Clock {
    pub now: Ticks,
    /// The part of a tick that rounding has left over.
    pub carry: f64,
    /// Nothing happens before this. It is 0 when that must be worked out again.
    quiet_until: Ticks,
    /// Whether a pool was moving when that was worked out.
    has_regen: bool,
    /// The last step, this sheet's place in it, and where it began and ended on this clock.
    pub step: u64,
    pub place: usize,
    pub span: (Ticks, Ticks),
    /// The time that the timed modifiers of the stats have reached, if there are any.
    modifiers_at: Option<Ticks>,
}

impl Clock {
    pub fn wake(&mut self) {
        self.quiet_until = 0;
    }
}

/// Something that time brings. Those that are due together happen in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Due {
    TimedModifier,
    Recharge,
    Period,
    Expiry,
    Cast,
}

/// What a step holds for one sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// Nothing at all.
    Quiet,
    /// Only regeneration, which [`Sheet::take_events`] announces.
    Regenerating,
    /// Something is due, so the step must be finished.
    Busy,
}

/// One step of time for any number of sheets. Pass each to [`Sheet::begin`], and then those that
/// are busy to [`Combat::finish`](super::Combat::finish).
#[derive(Debug)]
pub struct Step {
    pub(super) id: u64,
    seconds: f64,
    sheets: usize,
}

impl Step {
    /// A step of `seconds`.
    pub fn new(seconds: f64) -> Result<Self, Error> {
        static LAST: AtomicU64 = AtomicU64::new(0);
        Ok(Self {
            seconds: within("seconds", seconds, 0.0, MAX_SECONDS)?,
            id: LAST.fetch_add(1, Ordering::Relaxed) + 1,
            sheets: 0,
        })
    }

    /// Whether each sheet should pass [`Sheet::check_step`] before any begins.
    pub fn is_long(&self) -> bool {
        self.seconds > 1.0
    }
}

impl Sheet {
    /// Refuses a step that would take too long to calculate.
    pub fn check_step(&self, step: &Step) -> Result<(), Error> {
        let end = self.clock.now.saturating_add(ticks(step.seconds));
        if end > Ticks::MAX / 2 {
            return Err(Error::Impossible(
                "the character's time has reached its limit".into(),
            ));
        }
        match self.periods_until(end) {
            0..=MAX_WORK_IN_A_STEP => Ok(()),
            count => Err(Error::Impossible(format!(
                "{} seconds hold {count} periods of statuses; the limit for one call is \
                 {MAX_WORK_IN_A_STEP}",
                step.seconds
            ))),
        }
    }

    /// Moves its clock to the end of `step`, and says what happens on the way. It
    /// does not touch `stats`, `progression` or `trees`. A sheet that is passed twice moves once.
    #[inline]
    pub fn begin(&mut self, step: &mut Step) -> Outlook {
        let clock = &mut self.clock;
        if clock.step == step.id {
            return Outlook::Quiet;
        }
        let exact = clock.carry + step.seconds * TICKS_PER_SECOND;
        let whole = (exact + 0.5) as Ticks;
        clock.carry = exact - whole as f64;
        clock.span = (clock.now, clock.now + whole);
        (clock.now, clock.step, clock.place) = (clock.span.1, step.id, step.sheets);
        step.sheets += 1;
        if clock.now >= clock.quiet_until {
            return Outlook::Busy;
        }
        clock.has_regen =
            clock.has_regen && self.pools.iter().any(|it| it.is_moving_at(clock.span.0));
        if clock.has_regen {
            Outlook::Regenerating
        } else {
            Outlook::Quiet
        }
    }

    pub(super) fn move_to(&mut self, time: Ticks) {
        self.clock.now = time;
        if let Some(since) = self.clock.modifiers_at.filter(|&it| it < time) {
            self.clock.modifiers_at = Some(time);
            _ = self.stats.advance(seconds(time - since), None);
            self.settle();
        }
    }

    pub(super) fn watch_timed_modifiers(&mut self) {
        self.clock.modifiers_at = self.stats.next_expiry().map(|_| self.clock.now);
    }

    pub(super) fn next_due(&self) -> Option<(Ticks, Due)> {
        let periods = self.statuses.iter().filter_map(|it| it.next_period);
        let expiries = self.statuses.iter().filter_map(|it| it.ends_at);
        let modifier = self
            .clock
            .modifiers_at
            .and_then(|since| Some(since + ticks(self.stats.next_expiry()?).max(1)));
        let earliest = [
            (periods.min(), Due::Period),
            (expiries.min(), Due::Expiry),
            (modifier, Due::TimedModifier),
            (self.next_recharge(), Due::Recharge),
            (self.casting.as_ref().map(|it| it.ends_at), Due::Cast),
        ];
        earliest
            .into_iter()
            .filter_map(|(time, due)| Some((time?, due)))
            .min()
    }

    /// Ends a step, and notes how long the following ones can skip this sheet.
    pub(super) fn end_step(&mut self) {
        self.move_to(self.clock.span.1);
        self.clock.has_regen = self.pools.iter().any(|it| it.is_moving_at(self.clock.now));
        self.clock.quiet_until = match self.clock.modifiers_at.is_some() {
            true => 0,
            false => self.next_due().map_or(Ticks::MAX, |(time, _)| time),
        };
    }
}
