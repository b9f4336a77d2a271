/** Width to height: a game and a sheet both suit a block a little wider than tall. */
const ASPECT = 1.6;

/** In line heights. What is no longer than this is not worth breaking. */
const SHORT_LINE = 3.3;

const segments = (text: string, granularity: 'word' | 'grapheme') =>
  Array.from(new Intl.Segmenter(undefined, { granularity }).segment(text), ({ segment }) => segment);

/** What must stay on one line: a word with the marks around it and the space after it. */
function wordsOf(text: string): string[] {
  const words: string[] = [];
  for (const part of segments(text, 'word')) {
    const last = words.at(-1) ?? '';
    const closes = part === ' ' || (/^\p{P}/u.test(part) && !last.endsWith(' '));
    const clings = last && (closes || /^\p{P}+$/u.test(last));
    words.push(clings ? words.pop() + part : part);
  }
  return words;
}

/** Breaks a text into a block. `widthOf` and `widest` are in line heights. Only a word over `widest` is split. */
export function linesOf(text: string, widthOf: (text: string) => number, widest: number): string[] {
  const width = (part: string) => widthOf(part.trim());
  const words = wordsOf(text).flatMap((word) => {
    const letters = segments(word, 'grapheme');
    const each = Math.ceil(letters.length / Math.ceil(width(word) / widest || 1));
    return letters.flatMap((_, at) => (at % each ? [] : letters.slice(at, at + each).join('')));
  });
  const limit = Math.max(SHORT_LINE, Math.sqrt(width(text) * ASPECT), ...words.map(width));
  const lines: string[] = [];
  for (const word of words)
    lines.push(lines.length && width(lines.at(-1) + word) <= limit ? lines.pop() + word : word);
  return lines.map((line) => line.trim());
}
