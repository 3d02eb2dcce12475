//! What the pupils' link may do.

use oracle_app::{api::ApiError, homework::PupilsBackend};
use oracle_games::quiz::Token;
use oracle_homework::{
    HomeworkError, Seating, Task, Work,
    calls::{Desk, Guesses, Notice, Position, Pupil, Step},
};
use oracle_store::HomeworkLink::Id;

use super::Visit;
use crate::homework::now;

impl Visit {
    /// Changes a pupil's work, and tells the record store if that finishes it.
    fn work(
        &self,
        pupil: Pupil,
        change: impl FnOnce(&mut Work, &Task) -> Result<(), HomeworkError>,
    ) -> Result<Position, ApiError> {
        let relay = self.state.reporting.as_ref().map(|reporting| &reporting.relay);
        let (position, statement) = self.change(Id(pupil.homework), |homework| {
            let Some(seat) = homework.register.seat_of(pupil.key) else { return Ok(Err(HomeworkError::NoSeat)) };
            let before = homework.work(seat)?;
            let mut work = before.clone();
            if let Err(refusal) = change(&mut work, &homework.task) {
                return Ok(Err(refusal));
            }
            if work != before {
                // A closed homework refuses only new work that would count. A repeat of earlier work still succeeds.
                if homework.register.is_closed && before.finished.is_none() {
                    return Ok(Err(HomeworkError::Closed));
                }
                homework.keep_work(seat, &work)?;
            }
            let (id, register, task) = (homework.id, &homework.register, &homework.task);
            let relay = relay.filter(|_| before.finished.is_none() && work.finished.is_some());
            let statement =
                relay.map(|relay| oracle_homework::statement(relay.site(), id, register, task, seat, &work));
            Ok(Ok((work.position(task, pupil.key, register.due), statement)))
        })?;
        if let Some((relay, statement)) = relay.zip(statement) {
            // The relay logs its own failure, and the teacher has the result in any case.
            relay.submit_statement(statement).ok();
        }
        Ok(position)
    }
}

impl PupilsBackend for Visit {
    fn notice(&self, id: Token, key: Option<Token>) -> Result<Option<Notice>, ApiError> {
        let mut notice = self.read(Id(id), |homework| {
            let (register, task) = (&homework.register, &homework.task);
            let desk = key.and_then(|key| Some((key, register.seat_of(key)?))).map(|(key, seat)| {
                let set = if let Task::GuessIt(set) = task { Some(set.clone()) } else { None };
                homework.work(seat).map(|work| Desk { seat, set, position: work.position(task, key, register.due) })
            });
            Ok(Notice {
                title: register.title.clone(),
                kind: task.kind(),
                length: task.length(),
                due: register.due,
                is_closed: register.is_closed,
                names: if desk.is_none() { register.offered_names() } else { Vec::new() },
                is_recorded: self.state.reporting.is_some(),
                desk: desk.transpose()?,
            })
        })?;
        let desk = notice.as_mut().filter(|notice| !notice.is_closed).and_then(|notice| notice.desk.as_mut());
        if let Some((desk, key)) = desk.filter(|desk| !desk.position.is_finished).zip(key) {
            desk.position = self.work(Pupil { homework: id, key }, |work, _| {
                work.begin(now());
                Ok(())
            })?;
        }
        Ok(notice)
    }

    fn seat(&self, pupil: Pupil, name: &str, insists: bool) -> Result<Seating, ApiError> {
        self.admit(&self.state.homework.names)?;
        self.change(Id(pupil.homework), |homework| Ok(homework.register.seat(name, pupil.key, insists)))
    }

    fn step(&self, step: &Step) -> Result<Position, ApiError> {
        self.work(step.pupil, |work, task| work.step(task, step, now()))
    }

    fn take_guesses(&self, pupil: Pupil, guesses: &Guesses) -> Result<Position, ApiError> {
        self.work(pupil, |work, task| work.take(task, guesses, pupil.key, now()))
    }

    fn practise(&self, pupil: Pupil) -> Result<Position, ApiError> {
        self.work(pupil, |work, _| {
            work.practise();
            Ok(())
        })
    }

    fn audio(&self, id: Token, name: &str, part: u32) -> Result<Vec<u8>, ApiError> {
        Ok(self.read(Id(id), |homework| homework.audio(name, part))?.flatten().unwrap_or_default())
    }
}
