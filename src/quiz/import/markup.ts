import { Parser, type Handler } from 'htmlparser2';
import { fail } from '../../play/text.js';

/** The parser's time grows with the square of the depth, and a walk of its tree would overflow the stack. */
const MAX_DEPTH = 1000;

/** Tells `handler`, which serves only once, of the tags and text of some HTML or XML. Refuses tags nested too deep. */
export function scanMarkup(markup: string, handler: Partial<Handler>, options?: { xmlMode: boolean }): void {
  let depth = 0;
  const close = handler.onclosetag?.bind(handler);
  const counting: Partial<Handler> = {
    onopentagname() {
      if (++depth > MAX_DEPTH) fail('too-big', `The limit is ${MAX_DEPTH} tags inside each other.`);
    },
    onclosetag(...tag) {
      depth--;
      close?.(...tag);
    },
  };
  new Parser(Object.assign(handler, counting), options).end(markup);
}
