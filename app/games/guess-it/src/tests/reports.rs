//! xAPI statements.

use serde_json::{Value, json};

use super::*;
use crate::xapi::{InvalidReport, Learner, Report};

const ID: &str = "6690e6c9-3ef0-4ed3-8b37-7f3964730bee";

fn report(game: &Game, summary: Summary) -> Report {
    let learner = Learner { id: "4f2a".to_owned(), name: " Zoë ".to_owned() };
    Report::new(game.set(), "sets/harbour".to_owned(), summary, learner, 83_257)
}

fn statement(report: &Report) -> Result<Value, InvalidReport> {
    report.statement("https://example.org/books", ID, "2026-01-02T03:04:05Z")
}

#[test]
fn a_summary_becomes_one_statement() {
    let mut game = sentences(&["un/tie it", "we sail", "land"], with_aid(Aid::EndGame, 1));
    check(&mut game, "un tie it").unwrap();
    game.next(0).unwrap();
    miss_until(&mut game, 10);
    game.use_aid(0).unwrap();
    let expected = json!({
        "id": ID,
        "timestamp": "2026-01-02T03:04:05Z",
        "actor": {"objectType": "Agent", "name": "Zoë", "account": {"homePage": "https://example.org/books", "name": "4f2a"}},
        "verb": {"id": "http://adlnet.gov/expapi/verbs/answered", "display": {"en-US": "answered"}},
        "object": {
            "objectType": "Activity",
            "id": "https://example.org/books/guess-it/sets/harbour",
            "definition": {
                "name": {"en-US": "Test"},
                "description": {"en-US": "Sentences guessed"},
                "type": "http://adlnet.gov/expapi/activities/cmi.interaction",
                "interactionType": "long-fill-in",
            },
        },
        "result": {
            "score": {"min": 0, "max": 3, "raw": 1, "scaled": 0.3333},
            "completion": true,
            "success": false,
            "duration": "PT83.25S",
            "response": "untie it\n------------------------\nTotal Rounds : 11\nSolutions viewed : 0",
        },
    });
    assert_eq!(statement(&report(&game, game.summary())), Ok(expected));
}

#[test]
fn words_are_listed_with_their_outcome_and_an_own_game_has_no_score() {
    let mut game = words(&["plant", "level"], Settings::default());
    guess_in(&mut game, 1);
    game.next(0).unwrap();
    miss_until(&mut game, 6);
    let result = &statement(&report(&game, Summary { score: None, ..game.summary() })).unwrap()["result"];
    assert!(result["response"].as_str().unwrap().starts_with("Word found: PLANT\nWord not found: LEVEL\n---"));
    assert_eq!((result.get("score"), result.get("success")), (None, None));
}

#[test]
fn a_very_long_game_is_still_reported() {
    let game = sentences(&["a"], Settings::default());
    let finished = vec![Finished { text: "x".repeat(44), guessed: true }; 600];
    let statement = statement(&report(&game, Summary { finished, ..game.summary() })).unwrap();
    assert!(statement["result"]["response"].as_str().unwrap().contains("x\n(88 more)\n---"));
}

#[test]
fn facts_that_no_game_gives_are_refused() {
    let game = sentences(&["a"], Settings::default());
    let refusal = |spoil: fn(&mut Report)| {
        let mut report = report(&game, game.summary());
        spoil(&mut report);
        statement(&report).unwrap_err().0
    };
    assert_eq!(refusal(|report| report.learner.name = " ".to_owned()), "name");
    assert_eq!(refusal(|report| report.learner.id.clear()), "learner id");
    assert_eq!(refusal(|report| report.activity = "../other".to_owned()), "activity");
    assert_eq!(refusal(|report| report.activity = "a b".to_owned()), "activity");
    assert_eq!(refusal(|report| report.title = "x".repeat(256)), "title");
    assert_eq!(refusal(|report| report.summary.score = Some(Score { raw: 2, max: 1 })), "score");
    assert_eq!(refusal(|report| report.summary.score = Some(Score { raw: 0, max: 0 })), "score");
    assert_eq!(
        refusal(|report| report.summary.finished = vec![Finished { text: String::new(), guessed: true }; 2_000]),
        "list"
    );
}
