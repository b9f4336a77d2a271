import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import getPort from 'get-port';
import puppeteer from 'puppeteer-core';
import { chromiumFlags, chromiumPath, findProgram } from './scripts/browsers.js';
import { minifyTemplates } from './scripts/minify-templates.js';

const launchers = {
  chromium: () => chromeLauncher({ launchOptions: { executablePath: chromiumPath(), args: chromiumFlags } }),
  firefox: () =>
    chromeLauncher({
      puppeteer: /** @type {never} */ (puppeteer),
      launchOptions: {
        browser: 'firefox',
        executablePath: process.env.FIREFOX_PATH ?? findProgram('firefox-esr', 'firefox'),
      },
    }),
  webkit: async () => (await import('./scripts/webkit-launcher.js')).webkitLauncher(),
};

const name = process.env.TEST_BROWSER ?? 'chromium';
if (!Object.hasOwn(launchers, name)) {
  throw new Error(`TEST_BROWSER is "${name}", but must be one of ${Object.keys(launchers).join(', ')}.`);
}

/** @type {import('@web/test-runner').TestRunnerConfig} */
export default {
  files: 'test/**/*.test.ts',
  port: await getPort(),
  browsers: [await launchers[/** @type {keyof typeof launchers} */ (name)]()],
  // Real key presses go to the page that has the focus, so there is one page at a time.
  concurrency: 1,
  nodeResolve: true,
  plugins: [
    {
      name: 'as-shipped',
      resolveImport: ({ source }) =>
        /^maze-game-element\/\w+$/.test(source) ? `/src/${source.split('/')[1]}.ts` : undefined,
      // The tests see the same markup and styles as the built scripts hold.
      transform: ({ path, body }) =>
        /^\/src\/.*\.ts$/.test(path) ? minifyTemplates(String(body), path) : undefined,
    },
    esbuildPlugin({ ts: true, target: 'esnext', tsconfig: 'tsconfig.json' }),
  ],
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 30_000 } },
  filterBrowserLogs: ({ args }) => !String(args[0]).includes('Lit is in dev mode'),
};
