import { cpus } from 'node:os';
import { benchBubbles } from './bubbles.js';
import { benchBuilder } from './builder.js';
import { benchChase } from './chase.js';
import { benchCore } from './core.js';
import { benchElement } from './element.js';
import { benchGrids } from './grids.js';
import { benchGrowth, benchSlowed } from './growth.js';
import { benchLoading } from './loading.js';
import { printTable, targets } from './measure.js';
import { benchResults } from './results.js';

const SECTIONS = {
  core: benchCore,
  grids: benchGrids,
  growth: benchGrowth,
  slowed: benchSlowed,
  loading: benchLoading,
  chase: benchChase,
  element: benchElement,
  bubbles: benchBubbles,
  builder: benchBuilder,
  results: benchResults,
};
const wanted = process.argv.slice(2);

console.log(`Node ${process.version}, ${process.arch}, ${cpus().length} cores`);
for (const [name, section] of Object.entries(SECTIONS))
  if (!wanted.length || wanted.includes(name)) await section();
printTable('Targets', ['Measure', 'Ratio', 'Target', ''], targets);
