import { BUBBLE_SETTINGS } from './bubbles/settings.js';
import { BubbleGame } from './bubbles/ui/bubble-game.js';
import { define } from './shell/attributes.js';
import { MazeHud } from './shell/hud.js';
import { upgradeSnippets } from './shell/snippets.js';

define({ 'maze-hud': MazeHud, 'bubble-game': BubbleGame });
upgradeSnippets('bubble-game', BUBBLE_SETTINGS);

export { BubbleGame, MazeHud };
export type { BubbleEventDetails, BubbleEventMap } from './bubbles/ui/bubble-game.js';
export type { State } from './play/effects.js';
