//! Random edits of randomly formatted files give the same values as the same edits of plain JSON,
//! and keep the comments.

use cripta_core::LinkKind;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use serde_json::{Value, json};

use crate::{open, path};

struct RandomFormatter {
    random: Pcg32,
    eol: &'static str,
    comments: usize,
}

impl RandomFormatter {
    fn new(seed: u64) -> Self {
        Self {
            random: Pcg32::new(seed, 1),
            eol: ["\n", "\r\n", "\r"][seed as usize % 3],
            comments: 0,
        }
    }

    fn below(&mut self, limit: usize) -> usize {
        self.random.next_u32() as usize % limit
    }

    fn space(&mut self) -> String {
        let (choice, eol) = (self.below(12), self.eol);
        self.comments += usize::from(choice < 2);
        match choice {
            0 => format!(" // note {}, \"]{eol}", self.comments),
            1 => format!("/* note {},{eol} '}} */", self.comments),
            2..6 => format!("{eol}  "),
            6 => "\u{a0}".into(),
            7 => " ".into(),
            _ => String::new(),
        }
    }

    fn write(&mut self, value: &Value) -> String {
        let (brackets, entries): (_, Vec<_>) = match value {
            Value::Array(items) => (['[', ']'], items.iter().map(|it| self.write(it)).collect()),
            Value::Object(pairs) => {
                let pairs = pairs.iter().map(|(key, it)| {
                    let quote = ["", "'", "\""][self.below(3)];
                    format!("{}{quote}{key}{quote}:{}", self.space(), self.write(it))
                });
                (['{', '}'], pairs.collect())
            }
            Value::Number(n) if self.below(2) == 0 => return format!("+{n}.0{}", self.space()),
            other => return format!("{}{other}{}", self.space(), self.space()),
        };
        let comma = [",", ""][usize::from(entries.is_empty() || self.below(2) == 0)];
        let ([opener, closer], entries) = (brackets, entries.join(","));
        format!(
            "{}{opener}{entries}{comma}{}{closer}",
            self.space(),
            self.space()
        )
    }

    fn value(&mut self, depth: usize) -> Value {
        match self.below(if depth == 0 { 2 } else { 4 }) {
            0 => self.below(9).into(),
            1 => ["", "ñ // x", "a\\\"'\n", "/*\\"][self.below(4)].into(),
            2 => (0..self.below(4)).map(|_| self.value(depth - 1)).collect(),
            _ => (0..self.below(4))
                .map(|key| (format!("k{key}"), self.value(depth - 1)))
                .collect(),
        }
    }
}

#[test]
fn edits_mean_what_they_say_and_lose_no_comment_unreported() {
    for seed in 0..600 {
        let mut formatter = RandomFormatter::new(seed);
        let mut model = json!({"k0": formatter.value(3), "k1": formatter.value(3), "k2": 1});
        let text = formatter.write(&model);
        let (mut draft, mut lost) = (open(&text), Vec::new());
        for _ in 0..12 {
            let key = format!("k{}", formatter.below(4));
            let length = model[&key].as_array().map_or(0, Vec::len);
            match formatter.below(4) {
                0 => {
                    draft.erase(&path(json!([key]))).unwrap();
                    model.as_object_mut().unwrap().remove(&key);
                }
                1 if length > 0 => {
                    let index = formatter.below(length);
                    draft.erase(&path(json!([key, index]))).unwrap();
                    model[&key].as_array_mut().unwrap().remove(index);
                }
                _ => {
                    model[&key] = formatter.value(3);
                    draft.set(&path(json!([key])), &model[&key]).unwrap();
                }
            }
            assert_eq!(open(draft.text()).data(), model, "seed {seed}");
            lost.extend(draft.lost_comments());
            draft.commit();
        }
        let everything = lost.concat() + draft.text();
        for number in 1..=formatter.comments {
            assert_eq!(
                everything.matches(&format!("note {number},")).count(),
                1,
                "seed {seed}"
            );
        }
        if text.contains(formatter.eol) {
            assert!(
                !draft
                    .text()
                    .replace(formatter.eol, "")
                    .contains(['\r', '\n']),
                "seed {seed}"
            );
        }
        let last = draft.text().to_owned();
        while draft.undo() {}
        assert_eq!(draft.text(), text, "seed {seed}");
        while draft.redo() {}
        assert_eq!(draft.text(), last, "seed {seed}");
    }
}

#[test]
fn node_edits_leave_no_dangling_reference() {
    for seed in 0..150 {
        let mut formatter = RandomFormatter::new(seed);
        let key = ["nodos", "nodes"][seed as usize % 2];
        let tree = json!({key: [{"id": "a"}, {"id": "b", "requiere": [{"nodo": "a"}]}]});
        let mut draft = open(&formatter.write(&tree));
        for _ in 0..25 {
            let count = draft.data()[key].as_array().unwrap().len().max(1);
            let (node, other) = (formatter.below(count), formatter.below(count));
            let kind = LinkKind::ALL[formatter.below(4)];
            let result = draft.all_or_nothing(|draft| match formatter.below(8) {
                0 => draft.add_node(),
                1 => draft.duplicate_node(node),
                2 => draft.remove_node(node),
                3 => draft.unlink(node, kind, other),
                4 | 5 => draft.rename_node(node, ["a", "b", "c", "é"][formatter.below(4)]),
                _ => draft.link(node, kind, other, 1),
            });
            assert!(
                !result.is_err_and(|cause| cause.contains("JSON")),
                "seed {seed}"
            );
            for found in draft.problems() {
                let message = found.problem.message;
                let faults = ["unknown", "duplicate", "antes", "former_ids", "same key"];
                assert!(
                    !faults.iter().any(|it| message.contains(it)),
                    "seed {seed}: {message}"
                );
                assert!(found.node.is_some(), "seed {seed}: {message}");
            }
        }
    }
}

#[test]
fn an_edit_and_its_opposite_restore_the_games_tree() {
    let text = include_str!("../../../../data/arbol_habilidades.json");
    let mut draft = open(text);
    let nodes = draft.data()["nodos"].as_array().unwrap().clone();
    for (index, node) in nodes.iter().enumerate() {
        draft.rename_node(index, "other").unwrap();
        draft.duplicate_node(index).unwrap();
        draft
            .link(index, LinkKind::RequiresAny, nodes.len(), 1)
            .unwrap();
        draft.remove_node(nodes.len()).unwrap();
        draft
            .rename_node(index, node["id"].as_str().unwrap())
            .unwrap();
        assert_eq!(draft.text(), text);
    }
}
