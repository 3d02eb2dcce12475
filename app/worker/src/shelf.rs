//! The books that are open, and the quiz's jobs on them.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use futures::future::{FutureExt, LocalBoxFuture, Shared};
use gloo_net::http::Request;
use oracle_epub::{Book, Correction};
use oracle_quiz::engine::{Guide, Pages, Place, QuizBook, Surroundings, TextHash};

use crate::{
    copies,
    jobs::{BookRef, Done, OpenError, QuizJob, Source},
    own,
};

type Opened = Result<Rc<QuizBook>, OpenError>;
/// A book that is being opened. The future is shared, so that two jobs that want one book fetch it once.
type Opening = Shared<LocalBoxFuture<'static, Opened>>;

/// Past this much text, the books that have gone unused the longest are closed. Each takes nearly three times its text.
const OPEN_BYTES: usize = 16 << 20;

thread_local! {
    /// The one that was used last comes first.
    static BOOKS: RefCell<Vec<(TextHash, Opening)>> = const { RefCell::new(Vec::new()) };
}

pub async fn perform(job: QuizJob) -> Result<Done, OpenError> {
    match job {
        QuizJob::Open(book) => {
            let opened = opened(book.clone()).await?;
            // Only this job stores a copy of the book, so that no question has to wait for the disk.
            if matches!(book.source, Source::Library { .. }) {
                copies::keep_book(book.text_hash, opened.book()).await;
            }
            Ok(Done::Opened(text_bytes(&opened) as u32))
        }
        QuizJob::Keep(wanted) => {
            BOOKS.with_borrow_mut(|books| books.retain(|(hash, _)| wanted.contains(hash)));
            Ok(Done::Nothing)
        }
        QuizJob::Prompt(book, place) => {
            opened(book).await?.prompt(place.kind, place.index).map(Done::Prompt).ok_or(OpenError::Changed)
        }
        QuizJob::Surroundings(book, place) => {
            let surroundings = opened(book).await?.surroundings(place.kind, place.index);
            surroundings.map(Done::Surroundings).ok_or(OpenError::Changed)
        }
        QuizJob::Sheet { manifest, books, order } => {
            let mut needed = OpenBooks::default();
            for index in order.books(&manifest) {
                needed.0.insert(index, opened(books.get(index as usize).ok_or(OpenError::Changed)?.clone()).await?);
            }
            order.fill(&manifest, &needed).map(Done::Sheet)
        }
    }
}

/// Some books of a series, by their place in it.
#[derive(Default)]
struct OpenBooks(BTreeMap<u32, Rc<QuizBook>>);

impl Pages for OpenBooks {
    type Error = OpenError;

    fn guide(&self, book: u32) -> Result<Guide, OpenError> {
        self.0.get(&book).map(|book| book.guide().clone()).ok_or(OpenError::Changed)
    }

    fn surroundings(&self, place: Place) -> Result<Surroundings, OpenError> {
        self.0.get(&place.book).and_then(|book| book.surroundings(place.kind, place.index)).ok_or(OpenError::Changed)
    }
}

pub async fn opened(book: BookRef) -> Opened {
    let hash = book.text_hash;
    let opening = BOOKS.with_borrow_mut(|books| {
        let known = books.iter().position(|(other, _)| *other == hash).map(|position| books.remove(position).1);
        let opening = known.unwrap_or_else(|| open(book).boxed_local().shared());
        books.insert(0, (hash, opening.clone()));
        opening
    });
    let opened = opening.await;
    BOOKS.with_borrow_mut(|books| {
        // A failure is forgotten, so that trying again really does.
        books.retain(|(other, _)| opened.is_ok() || *other != hash);
        let size = |opening: &Opening| opening.peek().and_then(|it| it.as_deref().ok()).map_or(0, text_bytes);
        let kept = how_many_stay_open(books.iter().map(|(_, opening)| size(opening)));
        books.truncate(kept);
    });
    opened
}

fn text_bytes(book: &QuizBook) -> usize {
    book.book().chapters.iter().flat_map(|chapter| &chapter.blocks).map(|block| block.text.len()).sum()
}

/// The first stays, whatever its size.
fn how_many_stay_open(sizes: impl Iterator<Item = usize>) -> usize {
    let totals = sizes.scan(0, |total: &mut usize, size| {
        *total += size;
        Some(*total)
    });
    totals.take_while(|total| *total <= OPEN_BYTES).count().max(1)
}

async fn open(book: BookRef) -> Opened {
    let (file, corrections) = match &book.source {
        Source::Own(key) => return checked(&book, own::read(key).await?),
        Source::Library { file, corrections } => (file, corrections),
    };
    if let Some(copy) = copies::book(book.text_hash).await {
        match copy.map(|text| checked(&book, text)) {
            Ok(Ok(opened)) => return Ok(opened),
            _ => copies::forget_book(book.text_hash).await,
        }
    }
    let bytes = fetch(file).await?;
    let read = |corrections: &[Correction]| {
        // The server read this file when it made the manifest. If it can't be read now, it is another file.
        let whole = oracle_epub::open_corrected(&bytes, corrections).map_err(|_| OpenError::Changed)?;
        checked(&book, whole.into_selected(&book.selection))
    };
    // Few books have corrections, so they are asked for only if the text doesn't fit the manifest without them.
    match read(&[]) {
        Ok(opened) => Ok(opened),
        Err(_) => read(&serde_json::from_slice::<Vec<_>>(&fetch(corrections).await?).map_err(|_| OpenError::Changed)?),
    }
}

fn checked(book: &BookRef, text: Book) -> Opened {
    let opened = QuizBook::new(text);
    if opened.hash() == book.text_hash { Ok(Rc::new(opened)) } else { Err(OpenError::Changed) }
}

async fn fetch(url: &str) -> Result<Vec<u8>, OpenError> {
    let response = Request::get(url).send().await.map_err(|_| OpenError::Offline)?;
    match response.status() {
        200 => response.binary().await.map_err(|_| OpenError::Offline),
        404 => Err(OpenError::Changed),
        status => Err(OpenError::Status(status)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_so_much_text_stays_open_but_always_the_latest_book() {
        assert_eq!(how_many_stay_open([1 << 20; 500].into_iter()), 16);
        assert_eq!(how_many_stay_open([40 << 20, 1].into_iter()), 1);
    }
}
