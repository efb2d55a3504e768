// Node and browsers both have these three. Declaring them here keeps every other platform global out of src/.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare function btoa(binary: string): string;
declare function atob(encoded: string): string;

export function utf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

export function base64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

/** Throws if the text is not Base64. */
export function fromBase64(text: string): Uint8Array {
  return Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
}
