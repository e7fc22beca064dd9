//! The checksums of saves and IDs. Both are frozen: see `docs/game.md`.

/// The CRC-32 of zip and PNG.
pub(super) fn crc32(bytes: &[u8]) -> u32 {
    static TABLE: [u32; 256] = {
        let mut table = [0; 256];
        let mut byte = 0;
        while byte < 256 {
            let (mut crc, mut bit) = (byte as u32, 0);
            while bit < 8 {
                crc = if crc & 1 == 0 { crc >> 1 } else { crc >> 1 ^ 0xEDB8_8320 };
                bit += 1;
            }
            table[byte] = crc;
            byte += 1;
        }
        table
    };
    !bytes.iter().fold(u32::MAX, |crc, &byte| crc >> 8 ^ TABLE[usize::from(crc as u8 ^ byte)])
}

/// CRC-16/GENIBUS. It reads the highest bit first, as an ID's characters do, so it catches every
/// fault that stays within three characters in a row.
pub(super) fn crc16(bytes: &[u8]) -> u16 {
    let shift = |crc: u16, _| if crc & 0x8000 == 0 { crc << 1 } else { crc << 1 ^ 0x1021 };
    !bytes.iter().fold(u16::MAX, |crc, &byte| (0..8).fold(crc ^ u16::from(byte) << 8, shift))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_checksums_give_their_catalogued_check_values() {
        assert_eq!(super::crc32(b"123456789"), 0xCBF4_3926);
        assert_eq!(super::crc16(b"123456789"), 0xD64E);
    }
}
