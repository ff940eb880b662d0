//! Every SIMD level must match the scalar tokenizer, for any split of the input into reads.
#![no_main]

#[path = "../support/chunked.rs"]
pub mod chunked;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((chunk_sizes, input)) = data.split_first_chunk::<3>() else { return };
    let chunk_sizes = chunk_sizes.map(|size| usize::from(size) + 1);
    let _ = chunked::find_forks_at_all_simd_levels(input, &chunk_sizes);

    // Random bytes rarely form a valid header, so they are also mapped to the queens of one.
    let mut text = String::new();
    for (index, &[x, y, style]) in input.as_chunks().0.iter().enumerate() {
        let separators = [" ", "\n", "\r\n", "\r", "\t", ";", "\u{a0}", "\u{3000}"];
        let separator = separators[usize::from(style % 8)];
        let style = usize::from(style / 8);
        let x = usize::from(x) << (style % 4 * 7);
        let width = style * style / 14;
        text +=
            &format!("{:0width$}{separator}{}{separator}", x + 1, usize::from(y) + index % 3 + 1);
    }
    let size = if chunk_sizes[0] % 2 == 0 { 260 } else { 1_000_000_000 };
    let _ = chunked::find_forks_at_all_simd_levels(
        format!("1 {size} {} {text}", input.len() / 3).as_bytes(),
        &chunk_sizes,
    );
});
