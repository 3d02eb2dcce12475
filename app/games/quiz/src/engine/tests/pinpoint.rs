use super::{sittings::keeper, *};
use crate::{
    challenge::{Draft, DraftError},
    play::{Device, NoSitting, Slot},
    scores::{BoardId, Name, RunError, Submission},
};

/// In these books, every third passage is telling.
impl Pages for Shelf {
    type Error = DraftError;

    fn guide(&self, book: u32) -> Result<Guide, DraftError> {
        let book = &self.books[book as usize];
        Ok(Guide { telling: (2..book.count(PlaceKind::Passage)).step_by(3).collect(), ..book.guide().clone() })
    }

    fn surroundings(&self, place: Place) -> Result<Surroundings, DraftError> {
        Ok(self.books[place.book as usize].surroundings(place.kind, place.index).unwrap())
    }
}

impl Shelf {
    fn sheet(&self, order: &Order) -> Sheet {
        order.fill(&self.series.manifest, self).unwrap()
    }

    fn pinpoint(&self, order: &Order) -> Player<'_> {
        self.play_sheet(order, self.sheet(order))
    }

    fn play_sheet(&self, order: &Order, sheet: Sheet) -> Player<'_> {
        let session = Session::begin_with(self.series.clone(), order.setup(&self.series), Some(Arc::new(sheet)));
        Player { shelf: self, session: session.unwrap(), now: 0 }
    }

    /// A run that asks one passage of the first book.
    fn asking(&self, index: u32, level: Level) -> Player<'_> {
        let place = Place { book: 0, kind: PlaceKind::Passage, index };
        self.play_sheet(&order(level), order(level).fill_with(&self.series.manifest, &[place], self).unwrap())
    }
}

impl Player<'_> {
    fn pin_view(&self) -> PinView {
        let Some(QuestionView::Pin(view)) = self.session.view(0).question else { panic!("no pin is asked for") };
        view
    }

    fn strip(&self) -> Strip {
        let PinStep::Strip(strip) = self.pin_view().step else { panic!("the book is asked for") };
        strip
    }

    fn points_for(mut self, actions: &[Action]) -> u32 {
        actions.iter().for_each(|action| self.act(action.clone()));
        self.last().points.halves() / 2
    }

    fn finish_perfectly(&mut self) {
        while self.phase() != Phase::Over {
            self.score_and_move_on();
        }
    }
}

fn order(level: Level) -> Order {
    Order::new(Seed::new(7), level, None)
}

/// Two books of ten chapters, each of ten passages.
fn two_novels() -> Shelf {
    Shelf::new(vec![plain_book("A", &[10; 10]), plain_book("B", &[10; 10])])
}

fn names(sheet: &Sheet) -> Vec<&str> {
    sheet.clues.iter().map(|clue| clue.text.passage.split(' ').next().unwrap()).collect()
}

#[test]
fn a_pin_scores_by_the_share_of_passages_between_it_and_the_truth() {
    let shelf = two_novels();
    let scores = |passage| {
        let pin = |chapter| {
            shelf.asking(passage, Level::Expert).points_for(&[Action::PickBook(0), Action::PickChapter(chapter)])
        };
        (0..10).map(pin).collect::<Vec<_>>()
    };
    // 90 × (1 − 4d)², with d = 0.05 and 0.15 before the passage, and 0.04, 0.14 and 0.24 after it.
    assert_eq!(scores(45), [0, 0, 14, 58, 100, 64, 17, 0, 0, 0]);
    assert_eq!(scores(49)[4..], [100, 90, 32, 4, 0, 0]);
}

#[test]
fn a_wrong_book_is_corrected_and_the_pin_scores_half() {
    let shelf = two_novels();
    let mut player = shelf.asking(45, Level::Standard);
    player.act(Action::PickBook(1));
    assert_eq!((player.strip().book, player.strip().naming), (BookIndex(0), Naming::Wrong));
    player.act(Action::PickChapter(4));
    assert_eq!((player.last().outcome, player.last().points), (Outcome::WrongBook, Points::whole(50)));
    assert_eq!(shelf.asking(45, Level::Standard).points_for(&[Action::PickBook(1), Action::PickChapter(5)]), 32);
}

