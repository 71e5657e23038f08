//! Checks the stats that a data file declares, and gives them to a character.

use super::Stats;
use crate::data::Report;
use crate::progression::base::SetBy;
use crate::progression::stat_declarations::{StatDeclaration, StatDeclarations};

impl Stats {
    /// Replaces the stats that `file` declares. A base that a script or a save has set stays.
    pub(in crate::progression) fn declare_from(&mut self, file: &str, stats: &StatDeclarations) {
        for (key, declaration) in stats {
            let rules = declaration.rules();
            let index = self.entry(key, rules.number(), SetBy::File);
            let mut formers = rules
                .former_ids
                .iter()
                .filter_map(|it| self.index.get(it).copied());
            if let Some(former) = formers.next()
                && let Some(base) = self.stats[former].1.base.saved()
                && self.stats[index].1.base.saved().is_none()
            {
                self.stats[former].1.base.abandon();
                self.stats[index].1.base.set(base);
                self.edited.insert(index);
            }
        }
        self.edit_each(|key, stat| stat.declare(file, stats.get(key).map(StatDeclaration::rules)));
        self.link_formulas();
    }

    /// Removes the stats that no file declares any more. One whose base was changed stays, unless
    /// its key `is_taken`.
    pub(in crate::progression) fn remove_abandoned(&mut self, is_taken: impl Fn(&str) -> bool) {
        let edited = std::mem::take(&mut self.edited);
        self.index.clear();
        for (index, (key, stat)) in std::mem::take(&mut self.stats).into_iter().enumerate() {
            if !stat.base.is_undeclared() || stat.base.is_changed() && !is_taken(&key) {
                self.edited
                    .extend(edited.contains(&index).then_some(self.stats.len()));
                self.index.insert(key.clone(), self.stats.len());
                self.stats.push((key, stat));
            }
        }
        self.link_formulas();
    }

    /// A copy that also has the stats that `file` declares, whose problems are reported.
    pub(in crate::progression) fn with_declared(
        &self,
        file: &str,
        stats: &StatDeclarations,
        report: &mut Report,
    ) -> Self {
        let mut known = self.clone();
        known.declare_from(file, stats);
        known.check_declared(stats, report);
        known
    }

    /// Reports the problems of `stats`, which these stats already have.
    pub(in crate::progression) fn check_declared(
        &self,
        stats: &StatDeclarations,
        report: &mut Report,
    ) {
        for (key, declaration) in stats {
            let rules = declaration.rules();
            let mut causes = Vec::from_iter(rules.base.as_ref().and_then(|it| it.problem()));
            for name in rules.formula().iter().flat_map(|it| it.names()) {
                match name.plain() {
                    Some(word) if self.read(word).is_some() => {}
                    Some(word) => {
                        let hint = report.suggest(word, self.keys().chain(["level"]));
                        causes.push(format!(
                            "its formula names the unknown stat \"{word}\"{hint}"
                        ));
                    }
                    None => causes.push(format!(
                        "a stat's formula may name only stats and level, not \"{name}\""
                    )),
                }
            }
            if causes.is_empty() {
                causes.extend(self.failure_of(key));
            }
            let (min, max) = rules.limits();
            if max < min {
                causes.push(format!("max ({max}) is below min ({min})"));
            }
            for former in rules.former_ids.iter().filter(|&it| stats.contains_key(it)) {
                causes.push(format!("its former id \"{former}\" is still a stat's key"));
            }
            if key.trim().is_empty() {
                causes.push("a stat needs a name".into());
            }
            for cause in causes {
                report.add_in_root("stats", key, format!("stat \"{key}\": {cause}"));
            }
        }
    }
}
