// A file can have millions of cells, so its readers take four at a time.

/** Bytes in a 32-bit number. */
export const AT_ONCE = 4;

export const viewOf = ({ buffer, byteOffset }: Uint8Array): DataView => new DataView(buffer, byteOffset);

/** A 32-bit number with the same value in each byte. */
export const inEachByte = (value: number): number => value * 0x01010101;

/** Replaces each byte by its entry in a table. */
export function translate(bytes: Uint8Array, table: Uint8Array): Uint8Array {
  const view = viewOf(bytes);
  const whole = bytes.length - (bytes.length % AT_ONCE);
  for (let at = 0; at < whole; at += AT_ONCE) {
    const four = view.getInt32(at, true);
    const low = table[four & 255] | (table[(four >> 8) & 255] << 8);
    const high = table[(four >> 16) & 255] | (table[four >>> 24] << 8);
    view.setInt32(at, low | (high << 16), true);
  }
  for (let at = whole; at < bytes.length; at++) bytes[at] = table[bytes[at]];
  return bytes;
}
