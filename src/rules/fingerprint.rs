/// Hashes texts as if they were joined. The result is stored, so it must never change: this is FNV-1a,
/// which unlike the standard library's hash is the same in every release.
pub fn fingerprint(parts: &[&str]) -> u64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    parts.iter().flat_map(|part| part.bytes()).fold(0xcbf2_9ce4_8422_2325, mix)
}
