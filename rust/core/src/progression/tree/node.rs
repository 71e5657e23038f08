//! The types that a skill tree's file is read into. Their doc comments become the descriptions in
//! its JSON Schema.

use std::borrow::Cow;
use std::fmt;
use std::ops::Deref;

use schemars::JsonSchema;
use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

use crate::data::{Format, SourceOffset};
use crate::progression::price::{MAX_RANKS, Price, one};
use crate::progression::stat_declarations::StatDeclarations;
use crate::progression::{Effect, MAX_AMOUNT, MAX_LEVEL, Upgrade};

const MAX_NODES: usize = 250_000;

pub(super) static FORMAT: Format<TreeFile> = Format::versioned("version", 1).in_both_languages();

/// A skill tree.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "Cripta skill tree")]
pub(super) struct TreeFile {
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
    /// The lowest level that can buy it.
    #[serde(rename = "nivel_min", default = "one")]
    #[schemars(range(min = 0, max = MAX_LEVEL))]
    pub min_level: u32,
    #[serde(rename = "coste", default)]
    pub(super) price: Price,
    /// It needs all of these.
    #[serde(rename = "requiere", default)]
    pub requires: Vec<Requirement>,
    /// It needs any one of these.
    #[serde(rename = "requiere_alguno", default)]
    pub requires_any: Vec<Requirement>,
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
    /// An unlock that it gives.
    #[serde(default)]
    unlocks: String,
    /// Changes to stats, for each rank.
    #[serde(rename = "efectos", default)]
    pub effects: Vec<Effect>,
    /// Its former ids, so that a rename keeps its ranks.
    #[serde(rename = "antes", default)]
    pub former_ids: Vec<NodeId>,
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

    /// The unlock that it gives.
    pub fn granted_unlock(&self) -> Option<&str> {
        Some(self.unlocks.as_str()).filter(|id| !id.is_empty())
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
