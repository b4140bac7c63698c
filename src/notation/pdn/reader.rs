//! The games of a file, one at a time.

use std::io::{self, Read};

use super::{
    Error, Record, Tree, Warning, game_text::GameText, gatherer::Gatherer, lexer::Lexer,
    lines::Lines,
};

/// Reads the games of a PDN file one at a time, in memory that does not grow with the file.
///
/// It takes UTF-8, Windows-1252 and UTF-16 with a byte-order mark, and the many ways in which real
/// files depart from the standard, but never guesses at a move. A bad game is an [`Error`] and
/// does not hide the next, except that reading stops at a game of over 1 MiB. Side lines may nest
/// 100 deep, and are kept as notes unless it is asked for [`trees`](Self::trees).
pub struct Reader<R> {
    gatherer: Gatherer<R>,
    /// The next answer, if it was read ahead.
    waiting: Option<Error>,
}

impl<R: Read> Reader<R> {
    /// Begins to read `input`, which need not be buffered.
    ///
    /// # Errors
    /// If it cannot be read, or is not text.
    pub fn new(input: R) -> io::Result<Self> {
        let lexer = Lexer::new(Lines::new(input)?);
        Ok(Self { gatherer: Gatherer::new(lexer), waiting: None })
    }

    /// Lets one game have so many MiB of text, in place of 1.
    pub fn with_limit(mut self, mebibytes: u16) -> Self {
        self.gatherer.lexer.lines.most_bytes = usize::from(mebibytes).saturating_mul(1 << 20);
        self
    }

    /// The same games with their side lines, their `$` marks and their results as they were given.
    pub fn trees(mut self) -> impl Iterator<Item = Result<Tree, Error>> {
        self.gatherer.lexer.keeps_extras = true;
        std::iter::from_fn(move || self.next_as(GameText::finish_tree, |tree| &mut tree.warnings))
    }

    /// The next game, and whether its text could be a mere title.
    fn read<T>(&mut self, finish: Finish<T>) -> Option<(Result<T, Error>, bool)> {
        self.gatherer.lexer.lines.spent = 0;
        let text = self.gatherer.gather();
        if let Some(failure) = self.gatherer.lexer.lines.failure.take() {
            return Some((Err(failure), false));
        }
        let may_be_a_title = text.may_be_a_title;
        text.has_begun().then(|| (finish(text), may_be_a_title))
    }

    /// The error of a title such as `Rounds 1-5` becomes a warning on the game below it. It stays
    /// an error if that game is bad, since nothing else would tell of it.
    fn next_as<T>(
        &mut self,
        finish: Finish<T>,
        warnings: fn(&mut T) -> &mut Vec<Warning>,
    ) -> Option<Result<T, Error>> {
        if let Some(error) = self.waiting.take() {
            return Some(Err(error));
        }
        let error = match self.read(finish)? {
            (Err(error), true) => error,
            (game, _) => return Some(game),
        };
        Some(match self.read(finish) {
            Some((Ok(mut game), _)) => {
                warnings(&mut game).push(Warning::TakenAsTitle { line: error.line() });
                Ok(game)
            }
            below => {
                self.waiting = below.and_then(|(game, _)| game.err());
                Err(error)
            }
        })
    }
}

/// Makes a game of its text.
type Finish<T> = fn(GameText) -> Result<T, Error>;

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_as(GameText::finish, |record| &mut record.warnings)
    }
}
