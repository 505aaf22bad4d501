/** What `src/` writes at the top of each script. */
declare const BUILD: {
  js: string;
  wasm: string;
  wasmBytes: number;
  /** By language, then by name. */
  messages: Record<string, Record<string, string>>;
  offline: boolean;
  version: string;
  /** By address, as `integrity` takes them. The loader has only those of the program. */
  digests: Record<string, string>;
};
