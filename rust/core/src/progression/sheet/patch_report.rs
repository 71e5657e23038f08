//! Says what new data would do to a saved character, by loading the save with both versions.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use super::{Entry, Sheet, SheetData, Table};
use crate::{Problem, Progression, SkillTree, Source, Stats};

/// What a [`PatchChange`] is about. A report lists changes in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ChangeKind {
    /// The level.
    Level,
    /// The unspent points of a branch, or of any if the id is empty.
    Points,
    /// The points that it owes.
    Debt,
    /// A node's rank.
    Rank,
    /// The copies of an item that are equipped.
    Item,
    /// The stacks of a status.
    Status,
    /// 1 if an ability is known.
    Ability,
    /// 1 for any other unlock that it has.
    Unlock,
    /// A stat's value.
    Stat,
    /// A pool's maximum.
    Maximum,
    /// A pool's amount.
    Amount,
    /// A goal's value.
    Goal,
}

impl ChangeKind {
    /// Its name for scripts.
    pub fn word(self) -> &'static str {
        match self {
            Self::Level => "level",
            Self::Points => "points",
            Self::Debt => "debt",
            Self::Rank => "rank",
            Self::Item => "item",
            Self::Status => "status",
            Self::Ability => "ability",
            Self::Unlock => "unlock",
            Self::Stat => "stat",
            Self::Maximum => "maximum",
            Self::Amount => "amount",
            Self::Goal => "goal",
        }
    }
}

/// One number that differs. It is `None` for a stat, pool or goal that one version lacks.
#[derive(Clone, Debug, PartialEq)]
pub struct PatchChange {
    /// What kind of number it is.
    pub kind: ChangeKind,
    /// Its id. After a rename, this is the new one.
    pub id: String,
    /// With the old data.
    pub before: Option<f64>,
    /// With the new data.
    pub after: Option<f64>,
}

impl fmt::Display for PatchChange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.kind.word())?;
        if !self.id.is_empty() {
            write!(f, " \"{}\"", self.id)?;
        }
        let shown = |places: usize| {
            [self.before, self.after].map(|value| match value {
                Some(it) => format!("{it:.places$}")
                    .trim_end_matches('0')
                    .trim_end_matches('.')
                    .into(),
                None => String::from("none"),
            })
        };
        let [before, after] = Some(shown(3))
            .filter(|it| it[0] != it[1])
            .unwrap_or(shown(9));
        match self.kind {
            ChangeKind::Ability | ChangeKind::Unlock if self.after > self.before => {
                write!(f, ": gained")
            }
            ChangeKind::Ability | ChangeKind::Unlock => write!(f, ": lost"),
            _ => write!(f, ": {before} -> {after}"),
        }
    }
}

/// What a patch does to one save.
#[derive(Clone, Debug, PartialEq)]
pub struct PatchEffects {
    /// Each number that differs.
    pub changes: Vec<PatchChange>,
    /// Why ranks are refunded, and why anything else is lost.
    pub notes: Vec<String>,
}

type Numbers = BTreeMap<(ChangeKind, String), f64>;

impl Sheet {
    /// A character that has only this skill tree.
    pub fn of_tree(tree: &SkillTree, progression: &Progression, stats: &Stats) -> Self {
        let mut data = SheetData::default();
        data.is_loaded = true;
        Self {
            stats: stats.clone(),
            progression: progression.clone(),
            trees: vec![tree.clone()],
            data: Arc::new(data),
            ..Self::default()
        }
    }

    /// What loading `saved` gives with the data of `patched`, compared with this character's data.
    pub fn patch_effects(
        &self,
        patched: &Self,
        saved: &Source,
    ) -> Result<PatchEffects, Vec<Problem>> {
        let (old, old_notes) = self.with_save(saved, "old")?;
        let (new, mut notes) = patched.with_save(saved, "new")?;
        notes.retain(|it| !old_notes.contains(it));
        let mut numbers: BTreeMap<_, (Option<f64>, Option<f64>)> = BTreeMap::new();
        for ((kind, id), value) in old.numbers() {
            let id = new.current_id(kind, &id).unwrap_or(&id).to_string();
            let before = &mut numbers.entry((kind, id)).or_default().0;
            // A patch may join two nodes into one.
            *before = Some(before.unwrap_or(0.0) + value);
        }
        for (key, value) in new.numbers() {
            numbers.entry(key).or_default().1 = Some(value);
        }
        let changes = numbers.into_iter().map(|((kind, id), (before, after))| {
            let absent = (kind < ChangeKind::Stat).then_some(0.0);
            PatchChange {
                kind,
                id,
                before: before.or(absent),
                after: after.or(absent),
            }
        });
        let differs = |it: &PatchChange| match (it.before, it.after) {
            (Some(a), Some(b)) => (a - b).abs() > 1e-9 + 1e-12 * a.abs(),
            _ => true,
        };
        Ok(PatchEffects {
            changes: changes.filter(differs).collect(),
            notes: notes.iter().map(Problem::to_string).collect(),
        })
    }

