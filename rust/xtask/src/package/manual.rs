//! Prepares the addon's manual, and the files that it links to, for the zip.

use anyhow::Result;

use crate::files;
use crate::repo::Repo;

/// A folder of the repository, and its name inside the addon.
const FOLDERS: [(&str, &str); 3] = [
    ("docs/addon", "docs"),
    ("data/schemas", "schemas"),
    ("data/themes", "themes"),
];
const CHANGELOG: &str = "CHANGELOG.md";
/// How links begin in the repository, and in the zip.
const LINKS: [(&str, &str); 4] = [
    ("](../../data/", "](../"),
    ("](../../CHANGELOG.md", "](../CHANGELOG.md"),
    ("](docs/addon/", "](docs/"),
    ("](../../../docs/addon/", "](docs/"),
];

/// Each file's name inside the addon, and its contents.
pub fn contents(repo: &Repo) -> Result<Vec<(String, Vec<u8>)>> {
    let mut contents = Vec::new();
    for (source, name) in FOLDERS {
        let folder = repo.root.join(source);
        for file in files::list(&folder)? {
            let name = format!("{name}/{}", files::portable_name(&file, &folder)?);
            contents.push((name, files::read(&file)?));
        }
    }
    contents.push((CHANGELOG.into(), files::read(&repo.root.join(CHANGELOG))?));
    // Godot neither imports nor exports what is in a folder with this file. Themes are for loading.
    contents.extend(["docs/.gdignore", "schemas/.gdignore"].map(|name| (name.into(), Vec::new())));
    Ok(contents)
}

/// A page of the repository, with its links changed to fit the zip.
pub fn with_links_for_the_zip(page: &str) -> String {
    let change = |page: String, (from, to)| page.replace(from, to);
    LINKS.into_iter().fold(page.into(), change)
}
