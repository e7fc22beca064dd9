//! The numbers above a grid's columns and before its rows.
//!
//! A line that counts up is never a row of clues, since the last cell of a row has no neighbour that
//! the one before it lacks. On other shapes it may be, so there the rows must also be too long for it.

use super::boxes::{BARS, is_rule, is_table_rule};
use super::edit::{Edit, offset};
use crate::format::error::ReadError;
use crate::format::kinds::{headed, pencil};
use crate::format::text::chars::is_blank;
use crate::format::text::columns::BLANK;
use crate::format::text::legend::Legend;
use crate::format::text::lines::{Line, Lines, SEPARATORS};

/// A line of column numbers.
#[derive(Clone, Copy, PartialEq)]
struct Heading {
    first: usize,
    count: usize,
}

/// Erases each heading that has numbered rows under it, their numbers, and the rules among them.
pub(super) fn remove(edit: &mut Edit<'_>, legend: &Legend) -> Result<(), ReadError> {
    let mut lines = edit.lines();
    let mut is_shaped = legend.is_shaped();
    while let Some(line) = lines.next() {
        is_shaped |= headed::is_header(line);
        if pencil::is_file_header(line) {
            // A width of 12 would pass for two column numbers.
            lines.nth(pencil::HEADER_LINES - 1);
        }
        let Some(heading) = heading(line) else { continue };
        let Some(mut due) = first_row_number(heading, &lines, legend, is_shaped)? else {
            if is_table_header(heading, &lines, legend) {
                edit.erase(line.text)?;
            }
            continue;
        };
        edit.erase(line.text)?;
        while let Some(line) = lines.next_if(|line| is_rule(line) || row_number(line) == Some(due))
        {
            if is_rule(line) {
                edit.erase(line.text)?;
            } else {
                edit.erase(label(line, legend))?;
                due += 1;
            }
        }
    }
    Ok(())
}

/// Whether `heading` numbers the columns of a Markdown table whose rows have no numbers.
fn is_table_header(heading: Heading, below: &Lines<'_>, legend: &Legend) -> bool {
    let mut below = below.clone();
    !['0', '1', '2'].iter().any(|&digit| legend.names_cell(digit))
        && below.next().is_some_and(is_table_rule)
        && below.next().is_some_and(|top| fields(top).count() <= heading.count)
}

fn fields(line: Line<'_>) -> impl Iterator<Item = &str> + Clone {
    let ends_field =
        move |c: char| is_blank(c) || line.is_padding(c) || c == ':' || BARS.contains(&c);
    line.text.split(ends_field).filter(|field| !field.is_empty())
}

fn heading(line: Line<'_>) -> Option<Heading> {
    let first = line.symbols().find(|symbol| !BARS.contains(symbol))?.to_digit(2)? as usize;
    let counts_up = (first..).zip(fields(line)).all(|(due, field)| field.parse() == Ok(due));
    // Above cells that touch, each column has room for its last digit only.
    let digits_count_up = (first as u32..)
        .zip(line.symbols())
        .all(|(due, digit)| digit.to_digit(10) == Some(due % 10));
    let count = match (counts_up, digits_count_up) {
        (true, _) => fields(line).count(),
        (false, true) => line.symbols().count(),
        (false, false) => return None,
    };
    (count > 1).then_some(Heading { first, count })
}

fn row_number(line: Line<'_>) -> Option<usize> {
    let number = fields(line).next()?;
    let rest = &line.text[offset(line.text, number) + number.len()..];
    number.parse().ok().filter(|_| !rest.is_empty())
}

/// The number of the first row in `below`, if those are numbered rows that suit `heading`.
fn first_row_number(
    heading: Heading,
    below: &Lines<'_>,
    legend: &Legend,
    is_shaped: bool,
) -> Result<Option<usize>, ReadError> {
    let mut rows = below.clone().filter(|&line| !is_rule(line));
    let (Some(top), Some(second)) = (rows.next(), rows.next()) else { return Ok(None) };
    let Some(number) = row_number(top).filter(|number| row_number(second) == number.checked_add(1))
    else {
        return Ok(None);
    };
    let width = fields(top).count();
    // Where a legend gives small numbers to cells, or the shape is not plain, a row may count up after all.
    let names_numbers = ['1', '2'].iter().any(|&digit| legend.names_cell(digit));
    if width == heading.count && (is_shaped || names_numbers) {
        return Ok(None);
    }
    // The tutorial programs print a 0 above the row numbers, and count from 1.
    if heading.first == 0 && number == 1 && width == heading.count {
        return Ok(Some(number));
    }
    // `1 2` is also a contest's header, but its rows have no room for a number.
    if top.text.chars().filter(|&c| c != ' ').count() <= heading.count {
        return Ok(None);
    }
    // An empty last column of a sheet would otherwise pass for padding.
    if width > 2 && !legend.names_cell(BLANK) && !top.text.contains(BARS) {
        top.end().check_count("cells in this row", width - 1, heading.count)?;
    }
    top.beginning().check_count("the first row", number, heading.first).map(|()| Some(number))
}

/// The beginning of a numbered row, up to its first cell or its frame.
fn label<'a>(line: Line<'a>, legend: &Legend) -> &'a str {
    let after_number = line
        .text
        .trim_start_matches(|c: char| !c.is_ascii_digit())
        .trim_start_matches(|c: char| c.is_ascii_digit());
    let after_number = after_number.strip_prefix([':', '"']).unwrap_or(after_number);
    let next = after_number.trim_start_matches(' ');
    let is_framed = next.trim_end().ends_with(BARS);
    let cells = match (next.strip_prefix(SEPARATORS), next.strip_prefix(BARS)) {
        (Some(cells), _) => cells,
        (None, Some(cells)) if !is_framed => cells,
        // Any further space may be a cell.
        (None, None) if legend.names_cell(BLANK) => {
            after_number.strip_prefix(' ').unwrap_or(after_number)
        }
        (None, _) => next,
    };
    &line.text[..offset(line.text, cells)]
}
