//! An edit changes only its own lines, and new text has the style of the file.

use cripta_core::{LinkKind, TreeDraft};
use serde_json::json;

use crate::{open, path};

const TYPED: &str = "// Mine\r\n{\r\n\tnodos: [\r\n\t\t{\r\n\t\t\tid: 'a', // the root\r\n\t\t\tposicion: [+1.0, .5],\r\n\t\t\tnota: 1e0,\r\n\t\t},\r\n\t\t{id: 'b', requiere: [{nodo: 'a'}]},\r\n\t],\r\n}";

#[test]
fn new_text_follows_the_manner_of_the_file() {
    let mut draft = open(TYPED);
    draft
        .set(&path(json!(["nodos", 0, "nombre"])), &json!("It's \"A\""))
        .unwrap();
    draft
        .set(&path(json!(["nodos", 0, "posicion"])), &json!([1.0, 2.0]))
        .unwrap();
    let expected = TYPED
        .replace("root\r\n", "root\r\n\t\t\tnombre: 'It\\'s \"A\"',\r\n")
        .replace(".5]", "2]");
    assert_eq!(draft.text(), expected);
}

#[test]
fn a_new_tree_is_laid_out_in_lines() {
    let mut draft = TreeDraft::default();
    draft.add_node().unwrap();
    draft.add_node().unwrap();
    draft.link(1, LinkKind::Requires, 0, 1).unwrap();
    let expected = r#"{
  "version": 1,
  "nodes": [
    {
      "id": "skill_1"
    },
    {
      "id": "skill_2",
      "requires": [{"node": "skill_1", "rank": 1}]
    }
  ]
}
"#;
    assert_eq!(draft.text(), expected);
}

#[test]
fn only_saved_ids_are_recorded() {
    let folder = tempfile::tempdir().unwrap();
    let mut draft = open(TYPED);
    let former = |draft: &TreeDraft, node: usize| draft.data()["nodos"][node]["antes"].clone();
    draft.rename_node(0, "x").unwrap();
    draft.rename_node(0, "y").unwrap();
    assert_eq!(former(&draft, 0), json!(["a"]));
    assert_eq!(draft.data()["nodos"][1]["requiere"][0]["nodo"], "y");
    assert!(draft.rename_node(1, "a").unwrap_err().contains("former id"));
    assert!(
        draft
            .rename_node(1, "y")
            .unwrap_err()
            .contains("another node")
    );
    draft.rename_node(0, "a").unwrap();
    assert_eq!(draft.text(), TYPED);

    draft.rename_node(0, "x").unwrap();
    draft.save(&folder.path().join("tree.json")).unwrap();
    draft.rename_node(0, "a").unwrap();
    assert_eq!(former(&draft, 0), json!(["x"]));
    draft.add_node().unwrap();
    draft.rename_node(2, "fresh").unwrap();
    assert!(former(&draft, 2).is_null());
}

#[test]
fn deleting_mends_links_and_reports_comments() {
    let mut draft = open(TYPED);
    draft.remove_node(0).unwrap();
    assert_eq!(draft.data(), json!({"nodos": [{"id": "b"}]}));
    assert_eq!(draft.lost_comments(), ["// the root"]);
    draft.rollback();
    assert!(!draft.is_modified());
}

