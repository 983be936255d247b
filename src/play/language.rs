#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    French,
    English,
    Turkish,
}

impl Language {
    pub const ALL: [Language; 3] = [Language::French, Language::English, Language::Turkish];

    pub fn code(self) -> &'static str {
        match self {
            Language::French => "fr",
            Language::English => "en",
            Language::Turkish => "tr",
        }
    }

    /// Reads a tag such as `fr` or `en-GH`, whatever its region.
    pub fn from_tag(tag: &str) -> Option<Language> {
        let primary = tag.split('-').next()?;
        Language::ALL.into_iter().find(|language| primary.eq_ignore_ascii_case(language.code()))
    }

    /// The first of the browser's languages that the app has, else French.
    pub fn preferred(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Language {
        let known = tags.into_iter().find_map(|tag| Language::from_tag(tag.as_ref()));
        known.unwrap_or(Language::French)
    }
}
