import assert from 'node:assert/strict';
import { test } from 'node:test';
import { percent } from '../../src/features/shared/percent.ts';
import {
  addLocale,
  catalogueFor,
  missingBuiltIn,
  provideBuiltIn,
} from '../../src/i18n/catalogue.ts';
import { Language } from '../../src/i18n/language.ts';
import { Words } from '../../src/view/words.ts';

const wordsFor = (tag) => new Words(new Language(catalogueFor(tag)));

for (const tag of ['zh', 'de', 'fr', 'ar']) {
  provideBuiltIn(tag, (await import(`../../src/i18n/locales/${tag}.ts`)).default);
}

test('a region, a script, letter case and underscores all find the language', () => {
  for (const tag of ['zh', 'zh-CN', 'zh-Hans-CN', 'ZH-cn', 'zh_CN', ' zh ', 'zh-', 'zh-!?']) {
    assert.equal(wordsFor(tag).t('newGame'), '新游戏', tag);
  }
  assert.equal(wordsFor('ZH_cn').language.tag, 'zh-CN');
  assert.equal(wordsFor('zh-!?').language.tag, 'zh');
});

test('an unknown or malformed tag gives English, with its formats', () => {
  for (const tag of ['fi', 'he', 'zho-x', '', ' ', '-', '12', 'en-', '{{lang}}', 'constructor']) {
    const words = wordsFor(tag);
    assert.equal(words.t('minesLeft', { count: 1200 }), 'Mines left: 1,200', tag);
    assert.deepEqual([words.language.tag, words.language.direction], ['en', 'ltr'], tag);
  }
});

test('only a built-in language that has not loaded is missing, and English stands in', () => {
  assert.deepEqual(['ja-JP', 'zh-CN', 'fi'].map(missingBuiltIn), ['ja', undefined, undefined]);
  assert.equal(wordsFor('ja-JP').t('newGame'), 'New game');
});

test('numbers follow the language, the region and the numbering system', () => {
  assert.equal(wordsFor('en').time(1234567), '1,234.567 s');
  assert.equal(wordsFor('de').time(1234567), '1.234,567 s');
  assert.equal(wordsFor('de-CH').time(4500), '4.500 s');
  assert.match(percent(wordsFor('fr'), 0.25), /^25\s%$/);
  assert.equal(wordsFor('ar-EG').language.number(12), '١٢');
  assert.equal(wordsFor('ar-EG-u-nu-latn').language.number(12), '12');
});

test('an added language keeps English, with English plurals, for what it leaves out', () => {
  addLocale('ko', { newGame: '새 게임' });
  const { t } = wordsFor('ko-KR');
  assert.equal(t('newGame'), '새 게임');
  assert.equal(t('opened', { count: 1 }), '1 cell opened');
});

test('additions merge, and those for a region stay in it', () => {
  addLocale('de-AT', { newGame: 'Neuer Anlauf' });
  addLocale('de-at', { hint: 'Hinweis' });
  const texts = (tag) => ['newGame', 'hint', 'help'].map((key) => wordsFor(tag).t(key));
  assert.deepEqual(texts('de-AT'), ['Neuer Anlauf', 'Hinweis', 'Hilfe']);
  assert.deepEqual(texts('de'), ['Neues Spiel', 'Tipp', 'Hilfe']);
});

test('a language added under an old tag is found under it', () => {
  addLocale('iw', { help: 'עזרה' });
  assert.equal(wordsFor('iw').t('help'), 'עזרה');
  assert.equal(wordsFor('iw').language.direction, 'rtl');
});

test('the direction follows the language or its script', () => {
  for (const tag of ['fa', 'az', 'arn']) addLocale(tag, {});
  const directions = ['ar-EG', 'fa', 'az-arab', 'az', 'arn'].map(
    (tag) => wordsFor(tag).language.direction,
  );
  assert.deepEqual(directions, ['rtl', 'rtl', 'rtl', 'ltr', 'ltr']);
});

test('a bad tag or message throws, and adds nothing', () => {
  assert.throws(() => addLocale('not a tag', {}), RangeError);
  for (const opened of [7, null, () => '', { one: 'una' }, { other: 7 }]) {
    assert.throws(() => addLocale('it', { help: 'Aiuto', opened }), /TypeError: Message "opened"/);
  }
  assert.equal(wordsFor('it').t('help'), 'Help');
});

test('an unknown placeholder stays as written, and a value is never read as a pattern', () => {
  addLocale('nl', { levels: '{name} {nope}' });
  assert.equal(wordsFor('nl').t('levels', { name: '$& {name}' }), '$& {name} {nope}');
});
