//! Lets many enemy brains make their decisions in one call.

use std::sync::Arc;

use cripta_core::{Error, Rules};
use cripta_support::signals::Signals;
use godot::prelude::*;

use super::columns::Columns;
use super::mind::Mind;
use super::script_enums::ACTION;
use crate::shared::Shared;

/// Every row is checked before any brain decides, so a wrong one changes nothing.
pub fn decide_all(
    brains: &[(InstanceId, Arc<Shared<Mind>>)],
    situations: &AnyDictionary,
    signals: &mut Signals,
    slips: &mut Vec<String>,
) -> Result<PackedInt32Array, Error> {
    let in_row = |row| move |error| Error::Impossible(format!("brains[{row}]: {error}"));
    // Each rule file numbers the game's own facts in its own way, so the columns are read again for
    // each file.
    let mut readings: Vec<(Arc<Rules>, Columns)> = Vec::new();
    let mut rows = Vec::with_capacity(brains.len());
    for (row, &(id, ref shared)) in brains.iter().enumerate() {
        let seen = {
            let Mind {
                brain,
                history,
                book,
                spell_check,
                ..
            } = &mut *shared.lock();
            let (mut history, book) = (history.lock(), book.lock());
            let rules = book.rules();
            if row == 0 {
                *slips = spell_check.slips(situations, rules.fact_names());
            }
            let known = readings.iter().position(|it| Arc::ptr_eq(&it.0, rules));
            if known.is_none() {
                readings.push((
                    rules.clone(),
                    Columns::read(situations, rules, brains.len())?,
                ));
            }
            let seen = readings[known.unwrap_or(readings.len() - 1)].1.row(row);
            brain.check(&seen, &book).map_err(in_row(row))?;
            history.adopt(rules).map_err(in_row(row))?;
            seen
        };
        rows.push((id, shared, seen));
    }
    let actions = rows.iter().enumerate().map(|(row, (id, shared, seen))| {
        let mut mind = shared.lock();
        let decision = mind.decide(*id, seen).map_err(in_row(row))?;
        mind.announce(decision, || Gd::from_instance_id(*id), signals);
        Ok(ACTION.number(decision.action) as i32)
    });
    actions
        .collect::<Result<Vec<_>, _>>()
        .map(PackedInt32Array::from)
}
