//! Suggests the right spelling of a mistyped name.

/// Comparing two long names is slow, and nobody types a name this long by hand.
const LONGEST_NAME: usize = 100;

/// ` (did you mean "x"?)` for the closest of `known`, or nothing if none is close.
pub fn did_you_mean<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    if name.len() > LONGEST_NAME {
        return String::new();
    }
    let typed = name.to_lowercase();
    let tolerance = (typed.chars().count() / 3).max(1);
    known
        .into_iter()
        .filter(|candidate| candidate.len().abs_diff(typed.len()) <= 2 * tolerance)
        .map(|candidate| {
            let distance = strsim::osa_distance(&typed, &candidate.to_lowercase());
            (distance, candidate)
        })
        .filter(|&(distance, _)| distance <= tolerance)
        .min()
        .map(|(_, closest)| format!(" (did you mean \"{closest}\"?)"))
        .unwrap_or_default()
}
