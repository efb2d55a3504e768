import { requireList, requireObject, requireString } from '../../json/require.js';
import type { ManifestFile, ManifestFinding, ManifestLink } from '../types.js';
import { findingOnLine } from './findings.js';
import { MAX_MANIFEST_BYTES } from './limits.js';

/** Checks the argument of the public functions. */
export function requireFiles(files: unknown): ManifestFile[] {
  return Array.from(requireList(files, 'files'), (file, index) => {
    const { path, text } = requireObject(file, `files[${index}]`);
    return { path: requireString(path, `files[${index}].path`), text: requireString(text, `files[${index}].text`) };
  });
}

export function requireLinks(links: unknown): ManifestLink[] {
  return Array.from(requireList(links, 'options.links'), (link, index) => {
    const at = `options.links[${index}]`;
    const { path, target } = requireObject(link, at);
    return { path: requireString(path, `${at}.path`), target: requireString(target, `${at}.target`) };
  });
}

function isTooLarge(text: string): boolean {
  // A UTF-16 code unit takes one to three bytes.
  if (text.length * 3 <= MAX_MANIFEST_BYTES) return false;
  let bytes = text.length;
  for (let index = 0; index < text.length && bytes <= MAX_MANIFEST_BYTES; index++) {
    const unit = text.charCodeAt(index);
    const isSurrogate = unit >= 0xd800 && unit <= 0xdfff;
    if (unit >= 0x80) bytes += unit < 0x800 || isSurrogate ? 1 : 2;
  }
  return bytes > MAX_MANIFEST_BYTES;
}

/** The error for a file that is not to be read at all, if this is one. */
export function refusalOf(text: string): ManifestFinding | undefined {
  if (isTooLarge(text)) {
    return findingOnLine('error', 1, `the file is larger than ${MAX_MANIFEST_BYTES / 2 ** 20} MiB; split it`);
  }
  if (text.includes('\0')) {
    return findingOnLine('error', 1, 'the file has NUL characters, as UTF-16 does; save it with the encoding UTF-8');
  }
  return undefined;
}
