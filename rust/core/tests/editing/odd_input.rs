//! Texts and edits that nobody means are refused, and never cause a panic.

use serde_json::json;

use crate::open;

#[test]
fn a_path_with_thousands_of_steps_is_refused() {
    let mut draft = open("{}");
    assert_eq!(
        draft.set(&vec![json!("a"); 100_000], &json!(1)),
        Err("the path has 100000 steps; the limit is 64".into())
    );
    assert_eq!(draft.set(&vec![json!("a"); 64], &json!(1)), Ok(()));
}
