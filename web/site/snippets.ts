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

/** A plan goes beside the config that it was made for, so that a launch command keeps its flags. */
function givenOf({ source }: Embedded): {
  config?: string;
  about: { model?: string; repo?: string; plan?: object };
} {
  if (!source) return { about: {} };
  const { name, repo, original, plan } = source;
  const planned = plan !== undefined && original !== undefined;
  const text = planned ? original : source.text;
  const extension = planned ? { plan } : {};
  if (isPreset({ name, text })) return { about: { model: name, ...extension } };
  // Any other edit leaves a model that is not the published one.
  const published = repo !== undefined && (planned || original === undefined);
  return { config: text.trim(), about: { ...(published ? { repo } : {}), ...extension } };
}

export function htmlSnippet(embedded: Embedded): string {
  const tag = `ropescope-${embedded.tool}`;
  const given = givenOf(embedded);
  const attributes = Object.entries({ ...given.about, ...embedded.settings }).map(([name, value]) =>
    attribute(name, typeof value === 'string' ? value : JSON.stringify(value)),
  );
  const opening = [tag, ...attributes].join(' ');
  // No text in the config can then close the script, and its strings keep their values.
  const config = given.config?.replaceAll('<', String.raw`\u003c`);
  const child =
    config === undefined ? '' : `\n<script type="application/json">\n${config}\n</script>\n`;
  return `<script type="module" src="/ropescope/elements.js"></script>\n<${opening}>${child}</${tag}>`;
}

export function reactSnippet(embedded: Embedded): string {
  const component = `Ropescope${embedded.tool.replace(/^./, (first) => first.toUpperCase())}`;
  const { config, about } = givenOf(embedded);
  const props: [string, unknown][] = [
    ...Object.entries(about),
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
