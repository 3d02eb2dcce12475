mod contents;
mod controls;
mod course;
mod drawing;
mod editing;
mod exercises;
mod files;
mod keeping;
mod merging;
mod numbering;
mod saving;

use std::collections::BTreeMap;

use super::form::Form;
use super::*;
use oracle_common::store::{Memory, Store};

trait Browser {
    fn shelf(&self) -> Shelf<'_>;
    fn add(&self, book: &Book);
    fn open(&self, kind: Kind, book: &Book) -> Tab<'_>;
    /// The labels of the completed tasks of a personal book.
    fn done(&self, name: &str) -> Vec<String>;
}

impl Browser for Memory {
    fn shelf(&self) -> Shelf<'_> {
        Shelf(self)
    }

    fn add(&self, book: &Book) {
        Form::imported(book).save(&self.shelf()).unwrap();
    }

    fn open(&self, kind: Kind, book: &Book) -> Tab<'_> {
        Tab { session: Session::open(kind, book.clone(), &self.shelf(), 7), shelf: self.shelf() }
    }

    fn done(&self, name: &str) -> Vec<String> {
        self.open(Kind::Personal, &self.shelf().book(name).unwrap().unwrap()).done()
    }
}

/// One open drawing page.
struct Tab<'a> {
    session: Session,
    shelf: Shelf<'a>,
}

impl Tab<'_> {
    fn act(&mut self, action: Action) -> &mut Self {
        self.session.act(action, &self.shelf);
        self
    }

    fn mark(&mut self, labels: &[&str]) -> &mut Self {
        labels.iter().for_each(|label| _ = self.act(Action::Mark(task(label), true)));
        self
    }

    fn label(&self) -> Option<String> {
        self.session.shown().map(|task| self.session.book().label(task))
    }

    fn done(&self) -> Vec<String> {
        let book = self.session.book();
        let tasks =
            book.numbered().flat_map(|(chapter, it)| (1..=it.tasks).map(move |number| Task { chapter, number }));
        tasks.filter(|&task| self.session.progress().is_done(task)).map(|task| book.label(task)).collect()
    }

    fn ticked(&self) -> Vec<u32> {
        let chapters = self.session.progress().chapters(self.session.book());
        chapters.filter(|(_, state)| state.is_eligible()).map(|(number, _)| number).collect()
    }
}

fn task(label: &str) -> Task {
    let (chapter, number) = label.split_once('.').unwrap();
    Task { chapter: chapter.parse().unwrap(), number: number.parse().unwrap() }
}

/// Its chapters are called A, B, C and so on.
fn book(name: &str, counts: &[u32]) -> Book {
    let chapters = ('A'..='Z').cycle().zip(counts).map(|(title, &tasks)| Chapter { title: title.to_string(), tasks });
    Book { name: name.to_owned(), cover: None, source: None, chapters: chapters.collect() }
}

fn kitchen() -> Book {
    book("Kitchen", &[1, 0, 3])
}

fn counts(book: &Book) -> Vec<u32> {
    book.chapters.iter().map(|chapter| chapter.tasks).collect()
}

const NONE: [&str; 0] = [];
