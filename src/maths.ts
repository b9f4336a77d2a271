// Opt-in, before or after the games load: typesets the TeX in questions as MathML.
import temml from 'temml';
import { pageState, refreshReaders } from './shell/page-state.js';

/** Gives a `<math>` element, or nothing for TeX that has a fault, which then stays text. */
export function typeset(tex: string): Element | undefined {
  const holder = document.createElement('span');
  try {
    // Sizes are capped, in em and points, so that no formula can cover the page.
    temml.render(tex, holder, { throwOnError: true, maxSize: [10, 120] });
    return holder.firstElementChild!;
  } catch {
    return undefined;
  }
}

pageState().typeset = typeset;
refreshReaders();
