import { SHAPES } from 'maze-game-element/names';
import { addEventLog } from './event-log.js';

const LEVEL_FILES = Object.keys(import.meta.glob('../../mazes/*.{txt,csv}')).map((path) =>
  path.replace('../../', ''),
);

const create = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
) => Object.assign(document.createElement(tag), properties);

/** `mazes/02-snail-shell.txt` is "2. Snail shell". */
const levelName = (file: string) =>
  file
    .replace(/\D+0?(\d+)-(.)(.*)\..*/, (_, number, first, rest) => `${number}. ${first.toUpperCase()}${rest}`)
    .replaceAll('-', ' ');

/** Puts a section's template on the page as a game, beside its markup and the choices that change both. */
function showExample(template: HTMLTemplateElement): void {
  const section = template.parentElement!;
  const about = create('div', { className: 'about' });
  const code = create('code');
  const listing = create('pre');
  const model = template.content.querySelector('maze-game,bubble-game')!;
  listing.append(code);
  about.append(...section.children, listing);
  section.className = 'example';
  section.append(document.importNode(template.content, true), about);
  const game = section.querySelector(model.localName)!;

  const list = () => {
    const lang = model.getAttribute('lang') ?? 'en';
    const locale = lang === 'en' ? '' : `<script src="locales/${lang}.js"></script>\n`;
    code.textContent =
      locale +
      template.innerHTML
        .trim()
        .replaceAll('=""', '')
        .replace(/(<pre[^>]*>)\n?/, '$1\n');
  };
  about.addEventListener('change', ({ target }) => {
    const { name, value } = target as HTMLSelectElement;
    for (const element of [game, model]) element.setAttribute(name, value);
    if (name === 'lang' && value !== 'en')
      document.head.append(create('script', { src: `locales/${value}.js` }));
    list();
  });
  list();
}

document.querySelector('[name=src]')!.append(...LEVEL_FILES.map((file) => new Option(levelName(file), file)));
document.querySelector('[name=shape]')!.append(...SHAPES.map((shape) => new Option(shape)));
document.querySelectorAll('template').forEach(showExample);
document.querySelectorAll('.example').forEach(addEventLog);
