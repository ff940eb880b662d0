//! The scalar fallback hides a scan that stops too early, so only a unit test can detect that.

use super::scan_numbers;
use crate::{simd::SimdLevel, text::Cursor};
use itertools::iproduct;

const START: Cursor = Cursor { offset: 16, line: 1 };

/// Scans `text` between two runs of spaces, and returns the numbers and the end cursor, whose
/// offset is relative to `text`.
fn scan_padded(simd_level: SimdLevel, text: &[u8]) -> (Vec<u32>, Cursor) {
    let padded_text = [&[b' '; START.offset][..], text, &[b' '; 128]].concat();
    let mut numbers = vec![0; 4096];
    let result = scan_numbers(simd_level, &padded_text, START, &mut numbers);
    numbers.truncate(result.count);
    (numbers, Cursor { offset: result.end.offset - START.offset, line: result.end.line })
}

/// Returns `length` bytes of the token `7`, repeated, that end in a space.
fn generate_filler(length: usize) -> String {
    " ".repeat(length % 2) + &"7 ".repeat(length / 2)
}

/// The offsets around the first chunk and block boundaries of every SIMD level.
fn boundary_offsets() -> impl Iterator<Item = usize> + Clone {
    (0..140).chain(1010..1160)
}

#[test]
fn scan_parses_ascii_separators_without_scalar_fallback() {
    let separators = [" ", "\n", "\r\n", "\r", "\n\r", "\t", ",", "; "];
    let max_numbers = [9, 9999, 10_000, 4_000_000_000];
    for (simd_level, separator, max, width) in
        iproduct!(SimdLevel::available(), separators, max_numbers, [0, 5, 15])
    {
        let expected = Vec::from_iter((1..=1500).map(|index| max / (index % 7 + 1)));
        let text: String =
            expected.iter().map(|number| format!("{number:0width$}{separator}")).collect();
        let (actual, end) = scan_padded(simd_level, text.as_bytes());
        let context = format!("{simd_level}, separator {separator:?}, max {max}, width {width}");
        assert_eq!(actual, expected, "{context}");
        let line_ending_count = text.replace("\r\n", "\n").matches(['\r', '\n']).count();
        assert_eq!(end.line, 1 + line_ending_count as u64, "{context}");
    }
}

#[test]
fn scan_counts_line_ending_at_its_last_byte() {
    for (simd_level, offset) in iproduct!(SimdLevel::available(), boundary_offsets()) {
        let text = generate_filler(offset).replace(' ', "\r") + "x";
        let end = scan_padded(simd_level, text.as_bytes()).1;
        let line_ending_count = text[..end.offset].matches('\r').count();
        assert_eq!(end.line, 1 + line_ending_count as u64, "{simd_level}, offset {offset}");
    }
}

#[test]
fn scan_accepts_only_digits_and_ascii_separators() {
    for (simd_level, byte, offset) in iproduct!(SimdLevel::available(), 0..=u8::MAX, [0, 40, 500]) {
        let mut text = generate_filler(600).into_bytes();
        text[offset] = byte;
        let is_valid = matches!(byte, b'0'..=b'9' | b'\t'..=b'\r' | b' ' | b',' | b';');
        let end = scan_padded(simd_level, &text).1;
        assert_eq!(end.offset > offset, is_valid, "{simd_level}, byte {byte:#x} at {offset}");
    }
}

#[test]
fn scan_parses_long_number_at_every_alignment() {
    let tokens = ["10000", "00001", "1000000000", "000000100000", "000000000009999"];
    for (simd_level, token, offset) in iproduct!(SimdLevel::available(), tokens, boundary_offsets())
    {
        let text = format!("{}{token} 7", generate_filler(offset));
        let expected =
            Vec::from_iter(text.split_whitespace().map(|token| token.parse::<u32>().unwrap()));
        let actual = scan_padded(simd_level, text.as_bytes()).0;
        assert_eq!(actual, expected, "{simd_level}, {token} at {offset}");
    }
}

#[test]
fn scan_stops_before_overflowing_or_overlong_token() {
    let tokens =
        ["4294967296".into(), format!("1{:039}", 1), format!("{:065}", 1), format!("{:0200}", 1)];
    for (simd_level, token, offset) in
        iproduct!(SimdLevel::available(), &tokens, boundary_offsets())
    {
        let text = format!("{}{token} {}", generate_filler(offset), generate_filler(1100));
        let (actual, end) = scan_padded(simd_level, text.as_bytes());
        assert!(end.offset <= offset, "{simd_level}, {token} at {offset}");
        assert_eq!(actual, vec![7; text[..end.offset].matches('7').count()], "{simd_level}");
    }
}

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn available_simd_levels_match_cpuinfo() {
    let cpuinfo = std::fs::read_to_string("/proc/cpuinfo").unwrap();
    let simd_flags = [" avx2", " avx512_vbmi2"].iter().filter(|&flag| cpuinfo.contains(flag));
    assert_eq!(SimdLevel::available().count(), simd_flags.count() + 1);
}
