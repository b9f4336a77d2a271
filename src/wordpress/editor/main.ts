import block from '../block.json' with { type: 'json' };
import { Edit } from './edit.js';
import { blocks } from './wordpress.js';

blocks.registerBlockType(block.name, {
  edit: Edit,
  save: () => null,
  transforms: {
    from: [
      {
        type: 'shortcode',
        tag: 'maze_game',
        // The builder's shortcode becomes a block. One with settings of its own stays as it was typed.
        isMatch: ({ named, numeric }) => `${Object.keys(named).sort()}` === 'pack,v' && !numeric.length,
        transform: ({ named }) => blocks.createBlock(block.name, named),
      },
    ],
  },
});
