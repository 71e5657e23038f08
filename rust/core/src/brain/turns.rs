use crate::Error;
use crate::error::{not_negative, within};

/// Whoever is next loses their place, as the dead do, by missing a call. These bound the seconds.
const PATIENCE: (f64, f64) = (0.5, 10.0);
/// Members' clocks may differ by this much. A larger step back is a new run.
const CLOCK_SLACK: f64 = 1.0;
const MOST_ATTACKERS: i64 = 1000;

/// Lets a few of a group attack at a time, the longest wait first. Turns end by the clock, so a
/// member that dies or is dropped blocks nobody.
#[derive(Clone, Debug)]
pub struct Turns {
    max_attackers: usize,
    gap: f64,
    taken: Vec<Turn>,
    next: Option<Claim>,
}

#[derive(Clone, Copy, Debug)]
struct Turn {
    member: u64,
    start: f64,
    end: f64,
}

#[derive(Clone, Copy, Debug)]
struct Claim {
    member: u64,
    waiting_since: f64,
    asked_at: f64,
    patience: f64,
}

/// One member's access to its group's [`Turns`].
#[derive(Debug)]
pub struct Seat<'t> {
    turns: &'t mut Turns,
    member: u64,
}

impl Default for Turns {
    fn default() -> Self {
        Self {
            max_attackers: 1,
            gap: 0.3,
            taken: Vec::new(),
            next: None,
        }
    }
}

impl Turns {
    /// How many may attack at once.
    pub fn max_attackers(&self) -> usize {
        self.max_attackers
    }

    /// From 1 to 1,000.
    pub fn set_max_attackers(&mut self, count: i64) -> Result<(), Error> {
        self.max_attackers = within("max_attackers", count, 1, MOST_ATTACKERS)? as usize;
        Ok(())
    }

    /// Seconds from one's blow to the next one's wind-up.
    pub fn gap(&self) -> f64 {
        self.gap
    }

    /// 0 or more.
    pub fn set_gap(&mut self, seconds: f64) -> Result<(), Error> {
        self.gap = not_negative("gap", seconds)?;
        Ok(())
    }

    /// `member` is any number that tells one brain from the others.
    pub fn seat(&mut self, member: u64) -> Seat<'_> {
        Seat {
            turns: self,
            member,
        }
    }
}

impl Seat<'_> {
    /// Whether it may attack now. Asking keeps its place until its next call, `step` seconds on.
    pub(super) fn ask(&mut self, waiting_since: f64, now: f64, step: f64) -> bool {
        let (turns, member) = (&mut *self.turns, self.member);
        turns
            .taken
            .retain(|turn| turn.start - CLOCK_SLACK <= now && now < turn.end);
        let is_behind = turns.next.is_some_and(|next| {
            next.member != member
                && next.waiting_since <= waiting_since
                && (now - next.asked_at).abs() <= next.patience
        });
        if !is_behind {
            turns.next = Some(Claim {
                member,
                waiting_since,
                asked_at: now,
                patience: (1.5 * step).clamp(PATIENCE.0, PATIENCE.1),
            });
        }
        !is_behind && self.is_free(now)
    }

    /// Whether there is room for its attack, whoever is next.
    pub(super) fn is_free(&self, now: f64) -> bool {
        let taken = self.turns.taken.iter();
        let others = taken.filter(|turn| turn.member != self.member && now < turn.end);
        others.count() < self.turns.max_attackers
    }

    pub(super) fn withdraw(&mut self) {
        self.turns.next.take_if(|next| next.member == self.member);
    }

    pub(super) fn take(&mut self, start: f64, end: f64) {
        self.give_up();
        self.turns.taken.push(Turn {
            member: self.member,
            start,
            end: end + self.turns.gap,
        });
    }

    pub(super) fn give_up(&mut self) {
        self.withdraw();
        self.turns.taken.retain(|turn| turn.member != self.member);
    }
}
