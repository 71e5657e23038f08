//! Rations the bets of all the brains that share a history, so that a bet stays an event.

/// Members' clocks may differ by this much. A larger step back is a new run.
const CLOCK_TOLERANCE: f64 = 1.0;
/// A longer pause between one brain's decisions counts as only this many seconds of fighting.
const LONGEST_STEP: f64 = 1.0;
/// A bet is given up when its brain has not decided for this long, for example because it died.
const SILENCE: f64 = 1.5;
/// A bet on another habit than the last may come this many seconds early, and a bet on the same
/// habit waits this long for one. Otherwise the rule that is most often eligible would always win.
const HEAD_START: f64 = 3.0;

#[derive(Clone, Debug, Default)]
pub(super) struct Ration {
    /// The game's time up to which fighting has been counted.
    counted_until: Option<f64>,
    /// How many bets have been placed. A brain knows its bet by this number.
    placed: u64,
    /// When the brain that holds the latest bet last said that it is not settled.
    held_at: Option<f64>,
    last: Option<LastBet>,
}

#[derive(Clone, Debug)]
struct LastBet {
    rule: String,
    habit: String,
    /// The seconds of fighting since it was placed.
    fought: f64,
    wait: f64,
    interval: (f64, f64),
    /// The value of `fought` when a brain was last confident about another habit.
    other_habit_at: Option<f64>,
}

/// Why the ration allows no bet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Rationed {
    AnotherIsOpen,
    TooSoon,
    OtherHabitFirst,
}

impl Ration {
    /// Counts the `step` seconds up to `now`, except for those that another brain has counted.
    pub fn count_fighting(&mut self, now: f64, step: f64) {
        let Some(last) = &mut self.last else { return };
        let counted = self.counted_until.filter(|at| now >= at - CLOCK_TOLERANCE);
        let counted = counted.unwrap_or(now);
        last.fought += (now - counted).min(step).clamp(0.0, LONGEST_STEP);
        self.counted_until = Some(counted.max(now));
    }

    /// Notes that a brain is confident enough to bet on `habit`.
    pub fn offer(&mut self, habit: &str) {
        if let Some(last) = self.last.as_mut().filter(|last| last.habit != habit) {
            last.other_habit_at = Some(last.fought);
        }
    }

    /// Why there may be no bet on `habit` now, if there may not.
    pub fn refusal(&self, habit: &str, now: f64) -> Option<Rationed> {
        let last = self.last.as_ref()?;
        if self.held_at.is_some_and(|at| (now - at).abs() <= SILENCE) {
            return Some(Rationed::AnotherIsOpen);
        }
        let is_before = |seconds: f64| {
            let (least, most) = last.interval;
            last.fought < (last.wait + seconds).max(least).min(most)
        };
        let is_repeat = last.habit == habit;
        if is_before(if is_repeat { 0.0 } else { -HEAD_START }) {
            return Some(Rationed::TooSoon);
        }
        let has_other = (last.other_habit_at).is_some_and(|at| last.fought - at <= SILENCE);
        (is_repeat && has_other && is_before(HEAD_START)).then_some(Rationed::OtherHabitFirst)
    }

    /// How different a bet would be from the last: 2 in its habit, 1 in its rule, or else 0.
    pub fn novelty(&self, rule: &str, habit: &str) -> u8 {
        match &self.last {
            Some(last) if last.habit == habit => u8::from(last.rule != rule),
            _ => 2,
        }
    }

    /// The seconds of fighting until a bet on the same habit as the last is due.
    pub fn remaining(&self) -> f64 {
        let last = self.last.as_ref();
        last.map_or(0.0, |last| (last.wait - last.fought).max(0.0))
    }

    /// `chance`, from 0 to 1, picks the wait for the next bet. Returns the number of this one.
    pub fn place(&mut self, names: [&str; 2], now: f64, interval: (f64, f64), chance: f64) -> u64 {
        let [rule, habit] = names.map(String::from);
        self.last = Some(LastBet {
            rule,
            habit,
            fought: 0.0,
            wait: interval.0 + (interval.1 - interval.0) * chance,
            interval,
            other_habit_at: None,
        });
        (self.counted_until, self.held_at) = (Some(now), Some(now));
        self.placed += 1;
        self.placed
    }

    /// Keeps other bets out for a little longer. Returns false if this bet has been given up.
    pub fn hold(&mut self, bet: u64, now: f64) -> bool {
        let is_held = self.is_held(bet);
        if is_held {
            self.held_at = Some(now);
        }
        is_held
    }

    pub fn is_held(&self, bet: u64) -> bool {
        bet == self.placed && self.held_at.is_some()
    }

    /// Lets other bets in, now that this one is settled.
    pub fn release(&mut self, bet: u64) {
        self.held_at.take_if(|_| bet == self.placed);
    }

    /// Forgets the last bet, and gives it up if it is not settled.
    pub fn restart(&mut self) {
        (self.last, self.held_at) = (None, None);
    }
}
