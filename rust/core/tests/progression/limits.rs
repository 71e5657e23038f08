//! Very large and very deep files load, or are refused, without overflowing a small stack.

use cripta_core::{
    Character, MAX_FILE_BYTES, Points, Progression, SkillTree, Source, StatEvent, Stats,
};

use crate::support::{problems, read_tree, tree_file};

const NODES: usize = 100_000;

/// Half of what macOS gives a worker thread.
fn on_a_small_stack(test: impl FnOnce() + Send + 'static) {
    let thread = std::thread::Builder::new().stack_size(256 << 10);
    thread.spawn(test).unwrap().join().unwrap();
}

/// Each node requires the next, and the last has the keys `end`.
fn chain(end: &str) -> Vec<String> {
    let link = |n| format!("{{id: 'n{}', requiere: [{{nodo: 'n{n}'}}]}}", n - 1);
    let last = format!("{{id: 'n{}', {end}}}", NODES - 1);
    (1..NODES).map(link).chain([last]).collect()
}

#[test]
fn a_chain_of_100_000_nodes_is_loaded_planned_bought_and_saved() {
    on_a_small_stack(|| {
        let (mut progression, mut stats) = (Progression::default(), Stats::default());
        progression.set_points(NODES as i64).unwrap();
        let mut owner = Character {
            progression: &mut progression,
            stats: &mut stats,
        };
        let definition = read_tree(tree_file(&chain(""))).unwrap();
        assert_eq!(definition.warnings(&Points::of("", 10)).len(), NODES - 10);
        let mut tree = SkillTree::default();
        tree.patch(definition.into(), &mut owner);
        for step in tree
            .plan("n0", 1, owner.progression, owner.stats)
            .unwrap()
            .steps
        {
            tree.invest(&step, &mut owner).unwrap();
        }
        assert!(tree.refund("n5", &mut owner, &[]).is_err());
        let restored = tree.restore(&Source::from_value(&tree.save()), &mut owner, &[]);
        assert_eq!(restored.unwrap().refunds, []);
        assert_eq!(tree.respec(&mut owner).0, NODES as i64);
    });
}

#[test]
fn each_of_30_000_nodes_is_bought_and_refunded_by_itself() {
    const COUNT: usize = 30_000;
    let node = |n: usize| {
        let (parent, effect) = (n / 2, "efectos: [{stat: 'ataque', valor: 1}]");
        let rule = match n % 4 {
            _ if n < 8 => String::new(),
            0 => format!("requiere: [{{nodo: 'n{parent}'}}]"),
            1 => format!(
                "requiere_alguno: [{{nodo: 'n{parent}'}}, {{nodo: 'n{}'}}]",
                n - 1
            ),
            2 => format!("requiere_desbloqueo: 'u{parent}'"),
            _ => "puntos_en_rama: 5".into(),
        };
        format!("{{id: 'n{n}', desbloquea_habilidad: 'u{n}', {effect}, {rule}}}")
    };
    let definition = read_tree(tree_file(&Vec::from_iter((0..COUNT).map(node)))).unwrap();
    let (mut progression, mut stats) = (Progression::default(), Stats::default());
    progression.set_points(COUNT as i64).unwrap();
    let mut owner = Character {
        progression: &mut progression,
        stats: &mut stats,
    };
    let mut tree = SkillTree::default();
    tree.patch(definition.into(), &mut owner);
    let attack = |value: usize| [StatEvent::Changed("ataque".into(), value as f64)];
    for n in 0..COUNT {
        tree.invest(&format!("n{n}"), &mut owner).unwrap();
        assert_eq!(owner.stats.take_events(), attack(n + 1));
    }
    for n in (0..COUNT).rev() {
        tree.refund(&format!("n{n}"), &mut owner, &[]).unwrap();
        assert_eq!(owner.stats.take_events(), attack(n));
    }
    assert_eq!(progression.points().total(), COUNT as i64);
}

#[test]
fn a_cycle_of_100_000_nodes_is_printed_whole() {
    on_a_small_stack(|| {
        let found = problems(&chain("requiere: [{nodo: 'n0'}]"));
        assert_eq!(found.len(), 1);
        assert_eq!(found[0].matches(" -> ").count(), NODES);
    });
}

#[test]
fn a_wrong_reference_in_each_of_100_000_nodes_is_reported() {
    let node = |n| format!("{{id: 'n{n}', excluye: ['m{n}']}}");
    let nodes: Vec<_> = (0..NODES).map(node).collect();
    assert_eq!(problems(&nodes).len(), NODES);
}

#[test]
fn deep_nesting_is_refused() {
    on_a_small_stack(|| {
        for opener in ["[", "{a:"] {
            let found = read_tree(opener.repeat(1_000_000)).unwrap_err();
            assert!(
                found[0].contains("deeper than the limit of 64"),
                "{found:?}"
            );
        }
    });
}

#[test]
fn too_many_nodes_or_bytes_get_one_problem() {
    let expected = "f.json:1: nodos: must have at most 250000 entries, not 250001";
    assert_eq!(problems(&vec!["{}"; 250_001]), [expected]);
    let expected = "f.json: the file has 67108865 bytes; the limit is 64 MiB";
    let found = read_tree(vec![0; MAX_FILE_BYTES + 1]).unwrap_err();
    assert_eq!(found, [expected]);
}
