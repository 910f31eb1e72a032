//! Tables as CSV that a spreadsheet shows and never runs.

/// Rows as CSV. A cell that a spreadsheet would take for a formula gets an apostrophe in front.
pub fn render(rows: &[Vec<String>]) -> String {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    for row in rows {
        let cells = row.iter().map(|cell| {
            let is_formula = cell.starts_with(['\t', '\r'])
                || cell.trim_start().starts_with(['=', '+', '-', '@']);
            if is_formula { format!("'{cell}") } else { cell.clone() }
        });
        writer.write_record(cells).expect("a Vec takes any bytes");
    }
    let bytes = writer.into_inner().expect("a Vec takes any bytes");
    String::from_utf8(bytes).expect("the cells were UTF-8")
}

#[cfg(test)]
mod tests {
    #[test]
    fn names_stay_text() {
        let row = ["=1+1", " @x", "a,\"b\"\nc", "7"].map(String::from).to_vec();
        assert_eq!(super::render(&[row]), "'=1+1,' @x,\"a,\"\"b\"\"\nc\",7\n");
    }
}
