// The built package, as its users import it.
import type * as Core from '../../src/core.js';
import type * as Importer from '../../src/import.js';

const built = (name: string) => import(new URL(`../../dist/lib/${name}.js`, import.meta.url).href);

export const core: typeof Core = await built('core');
export const importer: typeof Importer = await built('import');
