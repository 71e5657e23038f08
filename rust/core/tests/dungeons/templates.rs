//! Rooms that a designer has made, alone and mixed with generated ones.

use cripta_core::{BodyShape, DungeonSettings, MovementProfile, RoomRole, Template, Tile, Vec2};

use crate::support::{assert_explorable, stock};

const CROSSING: &str = "
    ########DDDD########
    #..................#
    #.......===........#
    #..................#
    #....===...........#
    #..................#
    #.......====.......#
    D..................D
    D..........===.....D
    D..*............e.pD
    ########DDDD########";
const CLIFF: &str = "
    ########################
    #......................#
    #......................#
    #......................#
    #......................#
    #..........##..........#
    D..........##..........D
    D..........##..........D
    D..........##..........D
    ########################";
const PIT: &str = "
    ####################
    #..................#
    #..................#
    D..................D
    D..................D
    ########....########
    ########....########
    ########....########
    ########....########
    ####################";

fn template(text: &str, roles: &[&str]) -> Template {
    let mut template = Template::parse(text).unwrap();
    template.roles = roles.iter().map(|it| RoomRole::named(it)).collect();
    template
}

fn using(templates: &[Template], template_share: f64, upgrades: &[&str]) -> DungeonSettings {
    DungeonSettings {
        room_count: 14,
        templates: templates.into(),
        template_share,
        ..stock(&["red"], upgrades)
    }
}

#[test]
fn a_dungeon_can_be_all_templates_or_a_mix() {
    for (share, seed) in [1.0, 0.5]
        .into_iter()
        .flat_map(|it| (0..4).map(move |seed| (it, seed)))
    {
        let settings = using(&[template(CROSSING, &[])], share, &["boots"]);
        let dungeon = settings.generate(seed).unwrap();
        assert_explorable(&settings, &dungeon, &format!("share {share}, seed {seed}"));
        let generated = dungeon.rooms.iter().filter(|it| it.style.is_some()).count();
        assert!(if share == 1.0 {
            generated == 0
        } else {
            (1..13).contains(&generated)
        });
        for (index, room) in dungeon.rooms.iter().enumerate() {
            let Some((_, corner)) = room.template else {
                continue;
            };
            assert_eq!((room.spot.x - corner.x, room.spot.y - corner.y), (3, 9));
            assert_eq!(
                dungeon.grid.tile(corner.x + 5, corner.y + 4),
                Tile::Platform
            );
            let enemies = dungeon.enemies.iter().filter(|it| it.0 == index).count();
            assert!(room.role != RoomRole::Fight || enemies == 1);
            assert!(room.role != RoomRole::Start || enemies == 0);
        }
    }
}

#[test]
fn a_template_that_is_not_a_whole_number_of_screens_gets_thicker_walls() {
    for seed in 0..3 {
        let mut settings = using(&[template(CROSSING, &[])], 0.7, &[]);
        settings.screen_size = Some((25, 15));
        let dungeon = settings.generate(seed).unwrap();
        assert!(dungeon.rooms.iter().any(|it| it.template.is_some()));
        assert_explorable(&settings, &dungeon, &format!("seed {seed}"));
    }
}

#[test]
fn a_template_that_needs_an_upgrade_comes_after_it_or_is_its_gate() {
    let mut later = 0;
    for seed in 0..4 {
        let settings = using(&[template(CLIFF, &["fight", "gate"])], 0.9, &["wings"]);
        let dungeon = settings.generate(seed).unwrap();
        assert_explorable(&settings, &dungeon, &format!("seed {seed}"));
        let wings = dungeon
            .items
            .iter()
            .position(|it| it.id == "wings")
            .unwrap();
        for room in &dungeon.rooms {
            assert!(room.gate.is_none() || room.template.is_some());
            if room.template.is_some() && room.gate.is_none() {
                assert!(room.region > wings);
                later += 1;
            }
        }
    }
    assert!(later > 0);
}

#[test]
fn a_template_can_bring_a_role_of_its_own() {
    let mut settings = using(&[template(CROSSING, &["boss"])], 0.0, &[]);
    settings.role_order = vec![RoomRole::named("boss")];
    let rooms = settings.generate(1).unwrap().rooms;
    let made: Vec<_> = rooms
        .iter()
        .filter(|it| it.template.is_some())
        .map(|it| it.role.name())
        .collect();
    assert_eq!(made, ["boss"]);
}

