/** Ends the reading of a document. */
export class Unreadable extends Error {
  /** Where in the document's text the cause is. */
  readonly offset: number;

  constructor(offset: number, message: string) {
    super(message);
    this.offset = offset;
  }
}
