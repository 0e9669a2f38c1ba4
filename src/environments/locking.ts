import { join, resolve } from "node:path";
import type { Suite } from "../config/suite.js";
import { findLock, keepLock, type Lock, type LockPlace } from "./locks.js";
import type { EnvironmentOptions } from "./options.js";
import { parsePin } from "./pins.js";
import type { BasePython } from "./python-choice.js";
import { digestInputs, Resolver, type Wanted } from "./resolve.js";

export const lockFolderOf = (suite: Suite): string => resolve(suite.root, suite.lock_dir ?? "parity.locks");

/** Gives each side of one run its lock. Sides with the same inputs get the same one, resolved once. */
export class Locker {
  private readonly resolving = new Map<string, Promise<Lock>>();

  constructor(
    private readonly suite: Suite,
    private readonly options: EnvironmentOptions,
  ) {}

  async lockFor(name: string, wanted: Wanted, python: BasePython, options: EnvironmentOptions): Promise<Lock> {
    const [inputs, pythonMinor] = [digestInputs(wanted), Number(python.version.split(".")[1])];
    const recorded = this.suite.resolved?.[inputs];
    const place = this.placeOf(name, recorded);
    const fits = ({ pins }: Lock) => !recorded || recorded.join() === pins.map(({ line }) => line).join();
    const resolveAnew = async (): Promise<Lock> => {
      options.onSetup?.("Resolving the requirements");
      const resolver = new Resolver(wanted, python, options);
      return {
        inputs,
        pythonMinor,
        pins: await (recorded ? resolver.complete(recorded.map(parsePin)) : resolver.resolve()),
      };
    };
    let lock = this.options.refreshLocks ? undefined : findLock(place, inputs, pythonMinor, fits);
    if (lock === undefined) {
      const key = `${inputs} ${pythonMinor}`;
      if (!this.resolving.has(key)) this.resolving.set(key, resolveAnew());
      lock = await this.resolving.get(key)!;
    }
    keepLock(place, lock);
    return lock;
  }

  /** Only a run of the config as it is written may write beside it. A replay holds to the versions in its evidence. */
  private placeOf(name: string, recorded: string[] | undefined): LockPlace {
    const { suite, options } = this;
    const isDeclared = (suite.environments ?? suite.lanes) !== undefined && suite.file !== undefined;
    const isPrivate = !isDeclared || options.against !== undefined || suite.resolved !== undefined;
    return { file: join(lockFolderOf(suite), `${name}.txt`), privateKey: isPrivate ? (recorded ?? null) : undefined };
  }
}
