/** The name of the folder that a side's own project is installed in, when it has to be built. */
export const BUILT_FOLDER = "parity-built";

/** Where one side of a case runs. Paths are absolute. */
export interface Placement {
  /** The config's folder as this side sees it: inside its own checkout, when it has one. */
  root: string;
  /** The working folder, and the last import root. */
  workdir: string;
  /** Searched for modules, in this order, before the working folder: `[...importRoots, workdir]`. */
  importRoots: string[];
  /** The interpreter. It is asked for only when the side runs Python, and throws when there is none. */
  python(): string;
  /** A private folder whose `node_modules` holds these packages, given as name → exact version. */
  npmPackages(pins: Record<string, string>): Promise<string>;
  /** Added to the environment that user code sees. */
  variables: Record<string, string>;
  /** The commit that the side's code comes from, followed by `-dirty` when tracked files have changed since. */
  commit?: string;
  /** The path in the working tree that a file of the side's own checkout stands for. */
  originalOf?(file: string): string;
  /**
   * Given the target's own file, and every file that its import loaded from outside the standard library and
   * site-packages, wherever that is; throws if one is the wrong copy.
   */
  checkImports?(targetFile: string | undefined, loadedFiles: readonly string[]): void;
}
