// Debian's WordPress, copied to a temporary folder and served by PHP on loopback, with a MariaDB that has no port.
// External requests, cron and updates are off. Both servers end with the test, also if it is killed.
import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join, resolve } from 'node:path';
import { after, before } from 'node:test';

const DEBIAN_WORDPRESS = '/usr/share/wordpress';

const configOf = (constants: Record<string, string | boolean>) => `<?php
${Object.entries(constants)
  .map(([name, value]) => `define('${name}', ${JSON.stringify(value)});`)
  .join('\n')}
$table_prefix = 'wp_';
require ABSPATH . 'wp-settings.php';
`;

/** Call at the top of a test file: it keeps a fresh site for that file, with the users `admin` and `author`. */
export function useWordPress() {
  const folder = mkdtempSync(join(tmpdir(), 'wordpress-'));
  const [www, data, socket, log] = ['www', 'data', 'socket', 'log'].map((name) => join(folder, name));
  const servers: ChildProcess[] = [];
  let origin: string;

  /** Resolves once the server has said `ready`. `setpriv` ends it with this process, however that ends. */
  const start = (ready: RegExp, ...command: string[]) =>
    new Promise<RegExpExecArray>((resolve, reject) => {
      const server = spawn('setpriv', ['--pdeathsig', 'KILL', ...command], {
        stdio: ['ignore', 'ignore', 'pipe'],
      });
      let said = '';
      servers.push(server);
      server.on('error', reject).on('close', () => reject(new Error(`${command[0]} stopped: ${said}`)));
      server.stderr.on('data', (text) => {
        const match = ready.exec((said += text));
        if (match) resolve(match);
      });
    });

  const php = (...args: string[]) => execFileSync('php', args, { cwd: www, encoding: 'utf8' });

  before(async () => {
    if (!existsSync(DEBIAN_WORDPRESS))
      throw new Error('Install the packages that .ci/run lists for WordPress.');
    execFileSync('cp', ['--recursive', '--dereference', DEBIAN_WORDPRESS, www]);
    mkdirSync(data);
    // The database has no port, and only this user can reach its socket.
    const database = [
      '--no-defaults',
      '--skip-networking',
      '--skip-grant-tables',
      '--innodb-flush-method=nosync',
    ];
    const places = [`--user=${userInfo().username}`, `--datadir=${data}`, `--socket=${socket}`];
    await start(/ready for connections/, '/usr/sbin/mariadbd', ...database, ...places);
    [origin] = await start(/http:\/\/[\d.:]+(?=\))/, 'php', '-q', '-S', '127.0.0.1:0', '-t', www);
    const config = configOf({
      DB_HOST: `localhost:${socket}`,
      DB_NAME: 'wordpress',
      DB_USER: 'root',
      DB_PASSWORD: '',
      DB_CHARSET: 'utf8mb4',
      WP_HOME: origin,
      WP_SITEURL: origin,
      WP_HTTP_BLOCK_EXTERNAL: true,
      DISABLE_WP_CRON: true,
      AUTOMATIC_UPDATER_DISABLED: true,
      FS_METHOD: 'direct',
      WP_DEBUG: true,
      WP_DEBUG_DISPLAY: false,
      WP_DEBUG_LOG: log,
    });
    writeFileSync(join(www, 'wp-config.php'), config);
    writeFileSync(log, '');
    php(resolve('test/wordpress/install.php'), socket);
  });

  after(async () => {
    const running = servers.filter((server) => server.kill('SIGKILL'));
    await Promise.all(running.map((server) => once(server, 'exit')));
    rmSync(folder, { recursive: true });
  });

  return {
    url: (path: string) => new URL(path, origin).href,
    /** Runs PHP inside the site. */
    run: (code: string) => php('-r', `require 'wp-load.php'; ${code}`),
    /** PHP's errors, warnings and notices so far. */
    log: () => readFileSync(log, 'utf8'),
  };
}
