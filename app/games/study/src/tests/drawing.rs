use super::*;

fn kitchen_after<'a>(memory: &'a Memory, completed: &[&str], unticked: &[u32]) -> Tab<'a> {
    let mut tab = memory.open(Kind::BuiltIn, &kitchen());
    tab.mark(completed);
    unticked.iter().for_each(|&chapter| _ = tab.act(Action::Tick(chapter, false)));
    tab
}

#[test]
fn each_chapter_is_as_likely_as_another_and_so_is_each_task_in_it() {
    const DRAWS: u32 = 12_000;
    let check = |completed: &[&str], unticked: &[u32], one_in: &[(&str, u32)]| {
        let memory = Memory::default();
        let mut tab = kitchen_after(&memory, completed, unticked);
        let mut seen = BTreeMap::<String, u32>::new();
        for _ in 0..DRAWS {
            *seen.entry(tab.act(Action::Randomize).label().unwrap()).or_default() += 1;
        }
        assert_eq!(seen.len(), one_in.len(), "{seen:?}");
        for &(label, one_in) in one_in {
            let chance = 1.0 / f64::from(one_in);
            let deviation = (f64::from(DRAWS) * chance * (1.0 - chance)).sqrt();
            assert!((f64::from(seen[label]) - f64::from(DRAWS) * chance).abs() <= 4.0 * deviation, "{seen:?}");
        }
    };
    check(&[], &[], &[("1.1", 2), ("3.1", 6), ("3.2", 6), ("3.3", 6)]);
    check(&["3.2"], &[], &[("1.1", 2), ("3.1", 4), ("3.3", 4)]);
    check(&["1.1"], &[], &[("3.1", 3), ("3.2", 3), ("3.3", 3)]);
    check(&[], &[3], &[("1.1", 1)]);
}

#[test]
fn each_reason_for_no_draw_is_told_apart() {
    let cases: [(&[&str], &[u32], _); 3] = [
        (&["1.1"], &[3], NoDraw::ChosenFinished),
        (&[], &[1, 3], NoDraw::NothingTicked),
        (&["1.1", "3.1", "3.2", "3.3"], &[], NoDraw::BookFinished),
    ];
    for (completed, unticked, why) in cases {
        let memory = Memory::default();
        assert_eq!(kitchen_after(&memory, completed, unticked).session.no_draw(), Some(why));
        let reopened = memory.open(Kind::BuiltIn, &kitchen());
        assert_eq!((reopened.session.no_draw(), reopened.label(), reopened.session.fault()), (Some(why), None, None));
    }
}

#[test]
fn a_book_of_empty_chapters_is_finished() {
    let memory = Memory::default();
    let mut tab = memory.open(Kind::BuiltIn, &book("Empty", &[0, 0]));
    tab.act(Action::Reset).act(Action::Complete).act(Action::GoAgain);
    assert_eq!((tab.session.no_draw(), tab.session.can_go_again()), (Some(NoDraw::BookFinished), false));
}

#[test]
fn four_completes_show_each_of_four_tasks_once() {
    for seed in 0..200 {
        let memory = Memory::default();
        let session = Session::open(Kind::BuiltIn, kitchen(), &memory.shelf(), seed);
        let mut tab = Tab { session, shelf: memory.shelf() };
        let mut shown = Vec::new();
        for _ in 0..4 {
            shown.push(tab.label().unwrap());
            tab.act(Action::Complete);
        }
        shown.sort();
        assert_eq!(shown, ["1.1", "3.1", "3.2", "3.3"]);
        assert_eq!((tab.done(), tab.label()), (shown, None));
    }
}

#[test]
fn a_book_of_one_chapter_shows_the_task_number_alone() {
    assert_eq!(book("Knots", &[10]).label(task("1.7")), "7");
    assert_eq!(book("Knots", &[10, 0]).label(task("1.7")), "1.7");
}

#[test]
fn randomize_records_nothing_and_the_same_task_is_a_new_draw() {
    let memory = Memory::default();
    let mut tab = memory.open(Kind::BuiltIn, &book("One", &[1]));
    let draws = tab.session.draws();
    assert_eq!(tab.act(Action::Randomize).label().as_deref(), Some("1"));
    assert_eq!((tab.session.draws(), memory.size()), (draws + 1, 0));
}

#[test]
fn reset_forgets_this_book_only_and_ticks_every_chapter_with_tasks() {
    let memory = Memory::default();
    let other = book("Other", &[2, 2]);
    memory.open(Kind::BuiltIn, &other).mark(&["2.1"]);
    let mut tab = kitchen_after(&memory, &["1.1"], &[3]);
    tab.act(Action::Reset);
    assert_eq!((tab.done().len(), tab.ticked(), tab.label().is_some()), (0, vec![1, 3], true));
    assert_eq!(memory.open(Kind::BuiltIn, &other).done(), ["2.1"]);
}

#[test]
fn ticks_are_set_at_once_and_remembered() {
    let (memory, long) = (Memory::default(), book("Long", &[2; 9]));
    let mut tab = memory.open(Kind::BuiltIn, &long);
    assert_eq!(tab.ticked().len(), 9);
    tab.act(Action::TickOnly(ranges::read("1-5, 8", 9).unwrap()));
    assert_eq!(memory.open(Kind::BuiltIn, &long).ticked(), [1, 2, 3, 4, 5, 8]);
    assert!(tab.act(Action::TickOnly([].into())).ticked().is_empty());
    assert_eq!(tab.act(Action::TickAll).ticked().len(), 9);
}

