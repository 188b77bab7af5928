import { builtinModules } from "node:module";
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

const NODE = { regex: `^node:|^(${builtinModules.join("|")})$`, message: "This must run in a browser." };

/** Which of our folders may import which is in tools/scripts/layout.ts. */
function withoutNode(files, ...barred) {
  const patterns = [NODE, ...barred];
  return {
    files,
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
        { considerDefaultExhaustiveForUnions: false },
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
  withoutNode(["{grammar,compiler,tools/api,tools/workbench/common,tools/workbench/engine}/**/*.ts"]),
  {
    files: ["tools/workbench/page/**/*.{ts,tsx}"],
    rules: { "no-restricted-imports": ["error", { patterns: [NODE] }] },
  },
  withoutNode(["runtime/**/*.ts"], {
    regex: "^(chevrotain|ts-morph|prettier)",
    message: "An embedder's bundle must not hold the compiler.",
  }),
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
