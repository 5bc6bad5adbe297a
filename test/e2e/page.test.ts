import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { type Browser, type BrowserContextOptions, chromium } from 'playwright-core';
import { EXAMPLE_CLOCK, exampleProject, hostileProject } from '../support/example.ts';
import { runJson, scratchEnv } from '../support/run.ts';

let browser: Browser;
before(async () => {
  const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
  browser = await chromium.launch({ executablePath, env: scratchEnv() });
});
after(() => browser.close());

async function open(cwd: string, options: BrowserContextOptions = {}) {
  const checkup = runJson('checkup', ['--html', 'page.html', ...EXAMPLE_CLOCK], { cwd });
  const page = await browser.newPage(options);
  const events: string[] = [];
  page.on('request', (request) => events.push(request.url()));
  page.on('console', (message) => events.push(message.text()));
  page.on('dialog', (dialog) => events.push(dialog.message()));
  const url = pathToFileURL(join(cwd, 'page.html')).href;
  await page.goto(url);
  assert.deepEqual(events, [url]);
  return { page, checkup, shown: () => page.locator('#findings li:visible').count() };
}

test('without scripts the page shows every section, and filters by level and by check', async () => {
  const { page, checkup, shown } = await open(exampleProject(), { javaScriptEnabled: false });
  assert.equal(await page.locator('svg circle').count(), 5);
  assert.equal(await page.locator('.bar').count(), 2);
  assert.equal(await page.locator('.state').count(), 5);
  assert.equal(await shown(), checkup.findings.length);
  await page.uncheck('#show-warning');
  await page.uncheck('#show-forge-doctor');
  assert.equal(
    await shown(),
    checkup.findings.filter(({ severity, command }) => severity !== 'warning' && command !== 'forge-doctor').length,
  );
  assert.ok(await page.locator('#search').isHidden());
});

test('with scripts the findings can be searched', async () => {
  const { page, shown } = await open(exampleProject());
  await page.fill('#search', 'STUCK');
  assert.equal(await shown(), 1);
});

test('the page follows the light or dark theme', async () => {
  const brightness = async (colorScheme: 'light' | 'dark') => {
    const { page } = await open(exampleProject(), { colorScheme });
    return Number(/\d+/.exec(await page.evaluate('getComputedStyle(document.body).backgroundColor'))?.[0]);
  };
  assert.ok((await brightness('light')) > 200 && (await brightness('dark')) < 50);
});

test("on a phone nothing overflows, and users' text stays text", async () => {
  for (const cwd of [exampleProject(), hostileProject()]) {
    const { page } = await open(cwd, { viewport: { width: 360, height: 700 } });
    assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 360);
    assert.deepEqual([await page.locator('script').count(), await page.locator('b').count()], [1, 0]);
  }
});
