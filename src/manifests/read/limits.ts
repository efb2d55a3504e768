/** The largest file that is read, in bytes of UTF-8: 32 MiB. */
export const MAX_MANIFEST_BYTES: number = 32 * 2 ** 20;

/** The parser holds a whole document in memory, at up to 290 bytes a token. This is about 10 MiB of usual YAML. */
export const MAX_DOCUMENT_TOKENS = 3_000_000;

/** How many values a document's aliases may stand for, on top of one for each character of its text. */
export const MAX_ALIASED_VALUES = 100_000;
