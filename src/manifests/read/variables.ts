// clusterctl, Flux and envsubst fill in `${NAME}` before anything reads the file as YAML. Until then a template
// need not be YAML: `[${A}]` is not. So the parser gets a copy in which the variables' punctuation is masked.

const PUNCTUATION = '{}[],:#"\'\\';
/** Unicode sets these code points aside for a program's own use. One stands for one, so offsets stay true. */
const FIRST_MASK = 0xfdd0;
const MASKS = /[\ufdd0-\ufdd9]/g;

/** Whether a value is text with a `${VARIABLE}` in it. `$${NAME}` is the escape, and no variable. */
export function hasVariable(value: unknown): value is string {
  return typeof value === 'string' && /(?<!\$)(?:\$\$)*\$\{ *\w/.test(value);
}

/** Whether a value is text that a tool fills in later: it has a variable, or a quoted `{{ }}`. */
export function isFilledInLater(value: unknown): value is string {
  return hasVariable(value) || (typeof value === 'string' && value.includes('{{'));
}

function mask(variable: string): string {
  return variable.replace(/[{}[\],:#"'\\]/g, (mark) => String.fromCharCode(FIRST_MASK + PUNCTUATION.indexOf(mark)));
}

const [OPEN, CLOSE] = [mask('{'), mask('}')];

/** Masks from each `${` to its closing brace. Variables nest, and a default may have braces of its own. */
function maskLine(line: string): string {
  let masked = '';
  let copied = 0;
  let start = 0;
  let depth = 0;
  for (const { 0: brace, index } of line.matchAll(/\$\{(?= *\w)|[{}]/g)) {
    if (depth === 0 && brace !== '${') continue;
    if (depth === 0) start = index;
    depth += brace === '}' ? -1 : 1;
    if (depth > 0) continue;
    masked += line.slice(copied, start) + mask(line.slice(start, index + 1));
    copied = index + 1;
  }
  return masked + line.slice(copied);
}

export function maskVariables(text: string): string {
  // Most variables are a bare name, and need no counting of braces.
  return text.replace(/\$\{(\w+)\}|\$\{.*/g, (found, name) => (name ? `$${OPEN}${name}${CLOSE}` : maskLine(found)));
}

export function unmaskVariables(text: string): string {
  if (!text.includes('$')) return text;
  return text.replace(MASKS, (masked) => PUNCTUATION.charAt(masked.charCodeAt(0) - FIRST_MASK));
}
