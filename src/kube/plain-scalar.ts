// Kubernetes reads YAML 1.1, where `0644` is octal and `yes` is true, but it leaves dates, `12:30` and `.` as text.

const WORDS: ReadonlyMap<string, unknown> = new Map(
  (
    [
      [true, 'y Y yes Yes YES on On ON true True TRUE'],
      [false, 'n N no No NO off Off OFF false False FALSE'],
      [null, ' ~ null Null NULL'],
      [Number.NaN, '.nan .NaN .NAN'],
      [Number.POSITIVE_INFINITY, '.inf .Inf .INF +.inf +.Inf +.INF'],
      [Number.NEGATIVE_INFINITY, '-.inf -.Inf -.INF'],
    ] as const
  ).flatMap(([value, words]) => words.split(' ').map((word): [string, unknown] => [word, value])),
);

const LONGEST_WORD = 'false'.length;
const PREFIXED_INTEGER = /^0(?:x[\da-f]+|o[0-7]+|b[01]+)$/i;
const DECIMAL = /^(?:\.\d+|\d+(?:\.\d*)?)(?:e[-+]?\d+)?$/i;

function numberOf(text: string): number | undefined {
  const digits = text.replace(/^[-+]|_/g, '');
  const sign = text.startsWith('-') ? -1 : 1;
  if (/^0[0-7]+$/.test(digits)) return sign * Number.parseInt(digits, 8);
  if (!PREFIXED_INTEGER.test(digits) && !DECIMAL.test(digits)) return undefined;
  // A hash such as 12e4567 is too large for a number, and stays text.
  return Number.isFinite(Number(digits)) ? sign * Number(digits) : undefined;
}

/** The value of a scalar that has no quotes. */
export function plainValueOf(text: string): unknown {
  if (text.length <= LONGEST_WORD && WORDS.has(text)) return WORDS.get(text);
  return /^[-+.\d]/.test(text) ? (numberOf(text) ?? text) : text;
}
