//! The methods of `CharacterSheet` that move time. In most steps nothing happens to most sheets,
//! and those are never lent to the core.

use cripta_core::{Error, Outlook, SheetId, Step};
use godot::prelude::*;
use godot::sys::{self, GodotFfi};

use super::CharacterSheet;
use super::arguments::sheets_in;
use super::character_sheet::log;
use super::party::{Party, SHEETS, sheet_id, state_of};
use super::signals::Announcer;

#[godot_api(secondary)]
impl CharacterSheet {
    /// Lets `seconds` pass for statuses, cooldowns, casts and regeneration. Nothing else moves time,
    /// so call it from `_physics_process`, or once in each turn. Many short steps give the same
    /// result as one long step.
    #[func(gd_self)]
    fn advance(this: Gd<Self>, seconds: f64) -> bool {
        let advanced = advance(&[this.instance_id_unchecked()], seconds, || {
            Ok(_ = Self::id_of(&this))
        });
        log(advanced, "advance").is_some()
    }

    /// Advances all of `sheets` together. It is much quicker than calling `advance` on each, and
    /// what they do to each other happens in the order of time.
    #[func]
    fn advance_all(sheets: AnyArray, seconds: f64) -> bool {
        let advanced = advance(&ids_in(&sheets), seconds, || {
            sheets_in("sheets", &sheets).map(drop)
        });
        log(advanced, "advance_all").is_some()
    }
}

/// The instance id of each element, where one that is no object has the id of nothing. Copying the
/// elements instead would count each object's references twice, which takes longer than its step.
fn ids_in(list: &AnyArray) -> Vec<InstanceId> {
    let each = (0..list.len()).map(|index| {
        // SAFETY: `index` is within the array, and both functions only read.
        let id = unsafe {
            let element = sys::interface_fn!(array_operator_index_const)(list.sys(), index as i64);
            sys::interface_fn!(variant_get_object_instance_id)(element)
        };
        InstanceId::try_from_i64(id.cast_signed()).unwrap_or(InstanceId::from_i64(i64::MAX))
    });
    each.collect()
}

/// `register` is called if one of `ids` is not yet known as a sheet.
fn advance(
    ids: &[InstanceId],
    seconds: f64,
    register: impl FnOnce() -> Result<(), Error>,
) -> Result<(), Error> {
    let mut step = Step::new(seconds)?;
    let mut begin = || {
        SHEETS.read_all(ids, |states| {
            for state in states.iter().filter(|_| step.is_long()) {
                state
                    .lock()
                    .core
                    .iter()
                    .try_for_each(|it| it.check_step(&step))?;
            }
            let outlooks = ids.iter().zip(states).filter_map(|(&id, state)| {
                let outlook = state.lock().core.as_mut()?.begin(&mut step);
                (outlook != Outlook::Quiet).then_some((sheet_id(id), outlook))
            });
            Ok::<Vec<_>, Error>(outlooks.collect())
        })
    };
    let outlooks = match begin() {
        Some(outlooks) => outlooks?,
        None => register().and_then(|()| begin().unwrap_or(Ok(Vec::new())))?,
    };
    let those = |wanted| {
        outlooks
            .iter()
            .filter(move |it| it.1 == wanted)
            .map(|it| it.0)
    };
    let busy: Vec<SheetId> = those(Outlook::Busy).collect();
    if !busy.is_empty() {
        Party::default().combat().finish(&step, &busy);
    }
    announce_regeneration(those(Outlook::Regenerating));
    Ok(())
}

fn announce_regeneration(sheets: impl Iterator<Item = SheetId>) {
    let mut announcer = Announcer::default();
    for shared in sheets.filter_map(state_of) {
        let mut state = shared.lock();
        let events = state
            .core
            .as_mut()
            .map(|it| it.take_events())
            .unwrap_or_default();
        if let Some(sheet) = &state.core {
            announcer.add(&shared, &state, sheet.data(), (events, Vec::new()));
        }
    }
    announcer.emit();
}
