/** What `src/` writes at the top of each script. */
declare const BUILD: {
  js: string;
  wasm: string;
  wasmBytes: number;
  /** The address and the digest of the wasm's second part. A development build has none. */
  features: string[];
  /** The folder of the stock cards' inspectors. */
  inspectors: string;
  /** The index of the card that the HTML has chosen. */
  firstCard: number;
  /** By language, then by name. */
  messages: Record<string, Record<string, string>>;
  offline: boolean;
  version: string;
  /** By address, as `integrity` takes them. The loader has only those of the program. */
  digests: Record<string, string>;
};
