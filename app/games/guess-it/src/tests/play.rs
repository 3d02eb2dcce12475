use super::*;

#[test]
fn an_empty_blank_costs_no_round() {
    let mut game = sentences(&["we sail at dawn"], Settings::default());
    assert_eq!(check(&mut game, "we _ at _"), Err(Refusal::Empty(1)));
    assert_eq!(check(&mut game, "we sail at"), Err(Refusal::Empty(3)));
    assert_eq!((game.turn().unwrap().round(), game.turn().unwrap().rows().len()), (1, 0));

    let mut game = words(&["plant"], Settings::default());
    assert_eq!(check(&mut game, "pl4nt"), Err(Refusal::Empty(2)));
}

#[test]
fn right_blanks_carry_over_and_old_rows_stay() {
    let mut game = sentences(&["we sail"], Settings::default());
    assert_eq!(game.try_again(0), Err(Refusal::OutOfTurn));
    check(&mut game, "we row").unwrap();
    assert_eq!(check(&mut game, "we sail"), Err(Refusal::OutOfTurn));
    game.try_again(0).unwrap();
    let turn = game.turn().unwrap();
    assert_eq!((turn.round(), turn.locked(0), turn.locked(1)), (2, Some("we"), None));

    check(&mut game, "ignored sail").unwrap();
    let turn = game.turn().unwrap();
    assert_eq!(turn.stage(), Stage::Guessed);
    assert_eq!(turn.rows().iter().map(|row| row[1].text.as_str()).collect::<Vec<_>>(), ["row", "sail"]);
}

#[test]
fn sentences_have_no_round_limit() {
    let mut game = sentences(&["we sail"], Settings::default());
    guess_in(&mut game, 120);
    assert_eq!(game.summary().rounds, 120);
}

#[test]
fn the_clock_runs_only_while_the_player_types() {
    let mut game = sentences(&["one", "two"], Settings::default());
    let elapsed = |game: &Game, now| game.turn().unwrap().elapsed(now);
    assert!(!game.has_started());
    assert_eq!(elapsed(&game, 9_000), 0);
    game.keystroke(10_000);
    game.keystroke(11_000);
    assert!(game.has_started());
    game.check(&["no".to_owned()], 15_000).unwrap();
    game.keystroke(20_000);
    assert_eq!(elapsed(&game, 60_000), 5_000);
    game.try_again(60_000).unwrap();
    game.check(&["one".to_owned()], 120_000).unwrap();
    assert_eq!(clock_text(elapsed(&game, 500_000)), "1:05");
    assert_eq!(game.position(), Some((1, 2)));

    game.next(600_000).unwrap();
    assert_eq!((elapsed(&game, 602_000), game.turn().unwrap().round(), game.position()), (2_000, 1, Some((2, 2))));
    game.check(&["two".to_owned()], 603_000).unwrap();
    assert_eq!(game.summary().millis, 68_000);
}

#[test]
fn audio_is_offered_from_the_start_or_at_the_end() {
    for audio_from_start in [false, true] {
        let mut set = set_of(Kind::Sentences, &["one", "two"], Settings { audio_from_start, ..Settings::default() });
        set.items[0].audio.extend(Clip::of(b"OggS"));
        let mut game = Game::new(Arc::new(set), Choice::All, 0);
        assert_eq!(game.offers_audio(), audio_from_start);
        guess_in(&mut game, 1);
        assert!(game.offers_audio());
        game.next(0).unwrap();
        assert!(!game.offers_audio());
    }
}

#[test]
fn only_a_finished_item_can_be_left() {
    for mut game in [sentences(&["one", "two"], Settings::default()), words(&["plant", "level"], Settings::default())] {
        miss_until(&mut game, 1);
        assert_eq!((game.next(0), game.end()), (Err(Refusal::OutOfTurn), Err(Refusal::OutOfTurn)));
        guess_in(&mut game, 2);
        game.next(0).unwrap();
        guess_in(&mut game, 1);
        assert_eq!((game.next(0), game.end()), (Err(Refusal::OutOfTurn), Ok(())));
    }
}

fn revealed(game: &Game) -> Vec<Option<&str>> {
    (0..3).map(|blank| game.turn().unwrap().revealed(blank)).collect()
}