#[test]
fn one_of_two_equal_ids_leaves_the_links_alone() {
    let mut draft = open(r#"{"nodos":[{"id":"a"},{"id":"a"},{"id":"b","excluye":["a"]}]}"#);
    draft.rename_node(1, "c").unwrap();
    assert_eq!(
        draft.text(),
        r#"{"nodos":[{"id":"a"},{"id":"c"},{"id":"b","excluye":["a"]}]}"#
    );
}

#[test]
fn a_wrong_value_is_never_overwritten_in_passing() {
    let mut draft = open(r#"{"nodos": [{"id": "a"}, {"id": "b", "requiere": "a"}]}"#);
    let refusal = draft.link(1, LinkKind::Requires, 0, 1).unwrap_err();
    assert_eq!(refusal, "nodos[1].requiere is not a list");
    let places: Vec<_> = draft.problems().iter().map(|it| it.node).collect();
    assert_eq!(places, [Some(1)]);
}

#[test]
fn broken_syntax_gives_its_line() {
    let problem = TreeDraft::from_bytes("t.json", b"{\r\n\"nodos\": [\r\n{} {}]}").unwrap_err();
    assert_eq!(problem.line, Some(3));
}

#[test]
fn an_entry_comes_and_goes_without_moving_its_neighbours() {
    for (without, with) in [
        ("{a: {id: 1}}", "{a: {id: 1, rama: 2}}"),
        ("{a: { id: 1 }}", "{a: { id: 1, rama: 2 }}"),
        ("{a:{id:1,coste:3}}", "{a:{id:1,rama:2,coste:3}}"),
        ("{a: {}}", "{a: {rama: 2}}"),
        (
            "{a: {\n\n  id: 1 // one\n\n}}",
            "{a: {\n\n  id: 1, // one\n  rama: 2\n\n}}",
        ),
    ] {
        let mut draft = open(without);
        draft.set(&path(json!(["a", "rama"])), &json!(2)).unwrap();
        assert_eq!(draft.text(), with);
        draft.erase(&path(json!(["a", "rama"]))).unwrap();
        assert_eq!(draft.text(), without);
    }
}

#[test]
fn a_removed_entry_leaves_no_gap() {
    for (before, index, after) in [
        ("{a: [1, 2, 3]}", 0, "{a: [2, 3]}"),
        ("{a: [1, 2, 3]}", 1, "{a: [1, 3]}"),
        ("{a: [1,\n  2]}", 1, "{a: [1]}"),
        (
            "{a: [\n  // one\n  1,\n  2\n]}",
            0,
            "{a: [\n  // one\n  2\n]}",
        ),
    ] {
        let mut draft = open(before);
        draft.erase(&path(json!(["a", index]))).unwrap();
        assert_eq!(draft.text(), after);
    }
}

#[test]
fn a_renamed_key_keeps_its_place_and_its_quotes() {
    let mut draft = open("{a: 1, 'b' /* two */ : 2, true: 3}");
    for (old, new) in [("a", "x"), ("b", "y"), ("true", "two words")] {
        draft.rename_key(&path(json!([old])), new).unwrap();
    }
    assert_eq!(draft.text(), "{x: 1, 'y' /* two */ : 2, 'two words': 3}");
}

#[test]
fn a_file_with_a_byte_order_mark_is_saved_as_plain_utf8() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("tree.json");
    let marked = format!("\u{feff}{TYPED}");
    let utf16 = |unit: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(unit).collect();
    let utf8: Vec<u8> = marked.clone().into();
    for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), utf8] {
        let mut draft = TreeDraft::from_bytes("", &bytes).unwrap();
        assert!(!draft.is_modified());
        assert_eq!(draft.saved_bytes(), bytes);
        draft
            .set(&path(json!(["nodos", 0, "nota"])), &json!("ñ"))
            .unwrap();
        assert!(draft.is_modified());
        draft.save(&file).unwrap();
        assert!(!draft.is_modified());
        let saved = std::fs::read_to_string(&file).unwrap();
        assert_eq!(saved, TYPED.replace("1e0", "'ñ'"));
    }
}

#[cfg(unix)]
#[test]
fn saving_keeps_a_link_and_respects_read_only() {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let (real, link) = (folder.path().join("real"), folder.path().join("link"));
    fs::write(&real, "{}").unwrap();
    symlink(&real, &link).unwrap();
    open(TYPED).save(&link).unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o444)).unwrap();
    assert!(TreeDraft::default().save(&link).is_err());
    assert_eq!(fs::read_to_string(&real).unwrap(), TYPED);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}
