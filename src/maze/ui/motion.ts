import { motionAllowed } from '../../shell/motion.js';
import { towards } from '../drawing/paths.js';
import type { Point } from '../grid.js';

export const ORIGIN: Point = { x: 0, y: 0 };

export const translate = ({ x, y }: Point): string => `translate(${x}px,${y}px)`;

/**
 * Plays an element through offsets from where it already stands.
 * These add up, so a step taken during another blends with it and never waits.
 */
export function glide(element: Element | null, offsets: Point[], duration: number): void {
  if (!motionAllowed()) return;
  const transform = [...offsets, ORIGIN].map(translate);
  element?.animate({ transform }, { duration, composite: 'add', easing: 'ease-out' });
}

/** Lets a copy of a text element rise from a point and fade. */
export function floatText(model: Element, text: string, { x, y }: Point, scale: number): void {
  const copy = model.cloneNode() as Element;
  const at = (rise: number) => `${translate({ x, y: y - 0.2 - rise * scale * 16 })} scale(${scale})`;
  copy.textContent = text;
  model.after(copy);
  const frames = { transform: [at(0), at(+motionAllowed())], opacity: [1, 1, 0] };
  copy.animate(frames, 900).onfinish = () => copy.remove();
}

const SPARK_COLOURS = ['#ffcb2f', '#f0449a', '#2b9bf0', '#1fb35f', '#a55bf0'];

/** Lets copies of a circle fly out from a point and fade. */
export function burst(model: Element, from: Point, sparks: number, reach: number): void {
  for (let spark = 0; spark < sparks && motionAllowed(); spark++) {
    const copy = model.cloneNode() as Element;
    const to = towards(from, (spark * 360) / sparks, reach * (spark % 2 ? 1 : 0.6));
    copy.setAttribute('fill', SPARK_COLOURS[spark % SPARK_COLOURS.length]);
    model.after(copy);
    const frames = {
      transform: [`${translate(from)} scale(${reach})`, `${translate(to)} scale(${reach / 3})`],
      opacity: [1, 1, 0],
    };
    copy.animate(frames, { duration: 800, easing: 'cubic-bezier(.1,.8,.3,1)' }).onfinish = () =>
      copy.remove();
  }
}