#[test]
fn a_template_that_cannot_be_used_is_named() {
    let sealed = CROSSING.replace("#.......===........#", "#..................#");
    for (template, share, message) in [
        (
            template(CLIFF, &[]),
            0.5,
            "no fair jumps lead from the door at cell (0, 6) to the door at cell (23, 6)",
        ),
        (template(PIT, &[]), 0.5, "can get stuck at cell (10, 8)"),
        (
            template(&sealed, &[]),
            0.5,
            "no fair jumps lead from the door at cell (8, 0)",
        ),
        (
            template(CROSSING, &["gate"]),
            0.5,
            "a gate must have exactly two doors",
        ),
        (
            template(CROSSING, &["fight"]),
            1.0,
            "none can be a \"start\" room",
        ),
    ] {
        let error = using(&[template], share, &[])
            .generate(1)
            .unwrap_err()
            .to_string();
        assert!(error.contains(message), "{error:?} should have {message:?}");
    }
}

#[test]
fn a_gate_that_does_not_hold_is_not_replaced_in_silence() {
    let low = CLIFF.replace("#..........##..........#", "#......................#");
    let low = low.replacen("D..........##..........D", "D......................D", 1);
    assert!(
        using(&[template(CLIFF, &["gate"])], 0.0, &["wings"])
            .generate(1)
            .is_ok()
    );
    let error = using(&[template(&low, &["gate"])], 0.0, &["wings"])
        .generate(1)
        .unwrap_err();
    assert!(
        error
            .to_string()
            .contains("it is not a gate for any upgrade")
    );
}

#[test]
fn a_place_where_the_body_wedges_is_a_soft_lock() {
    let capsule = |width| MovementProfile {
        body_size: Vec2::new(width, 60.0),
        body_shape: BodyShape::Capsule,
        ..Default::default()
    };
    let careful = MovementProfile {
        floor_max_angle: 0.7,
        ..Default::default()
    };
    let (notch, valley) = ("#########.##########", r"#########\/#########");
    for (movement, floor, is_wedge) in [
        (capsule(40.0), notch, true),
        (capsule(60.0), notch, false),
        (careful, valley, true),
        (MovementProfile::default(), valley, false),
    ] {
        let wall = "####################";
        let (air, door) = ("#..................#", "D..................D");
        let text = [wall, air, air, air, air, door, door, door, floor, wall].join("\n");
        let mut settings = crate::support::settings(&[movement], &[], &[]);
        (settings.room_count, settings.templates) = (3, vec![template(&text, &[])]);
        let error = settings.generate(1).err().map(|it| it.to_string());
        assert_eq!(
            error.as_deref(),
            is_wedge.then_some("the template: a character can get stuck at cell (9, 8)")
        );
    }
}

#[test]
fn a_pocket_that_nobody_can_get_into_is_allowed() {
    let pocket = PIT.replacen("########....########", "####################", 1);
    assert!(
        using(&[template(&pocket, &[])], 0.5, &[])
            .generate(1)
            .is_ok()
    );
}

#[test]
fn text_is_read_however_it_was_saved_and_mistakes_are_named() {
    let clean = Template::parse(CROSSING).unwrap();
    let saved = format!(
        "\u{feff}{}  \r\n\r\n",
        CROSSING.replace('\n', " \r\n").replace("    ", "\t")
    );
    assert_eq!(Template::parse(&saved).as_ref(), Ok(&clean));
    assert_eq!(Template::parse(&clean.to_text()), Ok(clean));
    for (text, message) in [
        ("", "from 3 to 256 columns and rows"),
        ("###\nD.#\n##", "line 3: the row has 2 cells"),
        ("###\nDé#\n###", "line 2: 'é' in column 2"),
        ("###\n#.#\n###", "it has no door"),
        ("###\nD..\n###", "cell (2, 1): the border must be solid"),
        (
            "D##\n#.#\n###",
            "cell (0, 0): a door must touch exactly one side",
        ),
        ("####\nD..#\n^..#\n####", "needs solid ground under it"),
        ("####\nD**#\n####", "line 2: there is a second *"),
    ] {
        let error = Template::parse(text).unwrap_err().to_string();
        assert!(error.contains(message), "{error:?} should have {message:?}");
    }
}
