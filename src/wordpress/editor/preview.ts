import { linkTo } from '../../builder/outputs/link.js';
import { scriptsOf, tagOf, type Game } from '../../player/game.js';
import { element, h, site } from './wordpress.js';

/** `page` may be a frame inside the editor, where the elements have to be defined anew. */
function addScripts(page: Document, game: Game): void {
  for (const name of scriptsOf(game)) {
    const src = new URL(`${site.folder}${name}?ver=${site.hash}`, location.href).href;
    if (![...page.scripts].some((script) => script.src === src))
      page.head.append(Object.assign(page.createElement('script'), { src }));
  }
}

/** Shows the game as the published page does: as a link, which the game's script replaces. */
function show(box: HTMLElement, game: Game): void {
  const link = box.ownerDocument.createElement('a');
  link.setAttribute(`data-${tagOf(game)}`, '1');
  link.href = linkTo(game, location.href);
  box.replaceChildren(link);
  addScripts(box.ownerDocument, game);
}

export function Preview({ game }: { game: Game }) {
  const ref = element.useRef<HTMLDivElement>(null);
  element.useEffect(() => show(ref.current!, { ...game, lang: game.lang ?? site.lang }), [game]);
  // The editor makes its whole canvas editable at times, and a link in editable text is left alone.
  return h('div', { ref, contentEditable: false });
}
