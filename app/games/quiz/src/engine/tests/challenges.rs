use super::*;
use crate::challenge::{Challenge, Draft, DraftError, Ledger, LedgerEntry, MAX_QUESTIONS, SPARE_QUESTIONS};

fn big_shelf() -> Shelf {
    Shelf::new(vec![plain_book("A", &[60, 60]), plain_book("B", &[60, 60])])
}

fn challenge(shelf: &Shelf, run: &SavedRun) -> Result<Challenge, DraftError> {
    let draft = Draft::new(&shelf.series, run, run.setup.read.clone(), None)?;
    draft.into_challenge(&shelf.series, |places| Ok(places.iter().map(|&place| shelf.prompt(place)).collect()))
}

fn assert_same_run(shelf: &Shelf, player: &Player) -> Challenge {
    let run = player.session.saved();
    let challenge = challenge(shelf, run).unwrap();
    assert_eq!(challenge.attempts[0].marks, run.records.iter().map(Mark::of).collect::<Vec<_>>());
    for (question, record) in run.records.iter().enumerate() {
        assert_eq!(challenge.puzzle.solution(question).unwrap().prompt, &record.prompt);
    }
    challenge
}

#[test]
fn a_challenge_holds_the_senders_run_in_every_mode_that_asks_passages() {
    let shelf = big_shelf();
    for mode in [Mode::Normal, Mode::Timed, Mode::Minimum, Mode::Specific] {
        let mut player = shelf.begin(shelf.setup(mode, 5));
        player.session.act(Action::AddWord, 0).ok();
        player.score_and_move_on();
        player.now = 9000;
        player.answer(false);
        player.act(Action::Next);
        player.miss_book();
        player.act(Action::Next);
        if mode == Mode::Timed {
            player.now = 70_000;
            player.act(Action::End);
        }
        let asked = player.standing().asked as usize;
        assert_eq!(assert_same_run(&shelf, &player).puzzle.places().len(), asked + SPARE_QUESTIONS, "{mode:?}");
    }
}

#[test]
fn a_challenge_of_blanks_keeps_hints_and_guesses_and_the_senders_limit() {
    let talk = |verb: &str| dialogue_book(&[(verb, 6)]).chapters.remove(0);
    let shelf = Shelf::new(vec![book(vec![talk("whispered"), talk("shouted")])]);
    let mut player = shelf.begin(Setup::new(&shelf.series, Mode::Descriptor, Token(1), &[], Some(vec![1])));
    for action in
        [Action::Hint, Action::Guess("whisper".into()), Action::Next, Action::Guess("sang".into()), Action::End]
    {
        player.act(action);
    }
    let puzzle = assert_same_run(&shelf, &player).puzzle;
    assert_eq!(puzzle.places().len(), 6);
    assert!((0..6).all(|question| puzzle.solution(question).unwrap().chapter == 0));
}

#[test]
fn a_friend_plays_on_the_puzzle_alone_and_can_outlast_the_sender() {
    let shelf = big_shelf();
    let mut sender = shelf.play(Mode::Normal);
    sender.score_and_move_on();
    sender.miss_book();
    let puzzle = challenge(&shelf, sender.session.saved()).unwrap().puzzle;
    let mut friend = Session::begin(puzzle.series.clone(), puzzle.setup.clone()).unwrap();
    for question in 0..4 {
        let (place, solution) = (friend.wanted().unwrap(), puzzle.solution(question).unwrap());
        friend.supply(place, puzzle.prompt(place).unwrap().clone(), 0);
        for action in [Action::PickBook(solution.book), Action::PickChapter(solution.chapter), Action::Next] {
            friend.act(action, 0).unwrap();
        }
    }
    friend.act(Action::End, 0).unwrap();
    assert_eq!(Mark::total(&puzzle.marks(&friend.saved().moves).unwrap()), Points::whole(4));
    assert!(!friend.saved().setup.is_ranked());
}

