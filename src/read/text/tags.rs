//! `<think>` and `<answer>`: which text is read, and where reading starts again.
//!
//! Each `<answer>` begins a new **section**, and only the last section counts. So does a
//! `</think>` that nothing opened: some models leave the opening tag out.

use memchr::memchr_iter;

#[derive(Clone, Copy, PartialEq)]
pub enum Tag {
    Think,
    EndThink,
    Answer,
    EndAnswer,
}

impl Tag {
    const ALL: [Tag; 4] = [Tag::Think, Tag::EndThink, Tag::Answer, Tag::EndAnswer];

    pub fn text(self) -> &'static str {
        match self {
            Tag::Think => "<think>",
            Tag::EndThink => "</think>",
            Tag::Answer => "<answer>",
            Tag::EndAnswer => "</answer>",
        }
    }

    fn is_at(self, text: &str, at: usize) -> bool {
        let found = text.get(at..at + self.text().len());
        found.is_some_and(|found| found.eq_ignore_ascii_case(self.text()))
    }
}

/// Where the text is, as far as `<answer>` goes.
#[derive(Clone, Copy, PartialEq)]
enum Answer {
    NotYet,
    Open,
    Closed,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    GoesOn,
    Begins,
}

/// What the tags so far have said.
pub struct Tags {
    known: Vec<Tag>,
    answer: Answer,
    is_thinking: bool,
}

impl Tags {
    /// A tag that stands in the user's own words, as a label may, is only text.
    pub fn new(own_words: &str) -> Tags {
        let own_words = own_words.to_lowercase();
        let known = Tag::ALL.into_iter().filter(|tag| !own_words.contains(tag.text())).collect();
        Tags { known, answer: Answer::NotYet, is_thinking: false }
    }

    /// The first tag in the text, and where it starts.
    pub fn find(&self, text: &str) -> Option<(usize, Tag)> {
        for at in memchr_iter(b'<', text.as_bytes()) {
            if let Some(&tag) = self.known.iter().find(|tag| tag.is_at(text, at)) {
                return Some((at, tag));
            }
        }
        None
    }

    pub fn have_an_answer(&self) -> bool {
        self.answer != Answer::NotYet
    }

    pub fn hide_text(&self) -> bool {
        self.is_thinking || self.answer == Answer::Closed
    }

    /// Moves on past a tag, and says what it does to the section.
    pub fn pass(&mut self, tag: Tag) -> Section {
        if self.is_thinking {
            self.is_thinking = tag != Tag::EndThink;
            return Section::GoesOn;
        }
        match (tag, self.answer) {
            (Tag::Think, _) => self.is_thinking = true,
            (Tag::EndThink, Answer::NotYet) => return Section::Begins,
            (Tag::Answer, _) => {
                self.answer = Answer::Open;
                return Section::Begins;
            }
            (Tag::EndAnswer, Answer::Open) => self.answer = Answer::Closed,
            (Tag::EndThink | Tag::EndAnswer, _) => {}
        }
        Section::GoesOn
    }
}
