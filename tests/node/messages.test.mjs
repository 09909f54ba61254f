import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';

import { importSource } from '../support/source.mjs';

const filesOf = (language) => readdirSync(`web/messages/${language}`).sort();
const source = await importSource(
  ...['area', 'formats', 'load', 'text'].map((name) => `web/messages/${name}.ts`),
  ...filesOf('en').map((file) => `web/messages/en/${file}`),
);
const { area, formats, languageOf, loadLanguage, text } = source;
const areas = Object.values(source).filter((value) => value?.patterns?.en);

// The command speaks English alone.
const translatedFiles = filesOf('en').filter((file) => file !== 'cli.ts');
const spaced = (formatted) => formatted.replaceAll('\u00a0', ' ');
const found = (pattern, expression) => [...new Set(pattern.match(expression))].sort();
const placeholders = (pattern) => found(pattern, /\{\w+(:\w+)?\}/g);

test('each English file holds one area, under its own name', () => {
  assert.deepEqual(areas.map(({ name }) => `${name}.ts`).sort(), filesOf('en'));
});

test('every pattern names formatters that exist, and closes its marks', () => {
  for (const { name, patterns } of areas) {
    for (const [key, pattern] of Object.entries(patterns.en)) {
      for (const format of found(pattern, /(?<=\{\w+:)\w+(?=\})/g)) {
        assert.ok(format in formats('en'), `${name}: ${key} uses the formatter ${format}`);
      }
      assert.equal(pattern.split('`').length % 2, 1, `${name}: ${key}`);
      assert.equal(pattern.split('**').length % 2, 1, `${name}: ${key}`);
    }
  }
});

for (const language of ['ko', 'ja', 'zh']) {
  test(`${language} has every area`, () => {
    assert.deepEqual(filesOf(language), translatedFiles);
  });

  test(`${language} has the keys, placeholders, code and bold of the English`, async () => {
    await loadLanguage(areas, language);
    for (const file of filesOf(language)) {
      const { patterns } = areas.find(({ name }) => `${name}.ts` === file);
      assert.deepEqual(
        Object.keys(patterns[language]).sort(),
        Object.keys(patterns.en).sort(),
        file,
      );
      for (const [key, english] of Object.entries(patterns.en)) {
        const [translated, where] = [patterns[language][key], `${language}/${file}: ${key}`];
        assert.deepEqual(placeholders(translated), placeholders(english), where);
        assert.deepEqual(found(translated, /`[^`]+`/g), found(english, /`[^`]+`/g), where);
        assert.equal(translated.split('**').length, english.split('**').length, where);
      }
    }
  });
}

test('a value is never read as a placeholder or a mark', () => {
  const sample = area('sample', { line: '`{key}` has **{count}** {count|head|heads}' });
  assert.equal(
    text(sample, 'en', 'line', { key: '{count} **`', count: 1 }),
    '{count} **` has 1 head',
  );
  assert.equal(text(sample, 'ko', 'line', { key: 'a', count: 4096 }), 'a has 4,096 heads');
});

test('a language tag finds its catalogue, or English', () => {
  assert.deepEqual(['ko-KR', 'ZH-Hans', 'ja', 'kok', 'de', ''].map(languageOf), [
    'ko',
    'zh',
    'ja',
    'en',
    'en',
    'en',
  ]);
});

test('figures are written with their units', () => {
  const cases = {
    // Qwen3-8B's cache: 147,456 bytes a token, at 1, 4,096 and 131,072 tokens.
    bytes: [
      [147_456, '144 KiB'],
      [147_456 * 4096, '0.56 GiB'],
      [147_456 * 131_072, '18.00 GiB'],
      [0, '0 B'],
    ],
    tokensShort: [
      [131_072, '128k'],
      [2 ** 20, '1M'],
      [100_000, '100k'],
      [512, '512'],
    ],
    params: [
      [8_190_735_360, '8.19B'],
      [999_999_999, '1B'],
      [1.03e12, '1.03T'],
    ],
    flops: [
      [1.5e10, '15 GFLOP'],
      [2 ** 64, '18.4 EFLOP'],
    ],
    percent: [
      [0.83, '83%'],
      [0.042, '4.2%'],
      [0.996, '99.6%'],
    ],
    seconds: [
      [0.035, '35 ms'],
      [4.24, '4.2 sec'],
      [720, '12 min'],
    ],
    number: [
      [1e-6, '1E-6'],
      [1.138629, '1.13863'],
      [5_063_255.8, '5,063,256'],
    ],
  };
  for (const [format, pairs] of Object.entries(cases)) {
    for (const [value, written] of pairs)
      assert.equal(spaced(formats('en')[format](value)), written);
  }
});
