/** Whether a key is the browser's or a form field's, and not the game's. */
export const isForeignKey = (event: KeyboardEvent): boolean =>
  event.ctrlKey || event.altKey || event.metaKey || isTyping(event);

export function isTyping(event: Event): boolean {
  const target = event.composedPath()[0] as HTMLElement;
  return target.isContentEditable || target.matches('input,select,textarea');
}

/** A key's name in lower case. On a keyboard without Latin letters, a letter key is named by its place. */
export const keyName = ({ key = '', code }: KeyboardEvent): string =>
  (key > '~' ? code.replace('Key', '') : key).toLowerCase();

/** Keeps an event from the page. Slide shows ignore `preventDefault`, so it must not bubble either. */
export function claimEvent(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

export const isButtonPress = (event: KeyboardEvent): boolean =>
  [' ', 'Enter'].includes(event.key) && (event.composedPath()[0] as Element).localName === 'button';

/** Keeps the keys that work an element's own fields and buttons from the page, which cannot see that they do. */
export function keepControlKeys(host: HTMLElement): void {
  for (const type of ['keydown', 'keypress', 'keyup'] as const) {
    host.addEventListener(type, (event) => {
      // AltGr, which types a character, is Ctrl with Alt.
      const isPages =
        ['Tab', 'Escape'].includes(event.key) || event.metaKey || (event.ctrlKey && !event.altKey);
      if (event.target === host && !isPages && (isButtonPress(event) || isTyping(event)))
        event.stopPropagation();
    });
  }
}
