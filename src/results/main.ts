import { ClassResults } from './class-results.js';
import { isOverLimit } from './limits.js';
import { hiddenLinks } from './pasted.js';

customElements.define('class-results', ClassResults);
document.getElementById('loading')!.remove();

const results = document.querySelector<ClassResults>('class-results')!;
const pasted = document.querySelector<HTMLTextAreaElement>('#pasted')!;
const classLink = document.querySelector<HTMLInputElement>('#class-link')!;

const read = () => results.read(pasted.value, classLink.value);

/** The builder opens this page with its class link. A result link that is opened joins the text. */
function takeAddress(): void {
  const { hash } = location;
  if (hash.startsWith('#pack=')) classLink.value = new URL(`play.html${hash}`, location.href).href;
  else if (hash && !pasted.value.includes(hash)) pasted.value += `${pasted.value && '\n'}${location.href}\n`;
  void read();
}

function takePaste(event: ClipboardEvent): void {
  const [plain, markup] = ['text/plain', 'text/html'].map((type) => event.clipboardData!.getData(type));
  if (isOverLimit('characters', plain.length)) {
    // It is refused without entering the box, which would take long to lay it out.
    event.preventDefault();
    return void results.read(plain, '');
  }
  const hidden = hiddenLinks(plain, markup);
  if (!hidden.length) return;
  event.preventDefault();
  pasted.setRangeText([plain, ...hidden, ''].join('\n'), pasted.selectionStart, pasted.selectionEnd, 'end');
  void read();
}

for (const box of [pasted, classLink]) box.addEventListener('input', read);
pasted.addEventListener('paste', takePaste);
addEventListener('hashchange', takeAddress);
// By then the browser has put back what the boxes held before a reload.
addEventListener('pageshow', takeAddress);
