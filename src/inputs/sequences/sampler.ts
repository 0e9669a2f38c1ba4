import type { Random } from "fast-check";
import { groupBy } from "../../lists.js";
import type { Value } from "../../values/value.js";
import { Dealer } from "../arguments/dealer.js";
import { Pickers } from "../arguments/habits.js";
import { partsOf } from "../arguments/parts.js";
import { Sources } from "../arguments/sources.js";
import { chance, pick } from "../chance.js";
import { arranged, type Action, type Move } from "./moves.js";

/** Leaving some operations out, and favouring others, is what lets a queue fill up or a counter run over. */
const WEIGHTS = [0, 1, 1, 2, 2, 2, 4, 6];
/** How often an operation follows itself. A long run of one, and then of another, fills a history and empties it. */
const REPEATS = [0, 0, 0, 0.2, 0.5, 0.5, 0.9];
const SHORT = 6;

/** Draws sequences, and relatives of them. */
export class SequenceSampler {
  private readonly pickers: Pickers;
  /** Each operation on its own, and each fault with all of its actions. */
  private readonly groups: Action[][];

  constructor(
    private readonly actions: readonly Action[],
    private readonly maxSteps: number,
    constants: readonly Value[][],
  ) {
    this.pickers = new Pickers(constants);
    this.groups = groupBy(actions, (action) => ("fault" in action.event ? action.event.fault : action));
  }

  draw(random: Random): Move[] {
    const longest = chance(random, 0.1) ? Math.min(SHORT, this.maxSteps) : this.maxSteps;
    return this.extended([], random.nextInt(Math.ceil(longest / 2), longest), random);
  }

  /** A sequence that reached something new is most often worth going on from. */
  vary(moves: readonly Move[], random: Random): Move[] {
    if (moves.length < SHORT || chance(random, 0.7)) {
      const kept = moves.slice(0, Math.min(random.nextInt(moves.length >> 2, moves.length), this.maxSteps >> 1));
      return this.extended(kept, this.maxSteps, random);
    }
    const changed = this.tweak(moves, random);
    const at = random.nextInt(0, moves.length - 1);
    const copies = Array.from({ length: pick(random, [0, 1, 1, 2, 5]) }, () => at);
    return arranged(changed, [...changed.keys()].toSpliced(at, 0, ...copies)).slice(0, this.maxSteps);
  }

  /** As many moves, with one of them changed or put elsewhere. */
  tweak(moves: readonly Move[], random: Random): Move[] {
    const dealer = new Dealer(this.pickers, random);
    dealer.remember(partsOf(moves));
    const [at, order, roll] = [random.nextInt(0, moves.length - 1), [...moves.keys()], random.nextInt(0, 9)];
    if (roll === 0) return arranged(moves, order.toSpliced(at, 1).toSpliced(random.nextInt(0, order.length), 0, at));
    if (roll > 1) return dealer.vary(moves);
    const action = pick(random, pick(random, this.groups));
    const move = { action, shape: action.shape, value: dealer.call(action.shape) };
    return arranged(moves, (order as (number | Move)[]).with(at, move));
  }

  private extended(start: readonly Move[], length: number, random: Random): Move[] {
    const [moves, sources] = [[...start], new Sources(random, this.actions)];
    const dealer = new Dealer(this.pickers, random, sources);
    start.forEach(({ action }, index) => sources.add(index + 1, action));
    dealer.remember(partsOf(start));
    const [repeats, phases] = [pick(random, REPEATS), pick(random, [0, 0, 0.08, 0.2])];
    const copies = pick(random, [0, 0.5, 0.5]);
    const turns = new Map<Action[], number>();
    let deck = this.deck(random);
    while (moves.length < length) {
      // A new deck midway drains what the first one filled.
      if (phases > 0 && chance(random, phases)) deck = this.deck(random);
      const last = moves.at(-1);
      const isRepeat = last !== undefined && repeats > 0 && "operation" in last.action.event && chance(random, repeats);
      const action = isRepeat ? last.action : nextAction(pick(random, deck), turns, random);
      const value = isRepeat && chance(random, copies) ? last.value : dealer.call(action.shape);
      moves.push({ action, shape: action.shape, value });
      sources.add(moves.length, action);
    }
    return moves;
  }

  private deck(random: Random): Action[][] {
    const isEven = chance(random, 0.25);
    const deck = this.groups.flatMap((group) => Array<Action[]>(isEven ? 1 : pick(random, WEIGHTS)).fill(group));
    return deck.some(([action]) => "operation" in action!.event) ? deck : this.groups;
  }
}

/** A fault mostly goes through its actions in their order, so that it is recovered from and then comes again. */
function nextAction(group: Action[], turns: Map<Action[], number>, random: Random): Action {
  if (group.length === 1) return group[0]!;
  const turn = chance(random, 0.8) ? (turns.get(group) ?? 0) : random.nextInt(0, group.length - 1);
  turns.set(group, (turn + 1) % group.length);
  return group[turn]!;
}
