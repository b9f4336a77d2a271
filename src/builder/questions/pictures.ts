// Pictures are kept beside the questions, which name them, so that the text stays fit to read.
import type { Question } from 'maze-game-element/core';

/** `data:` URLs, by name. */
export type Pictures = Partial<Record<string, string>>;

/** Twice what a question's card shows. */
const LONGEST_SIDE = 640;

export function picturesIn(stored: string): Pictures {
  try {
    const urls = Object.entries(JSON.parse(stored)).filter(([, url]) => typeof url === 'string');
    return Object.assign(Object.create(null), Object.fromEntries(urls));
  } catch {
    return Object.create(null);
  }
}

/** A picture at a size that fits in a link, in whichever format makes it smallest. */
export async function scaledDown(src: string): Promise<string> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  // A drawing may have no size of its own.
  const [width, height] = [image.naturalWidth || LONGEST_SIDE, image.naturalHeight || LONGEST_SIDE];
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const canvas = Object.assign(document.createElement('canvas'), {
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
  });
  const context = Object.assign(canvas.getContext('2d')!, {
    fillStyle: '#fff',
    imageSmoothingQuality: 'high',
  });
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const urls = ['webp', 'jpeg', 'png'].map((type) => canvas.toDataURL(`image/${type}`, 0.75));
  return urls.sort((one, other) => one.length - other.length)[0];
}

/** Adds a picture under a name that no other has, and gives that name. */
export function keep(pictures: Pictures, url: string): string {
  let number = 1;
  while (pictures[`picture-${number}.png`]) number++;
  pictures[`picture-${number}.png`] = url;
  return `picture-${number}.png`;
}

/** What to store: the pictures that a text still names. */
export const usedBy = (quiz: string, pictures: Pictures): string =>
  JSON.stringify(Object.fromEntries(Object.entries(pictures).filter(([name]) => quiz.includes(name))));

export const withSources = (questions: Question[], source: (src: string) => string | undefined): Question[] =>
  questions.map((question) => {
    const { picture } = question;
    return picture
      ? { ...question, picture: { ...picture, src: source(picture.src) ?? picture.src } }
      : question;
  });
