//! Finding a PTTACG string, a pencil puzzle or one of Tatham's IDs in a line, which may also hold a
//! label or a URL.

use crate::format::kinds::{pencil, pttacg};
use crate::format::text::chars::is_blank;
use crate::format::text::cursor::{Cursor, is_wrapping};
use crate::format::text::lines::Line;

/// The first parameter named `b` or `m`, if the line has one.
pub(super) fn find_pttacg(line: Line<'_>) -> Option<Cursor<'_>> {
    let mut cursor = Cursor::new(line);
    cursor.eat_while(is_wrapping);
    let mut after_separator = true;
    loop {
        let mut ahead = cursor.clone();
        // Among words, a lone `m=99` may be part of a title, but `m=g08&` is a parameter.
        if matches!((ahead.next(), ahead.next()), (Some('b' | 'm'), Some('=')))
            && (after_separator || ahead.find(|&c| pttacg::ends_value(c) || c == '=') == Some('&'))
        {
            return Some(cursor);
        }
        after_separator =
            pttacg::is_separator(cursor.find(|&c| pttacg::ends_value(c) || c == ':')?);
    }
}

/// Where a pencil puzzle's kind is named: after the `?` of pzprjs's page, on whatever host.
pub(super) fn find_puzzle(line: Line<'_>) -> Option<Cursor<'_>> {
    let (page, _) = line.text.split_once('?')?;
    let is_pzprjs = ["puzz.link/p", "/p.html"].iter().any(|name| page.ends_with(name));
    let mut cursor = Cursor::new(line);
    cursor.find(|&c| c == '?')?;
    _ = cursor.eat_word("type=player&") || cursor.eat_word("type=editor&");
    let mut ahead = cursor.clone();
    let is_ours = ahead.eat_word(pencil::KIND);
    ahead.eat_while(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '.'));
    ((is_pzprjs || is_ours) && ahead.eat('/')).then_some(cursor)
}

/// Where the ID begins: at the line's beginning, after the `#` of the web version's URL, or after
/// a label.
pub(super) fn find_tatham(line: Line<'_>) -> Option<Cursor<'_>> {
    let mut whole = Cursor::new(line);
    whole.eat_while(is_wrapping);
    if begins_tatham(whole.clone()) {
        return Some(whole);
    }
    // Any word may be one: a line that holds an ID must never pass for a title.
    let mut word = whole;
    loop {
        let mut fragment = word.clone();
        let mut symbols = fragment.by_ref().take_while(|&c| !is_blank(c));
        if symbols.any(|c| c == '/') && symbols.any(|c| c == '#') {
            // A URL ends with its word. Looking further from each word would take quadratic time.
            if begins_tatham(fragment.word()) || has_tatham_mines(fragment.clone()) {
                return Some(fragment);
            }
        } else if has_tatham_mines(word.clone()) {
            return Some(word);
        }
        word.find(|&c| is_blank(c))?;
        word.eat_while(|c| is_blank(c) || is_wrapping(c));
    }
}

/// Whether `cursor` is at a size and a `#`, or at a size, a `:` and no words.
fn begins_tatham(mut cursor: Cursor<'_>) -> bool {
    let has_size = cursor.eat_while(|c| c.is_ascii_digit()) > 0;
    cursor.eat_while(|c| matches!(c, '0'..='9' | 'x' | 'y' | 'n' | 'a') || is_blank(c));
    let is_foreign = |&c: &char| c.is_alphabetic() && !matches!(c, 'a'..='f' | 'm' | 'u' | 'r');
    has_size
        && match cursor.next() {
            Some('#') => true,
            Some(':') => cursor.filter(is_foreign).nth(2).is_none(),
            _ => false,
        }
}

/// Whether `word` has a digit before a `:`, and ends as only an ID does, whatever else is wrong.
pub(super) fn has_tatham_mines(mut word: Cursor<'_>) -> bool {
    let mut has_digit = false;
    let colon = word
        .by_ref()
        .inspect(|c| has_digit |= c.is_ascii_digit())
        .find(|&c| c == ':' || is_blank(c));
    word.eat_while(|c| c.is_ascii_digit() || c == ',');
    has_digit
        && colon == Some(':')
        && word.eat_if(|c| c == 'm' || c == 'u')
        && word.eat_while(|c| c.is_ascii_hexdigit()) > 0
        && word.peek().is_none_or(|c| !c.is_alphanumeric())
}
