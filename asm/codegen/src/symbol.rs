//! Whatever has an address: functions, data and fixed frames.

/// An index into a module's symbols.
pub type SymbolId = u32;

pub struct Symbol {
    /// The NASM label.
    pub label: String,
    pub kind: SymbolKind,
    pub exported: bool,
}

impl Symbol {
    pub fn data(&self) -> Option<&Data> {
        if let SymbolKind::Data(data) = &self.kind { Some(data) } else { None }
    }

    /// In bytes, if it is an object that the program defines.
    pub fn size(&self) -> Option<u32> {
        match &self.kind {
            SymbolKind::Data(data) => Some(data.bytes.len() as u32),
            SymbolKind::Frame { locals } => Some(*locals),
            _ => None,
        }
    }

    pub fn data_mut(&mut self) -> Option<&mut Data> {
        if let SymbolKind::Data(data) = &mut self.kind { Some(data) } else { None }
    }
}

pub enum SymbolKind {
    External,
    Function,
    Data(Data),
    /// The fixed frame of a function that is never active twice at once.
    Frame {
        locals: u32,
    },
}

#[derive(Default)]
pub struct Data {
    pub bytes: Vec<u8>,
    /// Words of `bytes` to which a symbol's address is added, in order.
    pub pointers: Vec<(usize, SymbolId)>,
    pub align: usize,
    /// Whether it is constant, and its address has no meaning.
    pub shareable: bool,
    /// Whether only the overlay leads to it, which then brings its contents.
    pub is_in_overlay: bool,
}
