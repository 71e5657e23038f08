//! Lists the tokens of a JSON text: its brackets, commas, colons, keys, values and comments.

use std::ops::Range;

use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};

/// Each token, and its bytes in `text`. Text that is not a valid token gives `None` as the last
/// item.
pub(crate) fn tokens(text: &str) -> impl Iterator<Item = (Option<Token<'_>>, Range<usize>)> {
    let options = ScannerOptions {
        allow_hexadecimal_numbers: false,
        allow_non_finite_numbers: false,
        ..ScannerOptions::default()
    };
    let mut scanner = Scanner::new(text, &options);
    let mut has_failed = false;
    std::iter::from_fn(move || {
        if has_failed {
            return None;
        }
        let token = scanner.scan().transpose()?.ok();
        has_failed = token.is_none();
        Some((token, scanner.token_start()..scanner.token_end()))
    })
}
