//! How things look, with colour and without.
//!
//! The board paints its own light background, on which the classic number colours were meant to
//! stand, so it looks the same in dark and light terminals. Text keeps the terminal's colours.

use minesweeper::Cell;
use ratatui::style::{Color, Style};

/// Blue, green, red, navy, maroon, teal, black and grey, in the 256-colour palette.
const CLUES: [u8; 8] = [21, 28, 160, 18, 88, 30, 16, 242];
/// Each background has two shades, which alternate like a chessboard's to tell the cells apart.
const OPEN: [u8; 2] = [255, 254];
const HIDDEN: [u8; 2] = [249, 248];
/// The heat map's steps: the highest risk of each, its background and its mark without colour.
const HEAT: [(f64, [u8; 2], char); 5] = [
    (0.1, [194, 157], '░'),
    (0.2, [230, 229], '░'),
    (0.35, [223, 222], '▒'),
    (0.6, [216, 215], '▓'),
    (1.0, [210, 203], '█'),
];
const BLACK: u8 = 16;
const WHITE: u8 = 231;
const RED: u8 = 160;
const SAFE: u8 = 77;
const CURSOR: u8 = 117;
const HINT_CLUE: u8 = 227;
const HINT_MINE: u8 = 217;

/// What a cell is to the hint.
#[derive(Clone, Copy)]
pub enum Role {
    Target,
    Clue,
    Mine,
}

/// A cell's character, a character that may stand before it, and their style.
#[derive(Clone, Copy)]
pub struct Tile {
    pub lead: char,
    pub glyph: char,
    pub style: Style,
}

impl Tile {
    fn is_blank(self) -> bool {
        matches!(self.glyph, ' ' | '·')
    }
}

#[derive(Clone, Copy)]
pub struct Theme {
    pub colour: bool,
}

impl Theme {
    pub fn tile(self, cell: Cell, shade: usize) -> Tile {
        let pick = |with_colour, without| if self.colour { with_colour } else { without };
        let (glyph, ink, paper) = match cell {
            Cell::Open(0) => (' ', BLACK, OPEN[shade]),
            Cell::Open(clue) => (cell.symbol(), CLUES[usize::from(clue) - 1], OPEN[shade]),
            Cell::Hidden => (pick(' ', '·'), BLACK, HIDDEN[shade]),
            Cell::Flag => (self.flag(), RED, HIDDEN[shade]),
            Cell::Question => ('?', BLACK, HIDDEN[shade]),
            Cell::Mine => (pick('✹', '*'), BLACK, HIDDEN[shade]),
            Cell::Exploded => (pick('✹', 'X'), WHITE, RED),
            Cell::WrongFlag => (pick('✗', '!'), RED, HINT_MINE),
        };
        let style = self.paint(ink, paper);
        Tile { lead: ' ', glyph, style: if cell == Cell::Hidden { style } else { style.bold() } }
    }

    /// `tile` on the heat map. A `wide` cell has room for its risk in per cent.
    pub fn heated(self, tile: Tile, shade: usize, risk: f64, wide: bool) -> Tile {
        let (_, papers, mark) = HEAT[HEAT.iter().filter(|step| risk > step.0).count()];
        let paper = papers[shade];
        let percent = (risk * 100.0).round().clamp(1.0, 99.0) as u8;
        let digit = |value: u8| char::from(b'0' + value);
        let (lead, glyph, paper) = match () {
            () if risk == 0.0 => (' ', self.tick(), SAFE),
            () if risk == 1.0 => (' ', self.tile(Cell::Mine, 0).glyph, papers[1]),
            () if wide && self.colour => (digit(percent / 10), digit(percent % 10), paper),
            () if self.colour => (' ', ' ', paper),
            () => (mark, mark, paper),
        };
        if tile.is_blank() {
            return Tile { lead, glyph, style: self.paint(BLACK, paper) };
        }
        // The player's mark stays. Without colour, a wrong one gets the sign for safe beside it.
        let lead = if risk == 0.0 && !self.colour { glyph } else { ' ' };
        Tile { lead, style: tile.style.patch(self.paint(BLACK, paper)), ..tile }
    }

    pub fn hinted(self, tile: Tile, role: Role) -> Tile {
        let (sign, paper) = match role {
            Role::Target => (self.tick(), SAFE),
            Role::Clue => (tile.glyph, HINT_CLUE),
            Role::Mine => (self.tile(Cell::Mine, 0).glyph, HINT_MINE),
        };
        let tile = if tile.is_blank() { Tile { glyph: sign, ..tile } } else { tile };
        match self.colour {
            true => Tile { style: tile.style.bg(Color::Indexed(paper)), ..tile },
            false => Tile { lead: '>', style: tile.style.underlined(), ..tile },
        }
    }

    pub fn under_cursor(self, tile: Tile) -> Tile {
        let style = match tile.style.bg {
            // The mine that ended the game is where the cursor is, and must stay red.
            Some(Color::Indexed(RED)) => tile.style,
            Some(_) => tile.style.bg(Color::Indexed(CURSOR)),
            None => tile.style.reversed(),
        };
        Tile { style, ..tile }
    }

    pub fn flag(self) -> char {
        if self.colour { '⚑' } else { 'F' }
    }

    /// The mine counter and the clock.
    pub fn counter(self) -> Style {
        self.paint(203, BLACK).bold()
    }

    pub fn face(self) -> Style {
        self.paint(BLACK, 220).bold()
    }

    /// The strip that the counters and the face lie on.
    pub fn header(self) -> Style {
        self.paint(WHITE, 238)
    }

    /// The verdict on a finished game.
    pub fn banner(self, is_won: bool) -> Style {
        let plain = if self.colour { Style::new() } else { Style::new().reversed() };
        plain.patch(self.paint(WHITE, if is_won { 28 } else { RED })).bold()
    }

    pub fn selection(self) -> Style {
        if self.colour { self.paint(BLACK, CURSOR) } else { Style::new().reversed() }
    }

    pub fn key(self) -> Style {
        self.ink(Color::Indexed(32)).bold()
    }

    pub fn problem(self) -> Style {
        self.ink(Color::Indexed(167)).bold()
    }

    pub fn frame(self) -> Style {
        self.ink(Color::Indexed(244))
    }

    /// The sign for a cell that is certainly safe.
    fn tick(self) -> char {
        if self.colour { '✓' } else { 'o' }
    }

    fn ink(self, colour: Color) -> Style {
        if self.colour { Style::new().fg(colour) } else { Style::new() }
    }

    fn paint(self, ink: u8, paper: u8) -> Style {
        let style = self.ink(Color::Indexed(ink));
        if self.colour { style.bg(Color::Indexed(paper)) } else { style }
    }
}
