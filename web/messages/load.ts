import type { Area, Language, Patterns } from './area.js';

type Loader = (name: string) => Promise<{ default: Patterns }>;

// The bundler turns each pattern into one small file for each area.
const LOADERS: Record<Exclude<Language, 'en'>, Loader> = {
  ko: (name) => import(`./ko/${name}.ts`),
  ja: (name) => import(`./ja/${name}.ts`),
  zh: (name) => import(`./zh/${name}.ts`),
};

/** Never rejects: an area that fails to load stays in English, which is better than no words. */
export async function loadLanguage(areas: readonly Area[], language: Language): Promise<void> {
  if (language === 'en') return;
  await Promise.allSettled(
    areas.map(async ({ name, patterns }) => {
      patterns[language] ??= (await LOADERS[language](name)).default;
    }),
  );
}
