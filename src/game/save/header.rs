//! The first bytes of a save, which are the same in every version. See `docs/saves.md`.

use crc::{CRC_32_ISO_HDLC, Crc, Table};

use crate::format::sniff::bytes::SAVE_SIGNATURE as SIGNATURE;
use crate::game::Error;

/// Like PNG's, it does not survive a transfer that drops the top bit or converts line ends.
/// The signature, the version, the body's length, the body's checksum, and a checksum of all those,
/// which is what tells a damaged version or length from a newer or a cut file.
pub(super) const HEADER_LEN: usize = 28;
/// Each table speeds the checksum up, and adds a kilobyte to a web page's download.
const TABLES: usize = if cfg!(target_family = "wasm") { 1 } else { 16 };
static CHECKSUM: Crc<u32, Table<TABLES>> = Crc::<u32, Table<TABLES>>::new(&CRC_32_ISO_HDLC);

/// Writes the header over the first [`HEADER_LEN`] bytes of `save`.
pub(super) fn seal(save: &mut [u8], version: u32) {
    let (header, body) = save.split_at_mut(HEADER_LEN);
    header[..8].copy_from_slice(&SIGNATURE);
    header[8..12].copy_from_slice(&version.to_le_bytes());
    header[12..20].copy_from_slice(&(body.len() as u64).to_le_bytes());
    header[20..24].copy_from_slice(&CHECKSUM.checksum(body).to_le_bytes());
    let sum = CHECKSUM.checksum(&header[..24]);
    header[24..].copy_from_slice(&sum.to_le_bytes());
}

/// The version and the body of a save whose header, length and checksums are in order.
pub(super) fn unseal(bytes: &[u8], newest_version: u32) -> Result<(u32, &[u8]), Error> {
    if !bytes.iter().zip(&SIGNATURE).all(|(found, expected)| found == expected) {
        return Err(Error::NotASave);
    }
    let cut = |needed: u64| Error::SaveCut { length: bytes.len() as u64, needed };
    let damaged = |reason| Err(Error::SaveDamaged { reason });
    let (header, body) = bytes.split_at_checked(HEADER_LEN).ok_or(cut(HEADER_LEN as u64))?;
    let [version, length, body_sum, header_sum] = [8..12, 12..20, 20..24, 24..28]
        .map(|field| header[field].iter().rev().fold(0, |n, &byte| n << 8 | u64::from(byte)));
    if header_sum != u64::from(CHECKSUM.checksum(&header[..24])) {
        damaged("the header's checksum does not match")
    } else if version == 0 {
        damaged("its version is 0")
    } else if version > u64::from(newest_version) {
        Err(Error::SaveNewer)
    } else if (body.len() as u64) < length {
        Err(cut(length.saturating_add(HEADER_LEN as u64)))
    } else if body.len() as u64 > length {
        damaged("bytes follow its end")
    } else if body_sum != u64::from(CHECKSUM.checksum(body)) {
        damaged("its checksum does not match")
    } else {
        Ok((version as u32, body))
    }
}
