//! The end of a relay's file, by which a program knows that it is whole, and how much room it needs.

/// `image`, made even, then the `paragraphs` that it needs, then a checksum.
pub fn seal(image: &[u8], paragraphs: u16) -> Vec<u8> {
    let mut file = image.to_vec();
    file.resize(image.len().next_multiple_of(2), 0);
    file.extend(paragraphs.to_le_bytes());
    let words = file.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair));
    let sum = words.fold(0, |sum: u16, word| sum.rotate_left(1).wrapping_add(word));
    file.extend((!sum).to_le_bytes());
    file
}

/// The image and the paragraphs, if `file` is sealed.
pub fn unseal(file: &[u8]) -> Option<(&[u8], u16)> {
    let (image, &[low, high, _, _]) = file.split_last_chunk()?;
    let paragraphs = u16::from_le_bytes([low, high]);
    (seal(image, paragraphs) == file).then_some((image, paragraphs))
}
