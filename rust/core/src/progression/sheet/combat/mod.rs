//! The operations that can pass from one character to others: abilities, statuses, damage, triggers
//! and time.

mod actions;
mod advance;
mod casts;
mod damage;
mod status_actions;
mod triggers;

use std::sync::Arc;

pub use damage::HitResult;

use super::clock::Ticks;
use super::data::{CRITICAL, Origin, PERIODIC, SheetData, TRIGGERED};
use super::{Sheet, SheetEvent};
use crate::formula::{Name, Owner};
use crate::{Error, Formula};

/// A trigger that is this many triggers away from an ability, a status or a script does not fire.
const MAX_CHAIN_DEPTH: u32 = 16;
/// The most actions that one hit or event may cause, since each trigger may raise several others.
const MAX_CHAIN_ACTIONS: u32 = 10_000;

/// What [`Sheets`] knows a character by.
pub type SheetId = u64;

/// All the characters that may affect each other.
pub trait Sheets {
    /// The character, if it still exists.
    fn get(&mut self, id: SheetId) -> Option<&mut Sheet>;

    /// The character with this [`Sheet::name`], which is not empty.
    fn named(&mut self, name: &str) -> Option<SheetId>;
}

/// Each character's id is its index.
impl Sheets for Vec<Sheet> {
    fn get(&mut self, id: SheetId) -> Option<&mut Sheet> {
        self.get_mut(usize::try_from(id).ok()?)
    }

    fn named(&mut self, name: &str) -> Option<SheetId> {
        self.iter()
            .position(|it| &*it.name == name)
            .map(|it| it as SheetId)
    }
}

/// How a status remembers its source, and a cast its targets. A save keeps only the name.
#[derive(Clone, Debug)]
pub(super) enum Link {
    Itself,
    Other(Option<SheetId>, Arc<str>),
}

/// Runs operations on some [`Sheets`]. Each sheet collects its own events.
pub struct Combat<'s> {
    sheets: &'s mut dyn Sheets,
    /// The step that is being finished, and the time since its start.
    moment: Option<(u64, Ticks)>,
    /// The sheets of that step that have been reached.
    touched: Vec<SheetId>,
    depth: u32,
    actions_left: u32,
    /// All actions done.
    work: u64,
    has_reported_chain: bool,
}

/// Who is who in a formula or an action.
#[derive(Clone, Copy)]
struct Roles<'r> {
    /// Who has the ability, the status or the trigger.
    own: SheetId,
    /// Who is the source of the damage and the statuses that it causes.
    actor: Option<SheetId>,
    source: Option<SheetId>,
    target: Option<SheetId>,
    /// The values of the source that a status has kept.
    remembered: (&'r [Name], &'r [Option<f64>]),
    /// The ids and tags that its damage carries.
    labels: &'r Arc<[String]>,
    origin: Origin,
}

impl<'r> Roles<'r> {
    /// `own` acts directly on `target`.
    fn of(own: SheetId, target: Option<SheetId>, labels: &'r Arc<[String]>) -> Self {
        Self {
            own,
            actor: Some(own),
            source: Some(own),
            target,
            remembered: (&[], &[]),
            labels,
            origin: Origin::Direct,
        }
    }
}

/// The hit or the event that triggers react to. Its value is (base + added) · factor, so the order
/// of the triggers does not matter.
#[derive(Clone, Debug, Default)]
struct Happening {
    base: f64,
    factor: f64,
    labels: Arc<[String]>,
    origin: Origin,
    is_critical: bool,
    is_cancelled: bool,
    /// Whether the recipient of an ability has dodged one of its hits.
    is_dodged: bool,
}

impl Happening {
    fn new(value: f64, labels: Arc<[String]>, origin: Origin) -> Self {
        Self {
            base: value,
            factor: 1.0,
            labels,
            origin,
            ..Self::default()
        }
    }

    fn value(&self) -> f64 {
        (self.base * self.factor).clamp(f64::MIN, f64::MAX)
    }

    fn set_value(&mut self, value: f64) {
        (self.base, self.factor) = (value, 1.0);
    }

    fn mark(&self) -> Option<&'static str> {
        match self.origin {
            Origin::Direct => self.is_critical.then_some(CRITICAL),
            Origin::Periodic => Some(PERIODIC),
            Origin::Triggered => Some(TRIGGERED),
        }
    }

    fn has(&self, tag: &str) -> bool {
        self.mark() == Some(tag) || self.labels.iter().any(|it| it == tag)
    }
}

