export const CHECKSUM_LENGTH = 7;

const TABLE = Int32Array.from({ length: 256 }, (_, bits) => {
  for (let step = 0; step < 8; step++) bits = (bits >>> 1) ^ (bits & 1 ? 0xedb88320 : 0);
  return bits;
});

/** The CRC-32 of a text in UTF-8, in base 36. Browsers offer no digest on plain HTTP. */
export function checksumOf(text: string): string {
  let crc = -1;
  for (const byte of new TextEncoder().encode(text)) crc = (crc >>> 8) ^ TABLE[(crc ^ byte) & 255];
  return (~crc >>> 0).toString(36).padStart(CHECKSUM_LENGTH, '0');
}
