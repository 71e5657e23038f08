//! An effect: one change to a stat, as skill nodes, upgrades and level rewards list them.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Stats;
use crate::Problem;
use crate::data::{Format, Report, Source, SourceOffset};

static LIST: Format<Vec<Effect>> = Format::unversioned().in_both_languages();

/// How a modifier enters (base + Σ flat) · (1 + Σ percent) · Π multipliers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
pub enum Mode {
    /// Added to the base.
    #[default]
    #[serde(rename = "plano")]
    Flat,
    /// A fraction: 0.15 is +15%.
    #[serde(rename = "porcentual")]
    Percent,
    /// A factor: 1.1 is ×1.1.
    #[serde(rename = "multiplicativo")]
    Multiplier,
}

impl Mode {
    /// The word that English files use.
    pub fn english_word(self) -> &'static str {
        crate::Language::English.word(self.word())
    }

    /// The word that Spanish files use.
    pub fn word(self) -> &'static str {
        match self {
            Self::Flat => "plano",
            Self::Percent => "porcentual",
            Self::Multiplier => "multiplicativo",
        }
    }
}

/// A change to one stat.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    /// The stat's key.
    #[schemars(length(min = 1))]
    pub stat: String,
    /// How the value applies.
    #[serde(rename = "modo", default)]
    pub mode: Mode,
    /// The amount for one rank.
    #[serde(rename = "valor")]
    pub value: f64,
    #[serde(rename = "@at", default)]
    #[schemars(skip)]
    at: SourceOffset,
}

impl Effect {
    /// An effect that comes from no file.
    pub fn new(stat: &str, mode: Mode, value: f64) -> Self {
        Self {
            stat: stat.into(),
            mode,
            value,
            at: SourceOffset::default(),
        }
    }

    /// Reads `[{"stat", "mode", "value"}]`, in either language.
    pub fn read_list(source: &Source) -> Result<Vec<Self>, Vec<Problem>> {
        LIST.read(source)
    }

    /// The amount at `rank`: value·rank, or value^rank for a multiplier.
    pub fn value_at(&self, rank: u32) -> f64 {
        let value = match self.mode {
            Mode::Multiplier => libm::pow(self.value, f64::from(rank)),
            Mode::Flat | Mode::Percent => self.value * f64::from(rank),
        };
        value.clamp(f64::MIN, f64::MAX)
    }

    /// Reports each of `owner`'s effects that names none of the `known` stats, or cannot be meant.
    pub(super) fn check_all(
        effects: &[Self],
        owner: impl std::fmt::Display,
        known: &Stats,
        report: &mut Report,
    ) {
        for effect in effects {
            if known.get(&effect.stat).is_none() {
                let stat = &effect.stat;
                let mut hint = report.suggest(stat, known.keys());
                if hint.is_empty() {
                    hint = "; declare it under \"stats\"".into();
                }
                report.add(
                    effect.at,
                    "stat",
                    format!("{owner}: unknown stat \"{stat}\"{hint}"),
                );
            }
            if effect.mode == Mode::Multiplier && effect.value < 0.0 {
                let message = format!(
                    "{owner}: a multiplier must be 0 or more, not {} (0.9 takes off a tenth)",
                    effect.value
                );
                report.add(effect.at, "valor", message);
            }
        }
    }
}
