//! How things look, with colour and without.
//!
//! The board paints its own light background, on which the classic number colours were meant to
//! stand, so it looks the same in dark and light terminals. Text keeps the terminal's colours.
//! Everything is drawn in colour, which [`Theme::finish`] takes out again if it is not wanted.

use minesweeper::Cell;
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

/// The mine counter and the clock.
pub const COUNTER: Style = paint(203, BLACK).bold();
pub const FACE: Style = paint(BLACK, 220).bold();
/// The strip that the counters and the face lie on.
pub const HEADER: Style = paint(WHITE, 238);
pub const KEY: Style = ink(32).bold();
pub const PROBLEM: Style = ink(167).bold();
pub const FRAME: Style = ink(244);

/// Signs, with colour and without. The tick is for a cell that is certainly safe.
pub const FLAG: [char; 2] = ['⚑', 'F'];
pub const LIFE: char = '♥';
const MINE: [char; 2] = ['✹', '*'];
const TICK: [char; 2] = ['✓', 'o'];

/// Blue, green, red, navy, maroon, teal, black and grey, in the 256-colour palette.
const CLUES: [u8; 8] = [21, 28, 160, 18, 88, 30, 16, 242];
/// Each background has shades that tell the cells apart. Squares take two, like a chessboard's, and
/// hexagons all three.
const OPEN: [u8; 3] = [255, 254, 253];
const HIDDEN: [u8; 3] = [249, 248, 247];
/// The heat map's steps: the highest risk of each, its background and its mark without colour.
const HEAT: [(f64, [u8; 3], char); 5] = [
    (0.1, [151, 150, 149], '░'),
    (0.2, [187, 186, 185], '░'),
    (0.35, [223, 222, 221], '▒'),
    (0.6, [216, 215, 209], '▓'),
    (1.0, [217, 210, 211], '█'),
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
const HINT_FIFTY_FIFTY: u8 = 183;

/// What a cell is to the hint.
#[derive(Clone, Copy)]
pub enum Role {
    Safe,
    Clue,
    Mine,
    FiftyFifty,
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
        let (glyph, ink, paper) = match cell {
            Cell::Open(0) => (' ', BLACK, OPEN[shade]),
            Cell::Open(clue) => (cell.symbol(), CLUES[usize::from(clue) - 1], OPEN[shade]),
            Cell::Hidden => (self.pick([' ', '·']), BLACK, HIDDEN[shade]),
            Cell::Flag => (self.pick(FLAG), RED, HIDDEN[shade]),
            Cell::Question => ('?', BLACK, HIDDEN[shade]),
            Cell::Mine => (self.pick(MINE), BLACK, HIDDEN[shade]),
            Cell::Exploded => (self.pick(['✹', 'X']), WHITE, RED),
            Cell::WrongFlag => (self.pick(['✗', '!']), RED, HINT_MINE),
        };
        let style = paint(ink, paper);
        Tile { glyph, trail: ' ', style: if cell == Cell::Hidden { style } else { style.bold() } }
    }

    /// `tile` on the heat map, with its risk in per cent if it `is_labelled`.
    pub fn heated(self, tile: Tile, shade: usize, risk: f64, is_labelled: bool) -> Tile {
        let (_, papers, mark) = HEAT[HEAT.iter().filter(|step| risk > step.0).count()];
        let percent = (risk * 100.0).round().clamp(1.0, 99.0) as u8;
        let [tens, ones] = [percent / 10, percent % 10].map(|digit| char::from(b'0' + digit));
        let (glyph, trail, ink, paper) = match risk {
            1.0 if tile.glyph == self.pick(FLAG) => return tile,
            1.0 => (self.pick(MINE), ' ', BLACK, CERTAIN_MINE),
            0.0 => (self.pick(TICK), ' ', BLACK, SAFE),
            _ if !self.colour => (mark, mark, BLACK, papers[shade]),
            _ if is_labelled => (tens, ones, LABEL, papers[shade]),
            _ => (' ', ' ', BLACK, papers[shade]),
        };
        let style = paint(ink, paper);
        if tile.is_blank() {
            return Tile { glyph, trail, style };
        }
        // The player's mark stays, and without colour the sign goes beside it.
        Tile { trail: self.pick([' ', glyph]), style: style.bold(), ..tile }
    }

    pub fn hinted(self, tile: Tile, role: Role) -> Tile {
        let (sign, paper) = match role {
            Role::Safe => (self.pick(TICK), SAFE),
            Role::Clue => (tile.glyph, HINT_CLUE),
            Role::Mine => (self.pick(MINE), HINT_MINE),
            Role::FiftyFifty => ('%', HINT_FIFTY_FIFTY),
        };
        let pointer = self.pick([' ', '<']);
        // The player's mark stays, and the sign goes beside it.
        let is_marked = tile.glyph == self.pick(FLAG) || tile.glyph == '?';
        let (glyph, trail) = if is_marked { (tile.glyph, sign) } else { (sign, pointer) };
        let tile = Tile { glyph, trail, ..tile };
        self.pick([tile.on(paper), Tile { style: tile.style.underlined(), ..tile }])
    }

    pub fn under_cursor(self, tile: Tile, is_over: bool) -> Tile {
        match tile.style.bg.filter(|_| self.colour) {
            // The mine that ended the game is where the cursor is, and must stay red.
            Some(Color::Indexed(RED)) if is_over => tile,
            Some(Color::Indexed(RED)) => Tile { style: paint(RED, CURSOR).bold(), ..tile },
            Some(Color::Indexed(paper)) if OPEN.contains(&paper) => tile.on(CURSOR_ON_OPEN),
            Some(_) => tile.on(CURSOR),
            // Reversed shading looks like more shading.
            None if HEAT.iter().any(|step| step.2 == tile.glyph) => {
                Tile { glyph: '[', trail: ']', style: tile.style.reversed() }
            }
            None => Tile { style: tile.style.reversed(), ..tile },
        }
    }

    /// The verdict on a finished game.
    pub fn banner(self, is_won: bool) -> Style {
        self.pick([paint(WHITE, if is_won { 28 } else { RED }), Style::new().reversed()]).bold()
    }

    pub fn selection(self) -> Style {
        self.pick([paint(BLACK, CURSOR), Style::new().reversed()])
    }

    pub fn pick<T>(self, [with_colour, without]: [T; 2]) -> T {
        if self.colour { with_colour } else { without }
    }

    pub fn finish(self, screen: &mut Buffer) {
        if !self.colour {
            screen.set_style(screen.area, Style::new().fg(Color::Reset).bg(Color::Reset));
        }
    }
}

const fn ink(colour: u8) -> Style {
    Style::new().fg(Color::Indexed(colour))
}

const fn paint(text: u8, paper: u8) -> Style {
    ink(text).bg(Color::Indexed(paper))
}
