//! Fetching the guide of the language in use.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::model::store::Language;
use crate::rules::RuleSet;
use crate::school::{Lesson, lessons};
use crate::web::platform::assets;

/// A guide is in sections, each of which begins with a comment that names it.
const SECTION_START: &str = "<!-- ";

/// Each section has a name and its HTML.
type Sections = Rc<[(String, String)]>;

thread_local! {
    /// The guide is kept while other screens are on show, so that the page has its height on its return.
    static LAST_FETCHED: RefCell<Option<(Language, Sections)>> = const { RefCell::new(None) };
}

#[derive(Clone, PartialEq)]
pub enum Download {
    Awaited,
    Failed,
    Loaded(Sections),
}

impl Download {
    pub fn section(&self, name: &str) -> Html {
        self.find(name).map(markup).unwrap_or_default()
    }

    /// A set of rules that has no introduction of its own takes its game's.
    pub fn introduction(&self, rules: RuleSet) -> Html {
        let html = self.find(rules.code()).or_else(|| self.find(rules.rules().code()));
        html.map(markup).unwrap_or_default()
    }

    /// Returns the rules in the guide's order. Each is a section named by its lesson's id, unless one
    /// named `ID for RULES` takes its place.
    pub fn rules(&self, rules: RuleSet) -> impl Iterator<Item = (&'static Lesson, Html)> {
        self.sections().filter_map(move |(name, html)| {
            let lesson = lessons(rules).iter().find(|lesson| lesson.id == name)?;
            let own = self.find(&format!("{name} for {}", rules.code()));
            Some((lesson, markup(own.unwrap_or(html))))
        })
    }

    fn find(&self, name: &str) -> Option<&str> {
        self.sections().find(|it| it.0 == name).map(|it| it.1)
    }

    fn sections(&self) -> impl Iterator<Item = (&str, &str)> {
        let sections = if let Download::Loaded(sections) = self { &**sections } else { &[] };
        sections.iter().map(|(name, html)| (name.as_str(), html.as_str()))
    }
}

/// The HTML can be trusted, since it is one of the build's own files.
fn markup(html: &str) -> Html {
    Html::from_html_unchecked(html.to_string().into())
}

/// Returns the guide in that language, and a way to ask for it again. The last one stays until it comes.
#[hook]
pub fn use_guide(language: Language) -> (Download, Callback<MouseEvent>) {
    let guide = use_state_eq(|| last_fetched(language).map_or(Download::Awaited, Download::Loaded));
    let attempt = use_state(|| 0_u32);
    let set_guide = guide.setter();
    use_effect_with((language, *attempt), move |&(language, _)| {
        let is_wanted = Rc::new(Cell::new(true));
        let wanted = Rc::clone(&is_wanted);
        spawn_local(async move {
            let html = fetch(language).await;
            if wanted.get() {
                set_guide.set(html.map_or(Download::Failed, Download::Loaded));
            }
        });
        move || is_wanted.set(false)
    });
    ((*guide).clone(), Callback::from(move |_| attempt.set(*attempt + 1)))
}

fn last_fetched(language: Language) -> Option<Sections> {
    LAST_FETCHED.with_borrow(Clone::clone).filter(|it| it.0 == language).map(|it| it.1)
}

/// The guide is split only once. Searching its text at each use makes Chromium optimise the search, which
/// puts off the storing of compiled code: see `rehearsal.rs`.
async fn fetch(language: Language) -> Option<Sections> {
    if let Some(sections) = last_fetched(language) {
        return Some(sections);
    }
    // A host may answer for a missing file with a page of its own.
    let html = assets::fetch_guide(language).await.filter(|it| it.starts_with(SECTION_START))?;
    let named = html.split(SECTION_START).filter_map(|section| section.split_once(" -->"));
    let sections: Sections =
        Vec::from_iter(named.map(|(name, html)| (name.into(), html.into()))).into();
    LAST_FETCHED.set(Some((language, Rc::clone(&sections))));
    Some(sections)
}