#[test]
fn the_solution_stands_beside_wrong_blanks_until_try_again() {
    let mut game = sentences(&["we sail now"], with_aid(Aid::Solution, 1));
    assert_eq!(game.use_aid(0), Err(Refusal::OutOfTurn));
    check(&mut game, "we x x").unwrap();
    game.use_aid(0).unwrap();
    assert_eq!(revealed(&game), [None, Some("sail"), Some("now")]);
    game.try_again(0).unwrap();
    assert_eq!(revealed(&game), [None; 3]);
    assert_eq!(game.turn().unwrap().locked(1), None);
}

#[test]
fn help_reveals_one_blank_once_per_check() {
    let mut game = sentences(&["we sail now"], with_aid(Aid::Help, 1));
    check(&mut game, "we x x").unwrap();
    game.use_aid(0).unwrap();
    assert_eq!(game.use_aid(0), Err(Refusal::OutOfTurn));
    assert_eq!(revealed(&game), [None, Some("sail"), None]);
    game.try_again(0).unwrap();
    check(&mut game, "we sail x").unwrap();
    game.use_aid(0).unwrap();
    assert_eq!(revealed(&game), [None, None, Some("now")]);
}

#[test]
fn aids_work_from_the_round_that_the_author_chose() {
    for aid in [Aid::Solution, Aid::Help, Aid::EndGame] {
        let mut game = sentences(&["we sail"], with_aid(aid, 2));
        miss_until(&mut game, 1);
        assert_eq!((game.offered_aid(), game.use_aid(0)), (aid, Err(Refusal::TooEarly(2))));
        assert_eq!(game.summary().solutions, 0);
        miss_until(&mut game, 2);
        assert_eq!(game.use_aid(0), Ok(()));
        assert_eq!(game.turn().is_none(), aid == Aid::EndGame);
    }
}

#[test]
fn wordle_has_no_aid_whatever_the_file_says() {
    let mut game = words(&["plant"], with_aid(Aid::EndGame, 1));
    miss_until(&mut game, 1);
    assert_eq!(game.use_aid(0), Err(Refusal::OutOfTurn));
}

#[test]
fn the_last_try_finds_or_misses_a_word() {
    let mut game = words(&["plant", "level"], Settings::default());
    guess_in(&mut game, 6);
    game.next(0).unwrap();
    miss_until(&mut game, 6);
    assert_eq!((game.turn().unwrap().stage(), game.try_again(0)), (Stage::Missed, Err(Refusal::OutOfTurn)));
    assert_eq!(game.summary().finished[1], Finished { text: "LEVEL".to_owned(), guessed: false });
}

#[test]
fn an_unlisted_guess_costs_no_try() {
    // The whole list counts, and not only the words of this game.
    let set = set_of(Kind::Wordle, &["plant", "forêt"], Settings { only_listed_words: true, ..Settings::default() });
    let mut game = Game::new(Arc::new(set), Choice::Count(1), 0);
    assert_eq!(check(&mut game, "tapir"), Err(Refusal::NotListed));
    assert_eq!((game.turn().unwrap().round(), game.turn().unwrap().rows().len()), (1, 0));
    check(&mut game, "foret").unwrap();
    game.try_again(0).unwrap();
    assert_eq!(check(&mut game, "plux_"), Err(Refusal::NotListed));
    assert_eq!(game.turn().unwrap().locked(4), Some("T"));
    assert_eq!(check(&mut game, "plan_"), Ok(()));
}

fn numbered(items: u32, settings: Settings) -> Set {
    let texts: Vec<String> = (0..items).map(|number| format!("line {number}")).collect();
    set_of(Kind::Sentences, &texts.iter().map(String::as_str).collect::<Vec<_>>(), settings)
}

#[test]
fn items_come_in_order_or_shuffled_and_never_twice() {
    let in_order: Vec<u32> = (0..30).collect();
    assert_eq!(numbered(30, Settings::default()).lineup(Choice::All, 7), in_order);
    assert_eq!(numbered(30, Settings::default()).lineup(Choice::Count(5), 7), in_order[..5]);

    let random = numbered(30, Settings { random_order: true, ..Settings::default() });
    let mut lineup = random.lineup(Choice::All, 7);
    assert!(lineup != in_order && lineup != random.lineup(Choice::All, 8));
    lineup.sort();
    assert_eq!(lineup, in_order);
    assert!(random.lineup(Choice::Count(5), 7).iter().any(|&item| item >= 5));
}

