import { namedSource, type Source } from '../ui/source.js';

const HUB = 'https://huggingface.co';
const TIMEOUT_MS = 20_000;

export interface HubFile {
  readonly repo: string;
  /** The revision and the file: "main/config.json". */
  readonly path: string;
}

export type HubProblem = 'gated' | 'missing' | 'no-config' | 'unreachable';

const NAME = String.raw`\w[\w.-]{0,95}`;
const REPO = new RegExp(`^${NAME}/${NAME}$`);
const HUB_PREFIX = /^(?:https?:\/\/)?(?:www\.)?(?:huggingface\.co|hf\.co)\//i;

/** From a model's id, or the address of its page or of one of its files. */
export function parseHubReference(typed: string): HubFile | undefined {
  const text = typed.trim();
  if (!HUB_PREFIX.test(text))
    return REPO.test(text) ? { repo: text, path: 'main/config.json' } : undefined;
  const [address = ''] = text.replace(HUB_PREFIX, '').split(/[?#]/);
  const [owner = '', name = '', kind = '', ...rest] = address.split('/').filter(Boolean);
  const repo = `${owner}/${name}`;
  if (!REPO.test(repo) || ['datasets', 'spaces'].includes(owner)) return undefined;
  const inFiles = ['blob', 'resolve', 'raw', 'tree'].includes(kind) && rest.length > 0;
  if (!inFiles) return { repo, path: 'main/config.json' };
  // The address of another file, such as the weights, means the config beside it.
  const last = kind !== 'tree' && rest.length > 1 ? rest.pop() : undefined;
  return { repo, path: [...rest, last === 'params.json' ? last : 'config.json'].join('/') };
}

/** Undefined unless it is a well-formed id, since a link may say anything. */
export function modelPage(repo: string | undefined): string | undefined {
  return repo !== undefined && REPO.test(repo) ? `${HUB}/${repo}` : undefined;
}

// As huggingface_hub's hf_raise_for_status reads a response. To a visitor who is not signed in, the
// Hub answers 401 for a repository that does not exist, as it does for a private one.
function problemOf({ status, headers }: Response): HubProblem {
  const code = headers.get('X-Error-Code');
  if (code === 'GatedRepo' || status === 403) return 'gated';
  if (code === 'EntryNotFound') return 'no-config';
  return status === 401 || status === 404 ? 'missing' : 'unreachable';
}

export async function fetchFromHub({ repo, path }: HubFile): Promise<Source | HubProblem> {
  try {
    const response = await fetch(`${HUB}/${repo}/resolve/${path}`, {
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (!response.ok) return problemOf(response);
    return namedSource(await response.text(), repo);
  } catch {
    return 'unreachable';
  }
}
