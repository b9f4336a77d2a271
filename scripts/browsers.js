import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { Launcher } from 'chrome-launcher';
import { chromium } from 'playwright-core';

const isRoot = process.getuid?.() === 0;

/** Stops Chromium from calling home, which is slow and noisy on a closed network. */
export const chromiumFlags = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  // Chromium refuses to start as root with its sandbox on.
  ...(isRoot ? ['--no-sandbox'] : []),
];

/** @param {string[]} names */
export function findProgram(...names) {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Chrome in one of the usual places. On Linux the launcher throws when there is none. */
function installedChrome() {
  try {
    return Launcher.getFirstInstallation();
  } catch {
    return undefined;
  }
}

/** Looks in the setting, PATH, the usual places and Playwright's cache; failing those, installs it. */
export function chromiumPath() {
  const found =
    process.env.CHROME_PATH ??
    findProgram('chromium', 'chromium-browser', 'google-chrome') ??
    installedChrome() ??
    [chromium.executablePath()].find(existsSync);
  if (found) return found;

  if (isRoot && existsSync('/etc/debian_version')) {
    execFileSync('apt-get', ['update'], { stdio: 'inherit' });
    execFileSync('apt-get', ['install', '--yes', 'chromium'], { stdio: 'inherit' });
    return '/usr/bin/chromium';
  }
  execFileSync(process.execPath, ['node_modules/playwright-core/cli.js', 'install', 'chromium'], {
    stdio: 'inherit',
  });
  return chromium.executablePath();
}