#[test]
fn the_task_on_show_goes_only_when_its_chapter_is_unticked() {
    let memory = Memory::default();
    let mut tab = kitchen_after(&memory, &[], &[1]);
    let before = (tab.label(), tab.session.draws());
    tab.act(Action::TickAll).act(Action::Tick(1, false));
    assert_eq!((tab.label(), tab.session.draws()), before);
    assert_eq!(tab.act(Action::TickOnly([1].into())).label().as_deref(), Some("1.1"));
    assert_eq!(tab.act(Action::TickOnly([].into())).act(Action::Complete).label(), None);
    assert_eq!(tab.done(), NONE);
}

#[test]
fn a_later_visit_goes_on_with_the_task_on_show_while_that_is_open() {
    let (memory, mut long) = (Memory::default(), book("Long", &[500, 500]));
    let mut tab = memory.open(Kind::BuiltIn, &long);
    let shown = tab.act(Action::Randomize).label();
    tab.session.leave_bookmark(&memory.shelf());
    memory.open(Kind::BuiltIn, &kitchen()).session.leave_bookmark(&memory.shelf());
    assert_eq!(memory.open(Kind::BuiltIn, &long).label(), shown);
    long.chapters.swap(0, 1);
    assert_ne!(memory.open(Kind::BuiltIn, &long).label(), shown);
    long.chapters.swap(0, 1);
    tab.act(Action::Complete);
    assert_ne!(memory.open(Kind::BuiltIn, &long).label(), shown);
}

#[test]
fn ticking_a_chapter_draws_when_nothing_is_on_show() {
    let memory = Memory::default();
    kitchen_after(&memory, &[], &[1, 3]);
    assert_eq!(memory.open(Kind::BuiltIn, &kitchen()).act(Action::Tick(1, true)).label().as_deref(), Some("1.1"));
}

#[test]
fn an_exhausted_chapter_is_unticked_and_locked() {
    let memory = Memory::default();
    let mut tab = kitchen_after(&memory, &["1.1"], &[]);
    assert_eq!(tab.act(Action::Tick(1, true)).act(Action::Tick(2, true)).act(Action::TickAll).ticked(), [3]);
}

#[test]
fn go_again_reopens_only_the_chosen_chapters() {
    let memory = Memory::default();
    let mut tab = memory.open(Kind::BuiltIn, &book("Exam", &[1, 1, 2]));
    tab.mark(&["2.1", "3.1"]).act(Action::TickOnly([1].into()));
    assert!(!tab.session.can_go_again());
    tab.mark(&["1.1"]).act(Action::GoAgain);
    assert_eq!((tab.label().as_deref(), tab.ticked()), (Some("1.1"), vec![1]));
    assert_eq!(tab.done(), ["2.1", "3.1"]);
    assert_eq!(tab.act(Action::Undo).done(), ["1.1", "2.1", "3.1"]);
}

#[test]
fn undo_brings_back_the_completed_task_once() {
    let memory = Memory::default();
    let mut tab = memory.open(Kind::BuiltIn, &kitchen());
    let first = tab.label().unwrap();
    let second = tab.act(Action::Complete).label();
    tab.act(Action::Complete);
    assert_eq!(tab.session.undoable(), Some(Undoable::Complete(task(second.as_ref().unwrap()))));
    tab.act(Action::Undo).act(Action::Undo);
    assert_eq!((tab.label(), tab.done(), tab.session.undoable()), (second, vec![first], None));
}

#[test]
fn undo_brings_back_tasks_and_ticks_even_after_two_resets() {
    let memory = Memory::default();
    let mut tab = kitchen_after(&memory, &["3.2"], &[1]);
    let shown = tab.label();
    tab.act(Action::Reset).act(Action::Reset).act(Action::Undo);
    assert_eq!((tab.done(), tab.ticked(), tab.label()), (vec!["3.2".to_owned()], vec![3], shown));
}

#[test]
fn the_grid_ticks_and_unticks_any_task() {
    let memory = Memory::default();
    let mut tab = memory.open(Kind::BuiltIn, &kitchen());
    let shown = tab.label().unwrap();
    assert_ne!(tab.mark(&[&shown]).label().unwrap(), shown);
    assert_eq!(tab.mark(&["1.1", "3.1", "3.2", "3.3", "3.4", "2.1", "0.0", "9.1"]).session.progress().done_count(), 4);
    tab.act(Action::Mark(task("3.2"), false));
    assert_eq!((tab.label().as_deref(), tab.ticked()), (Some("3.2"), vec![3]));
}

#[test]
fn the_chooser_lists_built_in_books_first_and_opens_the_last_chosen() {
    let books = |names: &[&str]| names.iter().map(|name| book(name, &[1])).collect::<Vec<_>>();
    let list = chooser(&books(&["Zoology", "algebra"]), &books(&["Calculus 10", "Écrits", "Calculus 2", "Zoology"]));
    let names: Vec<_> = list.iter().map(|id| id.name.as_str()).collect();
    assert_eq!(names, ["algebra", "Zoology", "Calculus 2", "Calculus 10", "Écrits", "Zoology"]);

    assert_eq!(opening_book(&list, Some(&BookId::personal("Zoology"))), list.last());
    assert_eq!(opening_book(&list, Some(&BookId::personal("algebra"))), list.first());
    assert_eq!(opening_book(&list, None), list.first());
    assert_eq!(opening_book(&[], None), None);
}