#[test]
fn a_run_still_makes_a_challenge_after_its_books_were_renamed_but_not_after_they_went() {
    let shelf = big_shelf();
    let mut player = shelf.play(Mode::Normal);
    player.score_and_move_on();
    player.miss_book();
    assert_same_run(&shelf.renamed(), &player);
    assert_eq!(challenge(&Shelf::of_two(), player.session.saved()), Err(DraftError::NothingLeft));
}

#[test]
fn a_long_run_gives_its_first_questions() {
    let shelf = big_shelf();
    let mut player = shelf.play(Mode::Normal);
    (0..240).for_each(|_| player.score_and_move_on());
    let challenge = challenge(&shelf, player.session.saved()).unwrap();
    assert_eq!((challenge.puzzle.places().len(), challenge.attempts[0].score()), (MAX_QUESTIONS, Points::whole(200)));
}

#[test]
fn a_draft_that_names_a_place_outside_its_books_is_refused() {
    let shelf = Shelf::of_two();
    let mut player = shelf.play(Mode::Normal);
    player.miss_book();
    let mut draft =
        serde_json::to_value(Draft::new(&shelf.series, player.session.saved(), None, None).unwrap()).unwrap();
    draft["setup"]["round"]["places"][0]["index"] = 6.into();
    let made = serde_json::from_value::<Draft>(draft).unwrap().into_challenge(&shelf.series, |_| Ok(Vec::new()));
    assert_eq!(made, Err(DraftError::Run(SetupError::WrongBooks.into())));
}

#[test]
fn a_ledger_keeps_the_latest_hundred() {
    let mut ledger: Ledger = sample(include_str!("samples/ledger-1.json"));
    let entry = ledger.of_series("Shelf")[0].1.clone();
    (1..=120).for_each(|n| ledger.add(Token(n), LedgerEntry { at: entry.at + n, ..entry.clone() }));
    let ids: Vec<u64> = ledger.of_series("Shelf").iter().map(|(id, _)| id.0).collect();
    assert_eq!(ids, (21..=120).rev().collect::<Vec<_>>());
}

#[test]
fn a_challenge_in_format_1_opens_whole() {
    let challenge: Challenge = sample(include_str!("samples/challenge-1.json"));
    let moves = [Move { at: 0, action: Action::PickBook(1) }, Move { at: 0, action: Action::PickChapter(2) }];
    assert_eq!(Mark::total(&challenge.puzzle.marks(&moves).unwrap()), Points::ONE);
    assert_eq!(challenge.invitation().unwrap().sender, "Ada");
}

#[test]
fn an_offer_names_its_run_by_id_beside_the_english_that_programs_read() {
    let challenge: Challenge = sample(include_str!("samples/challenge-1.json"));
    let offer = challenge.offer().unwrap();
    let sent = serde_json::to_value(&offer).unwrap();
    assert_eq!((sent["run"].as_str(), sent["rules"].as_str()), (Some("practice"), Some("Practice")));
    assert_eq!(serde_json::from_value(sent.clone()).ok(), challenge.invitation());
    assert_eq!(serde_json::from_value(sent).ok(), Some(offer));
}

#[test]
fn a_comparison_hides_only_unread_questions_that_the_player_was_not_asked() {
    let shelf = big_shelf();
    let mut player = shelf.play(Mode::Normal);
    player.miss_book();
    let Challenge { puzzle, attempts } = challenge(&shelf, player.session.saved()).unwrap();
    let seen = |reading: Option<&Reading>| [0, 1].map(|question| attempts[0].may_see(&puzzle, question, reading));
    let mut reading = Reading::whole(&shelf.series);
    assert_eq!([seen(None), seen(Some(&reading))], [[true, true]; 2]);
    (0..2).for_each(|book| reading.set(&shelf.series, book, 0));
    assert_eq!(seen(Some(&reading)), [true, false]);
}
