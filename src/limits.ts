const MIB = 2 ** 20;

/** Past these Parity refuses at once. `docs/security.md` lists them. */
export const LIMITS = {
  configBytes: 8 * MIB,
  /** Any JSON file that Parity reads back: reports, manifests, baselines. */
  documentBytes: 256 * MIB,
  nesting: 64,
  fixtureBytes: 2000 * MIB,
  textFixtureBytes: 500 * MIB,
  frameRows: 50_000_000,
  generatedRows: 100_000,
  /** One worker reply: its frames, and its other values. */
  outputFrameBytes: 2000 * MIB,
  outputValueBytes: 128 * MIB,
  /** How much of what user code writes to stderr is kept, to explain a crash. */
  workerLogBytes: 8192,
} as const;

export const inMebibytes = (bytes: number): string => `${Math.ceil(bytes / MIB)} MiB`;
