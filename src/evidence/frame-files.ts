import * as z from "zod";
import { ParityError } from "../errors.js";
import { FramePacker, unpackFrames } from "../targets/worker/frames.js";
import { frameToIpc } from "../values/arrow/ipc.js";
import type { Frame } from "../values/frame.js";
import type { FrameDecoder, FrameEncoder, Json } from "../values/json.js";
import { memberOf, type Files } from "./sealed-folder.js";

// A frame is stored as a worker is sent it, so a replay sees exactly what the run saw.

/** Arrow has no type for a column of objects, and its library mixes up columns that share a name. */
export const isPlainArrow = ({ columns }: Frame): boolean =>
  columns.every(({ type }) => type.name !== "object") &&
  new Set(columns.map(({ name }) => name)).size === columns.length;

/** Adds each frame to `files` under the name that `nameOf` gives, as a file that any Arrow reader opens. */
export function frameWriter(files: Files, nameOf: (index: number, frame: Frame) => string): FrameEncoder {
  let count = 0;
  return (frame) => {
    const packer = new FramePacker();
    const window = packer.add(frame);
    const { body, blobs } = packer.message({});
    const file = nameOf(count++, frame);
    files.set(file, isPlainArrow(frame) ? frameToIpc(frame) : blobs[0]!);
    return { file, window, tables: body.tables as Json };
  };
}

const referenceSchema = z.object({ file: z.string(), window: z.unknown(), tables: z.array(z.unknown()).length(1) });

export function frameReader(files: Files): FrameDecoder {
  return (json) => {
    const { file, window, tables } = referenceSchema.parse(json);
    return unpackFrames({ body: { tables }, blobs: [memberOf(files, file)] })(window as Json);
  };
}

/** Arrow's reader throws whatever it meets on a malformed file. */
export function decoding<T>(folder: string, decode: () => T): T {
  try {
    return decode();
  } catch (error) {
    const [cause, detail] = error instanceof ParityError ? [` ${error.message}`] : ["", String(error)];
    throw new ParityError(`The values in ${folder} cannot be read.${cause}`, detail);
  }
}

export const numbered = (stem: string, index: number): string => `${stem}-${String(index).padStart(3, "0")}`;
