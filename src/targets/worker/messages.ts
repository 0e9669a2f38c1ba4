import { ParityError } from "../../errors.js";
import { inMebibytes, LIMITS } from "../../limits.js";
import { sumOf } from "../../lists.js";

/** On the pipe: the header's length in four bytes, the JSON header, and then the blobs whose sizes it lists. */
export interface Message {
  body: Record<string, unknown>;
  blobs: Uint8Array[];
}

/** A large blob is sent in pieces, so that it is never copied whole. */
export interface Outgoing extends Pick<Message, "body"> {
  blobs: (Uint8Array | Uint8Array[])[];
}

const PREFIX_BYTES = 4;

export function encodeMessage({ body, blobs }: Outgoing): Uint8Array[] {
  const sizes = blobs.map((blob) => sumOf([blob].flat(), (piece) => piece.length));
  const header = Buffer.from(JSON.stringify({ body, sizes }));
  const prefix = Buffer.alloc(PREFIX_BYTES);
  prefix.writeUInt32LE(header.length);
  return [prefix, header, ...blobs.flat()];
}

const unreadable = (): ParityError => new ParityError("sent a message that Parity cannot read.");
const tooLarge = (what: string, limit: number): ParityError =>
  new ParityError(`returned more than ${inMebibytes(limit)} of ${what}, which is Parity's limit.`);

function parseHeader(bytes: Buffer): { body: Record<string, unknown>; sizes: number[] } {
  let header: { body?: unknown; sizes?: unknown } | null;
  try {
    header = JSON.parse(bytes.toString()) as typeof header;
  } catch {
    throw unreadable();
  }
  const { body, sizes } = header ?? {};
  const isSize = (size: unknown): size is number => Number.isSafeInteger(size) && (size as number) >= 0;
  if (typeof body !== "object" || body === null || !Array.isArray(sizes) || !sizes.every(isSize)) throw unreadable();
  if (sumOf(sizes, (size) => size) > LIMITS.outputFrameBytes) throw tooLarge("frames", LIMITS.outputFrameBytes);
  return { body: body as Record<string, unknown>, sizes };
}

/** Yields how many bytes it needs next, and is resumed with them. */
function* parse(deliver: (message: Message) => void): Generator<number, never, Buffer> {
  for (;;) {
    const length = (yield PREFIX_BYTES).readUInt32LE();
    if (length > LIMITS.outputValueBytes) throw tooLarge("values that are not frames", LIMITS.outputValueBytes);
    const { body, sizes } = parseHeader(yield length);
    const blobs: Uint8Array[] = [];
    for (const size of sizes) blobs.push(yield size);
    deliver({ body, blobs });
  }
}

/** Takes a pipe's chunks and delivers whole messages. Each byte is copied once, into memory that Arrow can view. */
export function messageReader(deliver: (message: Message) => void): (chunk: Buffer) => void {
  const parser = parse(deliver);
  let part = Buffer.allocUnsafeSlow(parser.next().value);
  let filled = 0;
  return (chunk) => {
    for (let at = 0; at < chunk.length || filled === part.length;) {
      const copied = chunk.copy(part, filled, at);
      at += copied;
      filled += copied;
      if (filled === part.length) [part, filled] = [Buffer.allocUnsafeSlow(parser.next(part).value), 0];
    }
  };
}
