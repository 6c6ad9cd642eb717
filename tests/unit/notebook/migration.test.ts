// Version 1 of a reader's work, in localStorage.

import { afterEach, expect, test, vi } from 'vitest';
import { DAY_MS, deleteDocument } from '~/widgets/notebook/storage/deleted.ts';
import { migrate } from '~/widgets/notebook/storage/migration.ts';
import { Work } from '~/widgets/notebook/storage/work.ts';
import { planOfRoom } from '~/widgets/plan-editor/saved.ts';
import { newBrowser } from '../../support/storage.ts';
import {
  deletedTexts,
  download,
  fixture,
  importText,
  lessonOf,
  notebookOf,
  notebooks,
  texts,
} from '../../support/work.ts';

afterEach(() => void vi.useRealTimers());

const { records: RECORDS } = JSON.parse(fixture('work-v1.json'));
const MINE = ['Café notes', "figure('start/shadow').angle;", 'Kept, and never run'];
const cell = (source, order, slot = 'main') => ({ kind: 'code', source, slot, order });

/** Writes as a tab of version 1 does. */
function writeOld({ storage }, records) {
  for (const [key, record] of Object.entries(records)) {
    if (record) storage.setItem(`halfspace.work:${key}`, JSON.stringify({ version: 1, ...record }));
    else storage.removeItem(`halfspace.work:${key}`);
  }
}

async function visit(browser) {
  const work = await browser.openTab();
  await migrate(work, browser.storage);
  await work.save();
  return work;
}

async function migrated(records = RECORDS) {
  const browser = newBrowser();
  writeOld(browser, records);
  return { browser, work: await visit(browser) };
}

test('the records become the same documents as their file, and stay for an old tab', async () => {
  const { browser } = await migrated();
  const imported = new Work();
  await importText(imported, fixture('work-v1.json'));
  expect(download(await browser.openTab())).toBe(download(imported));
  expect(Object.keys(browser.storage)).toHaveLength(Object.keys(RECORDS).length);
});

test('the default notebook, cells above the lesson’s, and plans of one room all arrive', async () => {
  const source = 'halfspace-plan 1';
  const { work } = await migrated({
    'cell/notebook/scratch#b': cell('second', 0.5),
    'cell/notebook/scratch#first': cell('first', -3),
    'cell/start/sample#9': cell('above', -1, 'two'),
    'plan/New name': { source, room: 'r' },
    'plan/Old name': { source, room: 'r' },
    'plan-editor': { name: 'Old name' },
  });
  expect(notebooks(work)).toEqual({ Scratch: ['first', 'second'] });
  expect(texts(lessonOf(work))).toEqual(['const a = 1;', 'above', 'a;']);
  for (const name of ['New name', 'Old name']) expect(planOfRoom(work, 'r', name).name).toBe(name);
  expect(work.read(work.read('plan-editor').open).name).toBe('Old name');
});

test('a migration that is cut off shows the work, and the next one stores it once', async () => {
  const browser = newBrowser();
  writeOld(browser, RECORDS);
  browser.failure = 'AbortError';
  expect(notebooks(await visit(browser))).toEqual({ Mine: MINE });
  expect((await browser.openTab()).entries()).toEqual([]);
  browser.failure = undefined;
  await Promise.all([visit(browser), visit(browser)]);
  const work = await visit(browser);
  expect([notebooks(work), deletedTexts(work)]).toEqual([{ Mine: MINE }, []]);
});

test('what is edited or deleted after the migration stays so', async () => {
  const { browser, work } = await migrated();
  lessonOf(work).edit('one', 'newer');
  deleteDocument(work, 'notebook/7-7');
  await work.save();
  const again = await visit(browser);
  expect([texts(lessonOf(again))[0], notebooks(again)]).toEqual(['newer', {}]);
});

test('what an old tab goes on to do is merged with what the new one has done', async () => {
  const { browser, work } = await migrated();
  notebookOf(work, '7-7').edit('1-1', 'new tab');
  lessonOf(work).edit('one', 'new tab, in the same cell');
  await work.save();
  writeOld(browser, {
    'cell/notebook/7-7#5-5': cell('old tab', 0.5),
    'cell/notebook/7-7#4-4': undefined,
    'cell/start/sample#one': cell('old tab, in the same cell', 0, 'one'),
    'exercise/start/project': undefined,
    'plan/My school': undefined,
    'plan/Renamed': RECORDS['plan/My school'],
  });
  const again = await visit(browser);
  expect(notebooks(again)).toEqual({ Mine: ['new tab', 'old tab', MINE[1]] });
  expect(texts(lessonOf(again))[0]).toBe('old tab, in the same cell');
  expect(again.entries('plan/').map(([, { name }]) => name)).toEqual(['Renamed']);
  expect(deletedTexts(again)).toEqual([
    ['deleted', 'Kept, and never run'],
    ['deleted', 'function project() {}'],
    ['replaced', 'new tab, in the same cell'],
  ]);
});

test('a localStorage that the browser has cleared deletes nothing', async () => {
  const { browser } = await migrated();
  for (const key of Object.keys(browser.storage)) browser.storage.removeItem(key);
  const work = await visit(browser);
  expect([notebooks(work), work.entries('local/')]).toEqual([{ Mine: MINE }, []]);
});

test('the records go after 30 days with no change, even if that is cut off', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: 0 });
  const { browser } = await migrated();
  vi.setSystemTime(29 * DAY_MS);
  await visit(browser);
  expect(Object.keys(browser.storage)).toHaveLength(Object.keys(RECORDS).length);
  vi.setSystemTime(31 * DAY_MS);
  writeOld(browser, { 'cell/notebook/7-7#1-1': undefined });
  await visit(browser);
  expect(Object.keys(browser.storage)).toEqual([]);
  const work = await visit(browser);
  expect([notebooks(work), work.entries('local/')]).toEqual([{ Mine: MINE }, []]);
});

test.for(['{"version":2,"text":"future"}', '{broken', '{"version":1,"kind":"code","source":7}'])(
  'the record %s is reported and left, and the others arrive',
  async (damaged) => {
    vi.useFakeTimers({ toFake: ['Date'], now: 0 });
    const browser = newBrowser();
    writeOld(browser, RECORDS);
    browser.storage.setItem('halfspace.work:cell/start/sample#one', damaged);
    const work = await visit(browser);
    expect([work.problem, notebooks(work)]).toEqual(['unreadable', { Mine: MINE }]);
    vi.setSystemTime(31 * DAY_MS);
    await visit(browser);
    expect(Object.values(browser.storage)).toEqual([damaged]);
  },
);
