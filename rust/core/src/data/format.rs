use std::marker::PhantomData;
use std::sync::OnceLock;

use jsonc_parser::ast::Value;
use jsonc_parser::common::Ranged;
use jsonc_parser::{CollectOptions, ParseOptions};
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::de::DeserializeOwned;

use super::check::Checker;
use super::deserialize::Input;
use super::shape::Shape;
use super::{Problem, Report, Source};

/// A missing comma is refused because `[1 000]` could mean one number or two.
const SYNTAX: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_loose_object_property_names: true,
    allow_single_quoted_strings: true,
    allow_unary_plus_numbers: true,
    allow_bare_decimal_point_numbers: true,
    allow_missing_commas: false,
    allow_hexadecimal_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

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
        let mut root = parse(source)?;
        self.refuse_newer(source, &root)?;
        let shape = self
            .shape
            .get_or_init(|| Shape::from_schema(&self.schema()));
        let (readable, mut problems) = Checker::run(source, &mut root, shape);
        if readable {
            match T::deserialize(Input::Json(&root)) {
                Ok(content) => return Ok((content, Report::new(source, root, problems))),
                Err(error) => problems.push(Problem::in_file(source.name(), None, error)),
            }
        }
        Err(problems)
    }

    // Checked first, because a newer file's other keys would only give misleading problems.
    fn refuse_newer(&self, source: &Source, root: &Value) -> Result<(), Problem> {
        if let Some((key, newest)) = self.version
            && let Some(number) = root.as_object().and_then(|object| object.get_number(key))
            && number
                .value
                .parse()
                .is_ok_and(|n: f64| n > f64::from(newest))
        {
            let message = format!(
                "{key} {} is newer than this Cripta reads ({newest}); update the addon",
                number.value
            );
            let line = source.line_of(number.start());
            return Err(Problem::in_file(source.name(), line, message));
        }
        Ok(())
    }
}

fn parse(source: &Source) -> Result<Value<'_>, Problem> {
    let problem =
        |offset, message| Problem::in_file(source.name(), source.line_of(offset), message);
    match jsonc_parser::parse_to_ast(source.text(), &CollectOptions::default(), &SYNTAX) {
        Ok(parsed) => parsed
            .value
            .ok_or_else(|| problem(0, "the file is empty".into())),
        Err(error) => {
            let offset = error.range().start;
            let rest = source.text().get(offset..).unwrap_or_default();
            let near: String = rest.chars().take_while(|&c| c != '\n').take(24).collect();
            let advice = if near.contains(['“', '”', '‘', '’']) {
                "; use straight quotes (\")"
            } else {
                ""
            };
            let cause = error.kind();
            Err(problem(
                offset,
                format!("not valid JSON: {cause} near `{near}`{advice}"),
            ))
        }
    }
}
