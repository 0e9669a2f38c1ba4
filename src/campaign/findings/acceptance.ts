import { accepts, hasExpired } from "../../compare/known-differences.js";
import type { Mismatch } from "../../compare/mismatch.js";
import { isOurSignature } from "../../compare/signature.js";
import type { KnownDifference } from "../../config/known-differences.js";
import type { Need } from "../../inputs/space.js";
import type { Input } from "../../values/input.js";
import type { Inquiry } from "../inquiry.js";
import type { KnownDifferenceUse } from "../results.js";

export const conditionsOf = ({ when }: Pick<KnownDifference, "when">): Need[] =>
  Object.entries(when).map(([subject, trait]) => ({ subject, trait }));

/** A case's known differences, and how often each was seen. */
export class Acceptance {
  private readonly entries: KnownDifference[];
  private readonly seen = new Map<KnownDifference, number>();
  private readonly scopes = new Set<string | null | undefined>();

  constructor(private readonly inquiry: Inquiry) {
    this.entries = inquiry.spec.known_differences;
    this.scopes.add(inquiry.lane.name);
  }

  /** Without a signature, only the entries that name none can accept. */
  entryFor(mismatch: Mismatch, input: Input, signature?: string): KnownDifference | undefined {
    const { lane, space } = this.inquiry;
    const meets = (when: KnownDifference["when"]) => conditionsOf({ when }).every((need) => space.has(input, need));
    return this.entries.find((entry) =>
      accepts(entry, mismatch, { scopes: [lane.name, input.scope], meets, signature }),
    );
  }

  /** An input that is only a relative of a tried one shows that an entry is in use, and is not counted. */
  record(input: Input, used: ReadonlySet<KnownDifference>, isRelative: boolean): void {
    if (!isRelative) this.scopes.add(input.scope);
    for (const entry of used) {
      const before = this.seen.get(entry) ?? 0;
      this.seen.set(entry, isRelative ? Math.max(before, 1) : before + 1);
    }
  }

  /** A search that was cut short cannot call an entry stale. */
  uses(isComplete: boolean): KnownDifferenceUse[] {
    return this.entries.map((entry) => {
      const inputs = this.seen.get(entry) ?? 0;
      const wasSought = isComplete && (entry.scope === undefined || this.scopes.has(entry.scope));
      const unseen = wasSought ? "stale" : "out_of_scope";
      return { entry, inputs, state: hasExpired(entry) ? "expired" : inputs > 0 ? "seen" : unseen };
    });
  }

  notes(): string[] {
    return this.entries.flatMap(({ signature }) =>
      signature === undefined || isOurSignature(signature)
        ? []
        : `Another tool wrote the signature ${signature}, so no finding here can match it. Approve the finding again with \`parity accept\` or \`parity budget init\`.`,
    );
  }
}
