//! Each mistake in a tree, catalogue or rewards file is reported with its line.

use cripta_core::{Catalogue, Points, Rewards, Stats};

use crate::support::{LEVEL_CAP, messages, problems, read_tree, source, tree_file};

#[test]
fn every_problem_comes_at_once_with_its_file_line_and_node() {
    let found = problems(&[
        "{id: 'vigor', rangos: 2}",
        "{id: 'vigor'}",
        "{id: 'a', requiere: [{nodo: 'vigro'}]}",
        "{id: 'b', efectos: [{stat: 'fuersa', valor: 1}]}",
        "{id: 'c', efectos: [{stat: 'fuerza', modo: 'plamo', valor: 1}]}",
        "{id: 'd', rango: 2}",
        "{id: 'e', requiere: [{nodo: 'vigor', rango: 3}]}",
        "{id: 'f', requiere: [{nodo: 'g'}]}",
        "{id: 'g', requiere: [{nodo: 'h'}]}",
        "{id: 'h', requiere: [{nodo: 'f'}]}",
        "{id: 'i', nivel_min: 61}",
        "{id: 'j', coste: -1}",
        "{id: 'k', rangos: 2, coste: [1, 1.5]}",
        "{id: 'l', requiere_alguno: [{nodo: 'f'}]}",
        "{id: 'm', requiere: [{nodo: 'a'}], excluye: ['vigor'], requiere_alguno: [{nodo: 'e'}]}",
        "{id: 'n', excluye: ['b']}",
        "{id: 'o', requiere: [{nodo: 'n'}, {nodo: 'b'}]}",
        "{id: 'p', rama: 'alone', puntos_en_rama: 1}",
        "{id: 'q', rangos: 3, coste: [1, 2]}",
        "{nombre: 'r'}",
    ]);
    let expected = [
        r#"3: node "vigor": duplicate id, first used on line 2"#,
        r#"4: node "a": requires the unknown node "vigro" (did you mean "vigor"?)"#,
        r#"5: node "b": unknown stat "fuersa" (did you mean "fuerza"?)"#,
        r#"6: node "c": efectos[0].modo: must be one of "plano", "porcentual", "multiplicativo", not "plamo" (did you mean "plano"?)"#,
        r#"7: node "d": unknown key "rango" (did you mean "rangos"?)"#,
        r#"8: node "e": requires rank 3 of "vigor", which has only 2"#,
        r#"9: node "f": its requirements form a cycle: f -> g -> h -> f"#,
        r#"12: node "i": nivel_min 61 is above the curve's last level, 60"#,
        r#"13: node "j": coste: must be 0 or more, not -1"#,
        r#"14: node "k": coste[1]: must be a whole number, not 1.5"#,
        r#"15: node "l": no root reaches it: all of its alternatives are unreachable"#,
        r#"16: node "m": can never be bought: it needs "vigor", and they exclude each other"#,
        r#"18: node "o": can never be bought: it needs both "b" and "n", which exclude each other"#,
        r#"19: node "p": no root reaches it: puntos_en_rama is 1, but only 0 can be spent before it"#,
        r#"20: node "q": coste lists 2 costs, but rangos is 3; give one for each rank"#,
        r#"21: nodos[19]: the key "id" is missing"#,
    ];
    assert_eq!(found, expected.map(|rest| format!("f.json:{rest}")));
}

#[test]
fn the_line_is_that_of_the_key_at_fault() {
    let node = "{\nid: 'a',\nnivel_min: 99,\nrequiere: [\n{nodo: 'b'}],\ncoste:\n'x'}";
    let found = problems(&[node]);
    let lines: Vec<_> = found.iter().filter_map(|it| it.split(':').nth(1)).collect();
    assert_eq!(lines, ["4", "6", "8"]);
}

#[test]
fn a_node_may_not_need_exclude_or_replace_itself() {
    for (keys, cause) in [
        ("requiere: [{nodo: 'a'}]", "cycle: a -> a"),
        ("requiere_alguno: [{nodo: 'a'}]", "no root reaches it"),
        ("excluye: ['a']", "excludes itself"),
        ("antes: ['a']", "still a node's id"),
    ] {
        let found = problems(&[format!("{{id: 'a', {keys}}}")]);
        assert!(found.len() == 1 && found[0].contains(cause), "{found:?}");
    }
}

