// Node and browsers both have these two. Declaring them here keeps every other platform global out of src/.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare function btoa(binary: string): string;

export function utf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

export function base64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}
