//! Finds the files that a rule file or a character file includes. The caller reads them, since only it can.

use jsonc_parser::common::Ranged;

use super::parse::parse_source;
use super::{Problem, Source};

/// The most files that are read together, which also limits how deep includes can nest.
const MAX_FILES: usize = 16;

/// A data file, and those that it includes, directly or through others.
///
/// While [`Self::wanted`] gives a path, read that file and pass it to [`Self::supply`].
#[derive(Debug)]
pub struct DataFiles {
    /// The chain of includes that is being followed, starting with the main file.
    open: Vec<OpenFile>,
    /// Each file comes after all that it includes.
    done: Vec<Source>,
    problems: Vec<Problem>,
}

#[derive(Debug)]
struct OpenFile {
    source: Source,
    /// The line of its `include`.
    line: Option<usize>,
    /// The paths that it includes and that have not been read, with the next one last.
    unread: Vec<String>,
}

impl DataFiles {
    /// Starts with the main file.
    pub fn new(main: Source) -> Self {
        let mut files = Self {
            open: Vec::new(),
            done: Vec::new(),
            problems: Vec::new(),
        };
        files.enter(main);
        files.advance();
        files
    }

    /// The path of the next file to read, or `None` when all are there.
    pub fn wanted(&self) -> Option<&str> {
        self.open.last()?.unread.last().map(String::as_str)
    }

    /// Takes the file that was wanted, under the name of that path, or the reason why it could not
    /// be read.
    pub fn supply(&mut self, read: Result<Source, Problem>) {
        if self
            .open
            .last_mut()
            .and_then(|it| it.unread.pop())
            .is_none()
        {
            return;
        }
        match read {
            Ok(source) => self.enter(source),
            Err(problem) => self.refuse(problem.to_string()),
        }
        self.advance();
    }

    /// The names of the files that have been read.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.sources().map(Source::name)
    }

    /// Each file comes before all that it includes, so the main file is first.
    pub(crate) fn sources(&self) -> impl Iterator<Item = &Source> {
        let open = self.open.iter().map(|file| &file.source);
        open.chain(self.done.iter().rev())
    }

    /// The includes that could not be followed.
    pub(crate) fn problems(&self) -> Vec<Problem> {
        let unread = self.open.last().zip(self.wanted());
        let unread = unread.map(|(file, path)| file.problem(&format!("{path} has not been read")));
        self.problems.iter().cloned().chain(unread).collect()
    }

    fn enter(&mut self, source: Source) {
        // Whatever is wrong with the file is reported when its content is read.
        let root = parse_source(&source).ok();
        let property = root.as_ref().and_then(|it| it.as_object()?.get("include"));
        let line = property.and_then(|it| source.line_of(it.start()));
        let entries = property.and_then(|it| it.value.as_array());
        let paths = entries.iter().flat_map(|it| it.elements.iter().rev());
        let paths = paths
            .filter_map(|it| it.as_string_lit())
            .filter(|it| !it.value.trim().is_empty());
        let unread = paths
            .map(|path| resolve(source.name(), &path.value))
            .collect();
        self.open.push(OpenFile {
            source,
            line,
            unread,
        });
    }

    /// Moves on to the next path that must be read.
    fn advance(&mut self) {
        while let Some(file) = self.open.last_mut() {
            let Some(path) = file.unread.pop() else {
                self.done.extend(self.open.pop().map(|file| file.source));
                continue;
            };
            let is_it = |source: &Source| simplify(source.name()) == path;
            if let Some(start) = self.open.iter().position(|file| is_it(&file.source)) {
                let chain = self.open[start..].iter().map(|file| file.source.name());
                let chain: Vec<_> = chain.chain([path.as_str()]).collect();
                self.refuse(format!("the files form a cycle: {}", chain.join(" -> ")));
            } else if self.done.iter().any(is_it) {
                // Two files may include the same one.
            } else if self.open.len() + self.done.len() == MAX_FILES {
                self.refuse(format!("{path}: the limit is {MAX_FILES} files in all"));
            } else if let Some(file) = self.open.last_mut() {
                return file.unread.push(path);
            }
        }
    }

    fn refuse(&mut self, cause: String) {
        let problem = self.open.last().map(|file| file.problem(&cause));
        self.problems.extend(problem);
    }
}

impl OpenFile {
    fn problem(&self, cause: &str) -> Problem {
        Problem::in_file(self.source.name(), self.line, format!("include: {cause}"))
    }
}

/// `path`, which is relative to the folder of `includer` unless it starts at a root.
fn resolve(includer: &str, path: &str) -> String {
    let (includer, path) = (simplify(includer), simplify(path.trim()));
    match includer.rfind('/').filter(|_| root_length(&path) == 0) {
        Some(slash) => simplify(&format!("{}{path}", &includer[..=slash])),
        None => path,
    }
}

/// The length of the "res://", "C:/" or "/" that a path starts with.
fn root_length(path: &str) -> usize {
    match path.split_once('/') {
        Some((first, rest)) if first.is_empty() || first.ends_with(':') => {
            first.len() + 1 + usize::from(rest.starts_with('/'))
        }
        _ => 0,
    }
}

/// Removes "." and "..", so that one file has one path.
fn simplify(path: &str) -> String {
    let path = path.replace('\\', "/");
    let (root, rest) = path.split_at(root_length(&path));
    let mut parts: Vec<&str> = Vec::new();
    for part in rest.split('/').filter(|&part| !["", "."].contains(&part)) {
        if part != ".." || parts.pop_if(|last| *last != "..").is_none() {
            parts.push(part);
        }
    }
    format!("{root}{}", parts.join("/"))
}
