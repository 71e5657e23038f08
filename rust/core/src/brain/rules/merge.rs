//! Joins a rule file with the files that it includes and with the built-in rules. It keeps track of
//! which file each part came from, so that a problem names the right one.

use std::collections::BTreeMap;

use super::file::{self, FORMAT, RuleEntry, RuleFile};
use super::rule_set::RuleSet;
use crate::DataFiles;
use crate::Problem;
use crate::data::Report;

const MAX_RULES: usize = RuleSet::BITS as usize;

/// The position of the file that was loaded, among those that it includes.
pub(super) const MAIN: usize = 0;

/// The content of each file and its report, with each file before those that it includes.
pub(super) fn open(files: &DataFiles) -> Result<(Vec<RuleFile>, Vec<Report<'_>>), Vec<Problem>> {
    let (mut problems, mut opened) = (files.problems(), Vec::new());
    for source in files.sources() {
        match FORMAT.open(source) {
            Ok(file) => opened.push(file),
            Err(found) => problems.extend(found),
        }
    }
    let (contents, reports) = opened.into_iter().unzip();
    if problems.is_empty() {
        return Ok((contents, reports));
    }
    // Names are not checked, because those of a missing file would all be unknown.
    Err([problems_in(reports), problems].concat())
}

pub(super) fn problems_in(reports: Vec<Report>) -> Vec<Problem> {
    let problems = reports.into_iter().filter_map(|it| it.finish(()).err());
    problems.flatten().collect()
}

/// A rule that the book will have.
pub(super) struct Entry<'f> {
    pub rule: &'f RuleEntry,
    /// `None` for a built-in rule.
    pub file: Option<usize>,
    /// It took the place of another file's rule, or such a rule led to it. So it may be out of use
    /// on purpose.
    pub may_be_unused: bool,
}

/// The main file's rules come first, so that they keep their positions.
pub(super) fn rules<'f>(files: &'f [RuleFile], reports: &mut [Report]) -> Vec<Entry<'f>> {
    let main = &files[MAIN];
    let has_rules = |file: &RuleFile| file.rules.as_ref().is_some_and(|it| !it.is_empty());
    let stated = files.iter().find_map(|file| file.keep_built_in);
    let keeps_built_in = stated.unwrap_or(!has_rules(main)) || !files.iter().any(has_rules);
    let lists = files.iter().enumerate().map(|(at, it)| (Some(at), it));
    let lists = lists.chain(keeps_built_in.then(|| (None, file::built_in())));
    let (mut entries, mut replaced) = (Vec::<Entry>::new(), Vec::new());
    for (file, content) in lists {
        let earlier = entries.len();
        for rule in content.rules.iter().flatten() {
            match entries[..earlier].iter().any(|it| it.rule.id == rule.id) {
                true => replaced.push(rule),
                false => entries.push(Entry {
                    rule,
                    file,
                    may_be_unused: false,
                }),
            }
        }
    }
    for entry in &mut entries {
        let id = &entry.rule.id;
        let names_it = |it: &&RuleEntry| it.id == *id || it.next_ids().any(|next| next == id);
        entry.may_be_unused = replaced.iter().any(names_it);
    }
    if entries.len() > MAX_RULES {
        let count = entries.len();
        let message = format!("include: there are {count} rules in all; the limit is {MAX_RULES}");
        reports[MAIN].add(main.at, "include", message);
        entries.truncate(MAX_RULES);
    }
    entries
}

/// The list of the first file that has one, and that file; or else the built-in list.
pub(super) fn list<T: 'static>(
    files: &[RuleFile],
    of: fn(&RuleFile) -> &Option<Vec<T>>,
) -> (usize, &[T]) {
    // A list is empty only when every entry was refused, and those problems are already reported.
    let mut lists = files.iter().map(of).enumerate();
    let own = lists.find_map(|(at, list)| Some((at, list.as_deref().filter(|it| !it.is_empty())?)));
    own.unwrap_or((MAIN, of(file::built_in()).as_deref().unwrap_or_default()))
}

/// The entries of one key in all the files, each with the first file that has it.
pub(super) fn named<'f, T>(
    files: &'f [RuleFile],
    of: fn(&RuleFile) -> &BTreeMap<String, T>,
) -> BTreeMap<&'f str, (usize, &'f T)> {
    let entries = |(at, file): (usize, &'f RuleFile)| {
        let entries = of(file).iter();
        entries.map(move |(name, value)| (name.as_str(), (at, value)))
    };
    files.iter().enumerate().rev().flat_map(entries).collect()
}