#[test]
fn showing_more_costs_a_fifth_each_time_and_stays_in_the_chapter() {
    let shelf = two_novels();
    let mut player = shelf.asking(41, Level::Standard);
    assert_eq!((player.pin_view().before.len(), player.pin_view().after.len()), (0, 0));
    player.act(Action::AddWord);
    assert_eq!(player.pin_view().at_stake, Points::whole(80));
    player.act(Action::PickBook(0));
    player.act(Action::AddWord);
    let view = player.pin_view();
    let starts = |texts: &[String]| texts.iter().map(|text| text[..4].to_owned()).collect::<Vec<_>>();
    assert_eq!([starts(&view.before), starts(&view.after)], [vec!["A4.0"], vec!["A4.2", "A4.3"]]);
    assert!(!view.can_show_more && player.session.act(Action::AddWord, 0).is_err());
    assert_eq!(player.points_for(&[Action::PickChapter(4)]), 60);
}

#[test]
fn a_chapter_with_nothing_more_to_show_charges_for_nothing() {
    let shelf = Shelf::new(vec![plain_book("A", &[1, 1])]);
    let mut player = shelf.asking(1, Level::Standard);
    assert!(!player.pin_view().can_show_more && player.session.act(Action::AddWord, 0).is_err());
}

#[test]
fn a_run_is_ten_passages_and_no_mistake_ends_it() {
    let shelf = two_novels();
    let mut player = shelf.pinpoint(&order(Level::Standard));
    for _ in 0..10 {
        player.miss_book();
        player.act(Action::PickChapter(0));
        player.act(Action::Next);
    }
    assert_eq!((player.standing().asked, player.standing().ending), (10, Some(Ending::Complete)));
}

#[test]
fn standard_asks_telling_passages_of_different_chapters_and_expert_asks_any() {
    let shelf = Shelf::new(vec![plain_book("A", &[10; 10])]);
    let draw = |level, seed| shelf.sheet(&Order::new(Seed::new(seed), level, None)).places();
    for seed in 0..20 {
        let places = draw(Level::Standard, seed);
        let chapters: std::collections::BTreeSet<u32> = places.iter().map(|place| place.index / 10).collect();
        assert!(chapters.len() == 10 && places.iter().all(|place| place.index % 3 == 2), "{places:?}");
        // A chapter's first passage shows under the pin.
        assert!(draw(Level::Expert, seed).iter().all(|place| place.index % 10 != 0));
    }
    assert!(draw(Level::Expert, 1).iter().any(|place| place.index % 3 != 2));
}

/// The server checks a score by drawing its sheet again, so a change here needs a new `ENGINE_VERSION`.
#[test]
fn a_seed_draws_the_same_passages_in_every_release() {
    assert_eq!(
        names(&two_novels().sheet(&order(Level::Standard))),
        ["B2.9", "A4.4", "A7.7", "B3.2", "A8.9", "B8.3", "B1.4", "A6.5", "A9.5", "B6.5"]
    );
}

#[test]
fn a_short_book_gives_a_short_run_that_repeats_nothing() {
    let shelf = Shelf::new(vec![plain_book("A", &[3, 3])]);
    let sheet = shelf.sheet(&order(Level::Standard));
    let mut asked = names(&sheet);
    asked.sort_unstable();
    assert_eq!(asked, ["A0.1", "A0.2", "A1.1", "A1.2"]);
}

#[test]
fn a_book_whose_chapters_are_one_passage_each_is_asked_without_its_opening_words() {
    let shelf = Shelf::new(vec![plain_book("A", &[1, 1, 1])]);
    let player = shelf.pinpoint(&order(Level::Standard));
    assert_eq!(player.session.view(0).length, Some(3));
    assert!(player.strip().chapters.iter().all(|chapter| chapter.opening.is_none()));
}

#[test]
fn easy_offers_four_chapters_far_apart_and_takes_no_other() {
    let shelf = Shelf::new(vec![plain_book("A", &[2; 8])]);
    let mut player = shelf.asking(7, Level::Easy);
    assert_eq!(player.strip().options, Some(vec![1, 3, 5, 7]));
    assert_eq!(player.session.act(Action::PickChapter(2), 0), Err(Refused::NoSuchChoice));
    assert_eq!(Level::Easy.options(1, 3), Some(vec![0, 1, 2]));
    for truth in 0..360 {
        let options = Level::Easy.options(truth, 360).unwrap();
        assert!(options.contains(&truth) && options.windows(2).all(|pair| pair[1] - pair[0] == 90));
    }
}

