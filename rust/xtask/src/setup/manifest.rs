//! Reads and shortens the list of libraries in a `.gdextension` file, which is called the manifest.

use std::path::Path;

/// Each line of `manifest`, with its feature tags and its path if it lists a library.
fn lines(manifest: &str) -> impl Iterator<Item = (&str, Option<(Vec<&str>, &str)>)> {
    let mut section = "";
    manifest.lines().map(move |line| {
        if line.starts_with('[') {
            section = line;
        }
        let entry = line.split_once('=').filter(|_| section == "[libraries]");
        let entry = entry.map(|(tags, path)| {
            (
                tags.trim().split('.').collect(),
                path.trim().trim_matches('"'),
            )
        });
        (line, entry)
    })
}

/// The path of every library, relative to the manifest.
pub fn libraries(manifest: &str) -> impl Iterator<Item = &Path> {
    lines(manifest).filter_map(|(_, entry)| Some(Path::new(entry?.1)))
}

/// The library that an engine with these feature tags loads: the match with the most tags.
pub fn library_for<'a>(manifest: &'a str, features: &[&str]) -> Option<&'a str> {
    lines(manifest)
        .filter_map(|(_, entry)| entry)
        .filter(|(tags, _)| tags.iter().all(|tag| features.contains(tag)))
        .max_by_key(|(tags, _)| tags.len())
        .map(|(_, path)| path)
}

/// The manifest with only the libraries in `kept`.
pub fn with_only(manifest: &str, kept: &[&Path]) -> String {
    lines(manifest)
        .filter(|(_, entry)| {
            entry
                .as_ref()
                .is_none_or(|it| kept.contains(&Path::new(it.1)))
        })
        .flat_map(|(line, _)| [line, "\n"])
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const MANIFEST: &str = r#"[libraries]
linux.x86_64 = "a.so"
linux.editor.arm64 = "help.so"
linux.arm64 = "b.so"
macos = "c.dylib"
[dependencies]
windows = "d.dll"
"#;

    #[test]
    fn the_library_is_chosen_by_its_feature_tags() {
        let chosen = |features: &[&str]| library_for(MANIFEST, features);
        assert_eq!(chosen(&["linux", "arm64"]), Some("b.so"));
        assert_eq!(chosen(&["linux", "arm64", "editor"]), Some("help.so"));
        assert_eq!(chosen(&["macos", "x86_64"]), Some("c.dylib"));
        assert_eq!(chosen(&["windows", "x86_64"]), None);
    }

    #[test]
    fn only_libraries_are_left_out() {
        assert_eq!(
            with_only(MANIFEST, &[Path::new("b.so")]),
            "[libraries]\nlinux.arm64 = \"b.so\"\n[dependencies]\nwindows = \"d.dll\"\n"
        );
    }
}
