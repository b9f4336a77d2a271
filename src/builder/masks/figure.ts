// Tells a figure from its background.
import { areaOf, like, quantile, type Bitmap } from './bitmap.js';
import { filled, piecesThat } from './pieces.js';

const CHANNELS = [0, 1, 2];
/** How far from the paper's colour ink is, of 255: above the grain of a photo, and within reach of pale paint. */
const [FAINTEST_INK, SUREST_INK] = [20, 64];
/** How much lighter or darker than the rest of a figure its eyes are. */
const DETAIL_CONTRAST = 80;
const MOST_DETAIL = 0.35;

/** A blank canvas whose pixels will be read. */
export const canvasOf = (width: number, height: number): CanvasRenderingContext2D =>
  Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', {
    willReadFrequently: true,
  })!;

export const pixelsOf = (context: CanvasRenderingContext2D): ImageData =>
  context.getImageData(0, 0, context.canvas.width, context.canvas.height);

export const opaqueIn = (image: ImageData): Bitmap => like(image, (pixel) => image.data[4 * pixel + 3] > 127);

/** Cuts out details that lie wholly inside a figure, as without them every face is a disc. */
export function withDetails({ data }: ImageData, figure: Bitmap): Bitmap {
  const light = figure.on.map(
    (_, at) => 0.3 * data[4 * at] + 0.6 * data[4 * at + 1] + 0.1 * data[4 * at + 2],
  );
  const usual = quantile(
    light.filter((_, pixel) => figure.on[pixel]),
    0.5,
  );
  const unlike = like(figure, (at) => !figure.on[at] || Math.abs(light[at] - usual) > DETAIL_CONTRAST);
  const details = filled(piecesThat(unlike, ({ atEdge }) => !atEdge));
  const cut = like(figure, (pixel) => figure.on[pixel] && !details.on[pixel]);
  return areaOf(cut) < areaOf(figure) * (1 - MOST_DETAIL) ? figure : cut;
}

/** One channel of the paper's colour at each place. */
type Paper = (x: number, y: number) => number;

function paperAtEdge({ width, height, data }: ImageData, channel: number): Paper {
  const edge = [];
  for (let x = 0; x < width; x++) edge.push(x, (height - 1) * width + x);
  for (let y = 0; y < height; y++) edge.push(y * width, (y + 1) * width - 1);
  const usual = quantile(
    Uint8Array.from(edge, (pixel) => data[4 * pixel + channel]),
    0.5,
  );
  return () => usual;
}

/** The plane that best fits all but the ink, as a lamp lights one side of a sheet more than the other. */
function paperAround({ width, data }: ImageData, channel: number, ink: Bitmap): Paper {
  const samples = [];
  for (let pixel = 0; pixel < ink.on.length; pixel += 37) if (!ink.on[pixel]) samples.push(pixel);
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
  const xs = samples.map((pixel) => pixel % width);
  const ys = samples.map((pixel) => Math.floor(pixel / width));
  const levels = samples.map((pixel) => data[4 * pixel + channel]);
  const covariance = (one: number[], other: number[]) =>
    mean(one.map((value, at) => value * other[at])) - mean(one) * mean(other);
  const [xx, xy, yy] = [covariance(xs, xs), covariance(xs, ys), covariance(ys, ys)];
  const [xl, yl] = [covariance(xs, levels), covariance(ys, levels)];
  const determinant = xx * yy - xy * xy || Infinity;
  const [across, down] = [(xl * yy - yl * xy) / determinant, (yl * xx - xl * xy) / determinant];
  const corner = mean(levels) - across * mean(xs) - down * mean(ys);
  return (x, y) => corner + across * x + down * y;
}

function inkOn(image: ImageData, paper: Paper[]): Bitmap {
  const { width, height, data } = image;
  const contrast = new Uint8Array(width * height);
  paper.forEach((level, channel) => {
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0; x < width; x++, at++) {
        const apart = Math.min(255, Math.abs(data[4 * at + channel] - level(x, y)));
        if (apart > contrast[at]) contrast[at] = apart;
      }
    }
  });
  const least = Math.max(FAINTEST_INK, Math.min(SUREST_INK, quantile(contrast.slice(), 0.998) / 3));
  return like(image, (pixel) => contrast[pixel] > least);
}

/** What differs from the colour around the edge, be that light or dark. */
export function inkIn(image: ImageData): Bitmap {
  const inkFor = (paper: (channel: number) => Paper) => inkOn(image, CHANNELS.map(paper));
  const refined = (ink: Bitmap) => inkFor((channel) => paperAround(image, channel, ink));
  return refined(refined(inkFor((channel) => paperAtEdge(image, channel))));
}
