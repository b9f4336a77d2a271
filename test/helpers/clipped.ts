/**
 * The words that are split over two lines, or stick out sideways from a box around them.
 * It calls nothing else, so it can be sent to a page.
 */
export function clippedWords(root: Element): string[] {
  const clippedIn = (text: Text, boxes: DOMRect[]) =>
    // Chinese and Japanese may break after any character.
    [...text.data.matchAll(/[\p{sc=Latin}\p{sc=Arabic}\d%]+|\S/gu)].flatMap(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const pieces = [...range.getClientRects()].filter(({ width }) => width);
      const isClipped = ({ left, right, top }: DOMRect) =>
        top >= pieces[0].top + pieces[0].height / 2 ||
        boxes.some((box) => left < box.left - 1 || right > box.right + 1);
      return pieces.some(isClipped) ? word : [];
    });

  const search = (node: Node, boxes: DOMRect[]): string[] => {
    if (node instanceof Text) return clippedIn(node, boxes);
    if (!(node instanceof HTMLElement)) return [];
    const box = node.getBoundingClientRect();
    const { display, clipPath } = getComputedStyle(node);
    // What only a screen reader gets is clipped on purpose.
    if (clipPath === 'inset(50%)') return [];
    // A table scrolls sideways.
    const outer = node.localName === 'table' ? [] : boxes;
    const around = box.width && display !== 'inline' ? [...outer, box] : outer;
    const children = [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])];
    return children.flatMap((child) => search(child, around));
  };
  return search(root, []);
}
