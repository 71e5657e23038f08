//! Tells a character file from a plain tree file, for the tools that take both.

use std::sync::Arc;

use super::{Sheet, SheetData};
use crate::{
    Character, DataFiles, Language, Problem, Progression, SkillTree, Source, Stats, TreeDefinition,
};

/// The top-level keys that a plain tree file cannot have.
const SHEET_KEYS: &str = "include curve points_per_level pools damage tags immune_to game_tags game_events \
    abilities_blocked_by triggers statuses abilities slots items levels upgrades records old_costs";

impl SheetData {
    /// Whether the file can only be read as a character.
    pub fn is_sheet_file(source: &Source) -> bool {
        source.top_level_keys().iter().any(|key| {
            let key = key.trim().to_lowercase();
            SHEET_KEYS
                .split(' ')
                .any(|it| it == Language::English.word(&key))
        })
    }
}

impl Sheet {
    /// A new character from either kind of file. With a plain tree file, it has the default stats.
    pub fn from_files(files: &DataFiles, level_cap: i64) -> Result<Self, Vec<Problem>> {
        let Some(main) = files
            .sources()
            .next()
            .filter(|it| !SheetData::is_sheet_file(it))
        else {
            return Ok(Self::new(Arc::new(SheetData::read(files, level_cap)?)));
        };
        let (mut tree, mut progression, mut stats) = (
            SkillTree::default(),
            Progression::default(),
            Stats::default(),
        );
        let definition = Arc::new(TreeDefinition::read(main, &stats, level_cap)?);
        tree.patch(
            definition,
            &mut Character {
                progression: &mut progression,
                stats: &mut stats,
            },
        );
        Ok(Self::of_tree(&tree, &progression, &stats))
    }
}
