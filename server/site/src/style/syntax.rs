//! Cuts CSS into pieces of its own text. Strings, comments and brackets are never cut.

use cssparser::{ParseError, Parser, ParserInput, Token};

/// How deep rules or functions are followed. What lies deeper is passed on as it is.
pub const MAX_DEPTH: usize = 16;

/// A token, or a whole bracket or function.
pub struct Piece<'a> {
    pub token: Token<'a>,
    pub text: &'a str,
    /// What is between its brackets.
    pub inside: Option<&'a str>,
}

pub fn pieces(css: &str) -> Vec<Piece<'_>> {
    let mut input = ParserInput::new(css);
    let mut parser = Parser::new(&mut input);
    let mut pieces = Vec::new();
    loop {
        let start = parser.position();
        let Ok(token) = parser.next_including_whitespace_and_comments().cloned() else { return pieces };
        let opens = matches!(
            token,
            Token::Function(_) | Token::ParenthesisBlock | Token::SquareBracketBlock | Token::CurlyBracketBlock
        );
        let inside = opens.then(|| parser.parse_nested_block(rest).unwrap_or_default());
        if !matches!(token, Token::Comment(_)) {
            pieces.push(Piece { token, text: parser.slice_from(start), inside });
        }
    }
}

fn rest<'a>(parser: &mut Parser<'a, '_>) -> Result<&'a str, ParseError<'a, ()>> {
    let start = parser.position();
    while parser.next().is_ok() {}
    Ok(parser.slice_from(start))
}

pub fn text(pieces: &[Piece]) -> String {
    pieces.iter().map(|piece| piece.text).collect::<String>().trim().to_owned()
}

/// The parts between separators, less those that are blank.
pub fn split(css: &str, is_separator: fn(&Token) -> bool) -> Vec<String> {
    pieces(css).split(|piece| is_separator(&piece.token)).map(text).filter(|part| !part.is_empty()).collect()
}
