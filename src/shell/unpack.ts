import { MAX_TEXT } from '../play/limits.js';

/** Reads the `pack` of a builder's link: JSON, compressed by zlib, in base64url. Rejects if it is damaged or too big. */
export async function unpack(pack: string): Promise<Record<string, unknown>> {
  // A maze and questions, each at the games' own limit.
  let room = 2 * MAX_TEXT;
  const meter = new TransformStream<Uint8Array>({
    transform: (chunk, stream) => ((room -= chunk.length) < 0 ? stream.error() : stream.enqueue(chunk)),
  });
  const binary = atob(pack.replaceAll('-', '+').replaceAll('_', '/'));
  const packed = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]).stream();
  return new Response(packed.pipeThrough(new DecompressionStream('deflate')).pipeThrough(meter)).json();
}
