//! Makes a group of enemies take turns to attack, so that the player is not attacked by all at
//! once.

use crate::Error;
use crate::error::{not_negative, within};

/// The member that is next in line loses its place if it stops asking, for example because it died.
/// These are the shortest and longest wait for it, in seconds.
const TIMEOUT_LIMITS: (f64, f64) = (0.5, 10.0);
/// Members' clocks may differ by this much. A larger step back is a new run.
const CLOCK_TOLERANCE: f64 = 1.0;
const MAX_ATTACKERS: i64 = 1000;

/// Limits how many members of a group attack at the same time. The member that has waited longest
/// goes first. A turn ends at a set time, so a member that dies or is removed blocks nobody.
#[derive(Clone, Debug)]
pub struct Turns {
    max_attackers: usize,
    gap: f64,
    taken: Vec<Turn>,
    next: Option<NextInLine>,
}

#[derive(Clone, Copy, Debug)]
struct Turn {
    member: u64,
    start: f64,
    end: f64,
}

#[derive(Clone, Copy, Debug)]
struct NextInLine {
    member: u64,
    waiting_since: f64,
    asked_at: f64,
    timeout: f64,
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
        self.max_attackers = within("max_attackers", count, 1, MAX_ATTACKERS)? as usize;
        Ok(())
    }

    /// The seconds from one member's hit until the next member may start its attack.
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
    /// Whether this member may attack now. Asking also keeps its place in line until its next call,
    /// which is expected in `step` seconds.
    pub(super) fn ask(&mut self, waiting_since: f64, now: f64, step: f64) -> bool {
        let (turns, member) = (&mut *self.turns, self.member);
        turns
            .taken
            .retain(|turn| turn.start - CLOCK_TOLERANCE <= now && now < turn.end);
        let is_behind = turns.next.is_some_and(|next| {
            next.member != member
                && next.waiting_since <= waiting_since
                && (now - next.asked_at).abs() <= next.timeout
        });
        if !is_behind {
            turns.next = Some(NextInLine {
                member,
                waiting_since,
                asked_at: now,
                timeout: (1.5 * step).clamp(TIMEOUT_LIMITS.0, TIMEOUT_LIMITS.1),
            });
        }
        !is_behind && self.is_free(now)
    }

    /// Whether fewer than the maximum are attacking, ignoring who is next in line.
    pub(super) fn is_free(&self, now: f64) -> bool {
        let taken = self.turns.taken.iter();
        let others = taken.filter(|turn| turn.member != self.member && now < turn.end);
        others.count() < self.turns.max_attackers
    }

    /// Whether another member is waiting for a turn.
    pub(super) fn is_wanted(&self, now: f64) -> bool {
        let next = self.turns.next;
        next.is_some_and(|it| it.member != self.member && (now - it.asked_at).abs() <= it.timeout)
    }

    pub(super) fn leave_line(&mut self) {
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
        self.leave_line();
        self.turns.taken.retain(|turn| turn.member != self.member);
    }
}
