//! Aligned columns.

use super::printable;

/// Rows as lines. A column whose cells after the first row all start with a digit aligns right.
pub(crate) fn render(indent: usize, rows: &[Vec<String>]) -> String {
    let rows: Vec<Vec<String>> =
        rows.iter().map(|row| row.iter().map(|cell| printable(cell)).collect()).collect();
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let layout = (0..columns).map(|column| {
        let cells = || rows.iter().filter_map(|row| row.get(column));
        let is_number = |cell: &String| cell.chars().next().is_none_or(|c| c.is_ascii_digit());
        let width = cells().map(|cell| cell.chars().count()).max().unwrap_or(0);
        (width, column > 0 && cells().skip(1).all(is_number))
    });
    let layout: Vec<_> = layout.collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&layout).map(|(cell, &(width, right))| match right {
            true => format!("{cell:>width$}"),
            false => format!("{cell:width$}"),
        });
        format!("{:indent$}{}\n", "", cells.collect::<Vec<_>>().join("  ").trim_end())
    };
    rows.iter().map(line).collect()
}

/// One row of a table, from values of any printable types.
macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($cell.to_string()),*] };
}

pub(crate) use row;
