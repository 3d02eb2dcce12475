use oracle_store::Store;

use crate::support::copy_of;

#[test]
fn an_older_database_takes_tickets_and_knows_them_after_a_restart() {
    let dir = copy_of("format-4.db");
    let store = Store::open(dir.path()).unwrap();
    store.keep_ticket("a").unwrap();
    store.keep_ticket("a").unwrap();
    drop(store);
    let store = Store::open(dir.path()).unwrap();
    assert_eq!(["a", "b"].map(|ticket| store.has_ticket(ticket).unwrap()), [true, false]);
}

/// Every release must read all of `format-5.db`: never write it anew.
#[test]
fn a_database_of_the_fifth_format_opens_whole() {
    let dir = copy_of("format-5.db");
    let store = Store::open(dir.path()).unwrap();
    assert!(store.has_ticket("00000000000000ff").unwrap());
    assert_eq!(store.reports().unwrap().len(), 2);
}
