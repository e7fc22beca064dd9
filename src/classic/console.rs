//! Writes boards and messages, through what the C program lends.

use core::fmt::{self, Write};

use encoding_rs::{EncoderResult, Encoding, GBK, UTF_8};

use super::messages::{Language, Message, Worded};
use super::{Array, Options, Stop};
use crate::Pos;

/// Where text goes.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Output,
    Errors,
}

/// The parts of the program's C library that the dialogue needs. They must be the program's own:
/// its `scanf` has buffered input already, and a DLL may have another C runtime.
pub(crate) trait Host {
    /// The next byte of input, as `getchar` gives it.
    fn read(&self) -> Option<u8>;
    /// Puts one byte back, as `ungetc` does. Only the first in a row is sure to be taken.
    fn unread(&self, byte: u8);
    fn write(&self, stream: Stream, bytes: &[u8]);
    /// Sends the output on its way, and tells whether that worked.
    fn flush(&self) -> bool;
    fn rand(&self) -> i32;
    /// A clock in seconds, which may wrap round.
    fn seconds(&self) -> u32;
}

/// A host, and the manner of speaking to its player.
#[derive(Clone, Copy)]
pub(crate) struct Console<'a> {
    pub host: &'a dyn Host,
    pub options: Options,
}

impl Console<'_> {
    /// Writes a message as one line.
    pub(super) fn say(self, message: impl Worded) {
        self.put(Stream::Output, format_args!("{}\n", message.worded(self.language())));
    }

    /// Writes a question, and sees that it is on the screen before the program waits.
    pub(super) fn ask(self, question: Message) -> Result<(), Stop> {
        self.put(Stream::Output, format_args!("{}", question.worded(self.language())));
        self.flush()
    }

    pub(super) fn flush(self) -> Result<(), Stop> {
        if self.host.flush() { Ok(()) } else { Err(Stop::NoOutput) }
    }

    /// Says why the program is about to end.
    pub fn report(self, stop: Stop) {
        let stream = if stop == Stop::EndOfInput { Stream::Output } else { Stream::Errors };
        self.host.flush();
        self.put(stream, format_args!("{}\n", stop.worded(self.language())));
    }

    /// Prints an array with its rows and columns numbered and aligned.
    pub fn print(self, array: &dyn Array) {
        let size = array.size();
        let [label, cell] = [size.height(), size.width()].map(|last| last.ilog10() as usize + 1);
        let put = |text: fmt::Arguments<'_>| self.put(Stream::Output, text);
        self.banner();
        put(format_args!("{:label$} ", 0));
        (1..=size.width()).for_each(|column| put(format_args!("{column:cell$} ")));
        for y in 0..size.height() {
            put(format_args!("\n{:label$} ", y + 1));
            for x in 0..size.width() {
                // The symbol is the program's own byte, so it is not encoded.
                let padded = [b' ', b' ', b' ', b' ', array.get(Pos::new(x, y)), b' '];
                self.host.write(Stream::Output, &padded[padded.len() - 1 - cell..]);
            }
        }
        put(format_args!("\n"));
        self.banner();
    }

    fn banner(self) {
        if self.options.has(Options::BANNERS) {
            self.say(Message::Banner);
        }
    }

    fn language(self) -> Language {
        if self.options.has(Options::ENGLISH) { Language::English } else { Language::Chinese }
    }

    fn put(self, stream: Stream, text: fmt::Arguments<'_>) {
        let encoding = if self.options.has(Options::GBK) { GBK } else { UTF_8 };
        // The writer never fails. Output that is lost shows at the next flush.
        let _ = Writer { host: self.host, stream, encoding }.write_fmt(text);
    }
}

/// Encodes text without allocating. Each write holds whole characters, as a Windows console needs.
struct Writer<'a> {
    host: &'a dyn Host,
    stream: Stream,
    encoding: &'static Encoding,
}

impl Write for Writer<'_> {
    fn write_str(&mut self, mut text: &str) -> fmt::Result {
        let mut encoder = self.encoding.new_encoder();
        let mut bytes = [0; 128];
        loop {
            let (result, read, written) =
                encoder.encode_from_utf8_without_replacement(text, &mut bytes, false);
            self.host.write(self.stream, &bytes[..written]);
            text = &text[read..];
            if result == EncoderResult::InputEmpty {
                return Ok(());
            }
        }
    }
}
