// The offline page is bundled with wasm_bytes.offline.ts in place of this file.

// The files sit beside the bundle. A host's bundler copies them only if it sees this very form.
const URLS = {
  engine: () => new URL('./engine.wasm', import.meta.url),
  engine_rest: () => new URL('./engine_rest.wasm', import.meta.url),
  lab: () => new URL('./lab.wasm', import.meta.url),
};

export type WasmName = keyof typeof URLS;

export async function wasmBytes(name: WasmName): Promise<ArrayBuffer | Uint8Array<ArrayBuffer>> {
  const url = URLS[name]();
  // Not an import, which a host's bundler would try to resolve for the browser.
  if (url.protocol === 'file:' && globalThis.process) {
    return globalThis.process.getBuiltinModule('node:fs/promises').readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Could not load ${url.href}: HTTP ${response.status}`);
  return response.arrayBuffer();
}
