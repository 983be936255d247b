//! Defines what a record says about one move.

/// A move's comments and marks. None holds a tab, since the reader turns a tab into a space.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Annotation<T> {
    /// The marks, such as `!?` and `$14`, separated by spaces.
    pub marks: T,
    pub comment: T,
    /// The comment before the move, which only a variation's first move has.
    pub preface: T,
}

impl<'a> Annotation<&'a str> {
    pub fn unpack(packed: &'a str) -> Self {
        let mut parts = packed.split('\t');
        let [marks, comment, preface] = [(); 3].map(|()| parts.next().unwrap_or_default());
        Annotation { marks, comment, preface }
    }

    pub fn comments(self) -> impl Iterator<Item = &'a str> {
        [self.preface, self.comment].into_iter().filter(|it| !it.is_empty())
    }
}

impl Annotation<String> {
    pub fn is_empty(&self) -> bool {
        self.marks.is_empty() && self.comment.is_empty() && self.preface.is_empty()
    }

    /// Returns the three parts as one text.
    pub fn pack(&self) -> String {
        let mut packed = [&*self.marks, &self.comment, &self.preface].join("\t");
        packed.truncate(packed.trim_end_matches('\t').len());
        packed
    }

    /// Joins the annotations of one move. A comment or a mark that comes again at once is kept once.
    pub fn join<'a>(all: impl Iterator<Item = Annotation<&'a str>> + Clone) -> Self {
        let join = |mut parts: Vec<&str>| {
            parts.dedup();
            parts.join(" ")
        };
        let marks = all.clone().map(|it| it.marks).filter(|it| !it.is_empty());
        let comment = join(all.flat_map(Annotation::comments).collect());
        Annotation { marks: join(marks.collect()), comment, preface: String::new() }
    }
}

/// Adds words to a text, after a space.
pub fn append(text: &mut String, more: &str) {
    text.extend((!text.is_empty() && !more.is_empty()).then_some(' '));
    text.push_str(more);
}
