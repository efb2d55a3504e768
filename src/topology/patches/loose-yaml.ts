// Go's YAML parser lets the later lines of a quoted text, a `[ ]` or a `{ }` start at any column, and public manifests
// rely on that. The `yaml` package ends such a value at the first line that is not indented, and has no option for it.
import { Composer, type Document, Lexer, Parser, type YAMLError } from 'yaml';

/** The members of the package's lexer that matter here. Its declarations hide all but `lex`. */
interface OpenLexer extends Pick<Lexer, 'lex'> {
  /** The column that a further line of the current value must reach. Each key and item sets it anew. */
  indentNext: number;
  parseQuotedScalar(): Generator<string, unknown>;
  parseFlowCollection(): Generator<string, unknown>;
}

export class LooseLexer extends (Lexer as unknown as new () => OpenLexer) {
  override parseQuotedScalar(): Generator<string, unknown> {
    this.indentNext = 0;
    return super.parseQuotedScalar();
  }

  override parseFlowCollection(): Generator<string, unknown> {
    this.indentNext = 0;
    return super.parseFlowCollection();
  }
}

/** Whether the package's own lexer may have caused this by ending a value early. */
export function isUnclosed({ code }: YAMLError): boolean {
  return code === 'MISSING_CHAR' || code === 'BAD_INDENT';
}

type Documents = [Document.Parsed, ...Document.Parsed[]];

/** The documents of a text, each with its errors. */
export function parseLoosely(text: string, options: ConstructorParameters<typeof Composer>[0]): Documents {
  const parser = new Parser();
  const tokens = Array.from(new LooseLexer().lex(text), (lexeme) => [...parser.next(lexeme)]).flat();
  // With `true`, the composer gives a document even for an empty text.
  return [...new Composer(options).compose([...tokens, ...parser.end()], true, text.length)] as Documents;
}
