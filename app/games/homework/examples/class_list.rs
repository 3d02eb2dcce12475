//! Prints the names that a class list on standard input is read as, one a line.

use std::{error::Error, io};

fn main() -> Result<(), Box<dyn Error>> {
    let names = oracle_homework::class_list::read(&io::read_to_string(io::stdin())?);
    println!("{}", names.map_err(|error| error.to_string())?.join("\n"));
    Ok(())
}
