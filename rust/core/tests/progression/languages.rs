//! Data files may use English keys or Spanish ones, and their problems use the file's own words.

use cripta_core::{Catalogue, Effect, Mode, Rewards, Stats};

use crate::support::{LEVEL_CAP, messages, read_tree, source};

fn english_problems(nodes: &[&str]) -> Vec<String> {
    let file = format!("{{nodes: [\n{}\n]}}", nodes.join(",\n"));
    read_tree(file).err().unwrap_or_default()
}

/// All that was read, without the offsets and the text, which differ between the languages.
fn meaning(read: impl std::fmt::Debug) -> String {
    let text = format!("{read:#?}");
    let mut lines = text.lines().map(str::trim);
    let mut kept = Vec::new();
    while let Some(line) = lines.next() {
        if line.ends_with("SourceOffset(") {
            lines.next();
        } else if !line.starts_with("language:") {
            kept.push(line);
        }
    }
    kept.concat()
}

#[test]
fn a_tree_means_the_same_in_both_languages() {
    let english = "{nodes: [{id: 'a', ranks: 2}, {id: 'c'},
        {id: 'b', name: 'N', description: 'D', icon: 'I', position: [1, 2], branch: '', ranks: 2,
         cost: [1, 2], min_level: 3, requires: [{node: 'a', rank: 2}], requires_any: [{node: 'a'}],
         excludes: ['c'], branch_points_required: 1, requires_unlock: 'u', unlocks: 'v',
         former_ids: ['z'], effects: [{stat: 'fuerza', mode: 'flat', value: 1},
         {stat: 'fuerza', mode: ' Percent', value: 2}, {stat: 'fuerza', mode: 'multiplier', value: 3}]}]}";
    let spanish = "{nodos: [{id: 'a', rangos: 2}, {id: 'c'},
        {id: 'b', nombre: 'N', descripcion: 'D', icono: 'I', posicion: [1, 2], rama: '', rangos: 2,
         coste: [1, 2], nivel_min: 3, requiere: [{nodo: 'a', rango: 2}], requiere_alguno: [{nodo: 'a'}],
         excluye: ['c'], puntos_en_rama: 1, requiere_desbloqueo: 'u', desbloquea_habilidad: 'v',
         antes: ['z'], efectos: [{stat: 'fuerza', modo: 'plano', valor: 1},
         {stat: 'fuerza', modo: 'porcentual', valor: 2}, {stat: 'fuerza', modo: 'multiplicativo', valor: 3}]}]}";
    let read = |file| meaning(read_tree(file).unwrap().nodes());
    assert_eq!(read(english), read(spanish));
    assert_ne!(read(english), read(&spanish.replace("'v'", "'w'")));
}

#[test]
fn rewards_and_catalogues_mean_the_same_in_both_languages() {
    let rewards = |file: &str| {
        meaning(Rewards::read(&source(file).unwrap(), &Stats::default(), LEVEL_CAP).unwrap())
    };
    assert_eq!(
        rewards(
            "{levels: [{level: 2, every: 3, until: 9, points: 1, branch_points: {a: 2}, unlocks: ['u']}]}"
        ),
        rewards(
            "{niveles: [{nivel: 2, cada: 3, hasta: 9, puntos: 1, puntos_de_rama: {a: 2}, desbloquea: ['u']}]}"
        )
    );
    let catalogue = |file: &str| meaning(Catalogue::read(&source(file).unwrap()).unwrap());
    assert_eq!(
        catalogue(
            "{upgrades: [{id: 'a', cost: 4, unlocks: ['u']}], records: {t: 'lower', s: 'higher'}, old_costs: {b: 1}}"
        ),
        catalogue(
            "{mejoras: [{id: 'a', coste: 4, desbloquea: ['u']}], records: {t: 'menor', s: 'mayor'}, costes_antiguos: {b: 1}}"
        )
    );
}

