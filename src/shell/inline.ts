import { MazeError } from '../play/error.js';

/** What an author put between an element's tags. */
export interface InlineText {
  inline?: string;
  /** Whether there is a level outside any `<pre>`, where HTML has already lost its spaces. */
  bare?: boolean;
}

/** Waits, if the page is still arriving, until the parser has passed the element's end tag. */
export function childrenParsed(host: Element): Promise<void> | undefined {
  if (document.readyState !== 'loading' || host.nextSibling) return undefined;
  return new Promise((resolve) => {
    const parsed = () => {
      siblings.disconnect();
      resolve();
    };
    const siblings = new MutationObserver(parsed);
    siblings.observe(host.parentNode!, { childList: true });
    document.addEventListener('readystatechange', parsed, { once: true });
  });
}

/** The text of the `<pre>` or plain-text `<script>` child with this `slot`, or with none. */
export function childText(host: Element, slot = ''): string | undefined {
  // Blog editors may wrap a script in a paragraph.
  const carriers = host.querySelectorAll(
    ':scope>pre,:scope>[type="text/plain"],:scope>p>[type="text/plain"]',
  );
  const copy = [...carriers].find((child) => child.slot === slot)?.cloneNode(true) as Element | undefined;
  // WordPress turns an emoji into an image, whose `alt` is that emoji.
  copy?.querySelectorAll('br,img.emoji').forEach((tag) => tag.replaceWith(tag.getAttribute('alt') ?? '\n'));
  return copy?.textContent ?? undefined;
}

export function inlineText(host: Element, looksLikeLevel: RegExp): InlineText {
  const inline = childText(host);
  const isLoose = (node: Node) => !(node as Element).slot && !/#comment|SCRIPT|STYLE/.test(node.nodeName);
  const bare =
    inline === undefined &&
    [...host.childNodes].some((node) => isLoose(node) && looksLikeLevel.test(node.textContent!));
  return { inline, bare };
}

export function refuseBareText({ bare }: InlineText): void {
  if (bare)
    throw new MazeError('bare-text', 'Wrap the level in <pre> and </pre>, directly inside the element.');
}
