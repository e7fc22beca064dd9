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
    (0.1, [151, 150], '░'),
    (0.2, [187, 186], '░'),
    (0.35, [223, 222], '▒'),
    (0.6, [216, 215], '▓'),
    (1.0, [217, 210], '█'),
];
const BLACK: u8 = 16;
const WHITE: u8 = 231;
const RED: u8 = 160;
const LABEL: u8 = 239;
const SAFE: u8 = 77;
const CERTAIN_MINE: u8 = 203;
const CURSOR: u8 = 75;
const CURSOR_ON_OPEN: u8 = 153;
const HINT_CLUE: u8 = 227;
const HINT_MINE: u8 = 217;

/// What a cell is to the hint.
#[derive(Clone, Copy)]
pub enum Role {
    Target,
    Clue,
    Mine,
}

/// A cell's character, a character that may stand after it, and their style.
#[derive(Clone, Copy)]
pub struct Tile {
    pub glyph: char,
    pub trail: char,
    pub style: Style,
}

impl Tile {
    fn on(self, paper: u8) -> Self {
        Self { style: self.style.bg(Color::Indexed(paper)), ..self }
    }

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
            Cell::Mine => (self.mine(), BLACK, HIDDEN[shade]),
            Cell::Exploded => (pick('✹', 'X'), WHITE, RED),
            Cell::WrongFlag => (pick('✗', '!'), RED, HINT_MINE),
        };
        let style = self.paint(ink, paper);
        Tile { glyph, trail: ' ', style: if cell == Cell::Hidden { style } else { style.bold() } }
    }

    /// `tile` on the heat map, with its risk in per cent if it `is_labelled`.
    pub fn heated(self, tile: Tile, shade: usize, risk: f64, is_labelled: bool) -> Tile {
        let (_, papers, mark) = HEAT[HEAT.iter().filter(|step| risk > step.0).count()];
        let percent = (risk * 100.0).round().clamp(1.0, 99.0) as u8;
        let [tens, ones] = [percent / 10, percent % 10].map(|digit| char::from(b'0' + digit));
        let (glyph, trail, ink, paper) = match risk {
            1.0 if tile.glyph == self.flag() => return tile,
            1.0 => (self.mine(), ' ', BLACK, CERTAIN_MINE),
            0.0 => (self.tick(), ' ', BLACK, SAFE),
            _ if !self.colour => (mark, mark, BLACK, papers[shade]),
            _ if is_labelled => (tens, ones, LABEL, papers[shade]),
            _ => (' ', ' ', BLACK, papers[shade]),
        };
        let style = self.paint(ink, paper);
        if tile.is_blank() {
            return Tile { glyph, trail, style };
        }
        // The player's mark stays, and without colour the sign goes beside it.
        Tile { trail: if self.colour { ' ' } else { glyph }, style: style.bold(), ..tile }
    }

    pub fn hinted(self, tile: Tile, role: Role) -> Tile {
        let (sign, paper) = match role {
            Role::Target => (self.tick(), SAFE),
            Role::Clue => (tile.glyph, HINT_CLUE),
            Role::Mine => (self.mine(), HINT_MINE),
        };
        let tile = if tile.is_blank() { Tile { glyph: sign, ..tile } } else { tile };
        match self.colour {
            true => tile.on(paper),
            false => Tile { trail: '<', style: tile.style.underlined(), ..tile },
        }
    }

    pub fn under_cursor(self, tile: Tile) -> Tile {
        match tile.style.bg {
            // The mine that ended the game is where the cursor is, and must stay red.
            Some(Color::Indexed(RED)) => tile,
            Some(Color::Indexed(paper)) if OPEN.contains(&paper) => tile.on(CURSOR_ON_OPEN),
            Some(_) => tile.on(CURSOR),
            // Reversed shading looks like more shading.
            None if HEAT.iter().any(|step| step.2 == tile.glyph) => {
                Tile { glyph: '[', trail: ']', style: tile.style.reversed() }
            }
            None => Tile { style: tile.style.reversed(), ..tile },
        }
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

    fn mine(self) -> char {
        if self.colour { '✹' } else { '*' }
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
