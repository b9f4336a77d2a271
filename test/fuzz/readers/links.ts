import assert from 'node:assert/strict';
import type { Random } from '../../../src/play/random.js';
import { scriptsOf, titleOf } from '../../../src/player/game.js';
import { idOf } from '../../../src/player/hand-in/assignment.js';
import { CHECKSUM_LENGTH, checksumOf } from '../../../src/player/hand-in/checksum.js';
import { MARKER, writeCode } from '../../../src/player/hand-in/result-code.js';
import { LinkError, readLink } from '../../../src/player/link.js';
import { fragmentOf } from '../../../src/player/pack.js';
import { csvOf } from '../../../src/results/csv.js';
import { TooMuchError } from '../../../src/results/limits.js';
import { reportOf, type Sheet } from '../../../src/results/report.js';
import { CARRIERS } from '../../results/carriers.js';
import { load } from '../load.js';
import { mutateJson, mutateText, pick } from '../mutate.js';
import { playAndReopen } from '../play.js';
import { reader } from '../reader.js';
import { GAMES, RELEASED } from '../seeds.js';

const SITE = 'https://example.org/';
const PACKED = GAMES.map((game) => JSON.stringify(game));

export const damagedGame = (random: Random) => JSON.parse(mutateJson(pick(PACKED, random), random, PACKED));

/** Damaged as it stands, or inside its pack. */
export function damagedLink(random: Random): string {
  if (random(3)) return `${SITE}play.html${fragmentOf(damagedGame(random))}`;
  const byHand = `?${new URLSearchParams(JSON.parse(pick(PACKED, random)))}`;
  const parameters = random(2) ? byHand : pick(RELEASED.builder, random).link.replace('/play.html', '');
  return `${SITE}play.html${mutateText(parameters, random)}`;
}

/** Gives a code the length and the checksum that fit it. */
function resealed(body: string): string {
  const at = MARKER.length + 1;
  const length = ((body.length + CHECKSUM_LENGTH) % 36 ** 2).toString(36).padStart(2, '0');
  const sized = body.slice(0, at) + length + body.slice(at + 2);
  return sized + checksumOf(sized.toLowerCase());
}

function damagedResult(game: string, random: Random): string {
  const finish = random(2) ? { stars: 2, elapsed: 61.5, timeExtended: false, stage: 0 } : undefined;
  const name = pick(['Zoë', '=1+1', '李明'], random);
  const code = writeCode({ game, name, began: 1.8e12, marks: '10-1'.slice(random(4)), finish });
  const damaged = mutateText(code.slice(0, -CHECKSUM_LENGTH), random).slice(0, 999);
  return `${SITE}results.html#${resealed(damaged)}`;
}

export const linkReaders = {
  links: reader((random) => {
    const input = damagedLink(random);
    return {
      input,
      isRefusal: (error) => error instanceof LinkError,
      async read() {
        const game = await readLink(new URL(input));
        const begin = await load(game);
        return { game, begin, session: begin({ seed: 'fuzz' }) };
      },
      use({ game, begin, session }) {
        assert.ok(titleOf(game) && scriptsOf(game)[0] && idOf(game));
        playAndReopen(session, begin, random);
      },
    };
  }),

  results: reader((random) => {
    const game = pick(GAMES, random);
    const classLink = random(2) ? `${SITE}play.html${fragmentOf(game)}` : damagedLink(random);
    const links = [classLink, damagedResult(idOf(game), random), damagedResult(idOf(game), random)];
    const mails = links.map((link) =>
      pick(Object.values(CARRIERS), random)(Buffer.from(link).toString(), 20 + random(60)),
    );
    const input = random(2) ? mails.join('\n') : mutateText(mails.join('\n'), random);
    return {
      input,
      isRefusal: (error) => error instanceof TooMuchError,
      read: async () => (await reportOf(input, classLink)).sheets.at(0),
      use(sheet: Sheet) {
        for (const { began, finish } of sheet.rows)
          assert.ok(
            Object.values({ began, ...finish }).every((value) => +value >= 0),
            'A figure is not a number.',
          );
        csvOf(sheet);
      },
    };
  }),
};
