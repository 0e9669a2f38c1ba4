import * as bundledArrow from "apache-arrow";
import { frameFromIpc, frameToIpc } from "../../../values/arrow/ipc.js";
import type { Frame } from "../../../values/frame.js";
import type { Adapter } from "./to-js.js";

export type ArrowLibrary = Pick<typeof bundledArrow, "tableFromIPC" | "tableToIPC">;

let library: ArrowLibrary = bundledArrow;

/** The `arrow` adapter. Tables come from the project's own copy of the library if it has one, so `instanceof` holds. */
export function arrowAdapter(projectCopy?: ArrowLibrary): Adapter {
  library = projectCopy ?? bundledArrow;
  return (frame) => library.tableFromIPC(frameToIpc(frame));
}

export const isArrowTable = (object: object): object is bundledArrow.Table =>
  Reflect.get(object, Symbol.toStringTag) === "Table" && "batches" in object;

export const frameFromArrow = (table: bundledArrow.Table): Frame => frameFromIpc(library.tableToIPC(table));
