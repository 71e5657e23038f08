//! Fuzzes the tree editor's changes to the text of a file.

use cripta_core::{Language, LinkKind, TreeDraft};
use serde_json::{Value, json};

use crate::seeds::file;
use crate::{Choices, Target};

const HAND_WRITTEN: &str = "// Skills\r\n{ nodos: [ /* first */ {id: 'a', coste: [+1, .5,],}, // a\r\n\
    \t{'id': \"b\", requiere: [{nodo: 'a'}], excluye: []},\r\n\r\n], stats: {} } // end";

/// The documents are a tree file, and a JSON list of values to write into it.
pub const TARGET: Target = Target {
    name: "editor",
    documents: 2,
    run,
    samples: || {
        let values = json!(["a", "it's", 0, 2.5, null, [1, 2], {"nodo": "a", "rango": 1}]);
        let trees = [
            file("tests/save/fixtures/arbol_1.json"),
            file("tests/progression/fixtures/tree_english.json"),
            HAND_WRITTEN.into(),
            "{}".into(),
        ];
        trees.map(|it| vec![it, values.to_string().into()]).into()
    },
};

fn run(documents: &[&[u8]], choices: &mut Choices) -> bool {
    let Ok(mut draft) = TreeDraft::from_bytes("fuzz.json", documents[0]) else {
        return false;
    };
    let values: Vec<Value> = serde_json::from_slice(documents[1]).unwrap_or_default();
    let original = draft.text().to_owned();
    while let Some(call) = choices.call(12) {
        drop(draft.all_or_nothing(|draft| edit(draft, call, &values, choices)));
    }
    draft.problems();
    draft.data_in(Language::Spanish);
    draft.lost_comments();
    TreeDraft::from_bytes("edited.json", draft.text().as_bytes()).expect("its own text");
    while draft.undo() {}
    assert_eq!(draft.text(), original);
    true
}

fn edit(
    draft: &mut TreeDraft,
    call: u8,
    values: &[Value],
    choices: &mut Choices,
) -> Result<(), String> {
    let (node, value) = (choices.below(4), choices.pick(values));
    let name = value.as_str().unwrap_or_default();
    let kind = LinkKind::ALL[choices.below(4)];
    match call {
        0..=2 => draft.set(&path(&draft.data(), values, choices), &value),
        3 | 4 => draft.erase(&path(&draft.data(), values, choices)),
        5 => draft.rename_key(&path(&draft.data(), values, choices), name),
        6 => draft.add_node(),
        7 => draft.duplicate_node(node),
        8 => draft.remove_node(node),
        9 => draft.rename_node(node, name),
        10 => draft.link(node, kind, choices.below(4), choices.integer(3) as u32),
        _ => {
            draft.commit();
            draft.unlink(node, kind, choices.below(4))
        }
    }
}

/// Mostly leads to something that exists, or to the end of a list.
fn path(mut data: &Value, values: &[Value], choices: &mut Choices) -> Vec<Value> {
    let steps = (0..=choices.below(5)).map(|_| {
        let step = match data {
            _ if choices.below(8) == 7 => choices.pick(values),
            Value::Array(items) => choices.below(items.len() + 1).into(),
            Value::Object(entries) => entries
                .keys()
                .nth(choices.below(entries.len()))
                .cloned()
                .into(),
            _ => choices.pick(values),
        };
        data = match &step {
            Value::String(key) => &data[key],
            index => &data[index.as_u64().unwrap_or_default() as usize],
        };
        step
    });
    steps.collect()
}
