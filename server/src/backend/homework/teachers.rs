//! Setting homework, and what the private link may do.

use std::{
    collections::BTreeSet,
    sync::{Mutex, PoisonError},
};

use oracle_app::{api::ApiError, homework::TeachersBackend};
use oracle_games::{
    guess_it::Set,
    quiz::{Seed, Token},
};
use oracle_homework::{
    HomeworkError, Register, Table, Task,
    calls::{Draft, Order, Passages, Wanted},
    limits,
    stored::PrivateLink,
};
use oracle_library::Unavailable;
use oracle_quiz::engine::Excerpt;
use oracle_store::{Homework, HomeworkLink::Secret, StoreError};
use oracle_words::{Worded, msg};

use super::{Visit, refused, store_failed};
use crate::homework::now;

/// Each clip's name and bytes.
type Recordings = Vec<(String, Vec<u8>)>;

/// Held while a set's recordings are in memory, so that only one set's are.
static COPYING: Mutex<()> = Mutex::new(());

impl Visit {
    fn draw(&self, wanted: &Passages) -> Result<Task, ApiError> {
        let library = &self.state.library;
        let no_book = || refused(HomeworkError::NoSuchBook);
        let series = library.series(&wanted.series).map_err(unavailable)?.ok_or_else(no_book)?;
        let book = series.books.iter().position(|book| book.key == wanted.book).ok_or_else(no_book)?;
        let pages = library.pages(&series);
        let excerpt = Excerpt::new(&series, &pages, book as u32, wanted.first..wanted.last.saturating_add(1));
        let excerpt = excerpt.ok_or_else(|| refused(HomeworkError::NoSuchChapters))?;
        Task::of_passages(wanted, &excerpt, Seed::new(dice()?)).map_err(unavailable)?.map_err(refused)
    }

    fn copy_set(&self, id: &str) -> Result<(Task, Recordings), ApiError> {
        let library = &self.state.library;
        let set = library.set(id).ok_or_else(|| ApiError::Refused(msg!("gi-no-such-set")))?;
        let names: BTreeSet<String> = set.clips().map(|clip| clip.name.clone()).collect();
        let task = Task::of_set(set).map_err(refused)?;
        if names.iter().filter_map(|name| library.recording_size(id, name)).sum::<u64>() > limits::AUDIO as u64 {
            return Err(refused(HomeworkError::TooMuchAudio));
        }
        let mut recordings = Recordings::new();
        for name in names {
            let bytes = library.recording(id, &name).map_err(unavailable)?.unwrap_or_default();
            recordings.push((name, bytes));
        }
        Ok((task, recordings))
    }
}

impl TeachersBackend for Visit {
    fn set_homework(&self, draft: &Draft) -> Result<PrivateLink, ApiError> {
        let desk = &self.state.homework;
        self.admit(&desk.new_homework)?;
        let is_copy = matches!(draft.wanted, Wanted::HostedSet(_));
        let _turn = is_copy.then(|| COPYING.lock().unwrap_or_else(PoisonError::into_inner));
        let (task, recordings) = match &draft.wanted {
            Wanted::Passages(wanted) => (self.draw(wanted)?, Recordings::new()),
            Wanted::HostedSet(id) => self.copy_set(id)?,
            Wanted::OwnSet(set) => (Task::of_set(Set::clone(set)).map_err(refused)?, Recordings::new()),
        };
        let register = Register::new(draft, task.title(), now(), desk.days_kept).map_err(refused)?;
        let (id, secret) = (Token(dice()?), format!("{:016x}{:016x}", dice()?, dice()?));
        if !desk.store.add_homework(id, &secret, &register, &task, desk.budget).map_err(store_failed)? {
            return Err(no_room());
        }
        for (name, bytes) in &recordings {
            let mut parts = (0..).zip(bytes.chunks(limits::AUDIO_PART));
            if let Err(error) = parts.try_for_each(|(part, bytes)| self.add_audio(&secret, name, part, bytes)) {
                desk.store.delete_homework(&secret).map_err(store_failed)?;
                return Err(error);
            }
        }
        Ok(PrivateLink::new(id, secret, &register))
    }

    fn add_audio(&self, secret: &str, name: &str, part: u32, bytes: &[u8]) -> Result<(), ApiError> {
        let is_part =
            (1..=limits::AUDIO_PART).contains(&bytes.len()) && part as usize <= limits::AUDIO / limits::AUDIO_PART;
        let was_added = self.change(Secret(secret), |homework| {
            Ok(if !is_part || !homework.task.has_clip(name) {
                Err(HomeworkError::NoSuchRecording)
            } else if homework.audio_bytes()? + bytes.len() > limits::AUDIO {
                Err(HomeworkError::TooMuchAudio)
            } else {
                Ok(homework.add_audio(name, part, bytes, self.state.homework.budget)?)
            })
        })?;
        if was_added { Ok(()) } else { Err(no_room()) }
    }

    fn table(&self, secret: &str) -> Result<Option<Table>, ApiError> {
        self.read(Secret(secret), |homework| table(homework, secret))
    }

    fn order(&self, secret: &str, order: Order) -> Result<Table, ApiError> {
        self.change(Secret(secret), |homework| {
            match order {
                Order::Close | Order::Reopen => homework.register.is_closed = order == Order::Close,
                Order::NewTry { seat } if (seat as usize) < homework.register.seats.len() => {
                    let mut work = homework.work(seat)?;
                    work.allow_new_try();
                    homework.keep_work(seat, &work)?;
                }
                Order::NewTry { .. } => return Ok(Err(HomeworkError::NotOfThisTask)),
            }
            table(homework, secret).map(Ok)
        })
    }

    fn may_be_framed(&self) -> bool {
        self.state.homework.may_be_framed
    }

    fn delete(&self, secret: &str) -> Result<(), ApiError> {
        self.admit(&self.state.homework.calls)?;
        self.state.homework.store.delete_homework(secret).map_err(store_failed)
    }
}

fn table(homework: &Homework, secret: &str) -> Result<Table, StoreError> {
    let link = PrivateLink::new(homework.id, secret.to_owned(), &homework.register);
    Ok(Table::new(link, &homework.register, &homework.task, &homework.works()?))
}

fn dice() -> Result<u64, ApiError> {
    getrandom::u64().map_err(|error| {
        tracing::error!("The system gave no random number: {error}");
        ApiError::Unavailable(msg!("api-failed"))
    })
}

fn unavailable(error: Unavailable) -> ApiError {
    ApiError::Unavailable(error.message())
}

fn no_room() -> ApiError {
    tracing::warn!("Homework was refused, since homework fills its room. Raise --homework-budget.");
    ApiError::Refused(msg!("hw-no-room"))
}
