//! Reads one kind of data file into its Rust type, and gives its JSON Schema.

use std::marker::PhantomData;
use std::sync::OnceLock;

use jsonc_parser::ast::Value;
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::de::DeserializeOwned;

use super::bilingual_schema::add_translations;
use super::check::{Checked, Checker};
use super::deserialize::Input;
use super::parse::{number_value, parse_source};
use super::problem::Problem;
use super::report::Report;
use super::respell::Respeller;
use super::shape::Shape;
use super::source::Source;

/// One kind of file or saved dictionary, described by the type `T`.
pub(crate) struct Format<T> {
    /// The key that holds the format's version, and the newest version that is understood.
    version: Option<(&'static str, u32)>,
    is_bilingual: bool,
    shape: OnceLock<Shape>,
    content: PhantomData<fn() -> T>,
}

impl<T: DeserializeOwned + JsonSchema> Format<T> {
    pub const fn unversioned() -> Self {
        Self {
            version: None,
            is_bilingual: false,
            shape: OnceLock::new(),
            content: PhantomData,
        }
    }

    pub const fn versioned(key: &'static str, newest: u32) -> Self {
        Self {
            version: Some((key, newest)),
            is_bilingual: false,
            shape: OnceLock::new(),
            content: PhantomData,
        }
    }

    /// Also accepts each key and choice in the other language, whichever one the Rust type uses.
    /// The keys of maps, such as the names of stats, are the user's own, and are never translated.
    pub const fn in_both_languages(mut self) -> Self {
        self.is_bilingual = true;
        self
    }

    /// The schema that is published.
    pub fn schema(&self) -> serde_json::Value {
        let mut schema = Self::schema_of_type();
        if self.is_bilingual {
            add_translations(&mut schema, "#");
        }
        schema
    }

    fn schema_of_type() -> serde_json::Value {
        let settings = SchemaSettings::draft07().with(|it| it.inline_subschemas = true);
        settings.into_generator().root_schema_for::<T>().to_value()
    }

    /// Reads a source that needs no checks beyond its schema.
    pub fn read(&self, source: &Source) -> Result<T, Vec<Problem>> {
        let (content, report) = self.open(source)?;
        report.finish(content)
    }

    /// Reads all the valid parts of a source. The caller adds its own checks to the report.
    pub fn open<'s>(&self, source: &'s Source) -> Result<(T, Report<'s>), Vec<Problem>> {
        let mut root = parse_source(source)?;
        self.refuse_newer(source, &root)?;
        let Checked {
            is_readable,
            mut problems,
            language,
        } = Checker::run(source, &mut root, self.shape());
        if is_readable {
            match T::deserialize(Input::Json(&root)) {
                Ok(content) => return Ok((content, Report::new(source, root, problems, language))),
                Err(error) => problems.push(Problem::in_file(source.name(), None, error)),
            }
        }
        Err(problems)
    }

    /// Translates keys for a file that holds `written`.
    pub fn respeller<'f>(&'f self, written: &'f serde_json::Value) -> Respeller<'f> {
        Respeller::new(self.shape(), written)
    }

    fn shape(&self) -> &Shape {
        self.shape.get_or_init(|| {
            let mut shape = Shape::from_schema(&Self::schema_of_type());
            if self.is_bilingual {
                shape.add_translations();
            }
            shape
        })
    }

    // Checked first, because a newer file's other keys would only give misleading problems.
    fn refuse_newer(&self, source: &Source, root: &Value) -> Result<(), Problem> {
        if let Some((key, newest)) = self.version
            && let Some(version) = root.as_object().and_then(|it| it.get_number(key))
            && number_value(version.value) > f64::from(newest)
        {
            let message = format!(
                "{key} {} is newer than this Cripta reads ({newest}); update the addon",
                version.value
            );
            let line = source.line_of(version.range.start);
            return Err(Problem::in_file(source.name(), line, message));
        }
        Ok(())
    }
}
