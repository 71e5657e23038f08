//! The types that a skill tree's file is read into. Their doc comments become the descriptions in
//! its JSON Schema.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::ops::Deref;

use schemars::JsonSchema;
use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

use super::StatMinimums;
use super::branches::BranchRules;
use super::min_level::MinLevel;
use crate::data::{Format, SourceOffset};
use crate::progression::free_data::FreeData;
use crate::progression::price::{Grant, MAX_RANKS, Price, one};
use crate::progression::stat_declarations::StatDeclarations;
use crate::progression::unlock_ids::{UnlockIds, unlock_ids};
use crate::progression::{Effect, MAX_AMOUNT, Points, Upgrade};

pub(in crate::progression) const MAX_NODES: usize = 250_000;

pub(super) static FORMAT: Format<TreeFile> = Format::versioned("version", 1).in_both_languages();

/// A skill tree.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "Cripta skill tree")]
pub(in crate::progression) struct TreeFile {
    /// Where an editor finds this schema.
    #[serde(rename = "$schema", default)]
    _schema: String,
    /// The version of this format.
    #[serde(rename = "version", default = "one")]
    #[schemars(range(min = 1, max = 1))]
    _version: u32,
    /// Makes origins `arbol:<id>:<node>`. Trees that share stats or points each need their own.
    #[serde(default)]
    pub id: String,
    /// Further stats, each with its base or formula, and its limits.
    #[serde(default)]
    pub stats: StatDeclarations,
    /// The rules of some branches, by name.
    #[serde(default)]
    pub branches: BTreeMap<String, BranchRules>,
    /// Formulas that the build solver makes as high as it can, by name.
    #[serde(default)]
    pub goals: BTreeMap<String, crate::Formula>,
    /// The nodes.
    #[serde(rename = "nodos")]
    #[schemars(length(max = MAX_NODES))]
    pub nodes: Vec<SkillNode>,
}

impl TreeFile {
    pub fn of(nodes: Vec<SkillNode>) -> Self {
        Self {
            nodes,
            ..Self::default()
        }
    }
}

/// A node's id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct NodeId(
    #[serde(deserialize_with = "deserialize_normalized")]
    #[schemars(length(min = 1))]
    String,
);

/// One spelling for an accented letter, which keyboards produce as one character or as two.
pub(super) fn normalized(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        text.into()
    } else {
        text.nfc().collect()
    }
}

fn deserialize_normalized<'de, D: serde::Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    let text = String::deserialize(input)?;
    Ok(if text.is_ascii() {
        text
    } else {
        normalized(&text).into_owned()
    })
}

impl Deref for NodeId {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for NodeId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A rank that another node must have.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Requirement {
    /// The other node.
    #[serde(rename = "nodo")]
    pub node: NodeId,
    /// Its lowest rank.
    #[serde(rename = "rango", default = "one")]
    #[schemars(range(min = 1, max = MAX_RANKS))]
    pub rank: u32,
    #[serde(rename = "@at", default)]
    #[schemars(skip)]
    pub(super) at: SourceOffset,
}

/// One skill.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "node")]
pub struct SkillNode {
    /// What scripts, saves and other nodes know it by.
    pub id: NodeId,
    /// What players read.
    #[serde(rename = "nombre", default)]
    pub name: String,
    /// A longer text for players.
    #[serde(rename = "descripcion", default)]
    pub description: String,
    /// Whatever the game finds its icon by.
    #[serde(rename = "icono", default)]
    pub icon: String,
    #[serde(rename = "posicion", default)]
    position: Option<Position>,
    /// Its branch.
    #[serde(rename = "rama", default)]
    pub branch: String,
    /// How many times it can be bought.
    #[serde(rename = "rangos", default = "one")]
    #[schemars(range(min = 1, max = MAX_RANKS))]
    pub ranks: u32,
    #[serde(rename = "nivel_min", default)]
    pub(super) min_level: MinLevel,
    #[serde(rename = "coste", default)]
    pub(super) price: Price,
    /// It needs all of these.
    #[serde(rename = "requiere", default)]
    pub requires: Vec<Requirement>,
    /// It needs any one of these.
    #[serde(rename = "requiere_alguno", default)]
    pub requires_any: Vec<Requirement>,
    /// The lowest value that each of these stats must have when a rank is bought.
    #[serde(default)]
    pub requires_stats: StatMinimums,
    /// Its neighbours. A link works both ways, and a linked node needs any one bought neighbour.
    #[serde(default)]
    pub(super) links: Vec<NodeId>,
    /// Whether a player may start here: it can be bought without a neighbour.
    #[serde(default)]
    pub start: bool,
    /// It cannot be held together with any of these.
    #[serde(rename = "excluye", default)]
    pub excludes: Vec<NodeId>,
    /// The points that must be spent in nodes of its branch whose own gate is lower.
    #[serde(rename = "puntos_en_rama", default)]
    #[schemars(range(min = 0, max = MAX_AMOUNT))]
    pub gate: i64,
    /// An unlock that it needs.
    #[serde(default)]
    requiere_desbloqueo: String,
    /// The ids that its first rank unlocks.
    #[serde(
        rename = "desbloquea_habilidad",
        default,
        deserialize_with = "unlock_ids"
    )]
    #[schemars(with = "UnlockIds")]
    unlocks: Vec<String>,
    /// Points for any branch that each rank gives.
    #[serde(default)]
    points: Grant,
    /// Points that each rank gives, which only the named branch takes.
    #[serde(default)]
    pub(super) branch_points: BTreeMap<String, Grant>,
    /// Changes to stats, for each rank.
    #[serde(rename = "efectos", default)]
    pub effects: Vec<Effect>,
    /// Its former ids, so that a rename keeps its ranks.
    #[serde(rename = "antes", default)]
    pub former_ids: Vec<NodeId>,
    #[serde(default)]
    pub(super) meta: FreeData,
    #[serde(skip)]
    pub(super) is_upgrade: bool,
    #[serde(rename = "@at", default)]
    #[schemars(skip)]
    pub(super) at: SourceOffset,
}

