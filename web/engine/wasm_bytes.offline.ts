// A page opened from file:// may fetch nothing, so the bundler writes the modules into the code.
import type { WasmName } from './wasm_bytes.js';

declare const WASM_BASE64: Record<WasmName, string>;

export function wasmBytes(name: WasmName): Promise<ArrayBuffer | Uint8Array> {
  return Promise.resolve(Uint8Array.from(atob(WASM_BASE64[name]), (byte) => byte.charCodeAt(0)));
}
