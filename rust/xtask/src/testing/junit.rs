//! Writes test results as JUnit XML, the format that CI services read.

use super::report::{Case, Outcome};

pub fn render(cases: &[Case]) -> String {
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    xml += &format!("<testsuites {}>\n", totals(cases));
    for suite in cases.chunk_by(|a, b| a.suite == b.suite) {
        let name = escape(&suite[0].suite);
        xml += &format!("  <testsuite name=\"{name}\" {}>\n", totals(suite));
        xml.extend(suite.iter().map(test_case));
        xml += "  </testsuite>\n";
    }
    xml + "</testsuites>\n"
}

fn totals(cases: &[Case]) -> String {
    let tests = cases.len();
    let failures = cases.iter().filter_map(Case::failure).count();
    let skipped = cases.iter().filter(|case| case.is_skipped()).count();
    format!(r#"tests="{tests}" failures="{failures}" skipped="{skipped}""#)
}

fn test_case(case: &Case) -> String {
    let (suite, name) = (escape(&case.suite), escape(&case.name));
    let time = case.time.map_or(String::new(), |time| {
        format!(r#" time="{:.3}""#, time.as_secs_f64())
    });
    let body = match &case.outcome {
        Outcome::Passed => String::new(),
        Outcome::Skipped(reason) => format!(r#"<skipped message="{}"/>"#, escape(reason)),
        Outcome::Failed(reason) => {
            let headline = escape(reason.trim().lines().next().unwrap_or_default());
            format!(
                r#"<failure message="{headline}">{}</failure>"#,
                escape(reason)
            )
        }
    };
    format!("    <testcase classname=\"{suite}\" name=\"{name}\"{time}>{body}</testcase>\n")
}

fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '"' => escaped += "&quot;",
            '\n' | '\t' => escaped.push(character),
            // XML 1.0 cannot hold these, even as references.
            '\0'..='\x1f' | '\u{fffe}' | '\u{ffff}' => escaped.push(char::REPLACEMENT_CHARACTER),
            _ => escaped.push(character),
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn awkward_text_survives_an_xml_parser() {
        let case = |suite: &str, outcome| Case {
            suite: suite.into(),
            name: "a<\"b\">&c".into(),
            outcome,
            time: None,
        };
        let xml = render(&[
            case("one", Outcome::Passed),
            case("one", Outcome::Failed("1 < 2 ]]>\n\x1b[0m daño".into())),
            case("two", Outcome::Skipped("no \"data\"".into())),
        ]);
        let document = roxmltree::Document::parse(&xml).unwrap();
        let first = |tag| {
            document
                .descendants()
                .find(|n| n.has_tag_name(tag))
                .unwrap()
        };
        assert_eq!(first("testsuites").attribute("tests"), Some("3"));
        assert_eq!(first("testsuite").attribute("tests"), Some("2"));
        assert_eq!(first("testsuite").attribute("failures"), Some("1"));
        assert_eq!(first("testcase").attribute("name"), Some("a<\"b\">&c"));
        assert_eq!(first("failure").text(), Some("1 < 2 ]]>\n\u{fffd}[0m daño"));
        assert_eq!(first("skipped").attribute("message"), Some("no \"data\""));
    }
}
