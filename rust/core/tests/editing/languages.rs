//! An edit may name keys in either language, and the file keeps its own.

use cripta_core::{Language, LinkKind, TreeDraft};
use serde_json::json;

use crate::{open, path};

#[test]
fn new_keys_follow_the_file_whichever_language_the_edit_uses() {
    let edits = [
        (
            json!(["nodes", 0, "effects", 0]),
            json!({"stat": "value", "mode": "percent", "value": 1}),
        ),
        (
            json!(["nodos", 0, "efectos", 0]),
            json!({"stat": "value", "modo": "porcentual", "valor": 1}),
        ),
    ];
    for (steps, effect) in edits {
        let edited = |text| {
            let mut draft = open(text);
            draft.set(&path(steps.clone()), &effect).unwrap();
            draft
                .set(&path(json!(["nodes", 0, "unlocks"])), &json!("u"))
                .unwrap();
            draft.text().to_owned()
        };
        assert_eq!(
            edited("{nodes: [{id: 'a'}]}"),
            "{nodes: [{id: 'a', effects: [{stat: 'value', mode: 'percent', value: 1}], unlocks: 'u'}]}"
        );
        assert_eq!(
            edited("{nodos: [{id: 'a'}]}"),
            "{nodos: [{id: 'a', efectos: [{stat: 'value', modo: 'porcentual', valor: 1}], desbloquea_habilidad: 'u'}]}"
        );
    }
}

#[test]
fn a_mixed_file_keeps_each_spelling() {
    let text = "{nodes: [{id: 'a', coste: 1, efectos: [{stat: 's', mode: 'plano'}]}, {id: 'b', requiere: [{node: 'a'}]}]}";
    let mut draft = open(text);
    draft
        .set(&path(json!(["nodes", 0, "cost"])), &json!(2))
        .unwrap();
    draft
        .set(
            &path(json!(["nodes", 0, "effects", 0, "mode"])),
            &json!("percent"),
        )
        .unwrap();
    draft.link(1, LinkKind::Requires, 0, 2).unwrap();
    draft.rename_node(0, "z").unwrap();
    assert_eq!(
        draft.text(),
        "{nodes: [{id: 'z', coste: 2, efectos: [{stat: 's', mode: 'porcentual'}], former_ids: ['a']}, {id: 'b', requiere: [{node: 'z', rank: 2}]}]}"
    );
}

#[test]
fn only_known_keys_are_translated_and_none_is_lost() {
    let draft = open(
        "{stats: {valor: 1}, nodos: [{rangos: 1, ranks: 2, rango: 3, meta: {nombre: 'plano'}, requiere_stats: {nivel: 1}}]}",
    );
    let node = json!({"rangos": 1, "ranks": 2, "rango": 3, "meta": {"nombre": "plano"}, "requires_stats": {"nivel": 1}});
    assert_eq!(
        draft.data_in(Language::English),
        json!({"stats": {"valor": 1}, "nodes": [node]})
    );
}

#[test]
fn a_new_tree_is_in_english_and_a_two_way_link_is_written_once() {
    let mut draft = TreeDraft::default();
    (0..2).for_each(|_| draft.add_node().unwrap());
    draft.link(1, LinkKind::Links, 0, 1).unwrap();
    draft.link(0, LinkKind::Links, 1, 1).unwrap();
    assert_eq!(
        draft.data()["nodes"],
        json!([{"id": "skill_1"}, {"id": "skill_2", "links": ["skill_1"]}])
    );
    assert_eq!(draft.problems()[0].node, Some(0));
    draft.unlink(0, LinkKind::Links, 1).unwrap();
    assert_eq!(draft.data()["nodes"][1], json!({"id": "skill_2"}));
}
