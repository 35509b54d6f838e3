//! Blanks the constants that only panics used: messages, places in the source, and Unicode tables. The linker is told
//! to give each constant a segment of its own, so their bounds are known.

use std::collections::{BTreeMap, BTreeSet};

use walrus::ir::{Const, Load, LoadSimd, Store, Value, Visitor, dfs_in_order};
use walrus::{ConstExpr, DataKind, Module};

/// A `Location` is a pointer to a file's name, its length, a line and a column.
const LOCATION_BYTES: usize = 16;

/// The bytes of each constant, by its address.
pub struct Constants(BTreeMap<u32, Vec<u8>>);

impl Constants {
    pub fn of(module: &Module) -> Self {
        let address = |kind: &DataKind| match *kind {
            DataKind::Active { offset: ConstExpr::Value(Value::I32(address)), .. } => address as u32,
            _ => panic!("every segment has an address"),
        };
        Self(module.data.iter().map(|data| (address(&data.kind), data.value.clone())).collect())
    }

    /// The addresses of those that the code points to, directly or through another constant.
    pub fn used_by(&self, module: &Module) -> BTreeSet<u32> {
        let mut pointers = Pointers(Vec::new());
        for (_, function) in module.funcs.iter_local() {
            dfs_in_order(&mut pointers, function, function.entry_block());
        }
        let mut used = BTreeSet::new();
        while let Some(pointer) = pointers.0.pop() {
            let Some((&address, bytes)) = self.0.range(..=pointer).next_back() else { continue };
            if pointer - address < bytes.len() as u32 && used.insert(address) {
                pointers.0.extend(words(bytes));
            }
        }
        used
    }

    pub fn blank_locations(&mut self) {
        let is_location = |bytes: &[u8]| match words(bytes).collect::<Vec<_>>()[..] {
            [name, length, ..] if bytes.len() == LOCATION_BYTES => {
                self.read(name, length).is_some_and(|name| name.ends_with(b".rs"))
            }
            _ => false,
        };
        let locations: Vec<u32> = self.0.iter().filter(|(_, bytes)| is_location(bytes)).map(|(&at, _)| at).collect();
        self.blank(&locations);
    }

    pub fn blank<'a>(&mut self, addresses: impl IntoIterator<Item = &'a u32>) {
        for address in addresses {
            self.0.get_mut(address).expect("it is a constant's address").fill(0);
        }
    }

    /// Puts them back as one segment.
    pub fn write(self, module: &mut Module) {
        let base = *self.0.keys().next().expect("the module has constants");
        let mut joined = Vec::new();
        for (address, bytes) in self.0 {
            joined.resize((address - base) as usize, 0);
            joined.extend(bytes);
        }
        let memory = module.memories.iter_mut().next().expect("the module has a memory");
        std::mem::take(&mut memory.data_segments).iter().for_each(|&segment| module.data.delete(segment));
        let kind = DataKind::Active { memory: memory.id(), offset: ConstExpr::Value(Value::I32(base as i32)) };
        memory.data_segments.insert(module.data.add(kind, joined));
    }

    fn read(&self, pointer: u32, length: u32) -> Option<&[u8]> {
        let (address, bytes) = self.0.range(..=pointer).next_back()?;
        bytes.get((pointer - address) as usize..)?.get(..length as usize)
    }
}

fn words(bytes: &[u8]) -> impl Iterator<Item = u32> {
    bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word))
}

/// Every number in the code that might be an address.
struct Pointers(Vec<u32>);

impl Visitor<'_> for Pointers {
    fn visit_const(&mut self, constant: &Const) {
        if let Value::I32(value) = constant.value {
            self.0.push(value as u32);
        }
    }

    fn visit_load(&mut self, load: &Load) {
        self.0.push(load.arg.offset as u32);
    }

    fn visit_load_simd(&mut self, load: &LoadSimd) {
        self.0.push(load.arg.offset as u32);
    }

    fn visit_store(&mut self, store: &Store) {
        self.0.push(store.arg.offset as u32);
    }
}
