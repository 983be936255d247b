//! Reads each language's messages from `static/locales/`, as the build would join them.

use std::fs;
use std::path::PathBuf;

use awale::model::store::Language;
use awale::text::Text;

thread_local! {
    static TEXTS: [std::cell::OnceCell<Text>; Language::ALL.len()] = Default::default();
}

pub fn language(code: &str) -> Language {
    Language::from_tag(code).unwrap()
}

/// Each thread parses a language once.
pub fn text(language: Language) -> Text {
    let index = Language::ALL.iter().position(|it| *it == language).unwrap();
    let parse = || Text::parse(language, source(language)).unwrap();
    TEXTS.with(|texts| texts[index].get_or_init(parse).clone())
}

/// Returns all of a language's Fluent files but `startup.ftl`, which goes into the HTML.
pub fn source(language: Language) -> String {
    let files = fs::read_dir(folder(language)).unwrap().map(|file| file.unwrap().path());
    let mut files: Vec<_> = files
        .filter(|it| it.extension().is_some_and(|it| it == "ftl") && !it.ends_with("startup.ftl"))
        .collect();
    files.sort();
    files.iter().map(|file| fs::read_to_string(file).unwrap() + "\n").collect()
}

pub fn folder(language: Language) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "static/locales", language.code()].iter().collect()
}
