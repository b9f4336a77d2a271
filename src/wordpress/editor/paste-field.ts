import { MAX_PACKED, TOO_BIG_FOR_WORDPRESS } from '../../builder/outputs/markup.js';
import type { Game } from '../../player/game.js';
import { unpackGame } from './stored-game.js';
import { components, element, h } from './wordpress.js';

/** A link, snippet, iframe code and shortcode all hold `pack`, and `v` just after it. */
const PACKED = /\bpack="?([\w/-]+)(?:.{1,6}?v="?(\d+))?/;

const HELP = 'Its shortcode, link or snippet. This is the way to add questions or a maze of your own.';

export function PasteField({ store }: { store(game: Game): void }) {
  const [{ value, help }, setField] = element.useState({ value: '', help: HELP });

  async function onChange(value: string) {
    const [, pack, v] = PACKED.exec(value) ?? [];
    setField({
      value,
      help: value && !pack ? 'This is not a game. Copy one under Share in the builder.' : HELP,
    });
    if (!pack) return;
    try {
      if (pack.length > MAX_PACKED) throw new Error(TOO_BIG_FOR_WORDPRESS);
      store(await unpackGame({ pack, v }));
      setField({
        value: '',
        help: 'The game is in. To change its questions, paste it from the builder again.',
      });
    } catch (error) {
      setField({ value, help: (error as Error).message });
    }
  }

  const field = h(components.TextControl, { label: 'Paste a game from the builder', value, help, onChange });
  return h('div', { style: { marginTop: 12 } }, field);
}
