import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'vite';
import { buildModule, buildScript, classicScripts } from './bundles.js';
import { buildPlugin, PLUGIN_ZIP } from './wordpress.js';

const buildLibrary = () =>
  promisify(execFile)(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.lib.json']);

async function buildScriptsAndSite() {
  await build();
  cpSync('mazes', 'dist/site/mazes', { recursive: true });
  const files = await buildModule();
  for (const [name, script] of classicScripts) files.set(name, await buildScript(script));
  for (const [name, code] of files) {
    for (const path of [`dist/${name}`, `dist/site/${name}`]) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, code);
    }
  }
  writeFileSync(`dist/site/${PLUGIN_ZIP}`, await buildPlugin((name) => files.get(name)));
}

rmSync('dist', { recursive: true, force: true });
await Promise.all([buildLibrary(), buildScriptsAndSite()]);