/// Where a skill screen draws it.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(untagged, deny_unknown_fields)]
enum Position {
    Pair([f64; 2]),
    Named { x: f64, y: f64 },
}

impl Requirement {
    /// The first rank of `node`.
    pub(super) fn of(node: &SkillNode) -> Self {
        Self {
            node: node.id.clone(),
            rank: 1,
            at: node.at,
        }
    }
}

impl SkillNode {
    /// A node with the prerequisites and former ids of `upgrade`.
    pub(in crate::progression) fn of_upgrade(upgrade: &Upgrade) -> Self {
        Self {
            id: NodeId(upgrade.id.clone()),
            ranks: upgrade.ranks,
            requires: upgrade.requires.clone(),
            requires_any: upgrade.requires_any.clone(),
            former_ids: upgrade.former_ids.clone(),
            is_upgrade: true,
            at: upgrade.at,
            ..Self::default()
        }
    }

    /// What messages call it.
    pub(super) fn noun(&self) -> &'static str {
        if self.is_upgrade { "upgrade" } else { "node" }
    }

    /// Where a skill screen draws it, if the file says.
    pub fn position(&self) -> Option<[f64; 2]> {
        self.position.as_ref().map(|position| match *position {
            Position::Pair(pair) => pair,
            Position::Named { x, y } => [x, y],
        })
    }

    /// Today's price of each rank.
    pub fn costs(&self) -> impl Iterator<Item = i64> {
        (1..=self.ranks).map(|rank| self.price.of_rank(rank))
    }

    /// The unlock that it needs.
    pub fn required_unlock(&self) -> Option<&str> {
        Some(self.requiere_desbloqueo.as_str()).filter(|id| !id.is_empty())
    }

    /// The unlocks that its first rank gives.
    pub fn granted_unlocks(&self) -> impl Iterator<Item = &str> + Clone {
        self.unlocks.iter().map(String::as_str)
    }

    /// The points that each rank gives.
    pub fn granted_points(&self) -> Points {
        let mut points = Points::of("", self.points.0);
        for (branch, amount) in &self.branch_points {
            points.add(&Points::of(branch, amount.0));
        }
        points
    }

    /// The lowest level that can buy `rank`, counted from 1.
    pub fn level_for(&self, rank: u32) -> i64 {
        self.min_level.of_rank(rank).into()
    }

    /// How many ranks a character of `level` may buy.
    pub fn ranks_at(&self, level: i64) -> u32 {
        match self.level_for(self.ranks) <= level {
            true => self.ranks,
            false => (1..self.ranks)
                .take_while(|&it| self.level_for(it) <= level)
                .count() as u32,
        }
    }

    /// The game's own data, or null.
    pub fn meta(&self) -> &serde_json::Value {
        self.meta.value()
    }

    /// Its name, or its id if it has none.
    pub fn label(&self) -> &str {
        if self.name.is_empty() {
            &self.id
        } else {
            &self.name
        }
    }
}

impl fmt::Display for SkillNode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} \"{}\"", self.noun(), self.id)
    }
}
