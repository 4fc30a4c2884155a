//! What the JPEG decoder does not tell: whether a file is whole, and whether it holds only pixels.

const START_OF_SCAN: u8 = 0xda;
const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];

/// A marker and its body.
type Segment<'a> = (u8, &'a [u8]);

/// The segments before the pixels, and all that follows them.
fn split(file: &[u8]) -> Option<(Vec<Segment<'_>>, &[u8])> {
    let (mut segments, mut rest) = (Vec::new(), file.get(2..)?);
    loop {
        match *rest {
            [0xff, START_OF_SCAN, ..] => return Some((segments, rest)),
            [0xff, marker @ 0xc0..=0xfe, high, low, ..] => {
                let (segment, after) =
                    rest.split_at_checked(2 + usize::from(u16::from_be_bytes([high, low])))?;
                segments.push((marker, segment.get(4..)?));
                rest = after;
            }
            // Some cameras pad between segments.
            _ => rest = rest.get(1..)?,
        }
    }
}

/// The decoder fills whatever is missing with grey, and reports nothing.
pub(super) fn is_whole(file: &[u8]) -> bool {
    split(file).is_some_and(|(_, pixels)| pixels.array_windows().any(|&pair| pair == END_OF_IMAGE))
}

/// Whether the file has three colours and no metadata, so that every viewer shows it alike.
pub(super) fn is_plain(file: &[u8]) -> bool {
    let is_needed = |&(marker, body): &Segment<'_>| match marker {
        // The frame, whose sixth byte counts the colours.
        0xc0 => body.get(5) == Some(&3),
        // The two kinds of table, and the JFIF header.
        _ => matches!(marker, 0xc4 | 0xdb | 0xe0),
    };
    split(file).is_some_and(|(segments, _)| segments.iter().all(is_needed))
}
