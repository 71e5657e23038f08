//! Saves and loads the bases of a character's stats.

use std::collections::BTreeMap;

use super::Stats;
use crate::Problem;
use crate::data::{Format, Source};
use crate::progression::base::SetBy;

/// Format 1 lists every base, and format 2 leaves out those that only a file has set. A dictionary
/// says that it is format 2 only where the difference matters, so it usually holds nothing but stats.
const FORMAT_KEY: &str = "$formato";
const FORMAT: u32 = 2;
static SAVED: Format<BTreeMap<String, f64>> = Format::versioned(FORMAT_KEY, FORMAT);

impl Stats {
    /// The bases, by key. Those that only a file has set are left out, so that its patches reach them.
    pub fn save(&self) -> serde_json::Value {
        let plain = self
            .stats
            .iter()
            .filter(|(_, stat)| stat.formula().is_none());
        let needs_mark = plain.clone().any(|(_, it)| it.base.overrides_a_file());
        let bases = plain.filter_map(|(key, stat)| Some((key.clone(), stat.base.saved()?)));
        let mark = needs_mark.then(|| (FORMAT_KEY.into(), f64::from(FORMAT)));
        bases.chain(mark).collect()
    }

    /// Replaces the bases. A stat that the save lacks returns to the base it was defined with.
    pub fn restore(&mut self, saved: &Source) -> Result<(), Vec<Problem>> {
        let mut bases = SAVED.read(saved)?;
        let set_by = bases
            .remove(FORMAT_KEY)
            .map_or(SetBy::Save, |_| SetBy::Script);
        for (key, stat) in &self.stats {
            for former in stat.rules().iter().flat_map(|it| &it.former_ids) {
                if let Some(base) = bases.remove(former) {
                    bases.entry(key.clone()).or_insert(base);
                }
            }
        }
        for (key, &base) in &bases {
            self.entry(key, base, SetBy::Save);
        }
        self.edit_each(|key, stat| stat.base.restore(bases.get(key).copied(), set_by));
        self.link_formulas();
        Ok(())
    }
}
