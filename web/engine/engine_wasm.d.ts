// What src/wasm/engine.cpp binds. The bundler resolves '#wasm/engine' to Emscripten's loader.

declare class Session {
  constructor(utf8Text: Uint8Array);
  ask(query: string, requestJson: string): string;
  delete(): void;
}

export default function createModule(options: {
  instantiateWasm(
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance) => void,
  ): void;
}): Promise<{ Session: typeof Session }>;
