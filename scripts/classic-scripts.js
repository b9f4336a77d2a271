import { readdirSync } from 'node:fs';
import { minify } from 'terser';
import { build, minifySync } from 'vite';
import { minifyTemplates } from './minify-templates.js';

/** @typedef {{ entry: string, element?: string }} Script */

const languages = readdirSync('src/locales').flatMap((file) => file.match(/^[a-z]{2}(?=\.ts$)/) ?? []);

/** Every script that a plain `<script src>` loads, by its path in `dist/`. @type {Map<string, Script>} */
export const classicScripts = new Map([
  ['maze-game.js', { entry: 'src/maze-game.ts', element: 'maze-game' }],
  ['bubble-game.js', { entry: 'src/bubble-game.ts', element: 'bubble-game' }],
  ['maths.js', { entry: 'src/maths.ts' }],
  // Not a module, which could not load from `file://` or in a sandboxed frame.
  ['player.js', { entry: 'src/player/main.ts' }],
  ['scorm.js', { entry: 'src/lms/scorm-page.ts' }],
]);
for (const language of languages) {
  classicScripts.set(`locales/${language}.js`, { entry: `src/locales/${language}.ts` });
}

const CREDITS = { 'lit-html': 'Lit (c) 2017 Google LLC, BSD-3-Clause', temml: 'Temml (c) 2020 Ron Kok, MIT' };

/** Bundles one entry alone, as two in one build would share a chunk. @param {string} entry */
async function bundle(entry) {
  const result = await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [
      {
        name: 'minify-templates',
        enforce: 'pre',
        transform: { filter: { id: /\.ts$/ }, handler: minifyTemplates },
      },
    ],
    build: {
      write: false,
      minify: false,
      target: 'es2022',
      modulePreload: false,
      rolldownOptions: { input: entry, preserveEntrySignatures: false },
    },
  });
  return /** @type {import('vite').Rolldown.RolldownOutput} */ (result).output[0];
}

/** Terser compresses best, and Oxc picks names that gzip better. @param {string} code */
async function shrink(code) {
  const compress = { passes: 2, lhs_constants: false };
  const compressed = await minify(code, { ecma: 2020, compress, mangle: false });
  const renamed = minifySync('script.js', String(compressed.code), { compress: { target: 'es2022' } });
  // A classic script is decoded like its page, which may not be UTF-8. Terser also makes it safe to inline.
  const format = { ascii_only: true, comments: false };
  return (await minify(renamed.code, { ecma: 2020, compress: false, mangle: false, format })).code;
}

/** Gives the text of a classic script. @param {Script} script */
export async function buildScript({ entry, element }) {
  const { code, moduleIds } = await bundle(entry);
  // A second copy must stop before Lit starts, which would ask for its Trusted Types policy again.
  const guard = element ? `if (!customElements.get('${element}'))` : '';
  const credits = Object.entries(CREDITS).filter(([name]) =>
    moduleIds.some((id) => id.includes(`node_modules/${name}/`)),
  );

  const minified = await shrink(`${guard} (() => { 'use strict'; ${code} })();`);
  return `/*! maze-game-element, MIT${credits.map(([, credit]) => `; ${credit}`).join('')} */\n${minified}`;
}
