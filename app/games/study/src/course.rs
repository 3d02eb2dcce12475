//! The part of a book's progress that depends on dates: tasks that come back for review, and the exam.

use std::collections::{BTreeMap, BTreeSet};

use oracle_common::version::Version;
use serde::{Deserialize, Serialize};

use super::book::Task;

/// Days until a task comes back, after its first struggle, its second, and so on. The last gap repeats.
const GAPS: [i32; 5] = [1, 3, 7, 14, 30];
const DAY_MILLIS: f64 = 86_400_000.0;

/// A day of the learner's own calendar, counted from 1 January 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Day(i32);

impl Day {
    /// The day of a time in milliseconds since 1970, read as UTC. `None` for what is not a number.
    pub fn at(millis: f64) -> Option<Self> {
        millis.is_finite().then(|| Self((millis / DAY_MILLIS).floor() as i32))
    }

    pub fn millis(self) -> f64 {
        f64::from(self.0) * DAY_MILLIS
    }

    pub fn plus(self, days: i32) -> Self {
        Self(self.0.saturating_add(days))
    }

    /// 0 if `later` is not later.
    pub fn days_until(self, later: Self) -> u32 {
        later.0.saturating_sub(self.0).try_into().unwrap_or(0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Struggle {
    last: Day,
    /// On how many days the learner struggled.
    times: u8,
}

/// A task's chapter and number.
type Place = (u32, u32);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Course {
    version: Version<1>,
    pub exam: Option<Day>,
    /// By chapter and number. One stays when its task is completed, so that reopening the task brings it back.
    struggles: BTreeMap<u32, BTreeMap<u32, Struggle>>,
    /// The last day on which tasks were completed for the exam, and those tasks.
    last_day: Option<(Day, BTreeSet<Place>)>,
}

impl Course {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn struggle(&self, task: Task) -> Option<Struggle> {
        self.struggles.get(&task.chapter)?.get(&task.number).copied()
    }

    pub fn struggled(&self) -> impl Iterator<Item = (Task, Struggle)> {
        self.struggles.iter().flat_map(|(&chapter, tasks)| {
            tasks.iter().map(move |(&number, &struggle)| (Task { chapter, number }, struggle))
        })
    }

    /// A second struggle on one day doesn't widen the gap.
    pub fn next_struggle(&self, task: Task, today: Day) -> Struggle {
        let times = self.struggle(task).map_or(1, |it| it.times.saturating_add((it.last < today).into()));
        Struggle { last: today, times }
    }

    pub fn set_struggle(&mut self, task: Task, struggle: Option<Struggle>) {
        let tasks = self.struggles.entry(task.chapter).or_default();
        match struggle {
            Some(struggle) => tasks.insert(task.number, struggle),
            None => tasks.remove(&task.number),
        };
        if tasks.is_empty() {
            self.struggles.remove(&task.chapter);
        }
    }

    /// No gap reaches past the eve of the exam.
    pub fn due(&self, Struggle { last, times }: Struggle) -> Day {
        let gap = GAPS.into_iter().take(times.into()).next_back().unwrap_or(1);
        let latest = self.exam.filter(|&exam| exam > last).map(|exam| exam.plus(-1).max(last.plus(1)));
        latest.map_or(last.plus(gap), |latest| latest.min(last.plus(gap)))
    }

    pub fn completed_on(&self, day: Day) -> impl Iterator<Item = Task> {
        let places = self.last_day.iter().filter(move |(last, _)| *last == day).flat_map(|(_, places)| places);
        places.map(|&(chapter, number)| Task { chapter, number })
    }

    pub fn note_completed(&mut self, task: Task, day: Day) {
        self.last_day.take_if(|(last, _)| *last != day);
        self.last_day.get_or_insert_with(|| (day, BTreeSet::new())).1.insert((task.chapter, task.number));
    }

    /// The later of two struggles, exams or days counts.
    pub fn add(&mut self, other: &Self) {
        self.exam = self.exam.max(other.exam);
        for (task, struggle) in other.struggled() {
            self.set_struggle(task, self.struggle(task).max(Some(struggle)));
        }
        let own_day = self.last_day.as_ref().map(|(day, _)| *day);
        if let Some(&(day, _)) = other.last_day.as_ref().filter(|(day, _)| Some(*day) >= own_day) {
            other.completed_on(day).for_each(|task| self.note_completed(task, day));
        }
    }

    /// A copy with each task moved to where `place` puts it. Tasks that get no place are dropped.
    pub fn moved(&self, place: &dyn Fn(Task) -> Option<Task>) -> Self {
        let mut moved = Self { exam: self.exam, ..Self::default() };
        for (task, struggle) in self.struggled().filter_map(|(task, it)| Some((place(task)?, it))) {
            moved.set_struggle(task, Some(struggle));
        }
        if let Some((day, _)) = self.last_day {
            self.completed_on(day).filter_map(place).for_each(|task| moved.note_completed(task, day));
        }
        moved
    }
}
