// The entry of dist/module/. Its chunks import it by its plain address, so a copy that was loaded as
// `maze-game.js?ver=2` leaves the work to that one.
import { defineElements } from './maze/ui/elements.js';

const [plain] = import.meta.url.split(/[?#]/);
if (plain === import.meta.url) defineElements();
else void import(/* @vite-ignore */ plain);

export { defineTile } from './maze/tiles/registry.js';
