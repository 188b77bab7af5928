import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

/** A folder of the core may import only the folders in `allowed`, and nothing that needs Node or a terminal. */
function layer(folder, allowed) {
  const others = ["grammar", "compiler", "runtime", "tools", "examples", "test"].filter(
    (name) => name !== folder && !allowed.includes(name),
  );
  const patterns = [
    {
      regex: `^(\\.\\./)+(${others.join("|")})/`,
      message: `${folder} may import only ${allowed.join(" and ") || "itself"}.`,
    },
    { regex: "^node:", message: "Only tools may use Node: the core must run in a browser." },
    ...(folder === "runtime"
      ? [
          {
            regex: "^(chevrotain|ts-morph|prettier)",
            message: "An embedder's bundle must not hold the compiler.",
          },
        ]
      : []),
  ];
  return {
    files: [`${folder}/**/*.ts`],
    rules: {
      "no-restricted-imports": ["error", { patterns }],
      "no-restricted-globals": ["error", "process", "console", "fetch", "Buffer"],
    },
  };
}

export default defineConfig(
  { ignores: ["**/dist", "build", "coverage", "**/*.grog.d.ts", "test/.scratch"] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ["{grammar,compiler,runtime,tools}/**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ["{grammar,compiler,runtime,tools,examples}/**/*.{ts,tsx}"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: ["runtime/space/**/*.ts"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...["sin", "cos", "tan", "asin", "acos", "atan", "atan2", "hypot", "pow", "exp", "log", "cbrt"].map(
          (property) => ({
            object: "Math",
            property,
            message: "Its last digit differs between platforms. Use angles.ts.",
          }),
        ),
      ],
    },
  },
  {
    files: ["tools/{api,workbench/engine}/**/*.ts"],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            { regex: "^node:|^(\\.\\./)+(cli|files|editor)/", message: "This must run in a browser." },
          ],
        },
      ],
      "no-restricted-globals": ["error", "process", "console", "fetch", "Buffer"],
    },
  },
  layer("grammar", []),
  layer("runtime", []),
  layer("compiler", ["grammar", "runtime"]),
  {
    files: ["examples/**/*.ts"],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: "^\\.\\./", message: "Examples use the package's public exports." }] },
      ],
    },
  },
);
