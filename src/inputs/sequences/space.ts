import type { CaseSpec } from "../../config/case.js";
import type { Sides } from "../../config/side.js";
import { systemOf } from "../../config/system.js";
import { ParityError } from "../../errors.js";
import type { TargetInfo } from "../../targets/target.js";
import { eventsOf, isFault, labelOf, sequenceInput } from "../../values/events.js";
import type { Input } from "../../values/input.js";
import { keyOf } from "../../values/order.js";
import type { Value } from "../../values/value.js";
import { edgeCalls } from "../arguments/edges.js";
import { argumentNeeds, hasArgumentNeed, withoutArgumentNeed } from "../arguments/needs.js";
import { fits } from "../arguments/parts.js";
import { narrowingNotes, rulesFor } from "../arguments/rules.js";
import { once } from "../once.js";
import type { InputSpace, Need, Sampler } from "../space.js";
import { givenEvent, repertoireOf } from "./actions.js";
import { arranged, eventOf, labelOfAction, moveOf, type Move } from "./moves.js";
import { SequenceSampler } from "./sampler.js";
import { shrinkSequence } from "./shrink.js";

/** The sequences of events that a system's case allows. */
export function sequenceSpace(spec: CaseSpec, infos: Sides<TargetInfo>): InputSpace {
  const [system, rules] = [systemOf(spec), rulesFor(infos, true)];
  const { search, adversarial_examples: adversarial } = spec.generation;
  const given = (system.sequence ?? []).map(givenEvent);
  if (system.sequence && given.every(isFault)) {
    throw new ParityError("The sequence has no operation, so nothing would run. Add one, or remove `sequence`.");
  }
  const { actions, usesGiven, leftOut } = repertoireOf(system, given, infos.reference, rules);
  const origin = usesGiven ? "private" : "generated";
  const operations = [...actions.values()].filter(({ event }) => "operation" in event);
  const canSearch = search && operations.length > 0;
  if (!canSearch && given.length === 0) {
    const cause = search ? "The reference has no public method" : "With search = false there is nothing to run";
    throw new ParityError(`${cause}. Give a \`sequence\`, or list [[cases.system.operations]].`);
  }

  const movesOf = (input: Input): Move[] => eventsOf(input).map((event) => moveOf(event, actions));
  const inputOf = (moves: readonly Move[], like: Omit<Input, "values">) => sequenceInput(moves.map(eventOf), like);
  const givenInput = sequenceInput(given, { origin: "private", source: "given" });
  const mentioned = [[], ...infos.reference.constants, ...infos.candidate.constants];
  const plainSampler = once(() => new SequenceSampler([...actions.values()], system.max_steps, mentioned));

  function samplerFor(constants: readonly Value[][]): Sampler {
    const sampler = new SequenceSampler([...actions.values()], system.max_steps, constants);
    return {
      draw: (random) => inputOf(sampler.draw(random), { origin, source: "search" }),
      vary: (input, random) =>
        inputOf(sampler.vary(movesOf(input), random), { origin: usesGiven ? origin : input.origin, source: "search" }),
    };
  }

  /** Each operation on a new system, so that an operation which neither side has is found at once. */
  const edges = (): Input[] =>
    operations.flatMap((action) =>
      edgeCalls(action.shape, adversarial ? 4 : 0).map((value) =>
        inputOf([{ action, shape: action.shape, value }], { origin, source: "edge" }),
      ),
    );

  function needs(witness: Input): Need[] {
    const labels = eventsOf(witness).map(labelOf);
    const earlier = [...new Set(labels)].filter((label) => label !== labels.at(-1));
    return [...earlier.map((subject): Need => ({ subject, trait: "event" })), ...argumentNeeds(movesOf(witness))];
  }

  function without(input: Input, need: Need): Move[][] {
    const moves = movesOf(input);
    if (need.trait !== "event") return withoutArgumentNeed(moves, need);
    const kept = [...moves.keys()].filter((index) => labelOfAction(moves[index]!.action) !== need.subject);
    return [arranged(moves, kept)];
  }

  const isGivenEvent = (move: Move): boolean =>
    movesOf(givenInput).some(
      ({ action, value }) => labelOfAction(action) === labelOfAction(move.action) && keyOf(value) === keyOf(move.value),
    );

  return {
    // The empty sequence compares the interfaces and the new systems.
    given: [sequenceInput([], { origin: "generated", source: "given" }), ...(given.length > 0 ? [givenInput] : [])],
    names: [...actions.keys()],
    notes: canSearch
      ? [
          ...narrowingNotes(rules),
          ...(leftOut.length > 0 ? [`Not generated, for want of argument types: ${leftOut.join(", ")}.`] : []),
        ]
      : [],
    edges: () => (canSearch ? edges() : []),
    sampler: canSearch ? samplerFor : undefined,
    contains: (input) =>
      movesOf(input).every(
        (move) => (actions.has(labelOfAction(move.action)) && fits(move.shape, move.value)) || isGivenEvent(move),
      ),
    size: (input) => eventsOf(input).length,
    async shrink(input, stillDiffers) {
      const test = (candidates: Move[][]) => stillDiffers(candidates.map((moves) => inputOf(moves, input)));
      const sampler = canSearch && input.source !== "given" ? plainSampler() : undefined;
      return inputOf(await shrinkSequence(movesOf(input), test, sampler), input);
    },
    needs,
    has: (input, need) =>
      need.trait === "event"
        ? eventsOf(input).some((event) => labelOf(event) === need.subject)
        : hasArgumentNeed(movesOf(input), need),
    without: (input, need) => without(input, need).map((moves) => inputOf(moves, input)),
  };
}
