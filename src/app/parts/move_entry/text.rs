//! Moves that are typed or pasted.

use checkers::{Game, Move, Route, RouteError, Square};

use crate::text::Message;

/// The square that `text` names, if that is all that it says.
pub fn lone_square(text: &str) -> Option<Square> {
    // The notation reads a square only as part of a route.
    match *format!("{text}-{text}").parse::<Route>().ok()? {
        [square, _] => Some(square),
        _ => None,
    }
}

/// The moves of `text`, which may be numbered, as they follow one another in `game`.
pub fn legal_moves_in(text: &str, game: &Game) -> Result<Vec<Move>, Message> {
    let without_number = |word: &'_ str| -> Option<Result<Route, RouteError>> {
        let (number, written) = word.rsplit_once('.').unwrap_or(("", word));
        let is_a_number = number.trim_end_matches('.').chars().all(char::is_numeric);
        let written = if is_a_number { written } else { word };
        (!written.is_empty()).then(|| written.parse())
    };
    let words = text.split(|c: char| c.is_whitespace() || c == ',');
    let routes: Result<Vec<_>, _> = words.filter_map(without_number).collect();
    let routes = routes.ok().filter(|routes| !routes.is_empty()).ok_or(Message::PasteIgnored)?;
    let mut trial = game.clone();
    let mut moves = Vec::new();
    for route in &routes {
        match trial.find(route).and_then(|legal| trial.play(legal).map(|()| legal)) {
            Ok(legal) => moves.push(legal),
            Err(why) if routes.len() == 1 => return Err(Message::Illegal(why, game.position())),
            Err(_) => return Err(Message::PasteNotPlayed(moves.len() + 1)),
        }
    }
    Ok(moves)
}

/// Without Shift, AZERTY's 6 is a hyphen. This is the one legal move that `text` can then mean.
pub fn with_azerty_sixes(text: &str, game: &Game) -> Option<String> {
    let spellings =
        game.legal_moves().to_vec().into_iter().map(|legal| legal.to_string().replace('x', "-"));
    let typed = text.replace(['6', 'x'], "-");
    let mut fitting = spellings.filter(|spelling| spelling.replace('6', "-") == typed);
    fitting.next().filter(|_| fitting.next().is_none())
}
