//! Saves and loads a character's XP, points and unlocks, including the older save formats.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use super::Progression;
use super::income::{Income, OldSave};
use crate::Problem;
use crate::data::{Format, Source};
use crate::progression::ledger::Ledger;
use crate::progression::points::Amount;
use crate::progression::unlocks::{FROM_GAME, Unlocks};
use crate::progression::{Event, MAX_LEVEL, Points};

/// Format 1 lacks `cobrado`.
const VERSION: u32 = 2;
static FORMAT: Format<Saved> = Format::versioned("formato", VERSION);

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
struct Saved {
    xp: Amount,
    puntos: Amount,
    desbloqueos: Option<UnlockList>,
    puntos_de_rama: BTreeMap<String, Amount>,
    #[schemars(range(min = 1, max = MAX_LEVEL))]
    nivel_pagado: Option<i64>,
    fuentes: BTreeMap<String, BTreeSet<String>>,
    pagos: Option<BTreeMap<String, Points>>,
    cobrado: Option<Points>,
    granted: BTreeMap<String, Points>,
    debt: Points,
    sin_calcular: Option<OldSave>,
}

/// GDScript has no sets, so older saves may hold the ids as a dictionary's keys.
#[derive(Deserialize, JsonSchema)]
#[serde(untagged)]
enum UnlockList {
    Ids(Vec<String>),
    Flags(BTreeMap<String, bool>),
}

impl UnlockList {
    fn into_ids(self) -> Vec<String> {
        match self {
            Self::Ids(ids) => ids,
            Self::Flags(flags) => flags
                .into_iter()
                .filter_map(|(id, on)| on.then_some(id))
                .collect(),
        }
    }
}

impl Progression {
    /// Everything that is not derived or configured.
    pub fn save(&self) -> serde_json::Value {
        let branches: BTreeMap<_, _> = self.points().branches().collect();
        let paid = self.ledger.paid.iter().filter(|(_, paid)| paid.total() > 0);
        let mut saved = json!({
            "formato": VERSION,
            "xp": self.xp,
            "puntos": self.points().general(),
            "desbloqueos": self.unlock_ids().collect::<Vec<_>>(),
            "puntos_de_rama": branches,
            "nivel_pagado": self.paid_level,
            "fuentes": self.unlocks.sources,
            "pagos": paid.collect::<BTreeMap<_, _>>(),
            "cobrado": self.income.paid,
        });
        if !self.ledger.granted.is_empty() {
            saved["granted"] = json!(self.ledger.granted);
        }
        if self.ledger.debt.total() > 0 {
            saved["debt"] = json!(self.ledger.debt);
        }
        if let Some(old) = &self.income.old_save
            && old.estimate.is_none()
        {
            saved["sin_calcular"] = json!(old);
        }
        saved
    }

    /// Replaces the state. A save that does not say which levels have paid counts its own as paid.
    pub fn restore(&mut self, saved: &Source) -> Result<Vec<Event>, Vec<Problem>> {
        let mut saved = FORMAT.read(saved)?;
        let before = self.points().clone();
        self.xp = saved.xp.get();
        self.paid_level = saved.nivel_pagado.unwrap_or(self.level());
        self.ledger = Ledger {
            available: Points::from_parts(saved.puntos, &saved.puntos_de_rama),
            is_complete: saved.pagos.is_some(),
            paid: saved.pagos.unwrap_or_default(),
            granted: saved.granted,
            debt: saved.debt,
            repaid: Points::default(),
        };
        self.ledger.repay();
        let old_save = || OldSave {
            level: self.paid_level,
            held: self.ledger.total(),
            estimate: None,
        };
        let is_old = saved.cobrado.is_none() && self.paid_level > 1;
        self.income = Income {
            old_save: saved.sin_calcular.or(is_old.then(old_save)),
            paid: saved.cobrado.unwrap_or_default(),
            needs_review: true,
        };
        self.load_count += 1;
        let ids = saved
            .desbloqueos
            .map(UnlockList::into_ids)
            .unwrap_or_default();
        self.unlocks = Unlocks::default();
        for id in BTreeSet::from_iter(ids) {
            let sources = saved
                .fuentes
                .remove(&id)
                .filter(|sources| !sources.is_empty());
            let sources = sources.unwrap_or_else(|| [FROM_GAME.into()].into());
            self.unlocks.sources.insert(id, sources);
        }
        let mut events = self.grant_unlocks_of_paid_levels();
        events.extend(self.closing_events(&before));
        Ok(events)
    }
}
