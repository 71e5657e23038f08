//! Reads and validates an upgrade catalogue: the file that lists the permanent upgrades.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::free_data::FreeData;
use super::price::{MAX_RANKS, Price, one};
use super::stat_declarations::StatDeclarations;
use super::tree::Prerequisites;
use super::unlock_ids::{UnlockIds, unlock_ids};
use super::{Effect, MAX_AMOUNT, NodeId, Requirement, SkillNode, Stats};
use crate::data::{Format, Report, Source, SourceOffset};
use crate::{Error, Problem};

pub(super) static FORMAT: Format<Catalogue> = Format::versioned("version", 1).in_both_languages();

/// The permanent upgrades that fragments buy, and how records compare.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "Cripta upgrade catalogue")]
pub struct Catalogue {
    /// Where an editor finds this schema.
    #[serde(rename = "$schema", default)]
    _schema: String,
    /// The version of this format.
    #[serde(rename = "version", default = "one")]
    #[schemars(range(min = 1, max = 1))]
    _version: u32,
    /// Further stats, each with its base or formula, and its limits.
    #[serde(default)]
    pub(super) stats: StatDeclarations,
    /// The upgrades.
    #[serde(rename = "mejoras", default)]
    pub upgrades: Vec<Upgrade>,
    /// Which way each record improves. One that is not listed improves upwards.
    #[serde(default)]
    records: BTreeMap<String, Better>,
    /// For saves that record no prices: what upgrades cost before a patch removed or changed them.
    #[serde(rename = "costes_antiguos", default)]
    old_prices: BTreeMap<String, Price>,
    #[serde(skip)]
    pub(super) prerequisites: Prerequisites,
    #[serde(skip)]
    index: FxHashMap<String, usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
pub(super) enum Better {
    #[serde(rename = "mayor")]
    Higher,
    #[serde(rename = "menor")]
    Lower,
}

/// One permanent upgrade.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "upgrade")]
pub struct Upgrade {
    /// What saves know it by.
    #[schemars(length(min = 1))]
    pub id: String,
    /// What players read.
    #[serde(rename = "nombre", default)]
    pub name: String,
    /// A longer text for players.
    #[serde(rename = "descripcion", default)]
    pub description: String,
    /// Whatever the game finds its icon by.
    #[serde(rename = "icono", default)]
    pub icon: String,
    /// How many times it can be bought.
    #[serde(rename = "rangos", default = "one")]
    #[schemars(range(min = 1, max = MAX_RANKS))]
    pub ranks: u32,
    #[serde(rename = "coste", default)]
    price: Price,
    /// Multiplies a single cost for each rank already bought; the result is rounded.
    #[serde(default)]
    #[schemars(range(min = 1))]
    factor: Option<f64>,
    /// It needs all of these.
    #[serde(rename = "requiere", default)]
    pub requires: Vec<Requirement>,
    /// It needs any one of these.
    #[serde(rename = "requiere_alguno", default)]
    pub requires_any: Vec<Requirement>,
    /// Its former ids, so that a rename keeps its ranks.
    #[serde(rename = "antes", default)]
    pub former_ids: Vec<NodeId>,
    /// Changes to stats, for each rank.
    #[serde(rename = "efectos", default)]
    pub effects: Vec<Effect>,
    /// The ids that its first rank unlocks.
    #[serde(rename = "desbloquea", default, deserialize_with = "unlock_ids")]
    #[schemars(with = "UnlockIds")]
    pub unlocks: Vec<String>,
    #[serde(default)]
    meta: FreeData,
    #[serde(rename = "@at", default)]
    #[schemars(skip)]
    pub(super) at: SourceOffset,
}

impl Upgrade {
    /// The game's own data, or null.
    pub fn meta(&self) -> &serde_json::Value {
        self.meta.value()
    }

    /// The fragments that `rank` costs; `None` past the last rank.
    pub fn cost_of(&self, rank: u32) -> Option<i64> {
        (1..=self.ranks)
            .contains(&rank)
            .then(|| self.price_of(rank))
    }

    /// The price of `rank`, continued past the last one.
    pub(super) fn price_of(&self, rank: u32) -> i64 {
        let growth = libm::pow(self.factor.unwrap_or(1.0), f64::from(rank - 1));
        ((self.price.of_rank(rank) as f64 * growth).round() as i64).min(MAX_AMOUNT)
    }
}

impl Catalogue {
    /// Reads a file. Its effects may name the default stats and those that it declares.
    pub fn read(source: &Source) -> Result<Self, Vec<Problem>> {
        let (mut catalogue, mut report) = FORMAT.open(source)?;
        let known = Stats::default().with_declared("", &catalogue.stats, &mut report);
        catalogue.check(&known, &mut report);
        report.finish(catalogue)
    }

    /// A catalogue from the parts of another file. Call [`Self::check`] next.
    pub(super) fn of(
        upgrades: Vec<Upgrade>,
        records: BTreeMap<String, Better>,
        old_prices: BTreeMap<String, Price>,
    ) -> Self {
        Self {
            upgrades,
            records,
            old_prices,
            ..Self::default()
        }
    }

    /// Links the upgrades, and reports their problems. `known` has every stat.
    pub(super) fn check(&mut self, known: &Stats, report: &mut Report) {
        let mut nodes = Vec::new();
        for (position, upgrade) in self.upgrades.iter_mut().enumerate() {
            let owner = format!("upgrade \"{}\"", upgrade.id);
            upgrade.meta.read_as_typed(upgrade.at, &owner, report);
            Effect::check_all(&upgrade.effects, &owner, known, report);
            let price_problem = upgrade.price.problem(upgrade.ranks, upgrade.at, report);
            let mut add =
                |key, message: &str| report.add(upgrade.at, key, format!("{owner}: {message}"));
            if self.index.insert(upgrade.id.clone(), position).is_some() {
                add("id", "duplicate id");
            } else {
                nodes.push(SkillNode::of_upgrade(upgrade));
            }
            if let Some(problem) = price_problem {
                add("coste", &problem);
            }
            if upgrade.factor.is_some() && matches!(upgrade.price, Price::ByRank(_)) {
                add("factor", "give a list of costs or a factor, not both");
            }
        }
        self.prerequisites = Prerequisites::new(nodes, report);
    }

    /// The upgrade, if it is listed.
    pub fn get(&self, id: &str) -> Option<&Upgrade> {
        self.position(id).map(|position| &self.upgrades[position])
    }

    pub(super) fn position(&self, id: &str) -> Option<usize> {
        self.index.get(id).copied()
    }

    /// The upgrade that lists `id` as a former id.
    pub(super) fn renamed(&self, id: &str) -> Option<&Upgrade> {
        Some(&self.upgrades[self.prerequisites.renamed(id)?])
    }

    /// What `rank` of `id` is taken to have cost in a save that records no prices.
    pub(super) fn old_price(&self, id: &str, rank: u32) -> Option<i64> {
        match self.old_prices.get(id) {
            Some(price) => Some(price.of_rank(rank)),
            None => Some(self.get(id).or_else(|| self.renamed(id))?.price_of(rank)),
        }
    }

    /// The upgrade, or an error that suggests a near id.
    pub fn upgrade(&self, id: &str) -> Result<&Upgrade, Error> {
        let known = self.upgrades.iter().map(|upgrade| upgrade.id.as_str());
        self.get(id)
            .ok_or_else(|| Error::unknown("upgrade", id, known))
    }

    pub(super) fn lower_is_better(&self, record: &str) -> bool {
        self.records.get(record) == Some(&Better::Lower)
    }
}