impl<'s> Combat<'s> {
    /// Starts with nothing done.
    pub fn new(sheets: &'s mut dyn Sheets) -> Self {
        Self {
            sheets,
            moment: None,
            touched: Vec::new(),
            depth: 0,
            actions_left: MAX_CHAIN_ACTIONS,
            work: 0,
            has_reported_chain: false,
        }
    }

    /// The sheet, with its clock at the moment that the current step has reached.
    fn sheet(&mut self, id: SheetId) -> Result<&mut Sheet, Error> {
        let missing = || Error::Impossible("the character no longer exists".into());
        let sheet = self.sheets.get(id).ok_or_else(missing)?;
        if let Some((step, offset)) = self.moment
            && sheet.clock.step == step
        {
            let (start, end) = sheet.clock.span;
            sheet.move_to(end.min(start + offset));
            if self.touched.last() != Some(&id) {
                self.touched.push(id);
            }
        }
        Ok(sheet)
    }

    fn data(&mut self, id: SheetId) -> Result<Arc<SheetData>, Error> {
        Ok(self.sheet(id)?.data.clone())
    }

    fn link(&mut self, from: SheetId, to: Option<SheetId>) -> Link {
        if to == Some(from) {
            return Link::Itself;
        }
        let name = to
            .and_then(|it| self.sheets.get(it))
            .map(|it| it.name.clone());
        Link::Other(to, name.unwrap_or_default())
    }

    fn follow(&mut self, from: SheetId, link: &Link) -> Option<SheetId> {
        match link {
            Link::Itself => Some(from),
            Link::Other(Some(id), _) if self.sheets.get(*id).is_some() => Some(*id),
            Link::Other(_, name) if name.is_empty() => None,
            Link::Other(_, name) => self.sheets.named(name),
        }
    }

    /// Gives what follows a new allowance of actions, unless it is a part of a chain.
    fn start_chain(&mut self) {
        if self.depth == 0 {
            self.actions_left = MAX_CHAIN_ACTIONS;
        }
    }

    fn read(&mut self, name: &Name, roles: &Roles, event: &Happening) -> Result<f64, String> {
        let (names, values) = roles.remembered;
        if let Some(&Some(value)) = names.iter().position(|it| it == name).map(|it| &values[it]) {
            return Ok(value);
        }
        let whose = match (name.owner, &name.argument) {
            (Owner::Event, None) => return Ok(event.value()),
            (Owner::Event, Some(tag)) => return Ok(f64::from(event.has(tag))),
            (Owner::Own, _) => Some(roles.own),
            (Owner::Source, _) => roles.source,
            (Owner::Target, _) => roles.target,
        };
        // A trap has no source, and all of its values are 0.
        let sheet = whose.and_then(|it| self.sheet(it).ok());
        sheet.map_or(Ok(0.0), |it| it.read(name))
    }

    fn evaluate(
        &mut self,
        formula: &Formula,
        roles: &Roles,
        event: &Happening,
    ) -> Result<f64, Error> {
        formula
            .evaluate(&mut |name| self.read(name, roles, event))
            .map_err(Error::Impossible)
    }

    fn evaluate_if_given(
        &mut self,
        formula: &Option<Formula>,
        roles: &Roles,
        event: &Happening,
    ) -> Result<Option<f64>, Error> {
        formula
            .as_ref()
            .map(|it| self.evaluate(it, roles, event))
            .transpose()
    }

    /// Whether `when` is true and the roll of `chance` succeeds.
    fn passes(
        &mut self,
        (when, chance): (&Option<Formula>, &Option<Formula>),
        roles: &Roles,
        event: &Happening,
    ) -> Result<bool, Error> {
        if self.evaluate_if_given(when, roles, event)? == Some(0.0) {
            return Ok(false);
        }
        match self.evaluate_if_given(chance, roles, event)? {
            Some(chance) => Ok(self.sheet(roles.own)?.roll(chance)),
            None => Ok(true),
        }
    }

    /// Tells the developer of a mistake that no call can refuse, such as one in a trigger.
    fn report(&mut self, on: SheetId, message: String) {
        if let Some(sheet) = self.sheets.get(on) {
            let mistake = SheetEvent::Mistake(message);
            if !sheet.events.iter().rev().take(16).any(|it| *it == mistake) {
                sheet.events.push(mistake);
            }
        }
    }
}
