import * as bundledArrow from "apache-arrow";
import { frameFromIpc, frameToIpc } from "../../../values/arrow/ipc.js";
import type { Frame } from "../../../values/frame.js";
import type { Adapter } from "./to-js.js";

export type ArrowLibrary = Pick<typeof bundledArrow, "tableFromIPC" | "tableToIPC">;

/** The `arrow` adapter. Tables come from the project's own copy of the library if it has one, so `instanceof` holds. */
export function arrowAdapter(library: ArrowLibrary = bundledArrow): Adapter {
  return (frame) => library.tableFromIPC(frameToIpc(frame));
}

/** Writing a table out also undoes its slices. */
export const frameFromTable = (table: object, library: ArrowLibrary = bundledArrow): Frame =>
  frameFromIpc(library.tableToIPC(table as bundledArrow.Table));
