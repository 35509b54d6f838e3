//! A puzzle from a spreadsheet. So many of its cells are empty that its lines would not be taken for rows.

/// Writes a dot in each empty cell of every such table.
pub(super) fn dotted(ascii: Vec<u8>) -> Vec<u8> {
    let separators = [b',', b';', b'\t'];
    let Some(&[separator, _]) = ascii.windows(2).find(|pair| pair[0] == pair[1] && separators.contains(&pair[0]))
    else {
        return ascii;
    };
    let mut dotted = Vec::with_capacity(ascii.len());
    let (mut table, mut start, mut end) = (Table::default(), 0, 0);
    for line in ascii.split_inclusive(|&byte| byte == b'\n').chain([&[][..]]) {
        let row = Table::of_line(line, separator);
        if row.cols != table.cols {
            let is_puzzle = table.is_puzzle();
            let mut is_empty = true;
            for &byte in &ascii[start..end] {
                let ends_cell = byte == separator || byte == b'\n';
                dotted.extend((is_puzzle && ends_cell && is_empty).then_some(b'.'));
                dotted.push(byte);
                is_empty = ends_cell || (is_empty && byte == b' ');
            }
            (table, start) = (Table { cols: row.cols, ..Table::default() }, end);
        }
        table.rows += 1;
        table.numbers += row.numbers;
        table.highest = table.highest.max(row.highest);
        end += line.len();
    }
    dotted.extend(&ascii[start..]);
    dotted
}

/// Lines of equally many cells, each a number or empty. Any other line has no columns.
#[derive(Default)]
struct Table {
    rows: usize,
    cols: usize,
    numbers: usize,
    highest: usize,
}

impl Table {
    fn of_line(line: &[u8], separator: u8) -> Self {
        let mut row = Self::default();
        for cell in line.split(|&byte| byte == separator).map(<[u8]>::trim_ascii) {
            if cell.len() > 4 || !cell.iter().all(u8::is_ascii_digit) {
                return Self::default();
            }
            row.cols += 1;
            row.numbers += usize::from(!cell.is_empty());
            row.highest = row.highest.max(cell.iter().fold(0, |number, digit| 10 * number + usize::from(digit - b'0')));
        }
        row
    }

    /// The numbers of a tour among holes, or of a search that got stuck, leave no such gaps.
    fn is_puzzle(&self) -> bool {
        let area = self.rows * self.cols;
        self.rows > 2 && self.cols > 2 && 2 * self.highest > 3 * self.numbers.max(2) && self.highest <= area
    }
}
