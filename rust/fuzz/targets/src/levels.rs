//! Fuzzes themes and level text, with the settings and the movement that they are used with.

use cripta_core::{
    Cell, Crumble, Grid, LevelSettings, Machines, MovementProfile, Mover, Theme, Trap, Vec2,
    find_route,
};

use crate::seeds::{file, folder};
use crate::{Choices, Target, source};

/// A search of a larger level takes too long.
const MOST_CELLS: i32 = 400;

/// The document is a theme, from which a short level is generated.
pub const THEMES: Target = Target {
    name: "themes",
    documents: 1,
    run: themes,
    samples: || {
        let fixture = file("tests/levels/fixtures/theme_1.json");
        let themes = folder("data/themes").into_iter().chain([fixture]);
        themes.map(|theme| vec![theme]).collect()
    },
};

/// The document is a level's text, which is checked and searched for a route.
pub const TEXT: Target = Target {
    name: "levels",
    documents: 1,
    run: text,
    samples: || {
        let levels = [
            "S..E\n####",
            "..........\n....==....\nS........E\n###^^^^###",
            "\t.......E\r\n\t..=...##\r\n\tS.....##\r\n\t###..###\r\n",
        ];
        levels.map(|level| vec![level.into()]).into()
    },
};

/// The default character, with up to three settings changed.
pub fn movement(choices: &mut Choices) -> MovementProfile {
    let mut it = MovementProfile::default();
    for _ in 0..choices.below(4) {
        match choices.below(17) {
            0 => it.ticks_per_second = choices.integer(240),
            1 => it.tile_size = choices.integer(80),
            2 => it.body_size.x = choices.number(520.0),
            3 => it.body_size.y = choices.number(200.0),
            4 => it.run_speed = choices.number(6400.0),
            5 => it.jump_speed = choices.number(2000.0),
            6 => it.gravity = choices.number(6000.0),
            7 => it.max_fall_speed = choices.number(600.0),
            8 => it.fall_gravity_scale = choices.number(100.0),
            9 => it.jump_cut_gravity_scale = choices.number(100.0),
            10 => it.acceleration = choices.number(3000.0),
            11 => it.deceleration = choices.number(3000.0),
            12 => it.coyote_time = choices.number(1.0),
            13 => it.jump_buffer = choices.number(1.0),
            14 => it.air_jumps = choices.integer(9),
            15 => it.dash_speed = choices.number(6400.0),
            _ => it.dash_time = choices.number(2.0),
        }
    }
    it
}

fn themes(documents: &[&[u8]], choices: &mut Choices) -> bool {
    let Ok(theme) = Theme::read(&source(documents[0])) else {
        return false;
    };
    let settings = LevelSettings {
        both_directions: false,
        movement: movement(choices),
        theme: theme.into(),
        length: choices.integer(160).min(160) + 40,
        height: choices.integer(30).saturating_add(12),
        difficulty: choices.number(1.0),
        enemy_density: choices.number(10.0),
        backtrack_tiles: choices.integer(3).saturating_sub(1),
        arena_tiles: choices.integer(20),
    };
    if let Ok(layout) = settings.generate(choices.integer(240)) {
        assert_eq!(i64::from(layout.grid.width()), settings.length);
        assert_eq!(Grid::parse(&layout.grid.to_string()), Ok(layout.grid));
    }
    true
}

fn text(documents: &[&[u8]], choices: &mut Choices) -> bool {
    let Ok(grid) = Grid::parse(&String::from_utf8_lossy(documents[0])) else {
        return false;
    };
    assert_eq!(Grid::parse(&grid.to_string()).as_ref(), Ok(&grid));
    if grid.width() * grid.height() <= MOST_CELLS {
        let settings = LevelSettings {
            movement: movement(choices),
            backtrack_tiles: choices.integer(3).saturating_sub(1),
            ..LevelSettings::default()
        };
        drop(settings.check(&grid));
        let feet = Vec2 {
            x: choices.number(120.0),
            y: f64::from(grid.start.y + 1) * settings.movement.tile_size as f64,
        };
        let (machines, may_go_left) = (machines(choices), choices.flag());
        drop(find_route(
            &grid,
            &machines,
            &settings.movement,
            feet,
            may_go_left,
        ));
    }
    true
}

/// At most one machine, within the limits that the bindings put on those of a script.
fn machines(choices: &mut Choices) -> Machines {
    let mut coordinate = || choices.integer(10).clamp(-1_000_000, 999_999) as i32;
    let [cell, to] = [(); 2].map(|()| Cell {
        x: coordinate(),
        y: coordinate(),
    });
    let [width, height] = [(); 2].map(|()| choices.integer(4).clamp(1, 1000) as i32);
    let [first, second] = [(); 2].map(|()| choices.integer(240).clamp(1, 100_000_000) as u32);
    let mut machines = Machines::default();
    match choices.below(4) {
        1 => machines.movers.push(Mover {
            from: cell,
            to,
            width,
            dwell: first,
            travel: second,
        }),
        2 => machines.traps.push(Trap {
            cell,
            width,
            height,
            safe: first,
            deadly: second,
        }),
        3 => machines.crumbles.push(Crumble {
            cell,
            width,
            delay: first,
            absence: second,
        }),
        _ => {}
    }
    machines
}
