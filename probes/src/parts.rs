//! Several files as one input. A mark divides them, so an edit that moves bytes spoils only one.

const MARK: &[u8] = b"\n<part>\n";

pub(crate) fn join<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> Vec<u8> {
    Vec::from_iter(parts).join(MARK)
}

/// The parts, of which there is at least one.
pub(crate) fn split(mut rest: &[u8]) -> Vec<&[u8]> {
    let (mut parts, mut at) = (Vec::new(), 0);
    while at < rest.len() {
        if rest[at] == MARK[0] && rest[at..].starts_with(MARK) {
            parts.push(&rest[..at]);
            (rest, at) = (&rest[at + MARK.len()..], 0);
        } else {
            at += 1;
        }
    }
    parts.push(rest);
    parts
}
