//! Theme files choose the pieces of a level, and their mistakes are reported.

use cripta_core::{LevelSettings, Source, Theme};

use crate::support::{hero, levels, moving, theme};

fn problems(json: &str) -> Vec<String> {
    let problems = Theme::read(&Source::from_text("t.json", json).unwrap()).unwrap_err();
    problems.iter().map(ToString::to_string).collect()
}

fn with_piece(rows: &[&str], backtrack_tiles: i64) -> LevelSettings {
    let json = serde_json::json!({"default_weight": 0, "families": {"stairs": 0.1}, "pieces": [{"id": "mine", "rows": rows}]});
    LevelSettings {
        theme: theme(&json.to_string()),
        backtrack_tiles,
        ..Default::default()
    }
}

#[test]
fn weights_choose_the_families() {
    let theme =
        theme(r#"{"default_weight": 0, "families": {"chasm": 1, "tunnel": 3, "shrine": 1}}"#);
    let settings = LevelSettings {
        theme,
        ..moving(hero())
    };
    let beats = levels(&settings, 10).flat_map(|layout| layout.beats);
    let families: std::collections::BTreeSet<_> = beats.map(|beat| beat.family).collect();
    assert_eq!(Vec::from_iter(families), ["chasm", "shrine", "tunnel"]);
}

#[test]
fn every_problem_is_reported_with_its_line() {
    let found = problems(
        r####"{"families": {"chasms": 1, "stairs": -1, "ferry": 1},
            "pieces": [{"id": "a", "rows": ["S.E", "#x#"]},
                       {"id": "hall", "rows": [".SE", "###"]}]}"####,
    );
    let expected = [
        "t.json:1: families: unknown key \"chasms\" (did you mean \"chasm\"?)",
        "t.json:1: families.stairs: must be 0 or more, not -1",
        "t.json:1: the family ferry needs \"moving_platforms\": true",
        "t.json:2: piece \"a\": row 2: 'x' in column 2 is none of # = ^ H / \\ . S E",
        "t.json:3: piece \"hall\": its id is that of a family or of another piece",
        "t.json:3: piece \"hall\": S must be in the first column, on a #",
    ];
    assert_eq!(found, expected);
    assert!(
        problems(r#"{"default_weight": 0, "families": {"tunnel": 1}}"#)[0]
            .contains("nothing in the theme needs a jump")
    );
}

#[test]
fn a_custom_piece_appears_as_it_was_written() {
    let settings = with_piece(&["..........", "....==....", "S........E", "##^^^^^^##"], 0);
    for layout in levels(&settings, 5) {
        let text = layout.grid.to_string();
        assert!(text.contains("#^^^^^^#") && text.contains(".==."), "{text}");
        assert!(layout.beats.iter().any(|beat| beat.family == "mine"));
    }
}

#[test]
fn a_piece_that_cannot_be_crossed_or_has_a_dead_end_is_refused_by_name() {
    let too_wide = ["S............E", "#............#"];
    let oubliette = [
        "S.....E", "##...##", "##...##", "##...##", "##...##", "#######",
    ];
    for rows in [&too_wide[..], &oubliette] {
        let error = with_piece(rows, -1).generate(1).unwrap_err().to_string();
        assert!(error.contains("\"mine\" cannot be crossed"), "{error}");
    }
}

#[test]
fn a_piece_that_needs_a_step_back_is_refused_under_a_backtrack_limit() {
    let rows = [
        "............",
        "............",
        "...######...",
        "==......#...",
        "S.......#..E",
        "############",
    ];
    assert!(with_piece(&rows, -1).generate(1).is_ok());
    assert!(
        with_piece(&rows, 4)
            .generate(1)
            .unwrap_err()
            .to_string()
            .contains("backtrack_tiles")
    );
}

#[test]
fn a_piece_may_have_the_name_of_a_family_that_is_newer_than_the_format() {
    let own = r######"{"pieces": [{"id": "hill", "weight": 50, "rows": [".....", "S.#.E", "#####"]}]}"######;
    let settings = LevelSettings {
        theme: crate::support::theme(own),
        ..Default::default()
    };
    assert!(
        settings
            .generate(1)
            .unwrap()
            .beats
            .iter()
            .any(|it| it.family == "hill")
    );
}

#[test]
fn a_theme_of_only_bridges_can_open_a_level() {
    let theme = crate::support::theme(r#"{"default_weight": 0, "families": {"bridge": 1}}"#);
    for movement in crate::support::profiles() {
        let settings = LevelSettings {
            theme: theme.clone(),
            ..crate::support::moving(movement)
        };
        assert!(crate::support::levels(&settings, 3).all(|it| it.beats[0].family == "bridge"));
    }
}
