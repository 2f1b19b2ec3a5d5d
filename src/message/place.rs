//! Where in the input a message belongs.

use std::fmt;

use super::{Language, printable};

/// Where in the input a [`Message`](crate::Message) belongs.
///
/// It prints as the start of a sentence, such as `line 3: `.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The name of the file or stream.
    pub source: Option<String>,
    /// The line, from 1.
    pub line: Option<u64>,
    /// The character within the line, from 1.
    pub character: Option<usize>,
    /// For input that was values and not text, the index in each list on the way in, from 0.
    pub indices: Vec<usize>,
}

impl Place {
    pub(super) fn in_language(&self, language: Language) -> String {
        let colon = match language {
            Language::English => ": ",
            Language::Chinese => "：",
        };
        let source = self.source.as_deref().map(printable);
        let parts = [source, self.position(language)];
        parts
            .into_iter()
            .flatten()
            .map(|part| part + colon)
            .collect()
    }

    fn position(&self, language: Language) -> Option<String> {
        let Some(line) = self.line else {
            return self.position_among_values(language);
        };
        Some(match (language, self.character) {
            (Language::English, None) => format!("line {line}"),
            (Language::English, Some(character)) => format!("line {line}, character {character}"),
            (Language::Chinese, None) => format!("第 {line} 行"),
            (Language::Chinese, Some(character)) => format!("第 {line} 行第 {character} 个字符"),
        })
    }

    fn position_among_values(&self, language: Language) -> Option<String> {
        if self.indices.is_empty() {
            return None;
        }
        let indices: String = self
            .indices
            .iter()
            .map(|index| format!("[{index}]"))
            .collect();
        Some(match language {
            Language::English => format!("index {indices}"),
            Language::Chinese => format!("下标 {indices}"),
        })
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_language(Language::English))
    }
}
