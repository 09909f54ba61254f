// The offline page is bundled with wasm_bytes.offline.ts in place of this file.

export type WasmName = 'engine' | 'lab';

export async function wasmBytes(name: WasmName): Promise<ArrayBuffer | Uint8Array> {
  // The files sit beside the bundle. A host's bundler copies them only if it sees this very form.
  const url =
    name === 'engine'
      ? new URL('./engine.wasm', import.meta.url)
      : new URL('./lab.wasm', import.meta.url);

  // Not an import, which a host's bundler would try to resolve for the browser.
  if (url.protocol === 'file:' && globalThis.process) {
    return globalThis.process.getBuiltinModule('node:fs/promises').readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Could not load ${url.href}: HTTP ${response.status}`);
  return response.arrayBuffer();
}
