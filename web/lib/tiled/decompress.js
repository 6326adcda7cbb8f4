// Decompresses layer data, never holding much more than the size that the layer claims.
import { Gunzip, Unzlib } from 'fflate';
import { Decompress } from 'fzstd';

/** Bytes of deflate taken at a time. They make at most about a thousand times as many. */
const DEFLATE_SLICE = 4096;
/** The smallest window of a zstd frame is 2 to this power. No encoder makes its blocks smaller on average. */
const ZSTD_WINDOW_BITS = 10;
const ZSTD_MAGIC = 0xfd2fb528;

/** @typedef {(bytes: Uint8Array, size: number, take: (piece: Uint8Array) => void) => void} Method */

const CRC_TABLE = new Uint32Array(256).map((_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/**
 * What must end each stream, given its contents: RFC 1950's Adler-32, and RFC 1952's CRC-32 and length. fflate checks neither.
 * @type {Record<string, (contents: Uint8Array) => number[]>}
 */
const TRAILERS = {
  zlib(contents) {
    let [sum, sumOfSums] = [1, 0];
    for (let i = 0; i < contents.length; i++) sumOfSums = (sumOfSums + (sum = (sum + contents[i]) % 65521)) % 65521;
    return [sumOfSums >> 8, sumOfSums & 255, sum >> 8, sum & 255];
  },
  gzip(contents) {
    let crc = -1;
    for (let i = 0; i < contents.length; i++) crc = (crc >>> 8) ^ CRC_TABLE[(crc ^ contents[i]) & 255];
    return [~crc, contents.length].flatMap((word) => [0, 8, 16, 24].map((shift) => (word >>> shift) & 255));
  },
};

/**
 * @param {typeof Gunzip | typeof Unzlib} Stream
 * @returns {Method}
 */
const inflater = (Stream) => (bytes, _size, take) => {
  const stream = new Stream(take);
  for (let at = 0; at < bytes.length; at += DEFLATE_SLICE) {
    stream.push(bytes.subarray(at, at + DEFLATE_SLICE), at + DEFLATE_SLICE >= bytes.length);
  }
};

/**
 * The decoder allocates whatever window a frame asks for, and moves all of it after each block. So this lowers the
 * window to what `size` bytes can use, and checks that there is one frame, of a sane number of blocks (RFC 8878, 3.1.1).
 * @param {Uint8Array} bytes
 * @param {number} size
 */
function boundZstdFrame(bytes, size) {
  /** @type {(at: number, length: number) => number} */
  const integer = (at, length) => bytes.subarray(at, at + length).reduceRight((high, byte) => high * 256 + byte, 0);
  if (integer(0, 4) !== ZSTD_MAGIC) throw new Error('it has no zstd header');
  const flags = bytes[4];
  const isOneSegment = (flags >> 5) & 1;
  const sizeAt = 6 - isOneSegment + [0, 1, 2, 4][flags & 3];
  const sizeLength = [isOneSegment, 2, 4, 8][flags >> 6];
  const claimed = integer(sizeAt, sizeLength) + (sizeLength === 2 ? 256 : 0);
  if (sizeLength && claimed !== size) throw new Error(`it holds ${claimed} bytes, not ${size}`);
  if (!isOneSegment) bytes[5] = Math.min(bytes[5], Math.max(0, Math.ceil(Math.log2(size)) - ZSTD_WINDOW_BITS) << 3);

  let at = sizeAt + sizeLength;
  for (let blocks = 0, isLast = 0; !isLast; blocks++) {
    if (at + 3 > bytes.length) throw new Error('it ends early');
    if (blocks > 8 + (size >> ZSTD_WINDOW_BITS)) throw new Error('it has too many blocks');
    const header = integer(at, 3);
    const isRun = (header & 6) === 2;
    isLast = header & 1;
    at += 3 + (isRun ? 1 : header >> 3);
  }
  if (at + (flags & 4) !== bytes.length) throw new Error('it does not end with its frame');
}

/** @type {Record<string, Method>} */
const METHODS = {
  zlib: inflater(Unzlib),
  gzip: inflater(Gunzip),
  zstd(bytes, size, take) {
    boundZstdFrame(bytes, size);
    new Decompress(take).push(bytes, true);
  },
};

export const COMPRESSIONS = Object.keys(METHODS);

/**
 * @param {string} compression one of COMPRESSIONS
 * @param {Uint8Array} bytes
 * @param {number} size the most bytes that may come out
 */
export function decompress(compression, bytes, size) {
  const output = new Uint8Array(size);
  let filled = 0;
  METHODS[compression](bytes, size, (piece) => {
    if (filled + piece.length > size) throw new Error(`it holds more than the ${size} bytes of its tiles`);
    output.set(piece, filled);
    filled += piece.length;
  });
  const contents = output.subarray(0, filled);
  const trailer = TRAILERS[compression]?.(contents) ?? [];
  if (trailer.some((byte, i) => bytes.at(i - trailer.length) !== byte)) throw new Error('its checksum is wrong');
  return contents;
}
