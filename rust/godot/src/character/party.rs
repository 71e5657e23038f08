//! Lends characters to the core for the length of one call.
//!
//! Between calls, a character's stats, progression and trees live in the `Stats`, `Progresion` and
//! `ArbolHabilidades` that it exposes, where scripts can change them. The core wants them in one
//! [`Sheet`], so they are swapped in when a call first reaches the character, and out at its end.

use std::collections::BTreeMap;
use std::mem::swap;
use std::sync::Arc;

use cripta_core::{Combat, Sheet, SheetId, Sheets};
use godot::prelude::*;
use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::signals::Announcer;
use crate::progression::{ProgressionState, StatsState, TreeState};
use crate::shared::{HotTable, Shared};

/// Every sheet that a call has reached.
pub static SHEETS: HotTable<SheetState> = HotTable::new();
/// The sheets that have an `id`. If two have the same one, the later counts.
pub static NAMES: Mutex<BTreeMap<String, Vec<InstanceId>>> = Mutex::new(BTreeMap::new());

pub struct SheetState {
    /// `None` while it is lent. Its stats, progression and trees are otherwise only placeholders.
    pub core: Option<Box<Sheet>>,
    pub stats: Arc<Shared<StatsState>>,
    pub progression: Arc<Shared<ProgressionState>>,
    pub trees: Vec<Arc<Shared<TreeState>>>,
}

impl SheetState {
    pub fn swap_parts(&self, sheet: &mut Sheet) {
        swap(&mut sheet.stats, &mut self.stats.lock().core);
        swap(&mut sheet.progression, &mut self.progression.lock().core);
        for (own, shared) in sheet.trees.iter_mut().zip(&self.trees) {
            swap(own, &mut shared.lock().core);
        }
    }
}

pub fn sheet_id(id: InstanceId) -> SheetId {
    id.to_i64().cast_unsigned()
}

pub fn state_of(id: SheetId) -> Option<Arc<Shared<SheetState>>> {
    SHEETS.get(InstanceId::try_from_i64(id.cast_signed())?)
}

/// The characters that one call has reached. Dropping it gives them back, and queues their signals.
#[derive(Default)]
pub struct Party {
    loans: Vec<(SheetId, Arc<Shared<SheetState>>, Box<Sheet>)>,
    places: FxHashMap<SheetId, usize>,
    /// The core mostly asks for the same character many times in a row.
    last: usize,
}

impl Party {
    pub fn combat(&mut self) -> Combat<'_> {
        Combat::new(self)
    }

    fn borrow(&mut self, id: SheetId) -> Option<usize> {
        let shared = state_of(id)?;
        let mut state = shared.lock();
        let mut sheet = state.core.take()?;
        state.swap_parts(&mut sheet);
        drop(state);
        self.loans.push((id, shared, sheet));
        if self.loans.len() > 1 {
            self.places.insert(id, self.loans.len() - 1);
        }
        Some(self.loans.len() - 1)
    }
}

impl Sheets for Party {
    fn get(&mut self, id: SheetId) -> Option<&mut Sheet> {
        let is_at = |place: usize| self.loans.get(place).is_some_and(|it| it.0 == id);
        let known = [self.last, 0].into_iter().find(|&it| is_at(it));
        self.last = known
            .or_else(|| self.places.get(&id).copied())
            .or_else(|| self.borrow(id))?;
        Some(&mut self.loans[self.last].2)
    }

    fn named(&mut self, name: &str) -> Option<SheetId> {
        NAMES.lock().get(name)?.last().copied().map(sheet_id)
    }
}

impl Drop for Party {
    fn drop(&mut self) {
        let mut announcer = Announcer::default();
        for (_, shared, mut sheet) in self.loans.drain(..) {
            let (events, stat_events) = (sheet.take_events(), sheet.stats.take_events());
            let mut state = shared.lock();
            state.swap_parts(&mut sheet);
            announcer.add(&shared, &state, sheet.data(), (events, stat_events));
            state.core = Some(sheet);
        }
        announcer.emit();
    }
}
