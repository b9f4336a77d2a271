import { longerSide, strokeOf, trimmed } from './bitmap.js';
import { canvasOf, opaqueIn, pixelsOf, withDetails } from './figure.js';
import { linesOf } from './lines.js';
import { maskOf } from './mask.js';

/** Pixels. */
const EM = 84;
const LINE_HEIGHT = 1.2 * EM;
/** Verdana's letters are wide open, so their holes outlast a coarse grid. */
const FONT = `bold ${EM}px Verdana, "DejaVu Sans", sans-serif`;
/** In line heights. */
const WIDEST_LINE = 6.5;

/** Cells along the longer side. */
const [FEWEST_CELLS, MOST_CELLS] = [23, 96];
/** In cells: the thickness of a thin stroke, as aimed at and at least. */
const [STROKE, LEAST_STROKE] = [2.2, 1.4];
/** Cells to an em. Emoji get the most, for their details. */
const [COARSEST, FINEST] = [14, 28];

/** Scripts whose letters would come apart if they were spaced. */
const JOINED =
  /[^\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Hebr}\p{sc=Hani}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\P{L}]/u;
const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arab}\p{sc=Hebr}]/u;
const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}/u;
/** Unless asked for in colour, these may come from a text font, as thin outlines. */
const BARE_EMOJI = /\p{Extended_Pictographic}(?!\ufe0e|\ufe0f|\p{Emoji_Modifier})/gu;

function written(text: string): ImageData {
  const pen = {
    font: FONT,
    // About as light as an emoji, so that beside words its dark details still stand out.
    fillStyle: '#bbb',
    textAlign: 'center',
    direction: RIGHT_TO_LEFT.test(text) ? 'rtl' : 'ltr',
    letterSpacing: JOINED.test(text) ? '0px' : `${EM / 20}px`,
  };
  const ruler = Object.assign(canvasOf(1, 1), pen);
  const lines = linesOf(text, (part) => ruler.measureText(part).width / LINE_HEIGHT, WIDEST_LINE);
  const measures = lines.map((line) => ruler.measureText(line));
  // Lines are stacked by their ink, so that no cells are spent between them and tall scripts do not collide.
  let bottom = 0;
  const baselines = measures.map(({ actualBoundingBoxAscent, actualBoundingBoxDescent }) => {
    const baseline = bottom + EM / 5 + actualBoundingBoxAscent;
    bottom = baseline + actualBoundingBoxDescent;
    return baseline;
  });
  const width = Math.ceil(Math.max(...measures.map(({ width }) => width))) + EM;
  const context = Object.assign(canvasOf(width, Math.ceil(bottom + EM / 5)), pen);
  lines.forEach((line, index) => context.fillText(line, width / 2, baselines[index]));
  return pixelsOf(context);
}

/** The mask of words or emoji in this device's fonts. What it throws is fit for a teacher to read. */
export function maskOfText(typed: string): string {
  const text = typed.trim().replace(/\s+/g, ' ').replace(BARE_EMOJI, '$&\ufe0f');
  const image = written(text);
  const hasEmoji = EMOJI.test(text);
  const figure = trimmed(hasEmoji ? withDetails(image, opaqueIn(image)) : opaqueIn(image));
  if (!figure.width) throw new Error('This device draws nothing for that. Type letters or an emoji.');
  const stroke = strokeOf(figure, 0.2);
  const length = longerSide(figure);
  const forStrokes = Math.min(FINEST, Math.max(COARSEST, (EM * STROKE) / stroke));
  const cell = EM / (hasEmoji && !/[\p{L}\d]/u.test(text) ? FINEST : forStrokes);
  const across = Math.max(FEWEST_CELLS, Math.min(MOST_CELLS, Math.ceil(length / cell)));
  const mask = maskOf(figure, across);
  if (!mask || (across === MOST_CELLS && (stroke * across) / length < LEAST_STROKE))
    throw new Error('That is too much to read as a maze. Use fewer letters.');
  return mask;
}
