// The API server runs a CRD's patterns in Go, whose regular expressions lack some of JavaScript's and read others
// differently. So this lists what is known to be safe, and anything else is left to `parse`.

/** Go refuses a count above this, and nested counts that multiply to more. */
const MAX_REPEATS = 1000;

/** One character that is written alike in both: as itself, in hex, or escaped. Half a surrogate pair is not one. */
const ESCAPE = String.raw`\\(?:x[\dA-Fa-f]{2}|[fnrtv]|[ -/:-@[-\x60{-~])`;
const SET = String.raw`\\[dDsSwW]`;
const CLASS_CHARACTER = String.raw`(?:${ESCAPE}|[^\\\]\ud800-\udfff])`;
const CLASS_ITEM = `${SET}(?!-[^\\]])|${CLASS_CHARACTER}(?!-${SET})`;

/** A part of a pattern, with its quantifier. A piece that is not listed ends the scan. */
const PIECE = [
  String.raw`(?<opening>\((?:\?:|\?<\w+>|(?!\?)))`,
  String.raw`(?<mark>[|^$]|\\b)`,
  String.raw`(?<atom>\)|\[(?!\^?\])(?:${CLASS_ITEM})+\]|${SET}|${ESCAPE}|[^\\([{\ud800-\udfff])` +
    String.raw`(?<quantifier>(?:[*+?]|\{(?:0|[1-9]\d*)(?:,(?:0|[1-9]\d*)?)?\})\??)?`,
].join('|');

interface Piece {
  text: string;
  /** The least number of times that it must match. */
  least: number;
  /** The largest number in its braces, which is what Go limits. */
  count: number;
}

function piecesOf(source: string): Piece[] | undefined {
  const matches = [...source.matchAll(new RegExp(PIECE, 'gy'))];
  if (matches.map(([whole]) => whole).join('') !== source) return undefined;
  return matches.map(({ groups: { opening, mark, atom, quantifier = '' } = {} }) => {
    const numbers = quantifier.match(/\d+/g)?.map(Number) ?? [];
    const least = /^[*?]/.test(quantifier) ? 0 : (numbers[0] ?? 1);
    return { text: opening ?? mark ?? atom ?? '', least, count: Math.max(1, ...numbers) };
  });
}

function repeatsTooOften(pieces: readonly Piece[]): boolean {
  // For each group that is open, the largest product of counts inside it.
  const largest = [1];
  for (const { text, count } of pieces) {
    if (text.startsWith('(')) {
      largest.push(1);
      continue;
    }
    const product = count * (text === ')' ? (largest.pop() ?? 1) : 1);
    if (product > MAX_REPEATS) return true;
    largest.push(Math.max(largest.pop() ?? 1, product));
  }
  return false;
}

/** Go's `\s` has only five ASCII characters, and `[:alpha:]` in a class is a name there. */
function takesLessInGo({ text }: Piece): boolean {
  const parts: readonly string[] = text.match(/\\.|\[:/g) ?? [];
  if (parts.includes('[:')) return true;
  if (text.startsWith('[^')) return parts.includes('\\S');
  return parts.includes('\\s') && !parts.includes('\\S');
}

function matchesSurrogates({ text }: Piece): boolean {
  const isOneCharacter = !/^([()|^$]|\\b)/.test(text);
  return isOneCharacter && new RegExp(text).test('\ud800');
}

/** Without the `u` flag an emoji is two characters, so that `..` or `.{2}` matches one. In Go it does not. */
function canSplitACharacter(piece: Piece, previous: Piece | undefined): boolean {
  if (piece.least === 0 || !matchesSurrogates(piece)) return false;
  if (piece.least > 1) return true;
  if (!previous || previous.text === '^') return false;
  const isWholeCharacter = previous.least > 0 && !/^([()|$]|\\b)/.test(previous.text) && !matchesSurrogates(previous);
  return !isWholeCharacter;
}

/** Whether Go compiles the pattern, and matches every string that JavaScript does. When in doubt, it says no. */
export function isSafeInGo({ source, flags }: RegExp): boolean {
  const pieces = flags === '' || flags === 'u' ? piecesOf(source) : undefined;
  if (!pieces || repeatsTooOften(pieces) || pieces.some(takesLessInGo)) return false;
  return flags === 'u' || !pieces.some((piece, index) => canSplitACharacter(piece, pieces[index - 1]));
}
