//! The core with no engine: a character levels up and buys a skill, and a level is generated.
//!
//! Run it with `cargo run --package cripta-core --example adventure`.

use std::error::Error;
use std::io::{self, Write};
use std::sync::Arc;

use cripta_core::{
    Character, Curve, LevelSettings, Progression, SkillTree, Source, Stats, TreeDefinition,
};

const TREE: &str = r#"{"nodos": [
    {"id": "vigor", "rangos": 5, "efectos": [{"stat": "constitucion", "valor": 2}]},
    {"id": "coraza", "requiere": [{"nodo": "vigor", "rango": 3}]}
]}"#;

fn main() -> Result<(), Box<dyn Error>> {
    play(&mut io::stdout())
}

fn play(out: &mut impl Write) -> Result<(), Box<dyn Error>> {
    let mut stats = Stats::default();
    let mut progression = Progression::new(Arc::new(Curve::default()));
    // Nothing calls back: an operation returns what happened.
    for event in progression.gain_xp(1400) {
        writeln!(out, "{event:?}")?;
    }

    let source = Source::from_text("tree.json", TREE)?;
    let definition = TreeDefinition::read(&source, &stats, progression.curve().cap())
        .map_err(|problems| format!("{problems:?}"))?;
    let mut hero = Character {
        progression: &mut progression,
        stats: &mut stats,
    };
    let mut tree = SkillTree::default();
    tree.patch(Arc::new(definition), &mut hero);
    tree.invest("vigor", &mut hero)?;
    if let Err(refusal) = tree.invest("coraza", &mut hero) {
        writeln!(out, "Refused: {refusal}")?;
    }
    let (level, health) = (progression.level(), stats.max_health());
    writeln!(out, "Level {level}, {health} health")?;

    let settings = LevelSettings {
        length: 80,
        ..LevelSettings::default()
    };
    Ok(writeln!(out, "{}", settings.generate(7)?.grid)?)
}

#[test]
fn it_plays() {
    let mut out = Vec::new();
    play(&mut out).unwrap();
    let printed = String::from_utf8(out).unwrap();
    for part in ["Refused: ", "Level 4, 170 health", "####"] {
        assert!(printed.contains(part), "{printed}");
    }
}
