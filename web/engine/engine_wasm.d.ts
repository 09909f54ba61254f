// What src/wasm/engine.cpp binds. The bundler resolves '#wasm/engine' to Emscripten's loader.

declare class Session {
  constructor(utf8Text: Uint8Array);
  ask(query: string, requestJson: string): string;
  delete(): void;
}

export default function createModule(options: {
  wasmBinary: ArrayBuffer | Uint8Array;
}): Promise<{ Session: typeof Session }>;
