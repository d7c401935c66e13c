import { byId } from "../dom";

/** What scripts/assemble_page.py has put into the page, as gzip in Base64. */
export async function unpacked(id: string): Promise<Uint8Array<ArrayBuffer>> {
  const letters = atob(byId(id).textContent);
  const packed = new Uint8Array(letters.length);
  for (let at = 0; at < letters.length; ++at) packed[at] = letters.charCodeAt(at);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);
export const bytesOf = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);
