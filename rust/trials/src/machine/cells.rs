//! Shared memory and buffers, kept only where they are touched.

use foldhash::HashMap;

use super::ordering::History;
use super::{Running, Stop};
use crate::value::Value;
use crate::{Obstacle, limits};

const PAGE_CELLS: u64 = 8;
/// The pages of shared memory from 0 up to this are found without hashing.
const DIRECT_PAGES: u64 = 1 << 14;

#[derive(Clone, Copy, Default)]
pub(super) struct Cell {
    /// `None` until something writes it.
    pub value: Option<Value>,
    pub history: History,
}

/// An object, the symbol of an address in it, and the number of a page.
type Page = (u32, u32, u64);

#[derive(Default)]
pub(super) struct Cells {
    pub all: Vec<Cell>,
    /// Where each page starts in `all`, which is never at 0.
    pages: HashMap<Page, u32>,
    direct: Vec<Vec<u32>>,
    last: Option<(Page, u32)>,
}

impl Cells {
    /// Gives the steps that its tables took, as a few accesses can make those large.
    pub fn reset(&mut self, objects: usize) -> u64 {
        let entries = self.pages.capacity() + self.direct.iter().map(Vec::len).sum::<usize>();
        self.all.clear();
        self.all.push(Cell::default());
        self.pages.clear();
        self.direct.resize(objects, Vec::new());
        self.direct.iter_mut().for_each(Vec::clear);
        self.last = None;
        entries as u64 / 16
    }

    /// The index in `all` of an object's cell. Each symbol has cells of its own.
    #[inline(always)]
    pub fn find(&mut self, object: u32, symbol: u32, cell: u64) -> Running<usize> {
        let page = (object, symbol, cell / PAGE_CELLS);
        let start = match self.direct[object as usize].get(page.2 as usize) {
            Some(start) if *start != 0 && symbol == 0 => *start,
            _ => match self.last {
                Some((last, start)) if last == page => start,
                _ => self.look_up(page)?,
            },
        };
        Ok(start as usize + (cell % PAGE_CELLS) as usize)
    }

    #[inline(never)]
    fn look_up(&mut self, page @ (object, symbol, number): Page) -> Running<u32> {
        let start = if symbol == 0 && number < DIRECT_PAGES && object < u32::from(u8::MAX) {
            let direct = &mut self.direct[object as usize];
            direct.resize(direct.len().max(number as usize + 1), 0);
            &mut direct[number as usize]
        } else {
            self.pages.entry(page).or_default()
        };
        if *start == 0 {
            if size_of_val(&self.all[..]) > limits::BYTES {
                return Err(Stop::Obstacle(Obstacle::Memory));
            }
            *start = self.all.len() as u32;
            self.all.extend([Cell::default(); PAGE_CELLS as usize]);
        }
        self.last = Some((page, *start));
        Ok(*start)
    }
}
