import { execFileSync } from "node:child_process";
import { PYTHON } from "../python.js";

const UNZIP = `
import base64, io, json, sys, zipfile
archive = zipfile.ZipFile(io.BytesIO(sys.stdin.buffer.read()))
print(json.dumps({name: base64.b64encode(archive.read(name)).decode() for name in archive.namelist()}))`;

const bytesOf = (state: any, entry: any) => Buffer.from(state.blobs[entry.blob], "base64");

export function filesInArtifact(state: any, artifact: any): Record<string, string> {
  const listed = execFileSync(PYTHON, ["-c", UNZIP], { input: bytesOf(state, artifact), encoding: "utf8" });
  return Object.fromEntries(Object.entries<string>(JSON.parse(listed)).map(([name, data]) => [name, atob(data)]));
}

function textInCache(state: any, entry: any): string {
  const input = bytesOf(state, entry);
  const compression = input[0] === 0x1f ? "--gzip" : "--zstd";
  return execFileSync("tar", ["-xO", compression], { input, encoding: "latin1", maxBuffer: Infinity });
}

/** A baseline's text, with the frames in it decoded too. */
export const decodedBaseline = (text: string): string =>
  [
    text,
    ...JSON.parse(text).entries.flatMap(({ witness }: any) => Object.values<string>(witness.frames ?? {}).map(atob)),
  ].join("\n");

export const baselinesIn = (state: any): any[] =>
  state.caches.filter(({ key }: any) => key.startsWith("parity-baseline"));

/** All that the stand-in was sent, unpacked. */
export const everythingIn = (state: any): string =>
  [
    JSON.stringify({ ...state, blobs: undefined }),
    ...baselinesIn(state).map((entry) => decodedBaseline(textInCache(state, entry))),
    ...state.artifacts.flatMap((artifact: any) => Object.values(filesInArtifact(state, artifact))),
  ].join("\n");
