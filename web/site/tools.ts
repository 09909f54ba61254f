export const TOOLS = ['rope', 'vram', 'explorer', 'lab'] as const;
export type Tool = (typeof TOOLS)[number];

/** Each tool's stable address is `?tool=<name>`. */
export function toolOf(query: URLSearchParams): Tool {
  return TOOLS.find((tool) => tool === query.get('tool')) ?? 'rope';
}
