import { PasteField } from './paste-field.js';
import { Preview } from './preview.js';
import { Settings } from './settings.js';
import { useStoredGame } from './stored-game.js';
import { blockEditor, components, h, type BlockProps } from './wordpress.js';

export function Edit(props: BlockProps) {
  const { game, problem, store } = useStoredGame(props);
  return h(
    'div',
    blockEditor.useBlockProps(),
    game && h(blockEditor.InspectorControls, null, h(Settings, { game, store })),
    game && h(Preview, { game }),
    problem && h(components.Notice, { status: 'error', isDismissible: false }, problem),
    props.isSelected && h(PasteField, { store }),
  );
}
