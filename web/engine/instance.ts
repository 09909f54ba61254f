// The engine comes in two parts. The first has the functions that tour.ts runs, and the rest all
// the others, which it writes into the first part's function table.
import createModule from '#wasm/engine';

export type Module = Awaited<ReturnType<typeof createModule>>;

/** Without the rest, a call to one of its functions traps. */
export function instantiate(
  first: WebAssembly.Module,
  rest?: WebAssembly.Module,
): Promise<{ module: Module; exports: WebAssembly.Exports }> {
  let exports: WebAssembly.Exports;

  async function link(imports: WebAssembly.Imports): Promise<WebAssembly.Instance> {
    const instance = await WebAssembly.instantiate(first, imports);
    exports = instance.exports;
    if (rest) await WebAssembly.instantiate(rest, { primary: exports });
    return instance;
  }

  // Emscripten's hook has no way to report a failure, hence the promise of our own.
  return new Promise((resolve, reject) => {
    createModule({
      instantiateWasm: (imports, receive) => void link(imports).then(receive).catch(reject),
    }).then((module) => resolve({ module, exports }), reject);
  });
}
