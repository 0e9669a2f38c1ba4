import type { Frame } from "../../values/frame.js";
import type { Json } from "../../values/json.js";

/** A frame this long is sent as it is, without being joined to others. */
export const LARGE_ROWS = 1000;

const joinable = (left: Frame, right: Frame): boolean =>
  Math.max(left.rows, right.rows) < LARGE_ROWS &&
  left.columns.length === right.columns.length &&
  left.columns.every(
    ({ name, type }, index) => name === right.columns[index]!.name && type === right.columns[index]!.type,
  );

/** The frames of one message that share a schema are joined into one table, since the cost of Arrow is per table. */
export class FrameGroups {
  readonly groups: { frames: Frame[]; rows: number }[] = [];

  readonly add = (frame: Frame): Json => {
    let table = this.groups.findIndex(({ frames }) => joinable(frames[0]!, frame));
    if (table < 0) table = this.groups.push({ frames: [], rows: 0 }) - 1;
    const group = this.groups[table]!;
    group.frames.push(frame);
    group.rows += frame.rows;
    const { form, dims, headless, fromRows, rows } = frame;
    return {
      table,
      start: group.rows - rows,
      rows,
      ...(form !== "frame" && { form }),
      ...(dims && { dims }),
      ...(headless && { headless }),
      ...(fromRows && { fromRows }),
    };
  };
}
