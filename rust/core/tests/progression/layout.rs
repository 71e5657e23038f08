//! The automatic layout of skill trees has no overlaps and few crossing links.
//!
//! To print the figures: `cargo test --release -p cripta-core --test progression layout --
//! --nocapture`

use std::collections::HashMap;
use std::time::Instant;

use cripta_core::TreeDefinition;
use serde_json::{Value, json};

use crate::support::{TestRandom, read_tree};

type Places = [[f64; 2]];

/// Each node needs an earlier one of its branch; one in `tangle` has a second way in as well.
fn nodes(seed: u64, count: usize, branches: usize, tangle: Option<usize>) -> Vec<Value> {
    let mut random = TestRandom::new(seed);
    let node = |index: usize| {
        let mut node = json!({"id": index.to_string(), "rama": (index % branches).to_string()});
        let earlier = |random: &mut TestRandom| {
            let back = 1 + random.below((index / branches).min(12));
            json!({"nodo": (index - back * branches).to_string()})
        };
        if index >= branches {
            let (first, second) = (earlier(&mut random), earlier(&mut random));
            if first != second && tangle.is_some_and(|it| random.one_in(it)) {
                node[["requiere", "requiere_alguno"][random.below(2)]] = json!([first, second]);
            } else {
                node["requiere"] = json!([first]);
            }
        }
        node
    };
    (0..count).map(node).collect()
}

fn tree(nodes: &[Value]) -> TreeDefinition {
    read_tree(json!({"nodos": nodes}).to_string()).unwrap()
}

fn links(tree: &TreeDefinition) -> Vec<[usize; 2]> {
    let index: HashMap<_, _> = tree.nodes().iter().map(|it| &*it.id).zip(0..).collect();
    let mut links = Vec::new();
    for (to, node) in tree.nodes().iter().enumerate() {
        let needs = node.requires.iter().chain(&node.requires_any);
        links.extend(needs.map(|it| [index[&*it.node], to]));
    }
    links
}

/// Of straight lines, as the control draws them.
fn crossings(tree: &TreeDefinition, places: &Places) -> usize {
    let lines: Vec<_> = links(tree).iter().map(|it| it.map(|n| places[n])).collect();
    let parts = |[a, b]: [[f64; 2]; 2], ends: [[f64; 2]; 2]| {
        let [c, d] = ends.map(|p| (b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0]));
        c * d < 0.0
    };
    let each = lines.iter().enumerate().map(|(index, &a)| {
        let crosses = |b: &&[[f64; 2]; 2]| parts(a, **b) && parts(**b, a);
        lines[..index].iter().filter(crosses).count()
    });
    each.sum()
}

/// The same rows and bands, each filled from the left in the file's order.
fn in_file_order(tree: &TreeDefinition, places: &Places) -> Vec<[f64; 2]> {
    let mut filled = HashMap::new();
    let each = tree.nodes().iter().zip(places).map(|(node, &[_, y])| {
        let band = tree.branches().position(|it| it == node.branch).unwrap();
        let x = filled.entry((band, y as i64)).or_insert(band as f64 * 1e4);
        *x += 1.0;
        [*x, y]
    });
    each.collect()
}

fn assert_apart(places: &Places) {
    for (index, a) in places.iter().enumerate() {
        for b in &places[..index] {
            let distance = (a[0] - b[0]).abs().max((a[1] - b[1]).abs());
            assert!(distance >= 1.0, "{a:?} overlaps {b:?}");
        }
    }
}

#[test]
fn a_plain_tree_has_no_crossing() {
    for seed in 0..200 {
        let tree = tree(&nodes(seed, 80, 1 + seed as usize % 4, None));
        assert_eq!(crossings(&tree, &tree.layout(false)), 0, "seed {seed}");
    }
}

#[test]
fn needs_are_above_branches_are_apart_and_few_links_cross() {
    let (mut ours, mut plain) = (0, 0);
    for seed in 0..200 {
        let tree = tree(&nodes(seed, 60, 3, Some(4)));
        let places = tree.layout(false);
        assert_eq!(places, tree.layout(false));
        assert_apart(&places);
        for [from, to] in links(&tree) {
            assert!(places[from][1] < places[to][1], "seed {seed}");
        }
        for (a, b) in (0..60).flat_map(|a| (0..60).map(move |b| (a, b))) {
            assert!(a % 3 >= b % 3 || places[a][0] < places[b][0], "seed {seed}");
        }
        ours += crossings(&tree, &places);
        plain += crossings(&tree, &in_file_order(&tree, &places));
    }
    println!("200 trees of 60 nodes: {ours} crossings; {plain} in file order");
    assert!(ours * 4 < plain);
}

#[test]
fn a_ring_of_alternatives_hangs_from_its_way_in() {
    let any = |id: &str, a: &str, b: &str| json!({"id": id, "requiere_alguno": [{"nodo": a}, {"nodo": b}]});
    let ring = [
        any("c", "a", "b"),
        any("a", "root", "c"),
        any("b", "root", "c"),
        json!({"id": "root"}),
    ];
    let places = tree(&ring).layout(false);
    assert_eq!(places, [[0.5, 2.0], [0.0, 1.0], [1.0, 1.0], [0.5, 0.0]]);
}

#[test]
fn placed_nodes_stay_and_the_others_keep_clear() {
    for seed in 0..200 {
        let (mut nodes, mut random) = (nodes(seed, 50, 2, Some(4)), TestRandom::new(seed));
        for (index, node) in nodes.iter_mut().enumerate() {
            if random.one_in(3) {
                node["posicion"] = json!([(index % 7) as f64 * 1.25, index / 7]);
            }
        }
        let tree = tree(&nodes);
        let places = tree.layout(false);
        assert_apart(&places);
        for (node, &place) in tree.nodes().iter().zip(&places) {
            assert_eq!(node.position().unwrap_or(place), place);
        }
        for [from, to] in links(&tree) {
            assert!(tree.nodes()[to].position().is_some() || places[from][1] < places[to][1]);
        }
        assert_ne!(tree.layout(true), places);
    }
}

#[test]
fn gates_make_rows_and_an_empty_tree_has_no_places() {
    let gated = [json!({"id": "b", "puntos_en_rama": 1}), json!({"id": "a"})];
    assert_eq!(tree(&gated).layout(false), [[0.0, 1.0], [0.0, 0.0]]);
    assert!(TreeDefinition::default().layout(false).is_empty());
}

#[test]
fn three_thousand_nodes() {
    let tree = tree(&nodes(1, 3000, 10, Some(4)));
    let start = Instant::now();
    let places = tree.layout(false);
    let time = start.elapsed();
    assert_apart(&places);
    let ours = crossings(&tree, &places);
    let plain = crossings(&tree, &in_file_order(&tree, &places));
    println!("3,000 nodes in {time:?}: {ours} crossings; {plain} in file order");
    assert!(ours * 3 < plain);
}

#[test]
#[ignore = "needs CRIPTA_OUTSIDE_DATA"]
fn published_trees() {
    let folder = std::env::var("CRIPTA_OUTSIDE_DATA").unwrap();
    for name in ["deathknight", "hunter", "paladin", "rogue", "warlock"] {
        let file = std::fs::read(format!("{folder}/trees/{name}.json")).unwrap();
        let tree = read_tree(file).unwrap();
        let places = tree.layout(true);
        assert_apart(&places);
        let ours = crossings(&tree, &places);
        let plain = crossings(&tree, &in_file_order(&tree, &places));
        println!("{name}: {ours} crossings; {plain} in file order");
        assert!(ours <= plain);
    }
}
