// IP addresses and ranges, as Go's net package reads them.
import * as z from 'zod';
import { once } from '../json/once.js';

const MAX_ADDRESS = 45;
const ipv4: () => z.ZodType = once(() => z.ipv4());
const ipv6: () => z.ZodType = once(() => z.ipv6());

/** How many bits an address has, or `undefined` for text that is none. */
export function bitsOfAddress(text: string): 32 | 128 | undefined {
  // zod reads an IPv6 address as the host of a URL, which would let other characters through.
  if (text.length > MAX_ADDRESS || !/^[\da-f.:]+$/i.test(text)) return undefined;
  if (text.includes(':')) return z.validate(ipv6(), text) ? 128 : undefined;
  return z.validate(ipv4(), text) ? 32 : undefined;
}

export function isCidr(text: string): boolean {
  const [, address = '', prefix] = /^([^/]+)\/(\d+)$/.exec(text) ?? [];
  return Number(prefix) <= (bitsOfAddress(address) ?? -1);
}
