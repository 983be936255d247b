//! One language's messages, and the macro that formats them.

use std::cell::{Cell, Ref, RefCell};
use std::fmt;
use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentError, FluentResource, FluentValue};

use super::bidi::isolate;
use super::names::Names;
use crate::model::store::Language;

/// Formats a message: `tr!(text, "pit-number", pit = 3)`.
///
/// The id must be a literal, so that `tests/texts` can list every use. An argument may be a user's text:
/// whatever its direction, it does not reorder the words around it.
#[doc(hidden)]
#[macro_export]
macro_rules! tr {
    ($text:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $text.format($id, &[$((stringify!($name), ::core::convert::Into::into($value))),*])
    };
}

/// A variable's name and its value.
pub type Argument<'a> = (&'a str, FluentValue<'a>);

/// The messages of one language. Clones share them, and only clones that give the same names are equal.
#[derive(Clone)]
pub struct Text {
    language: Language,
    messages: Rc<Messages>,
    names: Names,
    observer: Option<Observer>,
}

struct Messages {
    bundle: RefCell<FluentBundle<FluentResource>>,
    /// This source is parsed when a message is first missed, so that the start does not wait for it.
    unparsed: Cell<Option<String>>,
}

/// The build puts this line after the messages of the first screen.
const LATER_MARK: &str = "### Later\n";

type Observer = Rc<dyn Fn(Formatted)>;

/// What an observer is told about each message that is formatted.
pub struct Formatted<'a> {
    pub id: &'a str,
    pub arguments: &'a [Argument<'a>],
    pub output: &'a str,
    pub errors: &'a [FluentError],
}

/// Why a source is not a language's messages.
#[derive(Debug)]
pub struct ParseError(String);

impl Text {
    /// A syntax error before the mark refuses the whole source, since a host may answer for a missing
    /// file with an HTML page.
    pub fn parse(language: Language, mut source: String) -> Result<Text, ParseError> {
        let unparsed = source.find(LATER_MARK).map(|at| source.split_off(at)).into();
        let resource =
            FluentResource::try_new(source).map_err(|(_, errors)| ParseError::first(&errors))?;
        if resource.entries().next().is_none() {
            return Err(ParseError("the file is empty".into()));
        }
        let locale = language
            .code()
            .parse::<unic_langid::LanguageIdentifier>()
            .map_err(|error| ParseError::first(&[error]))?;
        let mut bundle = FluentBundle::new(vec![locale]);
        // Fluent would put invisible marks around every number too. `format` isolates what needs it.
        bundle.set_use_isolating(false);
        bundle.add_resource(resource).map_err(|errors| ParseError::first(&errors))?;
        let messages = Rc::new(Messages { bundle: bundle.into(), unparsed });
        Ok(Text { language, messages, names: Names::default(), observer: None })
    }

    /// Returns whether a source that the build wrote has all of a language's messages.
    pub fn is_whole(source: &str) -> bool {
        source.contains(LATER_MARK)
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// Returns a copy that calls South and North by these names.
    pub fn naming(&self, names: Option<&[String; 2]>) -> Text {
        Text { names: Names::new(names), ..self.clone() }
    }

    /// Returns a copy that reports each message it formats. Tests learn this way which values the
    /// code passes, and which errors Fluent recovers from.
    pub fn observed(&self, observer: impl Fn(Formatted) + 'static) -> Text {
        Text { observer: Some(Rc::new(observer)), ..self.clone() }
    }

    /// Use [`tr!`] instead, which the tests can find. A message that has yet to arrive shows as an ellipsis.
    #[doc(hidden)]
    pub fn format(&self, id: &str, arguments: &[Argument]) -> String {
        let variables: FluentArgs = arguments.iter().map(|it| prepared(it, &self.names)).collect();
        let mut errors = Vec::new();
        let bundle = self.messages.bundle_with(id);
        let output = match bundle.get_message(id).and_then(|message| message.value()) {
            Some(pattern) => {
                bundle.format_pattern(pattern, Some(&variables), &mut errors).into_owned()
            }
            None => "…".into(),
        };
        if let Some(observer) = &self.observer {
            observer(Formatted { id, arguments, output: &output, errors: &errors });
        }
        output
    }
}

impl Messages {
    fn bundle_with(&self, id: &str) -> Ref<'_, FluentBundle<FluentResource>> {
        let is_missing = !self.bundle.borrow().has_message(id);
        if is_missing && let Some(source) = self.unparsed.take() {
            let resource = FluentResource::try_new(source).unwrap_or_else(|(parsed, _)| parsed);
            // The tests of the texts rule out a message that is defined twice.
            let _ = self.bundle.borrow_mut().add_resource(resource);
        }
        self.bundle.borrow()
    }
}

fn prepared<'a>((name, value): &'a Argument, names: &'a Names) -> Argument<'a> {
    match value {
        FluentValue::String(text) => {
            (name, FluentValue::String(isolate(names.substitute(name, text))))
        }
        other => (name, other.clone()),
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Text) -> bool {
        Rc::ptr_eq(&self.messages, &other.messages) && self.names == other.names
    }
}

impl ParseError {
    fn first(errors: &[impl fmt::Display]) -> ParseError {
        ParseError(errors.first().map(ToString::to_string).unwrap_or_default())
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the messages cannot be read: {}", self.0)
    }
}

impl std::error::Error for ParseError {}
