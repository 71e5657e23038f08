//! Files as people and their editors write them.

use crate::support::{TestRandom, problems, read_tree};

const CLEAN: &str = r#"{"version": 1, "nodos": [
{"id": "niño", "rangos": 3, "posicion": [1, 2], "nombre": "A \"/\" 😀"},
{"id": "b", "requiere": [{"nodo": "niño"}],
"efectos": [{"stat": "fuerza", "modo": "porcentual", "valor": 0.5}]}
]}"#;

fn meaning(bytes: impl AsRef<[u8]>) -> Result<String, Vec<String>> {
    let tree = read_tree(bytes)?;
    let nodes = tree.nodes().iter().map(|node| {
        let effects = node.effects.iter().map(|it| (&it.stat, it.mode, it.value));
        let effects: Vec<_> = effects.collect();
        let needs: Vec<_> = node.requires.iter().map(|it| &*it.node).collect();
        let own = (&*node.id, &node.name, node.ranks, node.position());
        format!("{own:?} {needs:?} {effects:?}")
    });
    Ok(nodes.collect::<Vec<_>>().join("; "))
}

#[test]
fn the_clean_file_means_what_it_says() {
    let first = r#"("niño", "A \"/\" 😀", 3, Some([1.0, 2.0])) [] []"#;
    let second = r#"("b", "", 1, None) ["niño"] [("fuerza", Percent, 0.5)]"#;
    assert_eq!(meaning(CLEAN), Ok(format!("{first}; {second}")));
}

#[test]
fn other_spellings_mean_the_same() {
    for (clean, typed) in [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", " // a \"note\"\n"),
        (", ", ",/* * */\t"),
        (": ", ":\u{a0}"),
        (": ", ":\u{85}"),
        ("]}", ",],}"),
        ("3", "3.0"),
        ("3", "+3e0"),
        ("0.5", ".5"),
        ("porcentual", " PORCENTUAL"),
        ("\"nodo\": \"niño\"", "nodo: 'nin\u{303}o'"),
        ("ñ", "\\u00F1"),
        ("😀", "\\ud83d\\ude00"),
        ("/", "\\/"),
        (r#""A \"/\" 😀""#, r#"'A \"/\" 😀'"#),
        ("[1, 2]", "{\"y\": 2, \"x\": 1}"),
        ("\"b\"", "\"b\", \"rama\": null"),
        ("\"rangos\"", "\"r\\u0061ngos\""),
    ] {
        assert!(CLEAN.contains(clean));
        let found = meaning(CLEAN.replace(clean, typed));
        assert_eq!(found, meaning(CLEAN), "{typed}");
    }
}

#[test]
fn an_accent_typed_apart_makes_the_same_branch_and_stat() {
    let file = "{stats: {daño: 0}, nodos: [{id: 'a', rama: 'ñ'},
        {id: 'b', rama: 'n\u{303}', efectos: [{stat: 'dan\u{303}o', valor: 1}]}]}";
    assert!(read_tree(file).unwrap().branches().eq(["ñ"]));
}

#[test]
fn other_encodings_mean_the_same() {
    let marked = format!("\u{feff}{CLEAN}");
    assert_eq!(meaning(&marked), meaning(CLEAN));
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = marked.encode_utf16().flat_map(order).collect();
        assert_eq!(meaning(bytes), meaning(CLEAN));
    }
}

#[test]
fn utf16_without_a_byte_order_mark_gets_a_message() {
    for text in [CLEAN, "{nodos: []}", "// note\n{nodos: []}"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
            let found = meaning(bytes).unwrap_err();
            assert!(found[0].ends_with("save it as UTF-8"), "{found:?}");
        }
    }
}

#[test]
fn what_is_ambiguous_gets_a_message_with_its_line() {
    for (keys, cause) in [
        ("coste: 1,5", "write 1.5, not 1,5"),
        ("rangos: 2, coste: [1,000]", "leading zeros or separators"),
        ("rangos: 2, coste: [1 000]", "a comma or `]` is missing"),
        ("coste: 1, coste: 2", "\"coste\" is given twice"),
        ("coste: '3'", "must be a whole number or a list"),
        ("coste: 0x10", "not a number"),
        ("coste: -inf", "not a number"),
        ("coste: NaN", "must be finite"),
        ("coste: 1e999", "a finite number"),
        ("rama: fuego", "text must be in quotes"),
        ("rama: “fuego”", "use straight quotes"),
        ("rama: 'fuego", "not closed on its line"),
        ("icono: 'C:\\icons'", "backslash"),
        ("icono: '\\ud83d'", "backslash"),
        ("icono: 'C:\\x41'", "backslash"),
        ("coste: 1 rangos: 2", "a comma or `}` is missing"),
        ("coste: 1,5: 2", "write 1.5, not 1,5"),
        ("coste: 10px", "not a number"),
        ("coste = 1", "a colon is missing"),
        ("coste: ,", "a value is missing"),
        (", coste: 1", "a key is missing"),
        ("/* note", "comment is never closed"),
        ("posicion: [1]", "at least 2 entries"),
    ] {
        let found = problems(&[format!("{{id: 'a', {keys}}}")]);
        assert_eq!(found.len(), 1, "{found:?}");
        let is_clear = found[0].starts_with("f.json:2: ") && found[0].contains(cause);
        assert!(is_clear, "{found:?}");
    }
}

#[test]
fn what_is_not_one_json_text_gets_a_message() {
    for (bytes, cause) in [
        (
            &b"{nodos: [\n{id: 'ni\xf1o'}]}"[..],
            ":2: the file is not UTF-8",
        ),
        (b" // nothing", "the file is empty"),
        (b"{nodos: []} {}", "more after the last closing bracket"),
        (b"{nodos:\n[\n", ":2: not valid JSON near `[`"),
        (b"[]", "must be an object"),
    ] {
        let found = read_tree(bytes).unwrap_err();
        assert!(found[0].contains(cause), "{found:?}");
    }
}

#[test]
fn mangled_files_never_panic_and_all_valid_json_parses() {
    let letters: Vec<char> = "{}[]\",:\\/*'ñ-.e019u \n".chars().collect();
    let (mut random, mut valid) = (TestRandom::new(1), 0);
    for _ in 0..20_000 {
        let mut text: Vec<char> = CLEAN.chars().collect();
        for _ in 0..=random.below(3) {
            let at = random.below(text.len());
            text[at] = letters[random.below(letters.len())];
        }
        if random.one_in(8) {
            text.truncate(random.below(text.len()));
        }
        let text = String::from_iter(text);
        let found = read_tree(&text).err().unwrap_or_default();
        if serde_json::from_str::<serde_json::Value>(&text).is_ok() {
            valid += 1;
            assert!(!found.concat().contains("not valid JSON"), "{text}");
        }
    }
    assert!(valid > 1000);
}

#[test]
fn a_tab_inside_quotes_is_part_of_the_text() {
    let tree =
        read_tree("{nodos: [\n\t{id: 'a', nombre: 'x\t\\'\ty', descripcion: \"\t\"}]}").unwrap();
    let node = &tree.nodes()[0];
    assert_eq!([&*node.name, &*node.description], ["x\t'\ty", "\t"]);
}
