//! Fuzzes the text of a room template, with the settings and the movement that it is used with.

use cripta_core::{DungeonSettings, Explorer, Grid, MovementProfile, RoomRole, Template};

use crate::levels::movement;
use crate::{Choices, Target};

/// The document is a template, with which a small dungeon is generated.
pub const TARGET: Target = Target {
    name: "dungeons",
    documents: 1,
    run,
    samples: || {
        let rooms = [
            "########\nD......D\nD.e.*p.D\n########",
            "###DDDD###\n#........#\nD..====..D\nD........D\n###DDDD###",
            "############\n#..........#\n#...H##....#\nD...H##\\...D\nD...H###\\..D\n############",
        ];
        rooms.map(|room| vec![room.into()]).into()
    },
};

fn run(documents: &[&[u8]], choices: &mut Choices) -> bool {
    let Ok(mut template) = Template::parse(&String::from_utf8_lossy(documents[0])) else {
        return false;
    };
    assert_eq!(Template::parse(&template.to_text()).as_ref(), Ok(&template));
    template.roles = choices.pick(&[vec![], vec![RoomRole::Gate], vec![RoomRole::Fight]]);
    let upgrades = vec!["upgrade".to_owned(); choices.below(2)];
    let (base, other) = (movement(choices), movement(choices));
    let upgraded = MovementProfile {
        air_jumps: 1,
        tile_size: base.tile_size,
        ..other
    };
    let upgrade = |_: &_, _| upgraded.validate().map(|()| upgraded);
    let Ok(explorer) = Explorer::new(base, upgrades.len(), upgrade) else {
        return true;
    };
    let mut side = || choices.integer(30).clamp(-1, 1000) as i32 + 9;
    let screen = (side(), side());
    let settings = DungeonSettings {
        characters: vec![explorer],
        upgrades,
        templates: vec![template; 1 - choices.below(2)],
        screen_size: choices.flag().then_some(screen),
        room_count: choices.integer(4).min(4) + 5,
        keys: vec!["key".into(); choices.below(2)],
        template_share: choices.number(1.0),
        loop_chance: choices.number(1.0),
        difficulty: choices.number(1.0),
        enemy_density: choices.number(10.0),
        ..DungeonSettings::default()
    };
    match settings.generate(choices.integer(240)) {
        Ok(dungeon) => {
            assert_eq!(dungeon.rooms.len() as i64, settings.room_count);
            assert_eq!(Grid::parse(&dungeon.grid.to_string()), Ok(dungeon.grid));
        }
        Err(error) => assert!(!error.to_string().contains("final proof")),
    }
    true
}
