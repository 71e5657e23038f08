use std::marker::PhantomData;
use std::sync::OnceLock;

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::de::DeserializeOwned;

use super::check::Checker;
use super::deserialize::Input;
use super::document::{Document, Kind};
use super::parse::{SyntaxError, parse};
use super::shape::Shape;
use super::{Problem, Report, Source};

/// One kind of file or saved dictionary, described by the type `T`.
pub(crate) struct Format<T> {
    /// The key that holds the format's version, and the newest version that is understood.
    version: Option<(&'static str, u32)>,
    shape: OnceLock<Shape>,
    content: PhantomData<fn() -> T>,
}

impl<T: DeserializeOwned + JsonSchema> Format<T> {
    pub const fn unversioned() -> Self {
        Self {
            version: None,
            shape: OnceLock::new(),
            content: PhantomData,
        }
    }

    pub const fn versioned(key: &'static str, newest: u32) -> Self {
        Self {
            version: Some((key, newest)),
            shape: OnceLock::new(),
            content: PhantomData,
        }
    }

    pub fn schema(&self) -> serde_json::Value {
        let settings = SchemaSettings::draft07().with(|it| it.inline_subschemas = true);
        settings.into_generator().root_schema_for::<T>().to_value()
    }

    /// Reads a source that needs no checks beyond its schema.
    pub fn read(&self, source: &Source) -> Result<T, Vec<Problem>> {
        let (content, report) = self.open(source)?;
        report.finish(content)
    }

    /// Reads all that can be read, leaving the report open for further checks.
    pub fn open<'s>(&self, source: &'s Source) -> Result<(T, Report<'s>), Vec<Problem>> {
        let mut document = document_of(source)?;
        self.refuse_newer(source, &document)?;
        let shape = self
            .shape
            .get_or_init(|| Shape::from_schema(&self.schema()));
        let (readable, mut problems) = Checker::run(source, &mut document, shape);
        if readable {
            match T::deserialize(Input::Json(&document, Document::ROOT)) {
                Ok(content) => return Ok((content, Report::new(source, document, problems))),
                Err(error) => problems.push(Problem::in_file(source.name(), None, error)),
            }
        }
        Err(problems)
    }

    // Checked first, because a newer file's other keys would only give misleading problems.
    fn refuse_newer(&self, source: &Source, document: &Document) -> Result<(), Problem> {
        if let Some((key, newest)) = self.version
            && let Some(version) = document.get(Document::ROOT, key)
            && document.kind(version) == Kind::Number
            && document.number(version) > f64::from(newest)
        {
            let message = format!(
                "{key} {} is newer than this Cripta reads ({newest}); update the addon",
                document.typed(version)
            );
            let line = source.line_of(document.offset(version));
            return Err(Problem::in_file(source.name(), line, message));
        }
        Ok(())
    }
}

pub(super) fn document_of(source: &Source) -> Result<Document<'_>, Problem> {
    let problem =
        |offset, message| Problem::in_file(source.name(), source.line_of(offset), message);
    let document = parse(source.text()).map_err(|SyntaxError { offset, cause }| {
        let rest = source.text()[offset..].chars();
        let near: String = rest.take_while(|&c| c != '\n').take(24).collect();
        let advice = if near.contains(['“', '”', '‘', '’']) {
            "; use straight quotes (\")"
        } else {
            ""
        };
        let message = format!("not valid JSON near `{near}`: {cause}{advice}");
        problem(offset, message)
    })?;
    document.ok_or_else(|| problem(0, "the file is empty".into()))
}
