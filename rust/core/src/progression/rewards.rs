//! Reads a level rewards file, and works out the points, effects and unlocks that each level gives.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::points::Amount;
use super::price::one;
use super::stat_declarations::{StatDeclarations, conflicting_stat};
use super::unlock_ids::{UnlockIds, unlock_ids};
use super::{Effect, MAX_LEVEL, Points, Stats};
use crate::Problem;
use crate::data::{Format, Report, Source, SourceOffset};

pub(super) static FORMAT: Format<Rewards> = Format::versioned("version", 1).in_both_languages();

/// What levels give, besides `puntos_por_nivel`.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "Cripta level rewards")]
pub struct Rewards {
    /// Where an editor finds this schema.
    #[serde(rename = "$schema", default)]
    _schema: String,
    /// The version of this format.
    #[serde(rename = "version", default = "one")]
    #[schemars(range(min = 1, max = 1))]
    _version: u32,
    /// Makes the origin of the effects `nivel:<id>`, so that several progressions can share stats.
    #[serde(default)]
    id: String,
    /// Further stats, each with its base or formula, and its limits.
    #[serde(default)]
    stats: StatDeclarations,
    /// The rewards.
    #[serde(rename = "niveles")]
    entries: Vec<RewardEntry>,
}

/// A reward at one level, or at regular intervals from it.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct RewardEntry {
    /// The level that gives it.
    #[serde(rename = "nivel")]
    #[schemars(range(min = 1, max = MAX_LEVEL))]
    level: i64,
    /// Gives it again each time that this many levels have passed.
    #[serde(rename = "cada", default)]
    #[schemars(range(min = 1, max = MAX_LEVEL))]
    every: Option<i64>,
    /// The last level at which it repeats.
    #[serde(rename = "hasta", default)]
    #[schemars(range(min = 1, max = MAX_LEVEL))]
    until: Option<i64>,
    /// Points for any branch.
    #[serde(rename = "puntos", default)]
    points: Amount,
    /// Points that only the named branch takes.
    #[serde(rename = "puntos_de_rama", default)]
    branch_points: BTreeMap<String, Amount>,
    /// Changes to stats, which last while the level does.
    #[serde(rename = "efectos", default)]
    effects: Vec<Effect>,
    /// The ids of abilities, recipes or zones.
    #[serde(rename = "desbloquea", default, deserialize_with = "unlock_ids")]
    #[schemars(with = "UnlockIds")]
    unlocks: Vec<String>,
    #[serde(rename = "@at", default)]
    #[schemars(skip)]
    at: SourceOffset,
}

impl RewardEntry {
    /// How often it has been given by `level`.
    fn times_by(&self, level: i64) -> u32 {
        let last = level.min(self.until.unwrap_or(MAX_LEVEL));
        match self.every {
            _ if last < self.level => 0,
            Some(every) => ((last - self.level) / every + 1) as u32,
            None => 1,
        }
    }

    fn points(&self) -> Points {
        Points::from_parts(self.points, &self.branch_points)
    }

    pub fn check(&self, known: &Stats, cap: i64, report: &mut Report) {
        let owner = format!("the reward for level {}", self.level);
        Effect::check_all(&self.effects, &owner, known, report);
        let [level, every, until] = ["level", "every", "until"].map(|key| report.key(self.at, key));
        let mut add = |key, message: &str| report.add(self.at, key, format!("{owner}: {message}"));
        if self.level > cap {
            add("nivel", &format!("the curve ends at level {cap}"));
        }
        if self.level == 1 && self.points().total() > 0 {
            add(
                "nivel",
                "level 1 is never gained, so it pays no points; start at 2",
            );
        }
        match (self.until, self.every) {
            (Some(_), None) => add(
                "hasta",
                &format!("{until} needs {every}, the interval to repeat at"),
            ),
            (Some(last), _) if last < self.level => {
                add("hasta", &format!("{until} is below {level}"))
            }
            _ => {}
        }
    }
}