#[test]
fn a_script_may_mix_the_languages_in_a_list_of_effects() {
    let list = source("[{stat: 'a', modo: 'percent', value: 2}]").unwrap();
    let effect = &Effect::read_list(&list).unwrap()[0];
    assert_eq!((effect.mode, effect.value), (Mode::Percent, 2.0));
}

#[test]
fn the_names_of_stats_and_branches_are_not_translated() {
    let file = "{stats: {value: 1, valor: 2}, nodes: [{id: 'a', branch: 'level', effects: [{stat: 'valor', value: 1}]}]}";
    let tree = read_tree(file).unwrap();
    assert!(tree.branches().eq(["level"]));
    assert_eq!(tree.nodes()[0].effects[0].stat, "valor");
    assert!(read_tree(file.replace(", valor: 2", "")).is_err());
}

#[test]
fn an_english_file_gets_english_keys_in_its_problems() {
    let found = english_problems(&[
        "{id: 'a', rank: 2}",
        "{id: 'b', effects: [{stat: 'fuerza', mode: 'percnt', value: 1}, {stat: 'fuerza'}]}",
        "{id: 'c',\nmin_level: 61}",
        "{id: 'd', cost: [1, 2]}",
        "{id: 'e', former_ids: ['a']}",
        "{id: 'f', branch: 'x', branch_points_required: 1, unlocks: 'u'}",
        "{id: 'g', branch: 'X', unlocks: 'U'}",
    ]);
    let expected = [
        r#"2: node "a": unknown key "rank" (did you mean "ranks"?)"#,
        r#"3: node "b": effects[0].mode: must be one of "flat", "percent", "multiplier", not "percnt" (did you mean "percent"?)"#,
        r#"3: node "b": effects[1]: the key "value" is missing"#,
        r#"5: node "c": min_level 61 is above the curve's last level, 60"#,
        r#"6: node "d": cost lists 2 costs, but ranks is 1; give one for each rank"#,
        r#"7: node "e": former_ids lists "a", which is still a node's id"#,
        r#"8: node "f": no root reaches it: branch_points_required is 1, but only 0 can be spent before it"#,
        r#"9: node "g": branch "X" is spelled "x" in node "f"; use one form"#,
        r#"9: node "g": unlocks "U" is spelled "u" in node "f"; use one form"#,
    ];
    assert_eq!(found, expected.map(|rest| format!("f.json:{rest}")));

    let tree = read_tree("{nodes: [{id: 'a', min_level: 9}]}").unwrap();
    assert!(messages(tree.problems(8))[0].contains("min_level 9"));
    let file = source("{levels: [{level: 5, until: 9}]}").unwrap();
    let found = messages(Rewards::read(&file, &Stats::default(), LEVEL_CAP).unwrap_err());
    assert!(found[0].ends_with("until needs every, the interval to repeat at"));
}

#[test]
fn a_mixed_file_gets_each_key_as_it_was_typed() {
    for (keys, message) in [
        ("nivel_min: 61", "nivel_min 61 is above"),
        ("coste: -1", "coste: must be 0 or more"),
        ("nivel_mim: 2", "(did you mean \"nivel_min\"?)"),
        ("descripsion: ''", "(did you mean \"description\"?)"),
        ("ranks: 1, ranks: 1", "the key \"ranks\" is given twice"),
        (
            "ranks: 1, rangos: 1",
            "\"ranks\" and \"rangos\" are the same key",
        ),
        (
            "rangos: 1, ranks: 1",
            "\"rangos\" and \"ranks\" are the same key",
        ),
        (
            "desbloquea: 'u', desbloquea_habilidad: 'u'",
            "\"desbloquea\" and \"desbloquea_habilidad\" are the same key",
        ),
    ] {
        let found = english_problems(&[&format!("{{id: 'a', {keys}}}")]);
        assert!(found.len() == 1 && found[0].contains(message), "{found:?}");
    }
}
