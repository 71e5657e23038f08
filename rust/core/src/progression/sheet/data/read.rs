//! Reads a character file and those that it includes, and merges them.

use std::collections::BTreeMap;
use std::mem::take;

use super::check::Checker;
use super::entry::add_entries;
use super::file::{FORMAT, SheetFile};
use super::{PoolRules, SheetData};
use crate::data::Report;
use crate::progression::stat_declarations::StatDeclaration;
use crate::{DataFiles, Problem, Source, Stats};

/// The name under which a sheet's data declares its stats.
pub(in crate::progression::sheet) const STATS_FILE: &str = "sheet";
/// Every read of a pool searches the list of them.
const MAX_POOLS: usize = 64;

/// The file that each part of the merged data comes from, for the parts that do not record it.
#[derive(Default)]
pub(super) struct Places {
    pub pools: BTreeMap<String, usize>,
    pub goals: BTreeMap<String, usize>,
    pub triggers: Vec<usize>,
    pub damage: usize,
}

impl SheetData {
    /// Reads one file that includes no other.
    pub fn read_one(source: Source, level_cap: i64) -> Result<Self, Vec<Problem>> {
        Self::read(&DataFiles::new(source), level_cap)
    }

    /// Reads the data. `level_cap` is the last level if the files have no curve.
    pub fn read(sources: &DataFiles, level_cap: i64) -> Result<Self, Vec<Problem>> {
        let mut problems = sources.problems();
        let mut sources: Vec<&Source> = sources.sources().collect();
        sources.reverse();
        let (mut files, mut reports) = (Vec::new(), Vec::new());
        for opened in sources.iter().map(|source| FORMAT.open(source)) {
            match opened {
                Ok((file, report)) => {
                    files.push(file);
                    reports.push(report);
                }
                Err(more) => problems.extend(more),
            }
        }
        // Without one of the files, most of the other problems would only be its missing names.
        let mut data = Self::default();
        if problems.is_empty() {
            let places = data.merge(&mut files, &mut reports);
            let stats = data.check_stats(&mut files, &mut reports);
            data.read_growth(&mut files, &sources, (&stats, level_cap), &mut reports);
            data.note_vocabulary();
            Checker::new(&data, &stats).check_all(&files, &places, &mut reports);
        }
        problems.extend(
            reports
                .into_iter()
                .filter_map(|it| it.finish(()).err())
                .flatten(),
        );
        if problems.is_empty() {
            Ok(data)
        } else {
            Err(problems)
        }
    }

    fn merge(&mut self, files: &mut [SheetFile], reports: &mut [Report]) -> Places {
        let (mut places, mut pools) = (Places::default(), BTreeMap::new());
        for (index, (file, report)) in files.iter_mut().zip(reports).enumerate() {
            file.stats
                .values_mut()
                .for_each(StatDeclaration::allow_negative_base);
            self.stats.extend(file.stats.clone());
            for (name, pool) in take(&mut file.pools) {
                places.pools.insert(name.clone(), index);
                pools.insert(name, PoolRules::from(pool));
            }
            if pools.len() > MAX_POOLS {
                report.add(file.at, "pools", format!("the limit is {MAX_POOLS} pools"));
                pools.clear();
            }
            if let Some(damage) = file.damage.take() {
                (self.damage, places.damage) = (damage, index);
            }
            self.tags.extend_from_slice(&file.tags);
            self.immune_to.extend_from_slice(&file.immune_to);
            self.abilities_blocked_by
                .extend_from_slice(&file.abilities_blocked_by);
            self.known_tags.extend(file.game_tags.iter().cloned());
            self.known_events.extend(file.game_events.iter().cloned());
            places.triggers.extend(file.triggers.iter().map(|_| index));
            self.triggers.append(&mut file.triggers);
            self.slots
                .extend(file.slots.iter().map(|(name, it)| (name.clone(), it.0)));
            places
                .goals
                .extend(file.goals.keys().map(|name| (name.clone(), index)));
            self.goals.append(&mut file.goals);
            add_entries(&mut self.statuses, take(&mut file.statuses), index, report);
            add_entries(
                &mut self.abilities,
                take(&mut file.abilities),
                index,
                report,
            );
            add_entries(&mut self.items, take(&mut file.items), index, report);
        }
        if self.slots.is_empty() {
            let used = self.items.iter().filter(|it| !it.slot.is_empty());
            self.slots = used.map(|it| (it.slot.clone(), 1)).collect();
        }
        self.pools = pools.into_iter().collect();
        self.health = self.pool(self.damage.pool.as_deref().unwrap_or("health"));
        self.is_loaded = true;
        places
    }

    /// Returns the stats of a new character.
    fn check_stats(&mut self, files: &mut [SheetFile], reports: &mut [Report]) -> Stats {
        let mut stats = Stats::empty();
        stats.declare_from(STATS_FILE, &self.stats);
        for (_, pool) in &mut self.pools {
            pool.first_max = pool
                .max
                .evaluate(&mut |it| stats.read_name(it))
                .unwrap_or(0.0);
        }
        for (file, report) in files.iter_mut().zip(reports) {
            file.stats
                .retain(|key, own| self.stats.get(key) == Some(own));
            stats.check_declared(&file.stats, report);
        }
        stats
    }
}
