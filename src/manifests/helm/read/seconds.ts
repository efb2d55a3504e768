// The named template that turns a duration into seconds. Sprig parses a duration only to add it to a date.
import type { Chart } from './chart.js';

const CODE = '{{- toDate "2006Z07" "1970Z" | mustDateModify (toString .) | unixEpoch | max 0 -}}';

/** The one that an earlier run has added, or else a name that is free. */
export function secondsTemplateName({ name, named }: Chart): string {
  for (let count = 1; ; count++) {
    const candidate = `${name.replace(/[^\w.-]/g, '')}.seconds${count > 1 ? count : ''}`;
    const isOurs = named
      .get(candidate)
      ?.every(({ file, definition }) => file.text.slice(definition?.tag.end, definition?.endTag.start).trim() === CODE);
    if (isOurs !== false) return candidate;
  }
}

export function secondsTemplate(chart: Chart): string {
  const comment = '{{/*\nThe whole seconds in a duration such as 1h30m.\n*/}}';
  return `${comment}\n{{- define "${secondsTemplateName(chart)}" -}}\n${CODE}\n{{- end }}\n`;
}
