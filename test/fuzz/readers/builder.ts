import assert from 'node:assert/strict';
import { check } from '../../../src/builder/check.js';
import { gameOf, levelField, type Draft } from '../../../src/builder/draft.js';
import { draftOf } from '../../../src/builder/games/draft-of.js';
import { nameOf } from '../../../src/builder/games/name.js';
import { reopenLink } from '../../../src/builder/games/reopen.js';
import { FIRST_GAME } from '../../../src/builder/games/shelf.js';
import { picturesIn } from '../../../src/builder/questions/pictures.js';
import { Store } from '../../../src/builder/store.js';
import { LinkError } from '../../../src/player/link.js';
import { CARRIERS } from '../../results/carriers.js';
import { mutateJson, mutateText, pick } from '../mutate.js';
import { reader } from '../reader.js';
import { GAMES, RELEASED } from '../seeds.js';
import { storeOnly } from '../storage.js';
import { damagedLink } from './links.js';

const WORK = [
  ...[...RELEASED.builder, ...RELEASED.lms].map(({ work }) => work),
  ...GAMES.map((game) => JSON.stringify({ ...draftOf(game).draft, seed: 'fuzz' })),
];

Object.assign(globalThis, { location: new URL('https://example.org/builder.html') });

/** The builder does this each time it draws, so an error here would lock a teacher out of all their games. */
function show(draft: Draft): void {
  const seed = 'fuzz';
  const { problem, summary } = check(
    gameOf({ ...draft, seed }),
    seed,
    picturesIn(draft.pictures),
    levelField(draft) === 'painting',
  );
  assert.ok(nameOf(draft) && (problem?.message || summary), 'The builder has nothing to say of it.');
}

export const builderReaders = {
  'builder work': reader((random) => {
    const fields = JSON.parse(pick(WORK, random));
    // The pictures are JSON inside the JSON.
    const sound = JSON.stringify({
      ...fields,
      pictures: fields.pictures && mutateJson(fields.pictures, random),
    });
    const work = random(5) ? mutateJson(sound, random, WORK) : mutateText(sound, random);
    const tab = mutateJson(`{"key":"${FIRST_GAME}","past":[${sound}],"deleted":[${sound}]}`, random);
    return {
      input: `${work}\n${tab}`,
      read() {
        storeOnly('localStorage', FIRST_GAME, work);
        storeOnly('sessionStorage', 'maze-game-builder-tab:1', tab);
        const store = new Store(() => {});
        return store.shelf.games[0] && store;
      },
      use(store: Store) {
        show(store.draft);
        store.undo();
        store.undelete();
        show(store.draft);
      },
      afterRefusal: () => assert.equal(localStorage.getItem(FIRST_GAME), work),
    };
  }),

  'reopened links': reader((random) => {
    const carried = pick(Object.values(CARRIERS), random)(Buffer.from(damagedLink(random)).toString(), 72);
    const input = random(3) ? carried : mutateText(carried, random);
    return {
      input,
      isRefusal: (error) => error instanceof LinkError || `${error}`.includes('It holds no game.'),
      read: () => reopenLink(input),
      use: ({ draft }) => show(draft),
    };
  }),
};
