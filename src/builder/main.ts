import { GameBuilder } from './game-builder.js';
import { MazePainter } from './painter.js';
import { QuestionTable } from './questions/question-table.js';

customElements.define('maze-painter', MazePainter);
customElements.define('question-table', QuestionTable);
customElements.define('game-builder', GameBuilder);
document.getElementById('loading')!.remove();

// Lets a file be dropped on a text box. One that misses must not take the browser away from the page.
for (const type of ['dragover', 'drop'] as const) {
  addEventListener(type, (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
}