#[test]
fn under_no_spoilers_nothing_unread_is_drawn_shown_or_stored() {
    let shelf = two_novels();
    let mut player = shelf.pinpoint(&Order::new(Seed::new(7), Level::Standard, Some(vec![3, 2])));
    let mut seen = serde_json::to_string(player.session.saved()).unwrap();
    while player.phase() != Phase::Over {
        seen += &serde_json::to_string(&player.session.view(0)).unwrap();
        let (book, chapter) = player.truth();
        player.act(Action::PickBook(book));
        seen += &serde_json::to_string(&player.session.view(0)).unwrap();
        player.act(Action::PickChapter(chapter));
        player.act(Action::Next);
    }
    assert!(seen.contains("A2") && seen.contains("B1"));
    assert!((3..10).all(|n| !seen.contains(&format!("A{n}"))) && (2..10).all(|n| !seen.contains(&format!("B{n}"))));
}

#[test]
fn the_search_finds_a_story_in_any_book() {
    let tales =
        |name: &str, tale: &str| book(vec![chapter(name, vec![passage(name)]), chapter(tale, vec![passage(tale); 2])]);
    let shelf = Shelf::new(vec![tales("Ash", "The Speckled Hen"), tales("Birch", "The Éclair")]);
    let PinStep::Book(volumes) = shelf.asking(1, Level::Standard).pin_view().step else { panic!() };
    let found = |typed| search_volumes(&volumes, typed).into_iter().map(|it| (it.book.0, it.story)).collect::<Vec<_>>();
    assert_eq!(found("eclair"), [(1, Some((1, "The Éclair".into())))]);
    assert_eq!(found("speck"), [(0, Some((1, "The Speckled Hen".into())))]);
}

#[test]
fn a_run_goes_on_with_its_own_passages_when_the_books_are_reordered() {
    let (shelf, other) = (two_novels(), two_novels().renamed());
    let mut player = shelf.pinpoint(&order(Level::Standard));
    (0..3).for_each(|_| player.score_and_move_on());
    let mut resumed = other.seat(Session::resume(other.series.clone(), player.session.saved(), 0).unwrap(), 0);
    assert_eq!(resumed.session.prompt(), player.session.prompt());
    assert_eq!((resumed.session.view(0).number, resumed.session.view(0).length), (4, Some(10)));
    resumed.finish_perfectly();
    assert_eq!(resumed.standing().score, Points::whole(1000));
}

#[test]
fn each_level_has_its_own_run_and_best_and_only_standard_is_ranked() {
    let (keeper, shelf) = (keeper(), two_novels());
    let device = Device::new(&keeper);
    let open = |level| device.open(&shelf.series, Slot::Pinpoint(level), &|| Seed::new(1), 0);
    assert_eq!(open(Level::Easy).err(), Some(NoSitting::NeedsSheet(Level::Easy)));
    device.start_pinpoint(&shelf.series, &order(Level::Easy), shelf.sheet(&order(Level::Easy))).unwrap();
    let mut page = sittings::Page::open(device, &shelf, Slot::Pinpoint(Level::Easy)).unwrap();
    page.score(10);
    let bests = Level::ALL.map(|level| device.best("Shelf", Slot::Pinpoint(level)));
    assert_eq!(bests, [Some(Points::whole(1000)), None, None]);
    let recap = device.recap("Shelf", Slot::Pinpoint(Level::Easy)).unwrap();
    assert_eq!((recap.headline().to_string().as_str(), recap.run.is_ranked()), ("Perfect!", false));
    assert_eq!(device.history("Shelf").runs()[0].run_name(), Some(RunName::Pinpoint(Level::Easy)));
    assert!(shelf.pinpoint(&order(Level::Standard)).session.saved().is_ranked());
}

