//! Finds which files of a Godot project each script, scene, resource or shader uses.

use std::collections::HashMap;
use std::path::Path;
use std::sync::LazyLock;

use anyhow::Result;
use regex_lite::Regex;

use crate::files;

const KINDS: [&str; 5] = ["gd", "tscn", "tres", "gdshader", "gdshaderinc"];

/// A string, a comment, a node's path or a member, or else a name that stands alone.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let string = r#""""[\s\S]*?"""|"(?:[^"\\]|\\[\s\S])*"|'(?:[^'\\\n]|\\.)*'"#;
    Regex::new(&format!(
        r"({string})|#(?:include|.*)|[$%][\w/%]+|\.\w+|(\w+)"
    ))
    .unwrap()
});
static CLASS_NAME: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^(?:@\w+ )*class_name (\w+)").unwrap());

/// One file's use of another. Paths are relative to the project, with `/` between their parts.
pub struct Reference {
    pub from: String,
    pub line: usize,
    /// The class name or the path, as it is written.
    pub text: String,
    pub to: String,
}

/// The text of each file in `folders` that can use another, by its path.
pub fn read_sources(project: &Path, folders: &[&str]) -> Result<Vec<(String, String)>> {
    let mut sources = Vec::new();
    for folder in folders {
        for file in files::list(&project.join(folder))? {
            if KINDS.iter().any(|kind| files::has_extension(&file, kind)) {
                sources.push((
                    files::portable_name(&file, project)?,
                    files::read_text(&file)?,
                ));
            }
        }
    }
    Ok(sources)
}

pub fn find(sources: &[(String, String)]) -> Vec<Reference> {
    let classes: HashMap<_, _> = sources
        .iter()
        .filter_map(|(path, text)| Some((CLASS_NAME.captures(text)?.get(1)?.as_str(), path)))
        .collect();
    let mut references = Vec::new();
    for (from, source) in sources {
        for token in TOKEN.captures_iter(source) {
            let (found, to) = match (token.get(1), token.get(2)) {
                (Some(string), _) => (string, file_named(from, string.as_str())),
                (_, Some(name)) if from.ends_with(".gd") => {
                    (name, classes.get(name.as_str()).map(|&path| path.clone()))
                }
                _ => continue,
            };
            references.extend(to.map(|to| Reference {
                from: from.clone(),
                line: source[..found.end()].lines().count(),
                text: found.as_str().into(),
                to,
            }));
        }
    }
    references
}

pub fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// The file that a quoted string in `from` names, if it is a path.
fn file_named(from: &str, quoted: &str) -> Option<String> {
    let path = quoted.trim_matches(['"', '\'']);
    if let Some(absolute) = path.strip_prefix("res://") {
        return Some(absolute.into());
    }
    let (_, extension) = path.rsplit_once('.')?;
    KINDS.contains(&extension).then_some(())?;
    let mut parts: Vec<_> = folder_of(from).split('/').collect();
    for part in path.split('/') {
        match part {
            ".." => drop(parts.pop()),
            "." => {}
            name => parts.push(name),
        }
    }
    Some(parts.join("/"))
}
