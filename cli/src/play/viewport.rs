//! Which part of the board is on the screen, and where.

use minesweeper::{Grid, Pos, Shape, Size};
use ratatui::layout::{Position, Rect};

/// The cells that the keyboard's cursor keeps between itself and an edge that can scroll.
const MARGIN: u32 = 2;

#[derive(Clone, Copy, Debug, Default)]
pub struct Viewport {
    /// The top left cell shown.
    pub origin: Pos,
    /// The part of the screen that the cells cover.
    pub area: Rect,
    /// The screen columns that a cell takes.
    pub cell_width: u16,
    /// The screen columns by which odd rows lie to the right: half a cell for hexagons.
    indent: u16,
}

impl Viewport {
    /// Centres as much of the board as fits in `room`, and returns whether anything moved.
    pub fn fit(&mut self, shape: &Shape, room: Rect) -> bool {
        let size = shape.size();
        // Three columns put a digit in the middle of its cell, but a hexagon needs a width that can
        // be halved. Two let Expert fit in eighty.
        let [wide, narrow] =
            if shape.grid() == Grid::Hex { [(4, 2), (2, 1)] } else { [(3, 0), (2, 0)] };
        let columns_in_room = |(cell_width, indent): (u16, u16)| {
            u32::from(room.width.saturating_sub(indent) / cell_width)
        };
        let (cell_width, indent) =
            if size.width() <= columns_in_room(wide) { wide } else { narrow };
        let columns = size.width().min(columns_in_room((cell_width, indent))) as u16;
        let width = (columns * cell_width + indent).min(room.width);
        let height = size.height().min(room.height.into()) as u16;
        let (x, y) = (room.x + (room.width - width) / 2, room.y + (room.height - height) / 2);
        let before = self.area;
        self.area = Rect::new(x, y, width, height);
        self.cell_width = cell_width;
        self.indent = indent;
        self.scroll(size, 0, 0);
        before != self.area
    }

    pub fn columns(&self) -> u32 {
        (self.area.width.saturating_sub(self.indent) / self.cell_width.max(1)).into()
    }

    pub fn rows(&self) -> u32 {
        self.area.height.into()
    }

    pub fn scroll(&mut self, size: Size, right: i32, down: i32) {
        let slide = |at: u32, by, shown: u32, total: u32| {
            at.saturating_add_signed(by).min(total.saturating_sub(shown.max(1)))
        };
        self.origin.x = slide(self.origin.x, right, self.columns(), size.width());
        self.origin.y = slide(self.origin.y, down, self.rows(), size.height());
    }

    /// Scrolls until `pos` is in sight: just far enough if it is near, and to the middle if not.
    pub fn follow(&mut self, size: Size, pos: Pos) {
        let chase = |first: u32, shown: u32, at: u32| {
            let reach = shown.saturating_sub(1);
            let margin = MARGIN.min(reach / 2);
            let near = first.clamp((at + margin).saturating_sub(reach), at.saturating_sub(margin));
            if near.abs_diff(first) > shown / 2 { at.saturating_sub(shown / 2) } else { near }
        };
        self.origin.x = chase(self.origin.x, self.columns(), pos.x);
        self.origin.y = chase(self.origin.y, self.rows(), pos.y);
        self.scroll(size, 0, 0);
    }

    /// Whether `pos` is scrolled out of sight. Before the first frame nothing is.
    pub fn hides(&self, pos: Pos) -> bool {
        !self.area.is_empty() && !self.shows(pos)
    }

    fn shows(&self, pos: Pos) -> bool {
        let Pos { x, y } = self.origin;
        (x..x + self.columns()).contains(&pos.x) && (y..y + self.rows()).contains(&pos.y)
    }

    /// The cell in sight that is nearest to `pos`, unless only holes are in sight.
    pub fn nearest(&self, shape: &Shape, pos: Pos) -> Option<Pos> {
        let cells = self.places().map(|(place, _)| place).filter(|&place| shape.contains(place));
        cells.min_by_key(|cell| cell.x.abs_diff(pos.x) + cell.y.abs_diff(pos.y))
    }

    /// The cell or the hole under a point of the screen.
    pub fn place_at(&self, point: Position) -> Option<Pos> {
        let y = self.origin.y + u32::from(point.y.checked_sub(self.area.y)?);
        let column = point.x.checked_sub(self.left_of_row(y))?.checked_div(self.cell_width)?;
        Some(Pos::new(self.origin.x + u32::from(column), y)).filter(|&pos| self.shows(pos))
    }

    /// Every cell and hole in sight, with the point where it begins.
    pub fn places(&self) -> impl Iterator<Item = (Pos, Position)> {
        (self.origin.y..).zip(self.area.top()..self.area.bottom()).flat_map(move |(y, line)| {
            (0..self.columns()).map(move |column| {
                let left = self.left_of_row(y) + column as u16 * self.cell_width;
                (Pos::new(self.origin.x + column, y), Position::new(left, line))
            })
        })
    }

    /// The screen column where the board's row `y` begins.
    fn left_of_row(&self, y: u32) -> u16 {
        self.area.x + if y % 2 == 1 { self.indent } else { 0 }
    }
}