    fn with_save(
        &self,
        saved: &Source,
        version: &str,
    ) -> Result<(Self, Vec<Problem>), Vec<Problem>> {
        let mut sheet = self.clone();
        let notes = match self.data.is_loaded {
            true => sheet.restore(saved),
            false => Err(vec![Problem::new("no file is loaded")]),
        };
        let named = |it: &Problem| Problem::new(format!("with the {version} data: {it}"));
        Ok((
            sheet,
            notes.map_err(|all| Vec::from_iter(all.iter().map(named)))?,
        ))
    }

    fn numbers(&self) -> Numbers {
        let (data, progression, mut numbers) = (&self.data, &self.progression, Numbers::new());
        let mut add = |kind, id: &str, value: f64| {
            *numbers.entry((kind, id.into())).or_default() += value;
        };
        add(ChangeKind::Level, "", progression.level() as f64);
        for (kind, points) in [
            (ChangeKind::Points, progression.points()),
            (ChangeKind::Debt, progression.debt()),
        ] {
            let purses = points.branches().chain([("", points.general())]);
            purses.for_each(|(branch, amount)| add(kind, branch, amount as f64));
        }
        for (node, rank) in self.trees.iter().flat_map(SkillTree::build) {
            add(ChangeKind::Rank, &node.id, rank.into());
        }
        self.gear
            .iter()
            .for_each(|&it| add(ChangeKind::Item, &data.items[it].id, 1.0));
        for running in &self.statuses {
            add(
                ChangeKind::Status,
                &data.statuses[running.status].id,
                running.stacks.into(),
            );
        }
        let known = data.abilities.iter().filter(|it| self.knows(it));
        known.for_each(|it| add(ChangeKind::Ability, &it.id, 1.0));
        let others = progression
            .unlock_ids()
            .filter(|it| data.abilities.position(it).is_none());
        others.for_each(|id| add(ChangeKind::Unlock, id, 1.0));
        for key in self.stats.keys() {
            add(ChangeKind::Stat, key, self.stats.read(key).unwrap_or(0.0));
        }
        for (name, pool) in data.pool_names().zip(&self.pools) {
            add(ChangeKind::Maximum, name, pool.max);
            add(ChangeKind::Amount, name, pool.amount_at(self.clock.now));
        }
        let of_trees = self.trees.iter().flat_map(|it| it.definition().goals());
        for (name, goal) in BTreeMap::from_iter(of_trees.chain(data.goals())) {
            self.evaluate(goal)
                .into_iter()
                .for_each(|it| add(ChangeKind::Goal, name, it));
        }
        numbers
    }

    /// The id that this character's data has given to what was called `id`, if it has renamed it.
    fn current_id(&self, kind: ChangeKind, id: &str) -> Option<&str> {
        fn in_table<'t>(table: &'t Table<impl Entry>, id: &str) -> Option<&'t str> {
            Some(table[table.position_of_saved(id)?].caption().id)
        }
        let (data, is_it) = (&self.data, |former: &String| former == id);
        match kind {
            ChangeKind::Rank => {
                let mut nodes = self.trees.iter().flat_map(|it| it.definition().nodes());
                Some(
                    &nodes
                        .find(|it| it.former_ids.iter().any(|it| &**it == id))?
                        .id,
                )
            }
            ChangeKind::Item => in_table(&data.items, id),
            ChangeKind::Status => in_table(&data.statuses, id),
            ChangeKind::Ability => in_table(&data.abilities, id),
            ChangeKind::Stat => self.stats.keys().find(|&key| {
                let rules = self.stats.get(key).and_then(|it| it.rules());
                rules.is_some_and(|it| it.former_ids.iter().any(is_it))
            }),
            ChangeKind::Maximum | ChangeKind::Amount => Some(
                &data
                    .pools
                    .iter()
                    .find(|it| it.1.former_ids.iter().any(is_it))?
                    .0,
            ),
            _ => None,
        }
    }
}