#[test]
fn the_server_checks_a_score_against_the_sheet_that_its_seed_draws() {
    let shelf = two_novels();
    let mut player = shelf.pinpoint(&order(Level::Standard));
    player.finish_perfectly();
    let honest = Submission::new(player.session.saved(), Name::new("Ada").unwrap());
    let check = |run: Submission| {
        let sheet = shelf.sheet(&run.pinpoint_order());
        run.into_pinpoint_score(&shelf.series, Some(sheet))
    };
    let score = check(honest.clone()).unwrap();
    assert_eq!((&score.board, score.checked_questions), (&BoardId::pinpoint("Shelf"), Some(10)));
    assert_eq!(score.replay.unwrap().questions.len(), 10);
    let other_seed = Setup { seed: Token(8), ..honest.setup.clone() };
    assert!(matches!(check(Submission { setup: other_seed, ..honest }), Err(RunError::WrongScore { .. })));
}

#[test]
fn pinpoint_s_board_is_not_normal_s() {
    let board = BoardId::from_ids("Oz", "pinpoint").unwrap();
    assert_eq!((board.series_id(), board.mode_id()), ("Oz", "pinpoint"));
    assert_ne!(Some(&board), BoardId::from_ids("Oz", "normal").as_ref());
    assert_eq!([BoardId::from_ids("Oz", "pinpoint-easy"), BoardId::from_ids(&board.series, "normal")], [None, None]);
}

fn challenge(shelf: &Shelf) -> crate::challenge::Challenge {
    let mut player = shelf.pinpoint(&order(Level::Standard).of_length(2));
    player.act(Action::AddWord);
    player.miss_book();
    player.act(Action::PickChapter(player.truth().1));
    player.act(Action::End);
    let draft = Draft::new(&shelf.series, player.session.saved(), None, None).unwrap();
    draft.into_pinpoint_challenge::<DraftError, _>(&shelf.series, shelf).unwrap()
}

#[test]
fn a_challenge_has_all_the_run_s_passages_and_its_sender_s_points() {
    let shelf = two_novels();
    let challenge = challenge(&shelf);
    assert_eq!(challenge.attempts[0].score(), Points::whole(40));
    assert_eq!(challenge.offer().unwrap().run, RunName::Pinpoint(Level::Standard));
    let mut friend = shelf.seat(challenge.puzzle.begin().unwrap(), 0);
    friend.finish_perfectly();
    assert_eq!(Mark::total(&challenge.puzzle.marks(&friend.session.saved().moves).unwrap()), Points::whole(200));
}

#[test]
fn a_stored_run_and_puzzle_of_pinpoint_open_and_play_on() {
    let shelf = Shelf::new(vec![plain_book("A", &[2, 2]), plain_book("B", &[2, 2])]);
    let saved: SavedRun = serde_json::from_str(include_str!("samples/saved-run-1-sheet.json")).unwrap();
    let mut player = shelf.seat(Session::resume(shelf.series.clone(), &saved, 0).unwrap(), 0);
    player.finish_perfectly();
    assert_eq!(player.standing().score, Points::whole(200));
    let puzzle: Puzzle = sample(include_str!("samples/puzzle-1-sheet.json"));
    assert_eq!(puzzle.begin().unwrap().view(0).kind, QuestionKind::Pin(Level::Standard));
}

#[test]
fn an_excerpt_asks_the_telling_passages_of_its_chapters_and_counts_from_their_first() {
    let shelf = two_novels();
    let of = |book, chapters| Excerpt::<DraftError>::new(&shelf.series, &shelf, book, chapters);
    let excerpt = of(1, 3..6).unwrap();
    let sheet = order(Level::Standard).of_length(6).fill(&excerpt.series.manifest, &excerpt).unwrap();

    assert_eq!(sheet.clues.len(), 6);
    for (name, Place { book, index, .. }) in names(&sheet).into_iter().zip(sheet.places()) {
        assert_eq!(name, format!("B{}.{}", 3 + index / 10, index % 10));
        assert_eq!((book, index % 3), (0, 2), "{name} is not telling");
    }
    let guide = excerpt.guide(0).unwrap();
    assert_eq!(guide.openings.iter().map(|words| &words[..4]).collect::<Vec<_>>(), ["B3.0", "B4.0", "B5.0"]);
    assert_eq!(guide.opening_passages, [0, 10, 20]);
    assert!(of(1, 8..11).is_none() && of(1, 4..4).is_none() && of(2, 0..2).is_none());
}
