import { areaOf, boxOf, longerSide, strokeOf, thickened, trimmed, type Bitmap } from './bitmap.js';
import { canvasOf, inkIn, opaqueIn, pixelsOf, withDetails } from './figure.js';
import { maskOf } from './mask.js';
import { filled, piecesThat } from './pieces.js';

const MAX_MEGABYTES = 30;
const MAX_MEGAPIXELS = 120;
/** Pixels along the longer side: enough to keep a pencil line. */
const TRACED_SIDE = 400;
/** Cells along the longer side. */
const [FEWEST_CELLS, MOST_CELLS] = [31, 51];
/** Pieces under this share of the largest are dirt. */
const SPECK = 0.03;
/** Strokes under this share of a figure's length are the lines of a drawing. */
const LINE = 0.05;
/** A figure that fills this much of its box is a sheet or a frame. */
const SHEET = 0.88;
/** How much of a sheet's edge to leave out, as it may lie askew. */
const SHEET_MARGIN = 0.07;

const NO_FIGURE = 'No shape stands out in it. Use a bold drawing on a plain or see-through background.';

async function canvasWith(file: Blob): Promise<CanvasRenderingContext2D> {
  if (file.size > MAX_MEGABYTES * 2 ** 20) throw new Error(`It is over the limit of ${MAX_MEGABYTES} MB.`);
  const image = new Image();
  // Loading gives the size without decoding the pixels.
  await new Promise((onload, reject) => {
    const onerror = () =>
      reject(new Error('It is no picture that this browser reads. Use PNG, JPEG or SVG.'));
    Object.assign(image, { onload, onerror, src: URL.createObjectURL(file) });
  }).finally(() => URL.revokeObjectURL(image.src));
  // A drawing may have no size of its own.
  const sides = [image.naturalWidth || TRACED_SIDE, image.naturalHeight || TRACED_SIDE];
  if (sides[0] * sides[1] > MAX_MEGAPIXELS * 1e6 && file.type !== 'image/svg+xml')
    throw new Error(`It is over the limit of ${MAX_MEGAPIXELS} megapixels.`);
  const [width, height] = sides.map((side) => Math.ceil((side * TRACED_SIDE) / Math.max(...sides)));
  const context = Object.assign(canvasOf(width, height), { imageSmoothingQuality: 'high' });
  context.drawImage(image, 0, 0, width, height);
  return context;
}

function figureIn(image: ImageData): Bitmap {
  const opaque = opaqueIn(image);
  const isCutOut = areaOf(opaque) < 0.98 * opaque.on.length;
  const figure = withDetails(image, isCutOut ? opaque : inkIn(image));
  return piecesThat(figure, ({ area }, largest) => area >= Math.max(TRACED_SIDE / 10, largest * SPECK));
}

function isSheet(figure: Bitmap): boolean {
  const solid = filled(trimmed(figure));
  return areaOf(solid) > SHEET * solid.on.length;
}

/** Looks within a sheet on a table, a frame or an icon's tile. */
function figureOn(context: CanvasRenderingContext2D): Bitmap {
  const outer = figureIn(pixelsOf(context));
  if (!isSheet(outer)) return outer;
  const [left, top, width, height] = boxOf(outer);
  const [x, y] = [width, height].map((side) => Math.floor(side * SHEET_MARGIN));
  const inner = figureIn(context.getImageData(left + x, top + y, width - 2 * x, height - 2 * y));
  if (areaOf(inner) && !isSheet(inner)) return inner;
  throw new Error('Its shape is a plain rectangle. Use a drawing with some background around it.');
}

/** Lines become strokes that can be walked, which also closes their small gaps, and what they enclose is filled. */
function solidOf(figure: Bitmap): Bitmap {
  const length = longerSide(figure);
  const lacking = LINE * length - strokeOf(figure, 0.5);
  return lacking > 0
    ? filled(thickened(figure, Math.ceil(lacking / 2)))
    : filled(figure, 2 * (length / FEWEST_CELLS) ** 2);
}

/** The mask of what a picture shows. What it throws is fit for a teacher to read. */
export async function maskOfPicture(file: Blob): Promise<string> {
  const figure = trimmed(figureOn(await canvasWith(file)));
  if (!figure.width) throw new Error(NO_FIGURE);
  const solid = solidOf(figure);
  const forThinParts = Math.ceil((2.5 * longerSide(solid)) / strokeOf(solid, 0.1));
  const mask = maskOf(solid, Math.max(FEWEST_CELLS, Math.min(MOST_CELLS, forThinParts)));
  if (!mask.includes('.')) throw new Error(NO_FIGURE);
  return mask;
}
