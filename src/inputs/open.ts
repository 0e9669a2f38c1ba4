import { takesFrames, type CaseSpec } from "../config/case.js";
import type { Sides } from "../config/side.js";
import { isSystem } from "../config/system.js";
import type { TargetInfo } from "../targets/target.js";
import type { Binding } from "../values/input.js";
import type { Value } from "../values/value.js";
import { loadSources } from "./frames/sources.js";
import { frameSpace } from "./frames/space.js";
import { heldByBoth } from "./holds.js";
import type { InputSpace } from "./space.js";

export interface SpaceRequest {
  spec: CaseSpec;
  root: string;
  binding: Binding;
  /** Settles once both sides have loaded. Fixtures are read meanwhile. */
  infos: Promise<Sides<TargetInfo>>;
  fixtures?: ReadonlyMap<string, Value>;
  /** What `generation.generator` gave. */
  examples?: readonly Value[];
}

/** Picks the kind of space that a case asks for. */
export async function openSpace({ spec, root, binding, infos, fixtures, examples }: SpaceRequest): Promise<InputSpace> {
  if (isSystem(spec)) return (await import("./sequences/space.js")).sequenceSpace(spec, await infos);
  if (!takesFrames(spec)) return (await import("./arguments/space.js")).argumentSpace(spec, await infos);
  const sources =
    (spec.fixture ?? spec.schema ?? spec.input_bundle) ? await loadSources(spec, root, fixtures) : undefined;
  if (spec.dataset)
    return (await import("./datasets/space.js")).datasetSpace(spec, sources ?? [], () => infos.then(heldByBoth));
  const holds = heldByBoth(await infos);
  const declared = sources && frameSpace(spec, sources, holds);
  return examples ? (await import("./generated.js")).generatedSpace(spec, examples, binding, declared) : declared!;
}
