//! What browsers have stored. Every release must read these: never write them anew.

use oracle_common::stored::{Stored, decode, encode};

use crate::stored::{Enrolment, PrivateLink};

const ID: &str = "00000000000000aa";
const LINK: &str = r#"{"version":1,"id":"00000000000000aa","secret":"0123456789abcdef0123456789abcdef","title":"Week 1","due":1800000000000,"expires":1802592000000}"#;
const ENROLMENT: &str = r#"{"version":1,"name":"Zoë","key":"0000000000000001","guesses":{"attempt":1,"marks":{"0":{"points":1,"is_right":true,"was_helped":false,"rounds":2}},"helped":[1],"millis":9000}}"#;

fn rewritten<S: Stored>(text: &str) -> Option<String> {
    encode::<S>(&decode::<S>(ID, text).ok()?)
}

#[test]
fn values_of_the_first_version_open_whole() {
    assert_eq!(rewritten::<PrivateLink>(LINK).as_deref(), Some(LINK));
    assert_eq!(rewritten::<Enrolment>(ENROLMENT).as_deref(), Some(ENROLMENT));
}

#[test]
fn a_link_under_another_id_or_with_an_odd_secret_is_damaged() {
    assert_eq!(rewritten::<PrivateLink>(&LINK.replace("00aa", "00bb")), None);
    assert_eq!(rewritten::<PrivateLink>(&LINK.replace("cdef", "/../")), None);
}
