import type { Pin } from "./pins.js";

/** The install that is fetching each package now. */
const fetching = new Map<string, Promise<unknown>>();

/**
 * Installs the pins so that each is downloaded once. Two uv processes that want the same wheel would both fetch and
 * unpack it, so what another install is fetching goes last, when it only has to be linked from uv's cache.
 */
export async function installSharingDownloads(
  pins: readonly Pin[],
  python: string,
  install: (pins: readonly Pin[]) => Promise<unknown>,
): Promise<void> {
  const keyOf = ({ line }: Pin) => `${python} ${line}`;
  const others = pins.flatMap((pin) => fetching.get(keyOf(pin)) ?? []);
  const own = pins.filter((pin) => !fetching.has(keyOf(pin)));
  const shared = pins.filter((pin) => fetching.has(keyOf(pin)));
  if (own.length > 0) {
    const installing = install(own).finally(() => own.forEach((pin) => fetching.delete(keyOf(pin))));
    for (const pin of own) fetching.set(keyOf(pin), installing);
    await installing;
  }
  // If one of those failed, this install meets the cause itself, and so names its own side.
  await Promise.allSettled(others);
  if (shared.length > 0) await install(shared);
}
