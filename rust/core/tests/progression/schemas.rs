//! The JSON Schemas in `data/schemas/` match the types that read the files.

use std::path::Path;

#[test]
fn the_published_schemas_are_current() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../data/schemas");
    for (name, schema) in cripta_core::schemas() {
        let published = std::fs::read_to_string(folder.join(format!("{name}.schema.json")));
        assert!(
            published.is_ok_and(|text| text == format!("{schema:#}\n")),
            "{name}.schema.json is stale; run `cargo xtask schemas`"
        );
    }
}
