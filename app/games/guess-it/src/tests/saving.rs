use super::*;

fn stored(game: &Game) -> Progress {
    serde_json::from_str(&serde_json::to_string(&game.saved(7).unwrap()).unwrap()).unwrap()
}

fn reloaded(game: &Game) -> Game {
    Game::resume(game.set().clone(), stored(game)).unwrap()
}

#[test]
fn a_reload_gives_no_try_back() {
    let mut game = words(&["plant", "level"], Settings { max_tries: Some(8), ..Settings::default() });
    check(&mut game, "llama").unwrap();
    miss_until(&mut game, 7);
    assert_eq!(reloaded(&game).turn(), game.turn());
    game.try_again(0).unwrap();

    let mut game = reloaded(&game);
    assert_eq!((game.turn().unwrap().round(), game.turn().unwrap().locked(1)), (8, Some("L")));
    miss_until(&mut game, 8);
    assert_eq!(game.turn().unwrap().stage(), Stage::Missed);
    assert_eq!((reloaded(&game).item_index(), reloaded(&game).summary().rounds), (Some(1), 8));
}

#[test]
fn a_sentence_keeps_its_rows_help_and_time_in_the_form_that_is_stored() {
    const SAVED: &str = r#"{"version":1,"fingerprint":"cdd0b1a449ec2bca","answers":"","lineup":[2,0],"outcomes":[],
        "revealed":[2],"rounds":0,"millis":0,"claimed":false,"playedAt":9,"private":false,
        "turn":{"item":2,"guesses":[["x"],["b"]],"isTyping":false,"aid":"help","millis":4000}}"#;
    let resume = |json: &str| {
        let set = set_of(Kind::Sentences, &["a", "b", "c"], with_aid(Aid::Help, 1));
        Game::resume(Arc::new(set), serde_json::from_str(json).unwrap()).unwrap()
    };
    let game = reloaded(&resume(SAVED));
    let turn = game.turn().unwrap();
    assert_eq!((turn.round(), turn.revealed(0), turn.elapsed(99_000)), (2, Some("c"), 4000));

    for (sound, damaged) in [(r#""item":2"#, r#""item":9"#), (r#"[["x"],"#, "[[],")] {
        assert_eq!(resume(&SAVED.replace(sound, damaged)).turn().unwrap().round(), 1, "{damaged}");
    }
}

#[test]
fn a_new_title_keeps_the_game_and_fewer_tries_end_the_word() {
    let mut game = words(&["plant", "level"], Settings::default());
    miss_until(&mut game, 3);
    let resume = |set: Set| Game::resume(Arc::new(set), stored(&game)).unwrap();
    assert_eq!(resume(Set { title: "Other".to_owned(), ..Set::clone(game.set()) }).turn(), game.turn());

    let settings = Settings { max_tries: Some(2), ..Settings::default() };
    let stricter = resume(Set { settings, ..Set::clone(game.set()) });
    assert_eq!((stricter.item_index(), stricter.summary().score), (Some(1), Some(Score { raw: 0, max: 1 })));
}

#[test]
fn another_tab_shows_the_same_and_a_result_is_claimed_once() {
    let follow = |game: &Game| Game::follow(game.set().clone(), stored(game)).unwrap();
    let mut game = sentences(&["a", "b"], Settings::default());
    guess_in(&mut game, 2);
    assert_eq!(follow(&game).turn(), game.turn());
    assert!(!game.claim_result());
    game.end().unwrap();
    assert!(game.claim_result());
    assert_eq!((follow(&game).turn(), follow(&game).claim_result(), stored(&game).is_over()), (None, false, false));

    game.next(0).unwrap();
    guess_in(&mut game, 1);
    assert!(reloaded(&game).claim_result());
    game.end().unwrap();
    assert!(game.claim_result() && stored(&game).is_over());
    assert_eq!((reloaded(&game).summary(), reloaded(&game).claim_result()), (game.summary(), false));
}

#[test]
fn merging_takes_the_game_with_more_rows() {
    let mut game = words(&["plant"], Settings::default());
    miss_until(&mut game, 1);
    let mut behind = stored(&game);
    miss_until(&mut game, 2);
    behind.merge(stored(&game));
    assert_eq!(behind, stored(&game));
}
