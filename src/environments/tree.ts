import { join, relative, resolve } from "node:path";
import type { EnvironmentSpec } from "../config/environments.js";
import { ParityError } from "../errors.js";
import { checkOut } from "./checkout.js";
import { isFolder, isInside, realPath, repositoryOf } from "./files.js";
import { describeWorkingTree, Refs } from "./git.js";
import type { EnvironmentOptions } from "./options.js";

/** The files that a side runs on. */
export interface Tree {
  /** The side's own folder: the config's, or the one that `path` names, in the checkout when there is one. */
  folder: string;
  /** Its repository's top. Nothing above that belongs to the side. */
  top: string;
  /** The working tree that `top` stands in for, when the side is a git ref. */
  original?: string;
  /** Where the side finds a path of the working tree. */
  own(path: string): string;
  commit: Promise<string | undefined>;
}

/** Opens the trees of one run. Sides in the same repository ask git once. */
export class Trees {
  private readonly states = new Map<string, Promise<string | undefined>>();
  private fetching: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly root: string,
    private readonly options: EnvironmentOptions,
  ) {}

  async open(spec: EnvironmentSpec): Promise<Tree> {
    const named = resolve(this.root, spec.path ?? ".");
    const [folder, repository] = [realPath(named), repositoryOf(realPath(named))];
    if (spec.git === undefined) {
      if (!isFolder(folder)) throw new ParityError(`there is no folder ${spec.path}.`);
      const commit = repository && !spec.package ? this.stateOf(repository) : Promise.resolve(undefined);
      return { folder, top: repository ?? folder, own: (path) => path, commit };
    }
    if (repository === undefined) throw new ParityError(`"${spec.git}" is a git ref, but this is no git repository.`);
    const commit = await this.commitOf(repository, spec.git);
    const top = realPath(await checkOut(repository, commit, this.options));
    const own = (path: string) =>
      isInside(realPath(path), repository) ? resolve(top, relative(repository, realPath(path))) : path;
    if (!isInside(realPath(this.root), folder) && !isFolder(own(folder)))
      throw new ParityError(`there is no folder ${spec.path} at ${spec.git}.`);
    return { folder: own(folder), top, original: repository, own, commit: Promise.resolve(commit) };
  }

  private stateOf(repository: string): Promise<string | undefined> {
    if (!this.states.has(repository)) this.states.set(repository, describeWorkingTree(repository));
    return this.states.get(repository)!;
  }

  /** One at a time, since git lets only one fetch deepen a shallow clone. */
  private commitOf(repository: string, ref: string): Promise<string> {
    const find = () => new Refs(repository, this.options).commitOf(ref);
    return (this.fetching = this.fetching.then(find, find));
  }
}

/** Files that a side names from the config's folder are found at the same place in its own copy of the project. */
export function rootFor(tree: Tree, configRoot: string): string {
  const root = realPath(tree.own(configRoot));
  if (isInside(root, tree.folder)) return tree.own(configRoot);
  const same = join(tree.folder, relative(repositoryOf(root) ?? root, root));
  return isFolder(same) ? same : tree.folder;
}
