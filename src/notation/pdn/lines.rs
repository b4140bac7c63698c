//! Bytes to numbered lines of text, in bounded memory.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::WINDOWS_1252;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::{Error, MOST_BYTES, error::Fault};

type Decoded<R> = DecodeReaderBytes<R, Vec<u8>>;

pub struct Lines<R> {
    input: io::Chain<Cursor<Vec<u8>>, BufReader<Decoded<R>>>,
    /// Lines that were read ahead and put back, the next one last.
    returned: Vec<String>,
    after_cr: bool,
    /// The number of the line last given out.
    pub number: usize,
    /// Bytes since the current game began.
    pub spent: usize,
    /// The most that one game may have.
    pub most_bytes: usize,
    /// Why reading stopped before the end.
    pub failure: Option<Error>,
    stopped: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> io::Result<Self> {
        let decoded =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        let (mut input, mut head) = (BufReader::new(decoded), Vec::new());
        input.by_ref().take(16).read_to_end(&mut head)?;
        // Pictures and archives have zeros among their first bytes. Zeros alone are only padding.
        if head.contains(&0) && head.iter().any(|&byte| byte != 0) {
            return Err(io::Error::new(io::ErrorKind::InvalidData, "not a text file, so not PDN"));
        }
        Ok(Self {
            input: Cursor::new(head).chain(input),
            returned: Vec::new(),
            after_cr: false,
            number: 0,
            spent: 0,
            most_bytes: MOST_BYTES,
            failure: None,
            stopped: false,
        })
    }

    pub fn next(&mut self) -> Option<String> {
        let line = self.returned.pop().or_else(|| {
            self.read_line().unwrap_or_else(|fault| {
                self.failure = Some(fault.at(self.number + 1));
                self.stopped = true;
                None
            })
        })?;
        self.number += 1;
        Some(line)
    }

    /// Takes back the line last given out.
    pub fn put_back(&mut self, line: String) {
        self.number -= 1;
        self.returned.push(line);
    }

    fn read_line(&mut self) -> Result<Option<String>, Fault> {
        let mut bytes = Vec::new();
        while !self.stopped {
            let chunk = match self.input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                result => result.map_err(|error| Fault::Io {
                    kind: error.kind(),
                    message: error.to_string(),
                })?,
            };
            self.stopped = chunk.is_empty();
            let start = usize::from(self.after_cr && chunk.first() == Some(&b'\n'));
            let end = chunk[start..].iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let text = &chunk[start..end.map_or(chunk.len(), |end| start + end)];
            bytes.extend_from_slice(text);
            self.after_cr = end.is_some_and(|end| chunk[start + end] == b'\r');
            let used = start + text.len() + usize::from(end.is_some());
            self.input.consume(used);
            self.spent += used;
            if self.spent > self.most_bytes {
                return Err(Fault::TooLarge { mebibytes: self.most_bytes >> 20 });
            }
            if end.is_some() {
                return Ok(Some(decode(bytes)));
            }
        }
        Ok((!bytes.is_empty()).then(|| decode(bytes)))
    }
}

/// Line by line, since collections are pasted together from files in both encodings.
fn decode(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes)
        .unwrap_or_else(|error| WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into())
}
