//! Reads a theme file, which says how often each kind of piece is used.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Family;
use super::custom_piece::CustomPiece;
use super::family::Weights;
use crate::Problem;
use crate::data::{Format, Source, SourceOffset};
use crate::level::Beat;

static FORMAT: Format<Theme> = Format::versioned("version", 1);

/// The JSON Schema of a theme file.
pub(crate) fn theme_schema() -> serde_json::Value {
    FORMAT.schema()
}

/// Which pieces a level is made of. The default has every static family.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(title = "Cripta level theme")]
pub struct Theme {
    /// Where an editor finds this schema.
    #[serde(rename = "$schema")]
    _schema: String,
    /// The version of this format.
    #[serde(rename = "version")]
    #[schemars(range(min = 1, max = 1))]
    _version: u32,
    families: Weights,
    /// The weight of each family that `families` leaves out.
    #[schemars(range(min = 0, max = 1000))]
    default_weight: f64,
    /// Allows the families `ferry` and `lift`.
    moving_platforms: bool,
    /// Allows the family `crumbling`.
    crumbling_floors: bool,
    /// Allows the family `traps`.
    timed_traps: bool,
    /// Allows the families `ramp` and `hill`.
    slopes: bool,
    /// The most rows of air between the top of a jump and the roof.
    #[schemars(range(max = 100))]
    pub(super) spare_headroom: u16,
    /// Custom pieces, written as rows of text.
    #[schemars(length(max = 1000))]
    pub(in crate::level) pieces: Vec<CustomPiece>,
    #[serde(rename = "@at")]
    #[schemars(skip)]
    at: SourceOffset,
}

impl Default for Theme {
    fn default() -> Self {
        Self {
            _schema: String::new(),
            _version: 1,
            families: Weights::default(),
            default_weight: 1.0,
            moving_platforms: false,
            crumbling_floors: false,
            timed_traps: false,
            slopes: false,
            spare_headroom: 5,
            pieces: Vec::new(),
            at: SourceOffset::default(),
        }
    }
}

impl Theme {
    /// Reads a theme file.
    pub fn read(source: &Source) -> Result<Self, Vec<Problem>> {
        let (mut theme, mut report) = FORMAT.open(source)?;
        for &family in Family::ALL {
            if let (Some((switch, false)), Some(0.001..)) =
                (theme.switch(family), theme.families.of(family))
            {
                report.add(
                    theme.at,
                    "families",
                    format!("the family {} needs \"{switch}\": true", family.name()),
                );
            }
        }
        let mut ids: Vec<String> = Family::ALL
            .iter()
            .filter(|family| !family.shares_its_name())
            .map(|family| family.name())
            .chain([Beat::ARENA])
            .map(String::from)
            .collect();
        for piece in &mut theme.pieces {
            piece.parse(&ids, &mut report);
            ids.push(piece.id.clone());
        }
        let has_opening = Family::ALL
            .iter()
            .any(|&family| family.needs_a_jump() && theme.weight(family) > 0.0);
        if !has_opening && theme.pieces.iter().all(|piece| piece.weight == 0.0) {
            report.add(
                theme.at,
                "families",
                "nothing in the theme needs a jump; give weight to stairs or chasm, say",
            );
        }
        report.finish(theme)
    }

    fn switch(&self, family: Family) -> Option<(&'static str, bool)> {
        match family {
            Family::Ferry | Family::Lift => Some(("moving_platforms", self.moving_platforms)),
            Family::Crumbling => Some(("crumbling_floors", self.crumbling_floors)),
            Family::Traps => Some(("timed_traps", self.timed_traps)),
            Family::Ramp | Family::Hill => Some(("slopes", self.slopes)),
            _ => None,
        }
    }

    pub(super) fn weight(&self, family: Family) -> f64 {
        match self.switch(family) {
            Some((_, false)) => 0.0,
            _ => self.families.of(family).unwrap_or(self.default_weight),
        }
    }
}
