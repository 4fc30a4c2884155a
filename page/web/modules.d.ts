// What page/bundle.js supplies, and what the type checker's library lacks.

declare module "cubingo:wasm" {
  export function initSync(options: { module: WebAssembly.Module }): void;
  export function resume(revision: number): string | undefined;
  export function answer(route: string, body: string, language: string): void;
}

declare module "cubingo:worker" {
  const source: string;
  export default source;
}

declare module "cubingo:pages" {
  const run: Record<string, () => Promise<unknown>>;
  export default run;
}

interface Window {
  trustedTypes?: {
    createPolicy(name: string, rules: { createScriptURL(url: string): string }): { createScriptURL(url: string): string };
  };
}
