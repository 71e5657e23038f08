//! Reads the parts of a character file that the progression classes also have files for: the
//! curve, level rewards, skill trees and permanent upgrades.

use std::mem::take;
use std::sync::Arc;

use super::SheetData;
use super::file::SheetFile;
use crate::data::Report;
use crate::progression::tree::TreeFile;
use crate::{Catalogue, Curve, Rewards, Source, Stats, TreeDefinition};

impl SheetData {
    pub(super) fn read_growth(
        &mut self,
        files: &mut [SheetFile],
        sources: &[&Source],
        (stats, level_cap): (&Stats, i64),
        reports: &mut [Report],
    ) {
        for (file, report) in files.iter_mut().zip(&mut *reports) {
            self.read_curve(file, report);
        }
        let cap = self.curve.as_ref().map_or(level_cap, |it| it.cap());
        let mut levels = Vec::new();
        for ((file, report), source) in files.iter_mut().zip(reports).zip(sources) {
            file.levels
                .iter()
                .for_each(|entry| entry.check(stats, cap, report));
            levels.append(&mut file.levels);
            let strays = [
                (
                    "branches",
                    "nodes",
                    !file.branches.is_empty() && file.nodes.is_empty(),
                ),
                (
                    "records",
                    "upgrades",
                    !file.records.is_empty() && file.upgrades.is_empty(),
                ),
                (
                    "old_costs",
                    "upgrades",
                    !file.old_costs.is_empty() && file.upgrades.is_empty(),
                ),
            ];
            for (key, home, _) in strays.into_iter().filter(|it| it.2) {
                report.add(
                    file.at,
                    key,
                    format!("{key} belongs in the file that has the {home}"),
                );
            }
            if !file.nodes.is_empty() {
                let mut tree = TreeFile::of(take(&mut file.nodes));
                (tree.id, tree.branches) = (file.id.clone(), take(&mut file.branches));
                let tree = TreeDefinition::check(tree, source, stats, cap, report);
                self.add_tree(tree, file, report);
            }
            if !file.upgrades.is_empty() {
                if self.catalogue.is_some() {
                    let message = "an included file has upgrades too; keep them all in one file";
                    report.add(file.at, "upgrades", message);
                }
                let (records, old_costs) = (take(&mut file.records), take(&mut file.old_costs));
                let mut catalogue = Catalogue::of(take(&mut file.upgrades), records, old_costs);
                catalogue.check(stats, report);
                self.catalogue = Some(Arc::new(catalogue));
            }
        }
        self.rewards = (!levels.is_empty()).then(|| Arc::new(Rewards::of(levels)));
    }

    fn read_curve(&mut self, file: &mut SheetFile, report: &mut Report) {
        self.points_per_level = file.points_per_level.or(self.points_per_level);
        let Some(settings) = file.curve.take().map(|it| it.settings()) else {
            return;
        };
        let causes = match settings.and_then(|it| Curve::new(it).map_err(|it| it.to_string())) {
            Ok(curve) => self.curve.insert(Arc::new(curve)).problems(),
            Err(cause) => vec![cause],
        };
        for cause in causes {
            let cause = cause
                .replace("nivel_max", "max_level")
                .replace("tabla", "table");
            report.add(file.at, "curve", format!("curve: {cause}"));
        }
    }

    fn add_tree(&mut self, tree: TreeDefinition, file: &SheetFile, report: &mut Report) {
        for other in &self.trees {
            if other.id() == tree.id() {
                let message = "an included file has nodes too; give each its own top-level \"id\"";
                report.add(file.at, "nodes", message);
            }
            if let Some(node) = tree.nodes().iter().find(|it| other.contains(&it.id)) {
                let message = format!("{node}: the tree \"{}\" has this id too", other.id());
                report.add(file.at, "nodes", message);
            }
        }
        self.trees.push(Arc::new(tree));
    }
}