#[test]
fn a_branch_or_unlock_spelled_two_ways_is_not_silently_two() {
    let found = problems(&[
        "{id: 'a', rama: 'fuego', desbloquea_habilidad: 'bola'}",
        "{id: 'b', rama: 'Fuego', requiere_desbloqueo: 'bola '}",
    ]);
    let expected = [
        r#"rama "Fuego" is spelled "fuego""#,
        r#"requiere_desbloqueo "bola " is spelled "bola""#,
    ];
    let whole = |part| format!(r#"f.json:3: node "b": {part} in node "a"; use one form"#);
    assert_eq!(found, expected.map(whole));
}

#[test]
fn a_loop_of_alternatives_is_legal_while_a_root_reaches_it() {
    let a = "{id: 'a', requiere_alguno: [{nodo: 'b'}, {nodo: 'root'}]}";
    let b = "{id: 'b', requiere_alguno: [{nodo: 'a'}]}";
    assert_eq!(problems(&[a, b, "{id: 'root'}"]), [""; 0]);
    let rootless = "{id: 'root', requiere: [{nodo: 'b'}]}";
    assert_eq!(problems(&[a, b, rootless]).len(), 3);
}

#[test]
fn an_exclusion_that_an_alternative_avoids_is_legal() {
    let with = |rivals| {
        let ways = "requiere_alguno: [{nodo: 'a'}, {nodo: 'b'}]";
        let last = format!("{{id: 'c', {ways}, excluye: {rivals}}}");
        problems(&["{id: 'a'}", "{id: 'b'}", &last])
    };
    assert_eq!(with("['a']"), [""; 0]);
    assert!(with("['a', 'b']")[0].contains("excludes all of its alternatives"));
}

#[test]
fn a_node_that_the_levels_cannot_pay_for_is_only_a_warning() {
    let tree = read_tree(tree_file(&[
        "{id: 'a', coste: 4}",
        "{id: 'b', coste: 4}",
        "{id: 'c', coste: 3, requiere: [{nodo: 'a'}, {nodo: 'b'}]}",
    ]));
    let warnings = |income| messages(tree.as_ref().unwrap().warnings(&Points::of("", income)));
    assert_eq!(warnings(11), [""; 0]);
    let expected = "its last rank takes at least 11 points in all, but the levels pay only 10";
    assert_eq!(warnings(10), [format!("f.json:4: node \"c\": {expected}")]);
}

#[test]
fn a_newer_format_gets_one_clear_problem() {
    let found = read_tree("{version: 2, nudos: []}").unwrap_err();
    let expected = "f.json:1: version 2 is newer than this Cripta reads (1); update the addon";
    assert_eq!(found, [expected]);
}

#[test]
fn a_catalogue_reports_all_of_its_problems() {
    let file = "{mejoras: [
        {id: 'a', efectos: [{stat: 'suerte', valor: 1}]},
        {id: 'a'},
        {id: 'b', coste: [1], factor: 2},
    ], records: {t: 'menos'}}";
    let found = Catalogue::read(&source(file).unwrap()).unwrap_err();
    let expected = [
        r#"f.json:2: upgrade "a": unknown stat "suerte"; declare it under "stats""#,
        r#"f.json:3: upgrade "a": duplicate id"#,
        r#"f.json:4: upgrade "b": give a list of costs or a factor, not both"#,
        r#"f.json:5: records.t: must be one of "mayor", "menor", not "menos" (did you mean "menor"?)"#,
    ];
    assert_eq!(messages(found), expected);
}

#[test]
fn a_catalogues_prerequisites_and_former_ids_are_checked_as_a_trees_are() {
    let file = "{mejoras: [
        {id: 'vida', antes: ['salud', 'b']},
        {id: 'b', requiere: [{nodo: 'salud'}, {nodo: 'vida', rango: 2}]},
        {id: 'c', requiere: [{nodo: 'd'}]},
        {id: 'd', requiere: [{nodo: 'c'}]},
    ]}";
    let found = Catalogue::read(&source(file).unwrap()).unwrap_err();
    let expected = [
        r#"f.json:2: upgrade "vida": antes lists "b", which is still an upgrade's id"#,
        r#"f.json:3: upgrade "b": requires the unknown upgrade "salud" (did you mean "vida", its new id?)"#,
        r#"f.json:3: upgrade "b": requires rank 2 of "vida", which has only 1"#,
        r#"f.json:4: upgrade "c": its requirements form a cycle: c -> d -> c"#,
    ];
    assert_eq!(messages(found), expected);
}

#[test]
fn rewards_report_all_of_their_problems() {
    let file = "{niveles: [\n{nivel: 1, puntos: 1},\n{nivel: 61},\n{nivel: 5, hasta: 9}]}";
    let found = Rewards::read(&source(file).unwrap(), &Stats::default(), LEVEL_CAP).unwrap_err();
    let expected = [
        "f.json:2: the reward for level 1: level 1 is never gained, so it pays no points; start at 2",
        "f.json:3: the reward for level 61: the curve ends at level 60",
        "f.json:4: the reward for level 5: hasta needs cada, the interval to repeat at",
    ];
    assert_eq!(messages(found), expected);
}
