import { MAZE_EVENTS, SESSION_EVENTS } from 'maze-game-element/names';

/** Two would drown the others. */
const EVENTS = [...MAZE_EVENTS, ...SESSION_EVENTS].filter(
  (type) => !['statechange', 'timeupdate'].includes(type),
);
const LINES = 30;

/** Shows what a page hears from the game in an example, newest first. */
export function addEventLog(example: Element): void {
  const heading = Object.assign(document.createElement('h3'), { textContent: 'Events that your page hears' });
  const log = Object.assign(document.createElement('ol'), { className: 'log', tabIndex: 0 });
  log.ariaLabel = heading.textContent;
  example.querySelector('.about')!.append(heading, log);
  for (const type of EVENTS) {
    example.addEventListener(type, (event) => {
      const line = document.createElement('li');
      const name = Object.assign(document.createElement('b'), { textContent: type });
      line.append(
        name,
        ` ${JSON.stringify((event as CustomEvent).detail, null, ' ').replace(/"(\w+)":/g, '$1:')}`,
      );
      log.prepend(line);
      log.children[LINES]?.remove();
    });
  }
}
