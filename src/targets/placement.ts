/** Where one side of a case runs. Paths are absolute. */
export interface Placement {
  /** The working folder, and the first import root. */
  workdir: string;
  /** Further import roots, such as a checkout's `src`. */
  importRoots: string[];
  /** The interpreter. It is asked for only when the side runs Python, and throws when there is none. */
  python(): string;
  /** Added to the environment that user code sees. */
  variables: Record<string, string>;
  /** The commit that the side's code comes from. */
  commit?: string;
  /** Given the target's own file and every project file that its import loaded; throws if one is the wrong copy. */
  checkImports?(targetFile: string | undefined, loadedFiles: readonly string[]): void;
}