/// All that one level gives.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LevelReward {
    /// Skill points.
    pub points: Points,
    /// Changes to stats.
    pub effects: Vec<Effect>,
    /// Unlock ids.
    pub unlocks: Vec<String>,
}

impl Rewards {
    /// Reads a file, checking it against `stats` and a curve that ends at `cap`.
    pub fn read(source: &Source, stats: &Stats, cap: i64) -> Result<Self, Vec<Problem>> {
        let (rewards, mut report) = FORMAT.open(source)?;
        let known = stats.with_declared(&rewards.origin(), &rewards.stats, &mut report);
        for entry in &rewards.entries {
            entry.check(&known, cap, &mut report);
        }
        report.finish(rewards)
    }

    /// Rewards whose entries have been checked as a part of another file.
    pub(super) fn of(entries: Vec<RewardEntry>) -> Self {
        Self {
            entries,
            ..Self::default()
        }
    }

    /// Whether any level changes a stat.
    pub fn has_effects(&self) -> bool {
        self.entries.iter().any(|entry| !entry.effects.is_empty())
    }

    /// A copy that gives only points and unlocks.
    pub(super) fn without_effects(&self) -> Self {
        let mut bare = self.clone();
        bare.entries.iter_mut().for_each(|it| it.effects.clear());
        bare.stats.clear();
        bare
    }

    /// The origin of its modifiers, and the source of its unlocks.
    pub fn origin(&self) -> String {
        match self.id.as_str() {
            "" => "nivel".into(),
            id => format!("nivel:{id}"),
        }
    }

    /// Refuses to share stats with the `other` rewards if each would undo what the other gives.
    pub fn check_beside(&self, other: &Self, source: &Source) -> Result<(), Problem> {
        let overlaps = self.has_effects() && other.has_effects()
            || conflicting_stat(&self.stats, &other.stats).is_some();
        if self.id != other.id || !overlaps {
            return Ok(());
        }
        let message = format!(
            "another Progresion already changes these Stats as \"{}\"; \
             give each rewards file its own top-level \"id\"",
            self.origin()
        );
        Err(Problem::in_file(source.name(), None, message))
    }

    /// Takes from `stats` what these rewards gave, before `next` replaces them.
    pub fn withdraw(&self, stats: &mut Stats, next: &Self) {
        self.remove_effects(stats);
        if self.id != next.id {
            stats.declare_from(&self.origin(), &StatDeclarations::new());
        }
    }

    fn remove_effects(&self, stats: &mut Stats) {
        // Rewards without effects may share their origin with others that have some.
        if self.has_effects() {
            stats.remove_origin(&self.origin());
        }
    }

    /// The points of all the levels up to `level`.
    pub(super) fn points_by(&self, level: i64) -> Points {
        let mut sum = Points::default();
        for entry in &self.entries {
            sum.add(&entry.points().times(entry.times_by(level).into()));
        }
        sum
    }

    pub(super) fn at(&self, level: i64) -> LevelReward {
        let mut reward = LevelReward::default();
        for entry in &self.entries {
            if entry.times_by(level) > entry.times_by(level - 1) {
                reward.points.add(&entry.points());
                reward.effects.extend_from_slice(&entry.effects);
                if level == entry.level {
                    reward.unlocks.extend_from_slice(&entry.unlocks);
                }
            }
        }
        reward
    }

    pub(super) fn unlocks_by(&self, level: i64) -> impl Iterator<Item = &String> {
        let reached = self
            .entries
            .iter()
            .filter(move |entry| entry.level <= level);
        reached.flat_map(|entry| &entry.unlocks)
    }

    pub(super) fn apply(&self, level: i64, stats: &mut Stats) {
        let origin = self.origin();
        stats.declare_from(&origin, &self.stats);
        self.remove_effects(stats);
        for entry in &self.entries {
            stats.apply_ranked(&origin, &entry.effects, entry.times_by(level));
        }
    }
}
