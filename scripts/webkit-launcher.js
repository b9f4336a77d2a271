import { spawn } from 'node:child_process';
import { WebdriverLauncher } from '@web/test-runner-webdriver';
import getPort from 'get-port';
import { Key } from 'webdriverio';

/** WebDriver's character for a key that Puppeteer calls `ArrowUp`, `KeyW` or `w`. @param {string} name */
const character = (name) =>
  /** @type {Record<string, string>} */ ({ ...Key, Meta: Key.Command })[name] ??
  name.replace(/^(?:Key|Digit)(.)$/, (_, letter) => letter.toLowerCase());

/**
 * Runs WebKitGTK on a virtual display. The runner's commands cannot hold a key down over WebDriver,
 * so this launcher offers them the part of Puppeteer's page that they call.
 */
class WebKitLauncher extends WebdriverLauncher {
  /** @override */
  type = 'puppeteer';
  #server;

  /** @param {number} port */
  constructor(port) {
    super({
      hostname: '127.0.0.1',
      port,
      connectionRetryCount: 10,
      // A page tells the runner when it has started. The driver, if it waits for that too, sometimes waits for ever.
      capabilities: {
        browserName: 'MiniBrowser',
        pageLoadStrategy: 'none',
        'wdio:enforceWebDriverClassic': true,
      },
    });
    const display = ['--auto-servernum', '--server-args=-screen 0 1600x1200x24'];
    const server = spawn('xvfb-run', [...display, 'WebKitWebDriver', `--port=${port}`], {
      detached: true,
      stdio: 'ignore',
    });
    process.on('exit', () => server.pid && process.kill(-server.pid));
    this.#server = server;
  }

  /** @override */
  async stop() {
    await super.stop();
    this.#server.unref();
  }

  /** @param {string} session */
  getPage(session) {
    /** @type {WebdriverIO.Browser} */
    const driver = this['driver'];
    /** @param {('keyDown' | 'keyUp')[]} types @param {string[]} keys */
    const send = async (types, keys) => {
      // WebKit aims a key at the frame that it last heard was focused. That news travels ahead of a script's result.
      await driver.execute('return null');
      const actions = keys.flatMap((key) => types.map((type) => ({ type, value: character(key) })));
      return driver.performActions([{ type: 'key', id: 'keyboard', actions }]);
    };
    /** @typedef {{ button?: 'left' | 'middle' | 'right' }} Click */
    return {
      keyboard: {
        down: (/** @type {string} */ key) => send(['keyDown'], [key]),
        up: (/** @type {string} */ key) => send(['keyUp'], [key]),
        press: (/** @type {string} */ key) => send(['keyDown', 'keyUp'], [key]),
        type: (/** @type {string} */ text) => send(['keyDown', 'keyUp'], [...text]),
      },
      mouse: {
        move: this.sendMouseMove.bind(this, session),
        /** @param {number} x @param {number} y @param {Click} click */
        click: (x, y, { button }) => this.sendMouseClick(session, x, y, button),
        down: (/** @type {Click} */ { button }) => this.sendMouseDown(session, button),
        up: (/** @type {Click} */ { button }) => this.sendMouseUp(session, button),
        reset: () => driver.releaseActions(),
      },
      /** @param {{ width: number, height: number }} size */
      async setViewport({ width, height }) {
        /** @type {[number, number, ...unknown[]]} */
        const [across, down] = await driver.execute(
          'return [outerWidth - innerWidth, outerHeight - innerHeight]',
        );
        await driver.setWindowSize(width + across, height + down);
      },
    };
  }
}

export const webkitLauncher = async () => new WebKitLauncher(await getPort());
