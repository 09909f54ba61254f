import { attributeName, type Settings } from '../ui/fields.js';
import type { Source } from '../ui/source.js';
import { isPreset } from '../ui/source_loader.js';
import type { Tool } from './tools.js';

export interface Embedded {
  tool: Tool;
  settings: Settings;
  /** The same state with its types, for React's props. */
  state: Readonly<Record<string, unknown>>;
  /** The lab reads none. */
  source: Source | undefined;
}

function attribute(name: string, value: string): string {
  const escaped = value.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  // JSON reads better in single quotes.
  return escaped.includes('"')
    ? `${name}='${escaped.replaceAll("'", '&#39;')}'`
    : `${name}="${escaped}"`;
}

function modelOf({ source }: Embedded): Settings {
  return source?.name !== undefined && isPreset(source) ? { model: source.name } : {};
}

const ownText = ({ source }: Embedded) =>
  source && !isPreset(source) ? source.text.trim() : undefined;

export function htmlSnippet(embedded: Embedded): string {
  const tag = `ropescope-${embedded.tool}`;
  const attributes = Object.entries({ ...modelOf(embedded), ...embedded.settings });
  const opening = [tag, ...attributes.map((entry) => attribute(...entry))].join(' ');
  // No text in the config can then close the script, and its strings keep their values.
  const config = ownText(embedded)?.replaceAll('<', String.raw`\u003c`);
  const child =
    config === undefined ? '' : `\n<script type="application/json">\n${config}\n</script>\n`;
  return `<script type="module" src="/ropescope/elements.js"></script>\n<${opening}>${child}</${tag}>`;
}

export function reactSnippet(embedded: Embedded): string {
  const component = `Ropescope${embedded.tool.replace(/^./, (first) => first.toUpperCase())}`;
  const config = ownText(embedded);
  const props: [string, unknown][] = [
    ...Object.entries(modelOf(embedded)),
    ...Object.entries(embedded.state).filter(([name]) => attributeName(name) in embedded.settings),
    ...Object.entries(config === undefined ? {} : { config }),
  ];
  const written = props.map(([name, value]) =>
    typeof value === 'string' && /^[\w. -]*$/.test(value)
      ? `${name}="${value}"`
      : `${name}={${JSON.stringify(value)}}`,
  );
  return `import { ${component} } from 'ropescope/react';\n\n<${[component, ...written].join(' ')} />`;
}

export function frameSnippet(address: string, title: string, heightPx: number): string {
  const attributes = {
    src: address,
    title,
    width: '100%',
    height: String(heightPx),
    allow: 'clipboard-write',
    loading: 'lazy',
  };
  return `<iframe ${Object.entries(attributes)
    .map((entry) => attribute(...entry))
    .join(' ')}></iframe>`;
}
