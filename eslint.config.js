import js from "@eslint/js";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

/** The folders of src/, from the front doors down. None may import from a layer above its own. */
const LAYERS = [
  ["cli", "action", "api"],
  ["gates"],
  ["report"],
  ["campaign"],
  ["environments", "evidence"],
  ["compare", "targets", "inputs"],
  ["config"],
  ["values"],
  ["engine-flags.ts", "errors.ts", "installation.ts", "limits.ts", "lists.ts", "sha256.ts"],
].map((layer) => layer.map((name) => `src/${name}`));

const zones = LAYERS.slice(1).map((target, above) => ({
  target,
  from: LAYERS.slice(0, above + 1).flat(),
  message: "Imports point one way, from the front doors down to values/.",
}));

const ACTIONS_ONLY = "Only src/action/ may import @actions/*.";

export default defineConfig(
  globalIgnores(["dist", ".cache", "**/.venv", "**/.parity"]),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: { "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }] },
  },
  { files: ["**/*.cjs"], rules: { "@typescript-eslint/no-require-imports": "off" } },
  { files: ["test/**"], rules: { "@typescript-eslint/no-explicit-any": "off" } },
  {
    files: ["src/**/*.ts"],
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".ts"],
      "import-x/parsers": { "@typescript-eslint/parser": [".ts"] },
      "import-x/resolver-next": [createNodeResolver({ extensionAlias: { ".js": [".ts", ".js"] } })],
    },
    rules: {
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
      "import-x/no-restricted-paths": ["error", { basePath: import.meta.dirname, zones }],
    },
  },
  {
    files: ["src/**/*.ts"],
    ignores: ["src/action/**"],
    rules: {
      "no-restricted-imports": ["error", { patterns: [{ group: ["@actions/*"], message: ACTIONS_ONLY }] }],
      "no-restricted-syntax": [
        "error",
        { selector: "ImportExpression[source.value=/^@actions/]", message: ACTIONS_ONLY },
      ],
    },
  },
);
