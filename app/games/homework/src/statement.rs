//! The xAPI 1.0.3 statement for a finished homework.

use oracle_quiz::engine::Token;
use serde_json::{Value, json};

use crate::{Register, Score, Task, Work};

/// The statement, less its id and its time. `site` is the public address without a closing slash.
pub fn statement(site: &str, id: Token, register: &Register, task: &Task, seat: u32, work: &Work) -> Value {
    let Score { points, out_of } = work.score(task);
    let scaled = (f64::from(points) / f64::from(out_of.max(1)) * 10_000.0).round() / 10_000.0;
    json!({
        "actor": {
            "objectType": "Agent",
            "name": register.seats.get(seat as usize).map_or("", |seat| &seat.name),
            "account": {"homePage": site, "name": format!("homework-{id}-{seat}")},
        },
        "verb": {"id": "http://adlnet.gov/expapi/verbs/completed", "display": {"en-US": "completed"}},
        "object": {
            "objectType": "Activity",
            "id": format!("{site}/homework/do/{id}"),
            "definition": {"name": {"en-US": register.title}, "type": "http://adlnet.gov/expapi/activities/assessment"},
        },
        "result": {
            "completion": true,
            "duration": format!("PT{}S", work.millis / 1000),
            "score": {"min": 0, "max": out_of, "raw": points, "scaled": scaled},
        },
    })
}