#[test]
fn a_choice_of_size_needs_more_than_one_size() {
    let settings = Settings { choose_blanks: true, choose_length: true, ..Settings::default() };
    let set = set_of(Kind::Sentences, &["a b c", "a b", "a/b c"], settings.clone());
    assert_eq!(set.question().unwrap().options, [(Choice::Size(2), 1), (Choice::Size(3), 2), (Choice::All, 3)]);
    assert_eq!(set.lineup(Choice::Size(3), 0), [0, 2]);
    assert_eq!(set_of(Kind::Sentences, &["a b", "c d"], settings.clone()).question(), None);
    assert_eq!(set_of(Kind::Wordle, &["plant", "level"], settings).question(), None);
    assert_eq!(set_of(Kind::Sentences, &["a b c", "a b"], Settings::default()).question(), None);
}

#[test]
fn the_choice_of_count_overrides_the_others() {
    let settings = Settings { choose_count: true, choose_blanks: true, ..Settings::default() };
    let offers = |items| numbered(items, settings.clone()).question().map(|question| question.options);
    let counts = |items| offers(items).unwrap().iter().map(|option| option.1).collect::<Vec<_>>();
    assert_eq!(offers(1), None);
    assert_eq!(counts(2), [1, 2]);
    assert_eq!(counts(5), [1, 2, 3, 4, 5]);
    assert_eq!(offers(6).unwrap(), [(Choice::Count(5), 5), (Choice::All, 6)]);
    assert_eq!(counts(10), [5, 10]);
    assert_eq!(counts(11), [5, 10, 11]);
    assert_eq!(counts(300), [5, 10, 20, 300]);
    assert_eq!(set_of(Kind::Sentences, &["a", "b c"], settings).question().unwrap().topic, Topic::Count);
}

#[test]
fn finished_items_are_listed_when_asked_for_or_when_one_can_be_abandoned() {
    let lists = |kind, settings| set_of(kind, &["plant"], settings).lists_finished();
    assert!(!lists(Kind::Sentences, with_aid(Aid::Solution, 1)));
    assert!(lists(Kind::Sentences, with_aid(Aid::EndGame, 1)));
    assert!(lists(Kind::Sentences, Settings { list_finished: true, ..Settings::default() }));
    assert!(lists(Kind::Wordle, Settings::default()));
}

#[test]
fn an_own_sentence_keeps_only_the_case_setting_and_is_neither_saved_nor_scored() {
    let settings = Settings { case_sensitive: true, choose_count: true, ..with_aid(Aid::EndGame, 1) };
    let set = Set { source: Source::Player, settings, ..Set::default() };
    assert_eq!(set.with_own_sentence(&Item::new(" / ", "tip"), None), Err(ItemError::Empty));
    let never = set.with_own_sentence(&Item::new("Hi", ""), None).unwrap();
    assert_eq!(never.settings, Settings { case_sensitive: true, ..Settings::default() });

    let mut game =
        Game::new(Arc::new(set.with_own_sentence(&Item::new("Hi you", "tip"), Some(5)).unwrap()), Choice::All, 0);
    miss_until(&mut game, 4);
    assert_eq!(game.use_aid(0), Err(Refusal::TooEarly(5)));
    assert_eq!((game.position(), game.progress(), game.summary().score), (None, None, None));
}

#[test]
fn an_own_word_may_have_unlimited_tries_and_no_list_check() {
    let settings = Settings { only_listed_words: true, ..Settings::default() };
    let set = Set { kind: Kind::Wordle, source: Source::Player, settings, ..Set::default() };
    assert_eq!(set.with_own_word("cat", Some(6)), Err(ItemError::NotAWord));
    let mut game = Game::new(Arc::new(set.with_own_word("plant", None).unwrap()), Choice::All, 0);
    guess_in(&mut game, 150);
    assert_eq!((game.progress(), game.summary().score), (None, None));
}
