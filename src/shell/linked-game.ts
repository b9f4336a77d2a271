// Makes a game's element from the parameters of a link, for the player page and for snippets.
type Link = Partial<Record<string, string>>;

/** The texts that go in `<pre>` children, by their slot. */
export const childrenOf = ({ level, quiz }: Link) =>
  Object.entries({ '': level, questions: quiz }).filter(
    (child): child is [slot: string, text: string] => child[1] !== undefined,
  );

/** Parses no markup, and only the parameters in `attributes` become attributes. */
export function elementOf(tag: string, attributes: string[], link: Link): HTMLElement {
  const element = document.createElement(tag);
  for (const name of attributes) if (link[name] !== undefined) element.setAttribute(name, link[name]);
  for (const [slot, textContent] of childrenOf(link))
    element.append(
      Object.assign(document.createElement('pre'), { textContent }, slot && { slot, hidden: true }),
    );
  return element;
}
