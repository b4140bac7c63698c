//! The games of a file, one at a time.

use std::io::{self, Read};

use super::{Error, Record, Warning, gatherer::Gatherer, lexer::Lexer, lines::Lines};

/// Reads the games of a PDN file one at a time, in memory that does not grow with the file.
///
/// It takes UTF-8, Windows-1252 and UTF-16 with a byte-order mark, and the many ways in which real
/// files depart from the standard, but never guesses at a move. A bad game is an [`Error`] and
/// does not hide the next, except that reading stops at a game of over 1 MiB. Side lines may nest
/// 100 deep, and are kept as notes.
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

    /// The next game, and whether its text could be a mere title.
    fn read(&mut self) -> Option<(Result<Record, Error>, bool)> {
        self.gatherer.lexer.lines.spent = 0;
        let text = self.gatherer.gather();
        if let Some(failure) = self.gatherer.lexer.lines.failure.take() {
            return Some((Err(failure), false));
        }
        let may_be_a_title = text.may_be_a_title;
        text.has_begun().then(|| (text.finish(), may_be_a_title))
    }

    /// Makes the error of a title such as `Rounds 1-5` a warning on the game below it. It stays an
    /// error if that game is bad, since nothing else would tell of it.
    fn read_below_title(&mut self, error: Error) -> Result<Record, Error> {
        match self.read() {
            Some((Ok(mut record), _)) => {
                record.warnings.push(Warning::TakenAsTitle { line: error.line() });
                Ok(record)
            }
            below => {
                self.waiting = below.and_then(|(game, _)| game.err());
                Err(error)
            }
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(error) = self.waiting.take() {
            return Some(Err(error));
        }
        match self.read()? {
            (Err(error), true) => Some(self.read_below_title(error)),
            (game, _) => Some(game),
        }
    }
}
