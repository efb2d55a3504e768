// FNV-1a. Both hashes end up in stored objects, so neither may ever change.
import { utf8 } from './encoding.js';

export function fnv1a32(text: string): number {
  return utf8(text).reduce((hash, byte) => Math.imul(hash ^ byte, 0x0100_0193), 0x811c_9dc5) >>> 0;
}

export function fnv1a64(text: string): bigint {
  const step = (hash: bigint, byte: number): bigint => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100_0000_01b3n);
  return utf8(text).reduce(step, 0xcbf2_9ce4_8422_2325n);
}
