import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["web/**", "page/web/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...markup.map((property) => ({ property, message: "Users' words must stay text." })),
      ],
    },
  },
  { files: ["tests/**", "benches/**", "page/bundle.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
