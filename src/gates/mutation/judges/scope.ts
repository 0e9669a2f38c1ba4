import type { CaseSpec } from "../../../config/case.js";
import { isJavaScript } from "../../../config/side.js";
import { shownPath } from "../../../targets/context.js";
import { lineFinder, readSource, type Language, type SourceFile } from "../mutants.js";
import { mutantsIn, reachFrom, unitsWithEffects } from "../reach.js";
import type { Judge } from "./judge.js";
import type { Recording } from "./record.js";

const ENDINGS: Record<Language, RegExp> = {
  python: /\.py$/,
  javascript: /\.[cm]?[jt]s$/,
  sql: /(?<!\.(py|[cm]?[jt]s))$/,
};

/** A command has none that Parity could know. */
export function languageOf({ candidate: { command, sql, target, factory } }: CaseSpec): Language | undefined {
  if (command) return undefined;
  return sql !== undefined ? "sql" : isJavaScript(target ?? factory) ? "javascript" : "python";
}

/** Each file is parsed once, so that cases which share it share its mutants. */
export type Library = Map<string, Promise<SourceFile>>;

/** The mutants of what the candidate can reach. A reference in the same file is left alone. */
export async function scopeOf(
  { job, infos, contexts, files }: Recording,
  library: Library,
): Promise<Pick<Judge, "mutants" | "withEffects">> {
  const { candidate } = job.spec;
  const language = languageOf(job.spec)!;
  const paths = [...new Set(files)].filter((file) => ENDINGS[language].test(file)).sort();
  const sources = await Promise.all(
    paths.map((file) => {
      if (!library.has(file))
        library.set(file, readSource(file, shownPath(file, contexts.candidate), language, candidate.engine));
      return library.get(file)!;
    }),
  );
  if (language === "sql") return { mutants: sources.flatMap(({ mutants }) => mutants), withEffects: new Set() };

  const { lines, location } = infos.candidate;
  const [module = "", name] = /^(.*):([^:.]*)[^:]*$/.exec(candidate.target ?? candidate.factory!)!.slice(1);
  const stem =
    language === "python" ? `/${module.replaceAll(".", "/")}` : module.replace(/^.*\/|^/, "/").replace(/\.\w+$/, "");
  const seeds = sources.flatMap(({ units, text }, at) => {
    const reached = [...lines, ...(location ? [location] : [])].filter(({ file }) => file === paths[at]);
    const lineOf = lineFinder(text);
    const isHome = paths[at]!.replace(/(\/__init__)?\.\w+$/, "").endsWith(stem);
    return units.filter(
      ({ start, end, defines }) =>
        (isHome && defines.includes(name!)) ||
        reached.some(({ line }) => lineOf(start) <= line && line <= lineOf(end - 1)),
    );
  });
  const effects = unitsWithEffects(sources);
  return {
    mutants: mutantsIn(reachFrom([...seeds, ...effects], sources), sources),
    withEffects: new Set(mutantsIn(reachFrom(effects, sources), sources)),
  };
}
