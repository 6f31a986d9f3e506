//! Reading and writing what is in a controller's slot.
//!
//! The controller checks each address against five bits of CRC, and vouches for the data with
//! eight. With an empty slot, or a pak that it has not yet reported, it sends those inverted.

use crate::message::{Message, READ_PAK, WRITE_PAK};

/// The bytes in one read or write.
pub const LEN: usize = 32;

/// A multiple of [`LEN`], with its CRC in the five low bits.
#[must_use]
pub fn with_crc(address: u16) -> [u8; 2] {
    const POLYNOMIAL: u16 = 0b11_0101;
    let clear_bit = |rest: u16, bit: u16| rest ^ ((rest >> bit & 1) * (POLYNOMIAL << (bit - 5)));
    (address | (5..16).rev().fold(address, clear_bit)).to_be_bytes()
}

/// The CRC that follows the data.
#[must_use]
pub fn data_crc(data: &[u8]) -> u8 {
    const POLYNOMIAL: u8 = 0x85;
    /// What shifting out the four highest bits adds, for each value of them. This runs in interrupts.
    const FOUR_SHIFTS: [u8; 16] = {
        let (mut table, mut step) = ([0; 16], 0);
        while step < 4 * table.len() {
            let high = step / 4;
            let crc = if step % 4 == 0 { (high as u8) << 4 } else { table[high] };
            table[high] = (crc << 1) ^ ((crc >> 7) * POLYNOMIAL);
            step += 1;
        }
        table
    };
    let shift = |crc: u8| (crc << 4) ^ FOUR_SHIFTS[usize::from(crc >> 4)];
    data.iter().fold(0, |crc, byte| shift(shift(crc ^ byte)))
}

/// Asks for the bytes at an address.
#[must_use]
pub fn read(port: usize, address: u16) -> Message {
    Message::to_channel(port, &[READ_PAK], &with_crc(address), LEN + 1)
}

/// The bytes in the reply to [`read`], if they came whole from a pak.
#[must_use]
pub fn data(port: usize, reply: &Message) -> Option<[u8; LEN]> {
    let [data @ .., crc] = reply.answer::<{ LEN + 1 }>(port)?;
    (data_crc(&data) == crc).then_some(data)
}

/// Fills the bytes at an address with one value.
#[must_use]
pub fn fill(port: usize, address: u16, value: u8) -> Message {
    let [high, low] = with_crc(address);
    Message::to_channel(port, &[WRITE_PAK, high, low], &[value; LEN], 1)
}

/// Whether the reply to [`fill`] says that a pak got the value.
#[must_use]
pub fn was_filled(port: usize, value: u8, reply: &Message) -> bool {
    reply.answer(port) == Some([data_crc(&[value; LEN])])
}
