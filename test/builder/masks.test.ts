import { expect } from '@open-wc/testing';
import { bitmapOf, inverse, strokeOf } from '../../src/builder/masks/bitmap.js';
import { maskOfPicture } from '../../src/builder/masks/from-picture.js';
import { maskOfText } from '../../src/builder/masks/from-text.js';
import { linesOf } from '../../src/builder/masks/lines.js';
import { sidesOf } from '../../src/builder/masks/mask.js';
import { piecesThat } from '../../src/builder/masks/pieces.js';

function bitmapIn(mask: string) {
  const rows = mask.split('/');
  return bitmapOf(rows[0].length, rows.length, (x, y) => rows[y][x] === '#');
}

/** How many pieces a mask has, and how many holes. */
function topologyOf(mask: string): number[] {
  let [pieces, holes] = [0, 0];
  piecesThat(bitmapIn(mask), () => !!++pieces);
  piecesThat(inverse(bitmapIn(mask)), ({ atEdge }) => !atEdge && !!++holes);
  return [pieces, holes];
}

describe('breaking a text into lines', () => {
  const broken = (text: string) => linesOf(text, (part) => [...part].length / 2, 6);

  for (const lines of [['I am'], ['Happy', 'birthday,', '“Sam”!'], ['Elephants']]) {
    it(`keeps words and their marks whole in ${lines.join(' ')}`, () => {
      expect(broken(lines.join(' '))).to.eql(lines);
    });
  }

  it('splits an overlong word evenly, and never inside a letter', () => {
    expect(broken('Congratulations')).to.eql(['Congratu', 'lations']);
    expect(broken('e\u0301'.repeat(10))).to.eql(Array(2).fill('e\u0301'.repeat(5)));
  });
});

describe('the mask of a text', () => {
  // Stands in for the first font that is asked for, so that this machine's own do not matter.
  const source = '/node_modules/reveal.js/css/theme/fonts/source-sans-pro/source-sans-pro-semibold.woff';
  const font = new FontFace('Verdana', `url(${source})`, { weight: 'bold' });
  before(async () => document.fonts.add(await font.load()));
  after(() => document.fonts.delete(font));

  it('has each letter apart, with its holes, in strokes two cells thick', () => {
    for (const [text, topology] of [
      ['B', [1, 2]],
      ['HELLO', [5, 1]],
      ['Bob 80', [5, 7]],
    ] as const) {
      const mask = maskOfText(text);
      expect(topologyOf(mask), text).to.eql(topology);
      expect(strokeOf(bitmapIn(mask), 0.1), text).to.be.at.least(2);
    }
  });

  it('is a block that fits a worksheet, however long the text', () => {
    const { width, height } = sidesOf(maskOfText('Welcome back to school, all of you'));
    expect(width).to.be.within(height / 2, Math.min(96, height * 3));
  });

  it('is refused where nothing is drawn', () => {
    expect(() => maskOfText('\u200b')).to.throw('draws nothing');
  });
});

describe('the mask of a picture', () => {
  const svg = (content: string) =>
    new Blob([`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${content}</svg>`], {
      type: 'image/svg+xml',
    });
  const paper = (colour: string) => `<rect width="100" height="100" fill="${colour}"/>`;
  const wedge = (paint: string) => `<path d="M25 25V75H75z" ${paint}/>`;
  const specks = '<circle cx="90" cy="8" r="2"/><circle cx="35" cy="60" r=".7" fill="#fff"/>';
  const lamp =
    '<linearGradient id="a"><stop stop-color="#fff"/><stop offset="1" stop-color="#777"/></linearGradient>';
  const pencil = wedge('fill="none" stroke="#444" stroke-width=".6" stroke-dasharray="30 1"');

  for (const [name, content] of Object.entries({
    'white on nothing': wedge('fill="#fff"'),
    'dark on light, with specks': paper('#fff') + wedge('fill="#000"') + specks,
    'light on dark': paper('#013') + wedge('fill="#fe8"'),
    'pale on white': paper('#fff') + wedge('fill="#fdd"'),
    'a broken line in uneven light': lamp + paper('url(#a)') + pencil,
    'a sheet on a table': `${paper('#531')}<path d="M10 8 92 10 90 92 8 90z" fill="#eee"/>${pencil}`,
  })) {
    it(`finds the figure in ${name}`, async () => {
      const mask = await maskOfPicture(svg(content));
      const { width, height, on } = bitmapIn(mask);
      const strays = on.filter((cell, at) => {
        const below = Math.floor(at / width) - (at % width);
        return Math.abs(below) > 3 && !!cell !== below > 0;
      });
      expect(topologyOf(mask)).to.eql([1, 0]);
      expect([width, height].every((side) => side >= 28 && side <= 51)).to.equal(true);
      expect(strays.length).to.be.below(4);
    });
  }

  it('gives a face its eyes', async () => {
    const eyes = '<circle cx="35" cy="40" r="7"/><circle cx="65" cy="40" r="7"/>';
    const mask = await maskOfPicture(svg(`<circle cx="50" cy="50" r="50" fill="#fc3"/>${eyes}`));
    expect(topologyOf(mask)).to.eql([1, 2]);
  });

  for (const [name, file, message] of [
    ['text', new Blob(['Hello'], { type: 'image/png' }), 'no picture'],
    ['an empty picture', svg(''), 'No shape'],
    ['one colour', svg(paper('#000')), 'No shape'],
    ['a rectangle', svg('<rect x="9" y="9" width="70" height="50"/>'), 'plain rectangle'],
    ['a huge file', new Blob([new Uint8Array(31 * 2 ** 20)]), '30 MB'],
  ] as const) {
    it(`is refused for ${name}`, async () => {
      expect(await maskOfPicture(file).catch((error: Error) => error.message)).to.include(message);
    });
  }
});
