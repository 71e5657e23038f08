//! Reports a branch or an unlock that is spelled in two ways. They are not declared anywhere, so a
//! typing mistake would otherwise create a second one.

use rustc_hash::{FxHashMap, FxHashSet};
use unicode_normalization::UnicodeNormalization;

use super::{SkillNode, TreeDefinition};
use crate::data::Report;

/// A node, one of its keys, and the name that it gives there.
type Mention<'t> = (&'t SkillNode, &'static str, &'t str);

impl TreeDefinition {
    pub(super) fn check_spellings(&self, report: &mut Report) {
        let branches = self
            .nodes
            .iter()
            .map(|node| (node, "branch", &*node.branch));
        let paid = self.nodes.iter().flat_map(|node| {
            node.branch_points
                .keys()
                .map(move |name| (node, "branch_points", &**name))
        });
        report_lookalikes(branches.chain(paid), report);
        let unlocks = self.nodes.iter().flat_map(|node| {
            let required = node
                .required_unlock()
                .map(|id| (node, "requires_unlock", id));
            let granted = node.granted_unlocks().map(move |id| (node, "unlocks", id));
            required.into_iter().chain(granted)
        });
        report_lookalikes(unlocks, report);
    }
}

/// Reports names that differ from an earlier one only in case, outer spaces or Unicode form.
fn report_lookalikes<'t>(mentions: impl Iterator<Item = Mention<'t>>, report: &mut Report) {
    let (mut seen, mut firsts) = (FxHashSet::default(), FxHashMap::default());
    for (node, key, name) in mentions.filter(|&(_, _, name)| seen.insert(name)) {
        let plain: String = name.trim().nfkc().flat_map(char::to_lowercase).collect();
        let (other, first) = *firsts.entry(plain).or_insert((node, name));
        if first != name {
            let key = report.key(node.at, key);
            let message =
                format!("{node}: {key} \"{name}\" is spelled \"{first}\" in {other}; use one form");
            report.add(node.at, key, message);
        }
    }
}
