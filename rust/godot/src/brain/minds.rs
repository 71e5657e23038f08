//! Reaches the mind of an `EnemyBrain` without borrowing (`bind`) the object.

use std::sync::Arc;

use cripta_core::Error;
use cripta_support::convert::type_name;
use cripta_support::report::OrLog;
use cripta_support::signals::Signals;
use godot::prelude::*;

use super::enemy_brain::EnemyBrain;
use super::mind::{Mind, announce_settled};
use crate::shared::{HotTable, Shared};

pub static MINDS: HotTable<Mind> = HotTable::new();

/// Makes a change that may end the brain's bet, and announces that.
pub fn change<R>(
    brain: &Gd<EnemyBrain>,
    call: &str,
    act: impl FnOnce(&mut Mind) -> Result<R, Error>,
) -> Option<R> {
    let (shared, mut signals) = (mind_of(brain), Signals::default());
    let done = act(&mut shared.lock());
    let settled = shared.lock().brain.take_settled_bet();
    announce_settled(settled, &brain.clone().upcast(), &mut signals);
    signals.emit();
    done.or_log(call)
}

/// The mind of a brain, which is bound only the first time.
pub fn mind_of(brain: &Gd<EnemyBrain>) -> Arc<Shared<Mind>> {
    let id = brain.instance_id_unchecked();
    MINDS.get(id).unwrap_or_else(|| {
        let mind = brain.bind().mind.owned_by(id);
        MINDS.insert(id, &mind);
        mind
    })
}

pub fn mind_at(brains: &AnyArray, row: usize) -> Result<(InstanceId, Arc<Shared<Mind>>), Error> {
    let brain = brains.at(row);
    if let Some(known) = brain
        .object_id_unchecked()
        .and_then(|id| Some((id, MINDS.get(id)?)))
    {
        return Ok(known);
    }
    let wrong = |_| {
        Error::invalid(
            &format!("brains[{row}]"),
            "an EnemyBrain",
            type_name(brain.get_type()),
        )
    };
    let brain = brain.try_to::<Gd<EnemyBrain>>().map_err(wrong)?;
    Ok((brain.instance_id(), mind_of(&brain)))
}
