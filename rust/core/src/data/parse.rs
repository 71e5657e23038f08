//! JSON as people type it: with comments, trailing commas, single quotes and bare keys.

use super::document::{Document, Kind, Token};
use super::escapes::unescape;
use super::scan::{leading_spaces, plain_prefix};

/// Ten times what any of our formats needs, and little enough for a worker thread's stack.
const MAX_DEPTH: usize = 64;

pub(super) struct SyntaxError {
    pub offset: usize,
    pub cause: String,
}

type Parsed<T = ()> = Result<T, SyntaxError>;

/// `None` if there is nothing but space and comments.
pub(super) fn parse(text: &str) -> Parsed<Option<Document<'_>>> {
    let mut parser = Parser {
        text,
        position: 0,
        tokens: Vec::new(),
    };
    if parser.peek()?.is_none() {
        return Ok(None);
    }
    parser.value(0)?;
    if parser.peek()?.is_some() {
        return parser.fail("there is more after the last closing bracket");
    }
    let tokens = parser.tokens;
    Ok(Some(Document { text, tokens }))
}

struct Parser<'s> {
    text: &'s str,
    position: usize,
    tokens: Vec<Token>,
}

impl<'s> Parser<'s> {
    #[cold]
    fn fail<T>(&self, cause: &str) -> Parsed<T> {
        Err(SyntaxError {
            offset: self.position,
            cause: cause.into(),
        })
    }

    fn rest(&self) -> &'s str {
        &self.text[self.position..]
    }

    /// The next byte that is neither space nor comment.
    #[inline(always)]
    fn peek(&mut self) -> Parsed<Option<u8>> {
        let bytes = self.text.as_bytes();
        loop {
            match bytes.get(self.position) {
                Some(b' ' | b'\n' | b'\t') => {
                    self.position += 1 + leading_spaces(&bytes[self.position + 1..]);
                }
                Some(b'/' | 0x0b | 0x0c | 0x80..) if self.skip_rare_space()? => {}
                other => return Ok(other.copied()),
            }
        }
    }

    /// Skips a comment, or a space such as web pages paste in, and returns whether there was one.
    #[cold]
    fn skip_rare_space(&mut self) -> Parsed<bool> {
        let rest = self.rest();
        let length = if rest.starts_with("//") {
            rest.find('\n').unwrap_or(rest.len())
        } else if let Some(comment) = rest.strip_prefix("/*") {
            match comment.find("*/") {
                Some(end) => end + "/**/".len(),
                None => return self.fail("this comment is never closed"),
            }
        } else {
            rest.len() - rest.trim_start().len()
        };
        self.position += length;
        Ok(length > 0)
    }

    #[inline]
    fn push(&mut self, kind: Kind, length: usize) {
        let start = self.position as u32;
        self.position += length;
        self.tokens.push(Token {
            kind,
            is_removed: false,
            start,
            end: self.position as u32,
            next: self.tokens.len() as u32 + 1,
        });
    }

    fn value(&mut self, depth: usize) -> Parsed {
        match self.peek()? {
            Some(b'{') => self.container(Kind::Object, b'}', depth),
            Some(b'[') => self.container(Kind::List, b']', depth),
            Some(quote @ (b'"' | b'\'')) => self.string(quote),
            Some(b'0'..=b'9' | b'-' | b'+' | b'.') => self.number(),
            _ => {
                let word = self.word();
                let kind = match word {
                    "null" => Kind::Null,
                    "true" => Kind::True,
                    "false" => Kind::False,
                    "" => return self.fail("a value is missing"),
                    "NaN" | "nan" | "Infinity" | "inf" => {
                        return self.fail("a number must be finite");
                    }
                    _ => return self.fail("text must be in quotes"),
                };
                self.push(kind, word.len());
                Ok(())
            }
        }
    }

    fn container(&mut self, kind: Kind, closer: u8, depth: usize) -> Parsed {
        if depth == MAX_DEPTH {
            return self.fail(&format!("it nests deeper than the limit of {MAX_DEPTH}"));
        }
        let (index, mut is_separated) = (self.tokens.len(), true);
        self.push(kind, 1);
        loop {
            match self.peek()? {
                Some(byte) if byte == closer => break,
                None => {
                    self.position = self.tokens[index].start as usize;
                    return self.fail("this bracket is never closed");
                }
                // A comma is never assumed: `[1 000]` could mean one number or two.
                Some(_) if !is_separated => {
                    return self.fail(&format!("a comma or `{}` is missing", char::from(closer)));
                }
                Some(first) if kind == Kind::Object => self.key(first)?,
                Some(_) => {}
            }
            self.value(depth + 1)?;
            is_separated = self.peek()? == Some(b',');
            self.position += usize::from(is_separated);
        }
        self.position += 1;
        let next = self.tokens.len() as u32;
        let token = &mut self.tokens[index];
        (token.end, token.next) = (self.position as u32, next);
        Ok(())
    }

    fn key(&mut self, first: u8) -> Parsed {
        match first {
            b'"' | b'\'' => self.string(first)?,
            b'0'..=b'9' => return self.fail("a key is missing (write 1.5, not 1,5)"),
            _ => match self.word() {
                "" => return self.fail("a key is missing"),
                word => self.push(Kind::Word, word.len()),
            },
        }
        if self.peek()? != Some(b':') {
            return self.fail("a colon is missing");
        }
        self.position += 1;
        Ok(())
    }

    fn word(&self) -> &'s str {
        let rest = self.rest();
        let end = rest.find(|letter: char| !letter.is_alphanumeric() && !"_$".contains(letter));
        &rest[..end.unwrap_or(rest.len())]
    }

    fn string(&mut self, quote: u8) -> Parsed {
        let bytes = &self.text.as_bytes()[self.position..];
        let (mut end, mut kind) = (1, Kind::Text);
        loop {
            end += plain_prefix(bytes.get(end..).unwrap_or_default(), quote);
            match bytes.get(end) {
                Some(&byte) if byte == quote => break,
                Some(b'\\') => (end, kind) = (end + 2, Kind::EscapedText),
                Some(b'\n') | None => return self.fail("this quote is not closed on its line"),
                Some(_) => end += 1,
            }
        }
        if kind == Kind::EscapedText && unescape(&self.rest()[1..end]).is_none() {
            return self.fail("a backslash starts no valid escape (write \\\\ for one)");
        }
        self.push(kind, end + 1);
        Ok(())
    }

    fn number(&mut self) -> Parsed {
        let rest = self.rest();
        let is_part = |byte: &u8| byte.is_ascii_alphanumeric() || b"+-._".contains(byte);
        let typed = &rest[..rest.bytes().take_while(is_part).count()];
        let is_whole = typed.bytes().all(|byte| byte.is_ascii_digit());
        match typed.trim_start_matches(['+', '-']).as_bytes() {
            // Otherwise `[1,000]` would pass as two numbers.
            [b'0', b'0'..=b'9', ..] => self.fail("a number has no leading zeros or separators"),
            [b'0'..=b'9' | b'.', ..] if is_whole || typed.parse::<f64>().is_ok() => {
                self.push(Kind::Number, typed.len());
                Ok(())
            }
            _ => self.fail("this is not a number"),
        }
    }
}
