#![cfg(test)]

mod books;
mod chance;
mod evening;
mod table;
mod timing;
